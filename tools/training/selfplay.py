"""Writes shards of self-play. A shard depends on its seed alone, so any machine can make any."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from tqdm import tqdm

from ai.network.weights import Network, load_network
from ai.position import Position
from ai.scores import MAX_DEPTH, WIN
from ai.search.alpha_beta import Search
from ai.search.deepening import Deepening, PrincipalVariation
from ai.search.fallibility import Fallibility
from ai.search.techniques import EVERY_TECHNIQUE
from ai.search.transposition import TranspositionTable
from game.api import Game, InvalidPositionError
from game.catalog import Catalog
from game.match.adjudication import HOPELESS, is_dead_level, is_decided
from tools.training.shards import SUFFIX, PlayedGame, write_shard

OPENING_PLIES = (4, 12)  # that are played carelessly, so that no two games are alike
SLIP_RATE = 0.02  # of later moves, likewise: a network must also know the positions after a slip
RANDOM_SHARE = 0.3  # of careless moves
PLAYED_OUT_SHARE = 0.25  # of games go on when they are as good as over, to teach the finish
ENDING_SHARE = 0.3  # of games start from the last one's middle with pieces taken off at random
KEPT_SHARE = (0.25, 0.7)  # of the pieces, in such a start
ENDING_TRIES = 40  # at finding one that is possible and not yet decided
DEEPEST = 16
LONGEST_GAME = 300


class SelfPlay:
    def __init__(
        self, game: Game, variant: str, network: Network | None, nodes: int, seed: str
    ) -> None:
        self._game, self._variant, self._network, self._nodes = game, variant, network, nodes
        self._random = Random(seed)
        self._last = PlayedGame()
        self._table = TranspositionTable(1)
        self._search = Search(self._table, EVERY_TECHNIQUE)
        self._careless_search = Search(TranspositionTable(1), EVERY_TECHNIQUE)

    def play(self) -> PlayedGame:
        fen = self._ending() if self._random.random() < ENDING_SHARE else None
        board, position = self._game.board(self._variant, fen), self._position(fen)
        opening = 0 if fen else self._random.randint(*OPENING_PLIES)
        played_out = self._random.random() < PLAYED_OUT_SHARE
        lead = WIN if played_out else HOPELESS * position.swing
        played = self._last = PlayedGame(fen=fen)
        while not (outcome := board.outcome()):
            settled = is_decided(played.scores, lead) or is_dead_level(
                played.scores, position.swing
            )
            if settled or position.plies >= LONGEST_GAME:
                return played
            score = None
            if position.plies < opening or self._random.random() < SLIP_RATE:
                code = self._careless_move(position)
            else:
                line = self._best_line(position, uses_tables=not played_out)
                code, score = line.moves[0], line.score
                if line.depth == DEEPEST and score == 0 and not played_out:
                    played.result = 0.5  # only a dead draw is seen through so quickly
                    return played
            move = position.move_text(code)
            played.moves.append(move)
            played.scores.append(score)
            position.push(move)
            board.push(move)
        winner = outcome.result.winner
        played.result = 0.5 if winner is None else float(winner == board.turn)
        return played

    def _position(self, fen: str | None) -> Position:
        position = self._game.position(self._variant, fen, ())
        position.network = self._network
        return position

    def _ending(self) -> str | None:
        """Whole games seldom reach most endings, so a network would never learn them."""
        board = self._game.board(self._variant, self._last.fen)
        for move in self._last.moves[: self._random.randint(0, len(self._last.moves))]:
            board.push(move)
        whole = self._game.board(self._variant).pieces()
        for _ in range(ENDING_TRIES if self._game.piece_kinds else 0):
            pieces = sorted(board.pieces().items())
            count = min(round(len(whole) * self._random.uniform(*KEPT_SHARE)), len(pieces) - 1)
            kept = dict(self._random.sample(pieces, count))
            with suppress(InvalidPositionError):
                fen = self._game.compose(self._variant, kept, board.turn)
                position = self._position(fen)
                is_open = abs(position.static_score()) < HOPELESS * position.swing // 2
                if is_open and not self._game.board(self._variant, fen).outcome():
                    return fen
        return None

    def _best_line(self, position: Position, uses_tables: bool) -> PrincipalVariation:
        self._table.grow_older()
        self._search.aim_at(position, Fallibility(), uses_tables)
        deepening = Deepening(self._search, 1, position.swing // 2)
        for depth in deepening.depths(1, MAX_DEPTH):
            if self._search.nodes >= self._nodes or depth >= DEEPEST:
                break
        return deepening.lines[0]

    def _careless_move(self, position: Position) -> int:
        if self._random.random() < RANDOM_SHARE:
            return self._random.choice(position.legal_codes())
        fallibility = Fallibility(self._random.getrandbits(64), 0.1, position.swing)
        self._careless_search.aim_at(position, fallibility, False)
        deepening = Deepening(self._careless_search, 1, None)
        next(deepening.depths(2, 2))
        return deepening.lines[0].moves[0]


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path, help="shards that it already holds are skipped")
    parser.add_argument("--variant")
    parser.add_argument("--network", type=Path, help="the hand-written evaluation if left out")
    parser.add_argument("--nodes", type=int, default=1000, help="after which no depth is begun")
    parser.add_argument("--games", type=int, default=500, help="in each shard")
    parser.add_argument("--seeds", type=int, nargs=2, default=(0, 100), metavar=("FIRST", "END"))
    arguments = parser.parse_args(words)
    game = Catalog.installed().game(arguments.game)
    variant = game.variant(arguments.variant).name
    network = arguments.network and load_network(arguments.network)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for seed in tqdm(range(*arguments.seeds), unit="shard", disable=None):
        name = f"{game.name}-{variant}-{seed:06}"
        path = arguments.folder / (name + SUFFIX)
        if not path.exists():
            player = SelfPlay(game, variant, network, arguments.nodes, name)
            games = [player.play() for _ in range(arguments.games)]
            used = arguments.network and arguments.network.name
            write_shard(path, games, {"seed": name, "nodes": arguments.nodes, "network": used})


if __name__ == "__main__":
    main()
