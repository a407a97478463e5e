"""Play two levels or engines against each other, and rate the first against the second.

An entrant is a level, `random`, `material` (a plain three-ply search) or `engine:COMMAND`. A level
takes settings after commas: `nodes=N`, `network=FILE`, `network=none`, `without=TECHNIQUE`. An
engine takes the options that it announces as further words: `option.NAME=VALUE`. Each side has one
thread and no book, and plays every opening from both sides. With more than two players, A takes
each seat in turn, and B all the others.
"""

import argparse
import math
import sys
import zlib
from contextlib import ExitStack, closing
from dataclasses import astuple
from pathlib import Path

from tqdm import tqdm

from game.api import Game, InputError, Text
from game.api.protocols import MOST_MEGABYTES
from game.catalog import Catalog
from game.cli._arguments import add_game_arguments, add_players_argument, seconds, whole_number
from game.cli._output import print_json, printable
from game.cli._position import mention_if_interpreted
from game.match.entrants import Conditions, enter, require_a_duel
from game.match.journal import Journal
from game.match.openings import OpeningMaker, read_openings
from game.match.rating import MatchResults, counts, elo, tally
from game.match.referee import MatchGame, play_game
from game.play.clock import TimeControl

LARGEST_ELO = 2000
TERMS = ("time", "nodes", "hash", "seed", "adjudicate")  # that a resumed match must share


def time_control(text: str) -> TimeControl:
    start, _, increment = text.partition("+")
    return TimeControl(seconds(start), seconds(increment) if increment.strip("0. ") else 0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser)
    add_players_argument(parser)
    add = parser.add_argument
    add("first", metavar="A", help="the entrant that is rated")
    add("second", metavar="B", help="its opponent")
    add("--games", metavar="N", type=whole_number(1, 10**7), default=100, help="100 if left out")
    limit = parser.add_mutually_exclusive_group().add_argument
    limit("--time", metavar="S", type=seconds, help="for each move")
    limit("--nodes", metavar="N", type=whole_number(1, 10**12), help="for each move")
    limit("--clock", metavar="S+S", type=time_control, help="for a game, and added after a move")
    add("--hash", metavar="MB", type=whole_number(1, MOST_MEGABYTES), default=16, help="for each")
    add("--openings", metavar="FILE", type=Path, help="one a line; made up if left out")
    add(
        "--sprt", metavar=("LOW", "HIGH"), type=float, nargs=2, help="stop once either Elo is shown"
    )
    add("--adjudicate", action="store_true", help="end a game once both sides' scores agree on it")
    add("--seed", metavar="N", type=whole_number(0, 2**31), default=0, help="varies the games")
    add("--save", metavar="FOLDER", type=Path, help="keep the games here, and resume from them")
    add("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    _, game = Catalog.given(arguments.game)
    variant = game.variant(arguments.variant).name
    conditions = Conditions(
        game,
        variant,
        arguments.time,
        arguments.nodes,
        arguments.hash,
        arguments.clock,
        arguments.adjudicate,
        _start(game, variant, arguments.players),
    )
    players = len(conditions.board().seats)
    if players < 2:
        raise InputError(Text("a match needs two players or more"))
    if arguments.adjudicate:
        require_a_duel(conditions, "--adjudicate")
    if arguments.sprt and not -LARGEST_ELO < arguments.sprt[0] < arguments.sprt[1] < LARGEST_ELO:
        raise InputError(Text("--sprt takes two Elo differences, the lower first"))
    mention_if_interpreted()
    try:
        games = _play(arguments, conditions, players)
    except OSError as error:
        cause = Text("{file} cannot be written: {cause}", file=arguments.save, cause=error.strerror)
        raise InputError(cause) from error
    _report(arguments, games, players)


def _start(game: Game, variant: str, players: int | None) -> str | None:
    if players is None or players == game.player_counts[0]:
        return None
    return game.fen_for_players(variant, players)


def _play(arguments: argparse.Namespace, conditions: Conditions, players: int) -> list[MatchGame]:
    names, seed = (arguments.first, arguments.second), arguments.seed
    openings = read_openings(arguments.openings, conditions, seed) if arguments.openings else []
    maker = OpeningMaker(conditions)
    with ExitStack() as stack:
        entrants = [stack.enter_context(closing(enter(name, conditions, _tell))) for name in names]
        for name, entrant in zip(names, entrants, strict=True):
            for caveat in entrant.caveats:
                _tell(f"warning: the terms may be unequal for {name}: {caveat}")
        journal, games = None, []
        if arguments.save:
            terms = {name: getattr(arguments, name) for name in TERMS}
            terms |= {"game": conditions.game.name, "variant": conditions.variant, "names": names}
            terms["clock"] = arguments.clock and astuple(arguments.clock)
            terms["openings"] = zlib.crc32(repr(openings).encode())
            terms |= {} if players == 2 else {"players": players}
            journal = Journal(arguments.save, terms)
            games = journal.resume()
            stack.callback(journal.export, conditions, names, games)
        points = [game.points for game in games]
        bar = stack.enter_context(
            tqdm(total=arguments.games, initial=len(games), unit="game", disable=None, leave=False)
        )
        for number in range(len(games), arguments.games):
            lap, seat = divmod(number, players)
            if (
                not seat
                and arguments.sprt
                and MatchResults(points, players).verdict(*arguments.sprt)
            ):
                break
            opening = openings[lap % len(openings)] if openings else maker.opening(seed << 32 | lap)
            games.append(play_game(conditions, entrants, opening, number, seed))
            points.append(games[-1].points)
            if journal:
                journal.add(games[-1])
            bar.set_postfix_str(tally(points), refresh=False)
            bar.update()
    return games


def _tell(message: str) -> None:
    tqdm.write(printable(message), sys.stderr)


def _report(arguments: argparse.Namespace, games: list[MatchGame], players: int) -> None:
    points = [game.points for game in games]
    rating = MatchResults(points, players)
    middle, (low, high) = elo(rating.score), rating.interval()
    forfeits = [game for game in games if game.reason.startswith("forfeit")]
    verdict = arguments.sprt and (rating.verdict(*arguments.sprt) or "undecided")
    if arguments.json:
        figures = {"elo": middle, "elo_low": low, "elo_high": high}
        print_json(
            {
                "games": len(games),
                **counts(points),
                "forfeits": len(forfeits),
                "score": round(rating.score, 4),
                **{name: round(x, 1) if math.isfinite(x) else None for name, x in figures.items()},
                "sprt": verdict,
            }
        )
        return
    for game in forfeits:
        loser = arguments.second if game.points else arguments.first
        print(printable(f"game {game.number + 1}, {loser}: {game.reason}"))
    print(printable(f"{arguments.first} against {arguments.second}: {tally(points)}"))
    print(f"score {rating.score:.1%}, Elo {middle:+.0f} (95%: {low:+.0f} to {high:+.0f})")
    if verdict:
        print(f"SPRT: {verdict} (log-likelihood ratio {rating.evidence(*arguments.sprt):+.2f})")
