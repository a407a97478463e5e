"""Plays Grandmaster against a greedy player, which looks one turn ahead, in a game of the shelf.

python -m tools.greedy GAME [--games N] [--time SECONDS] [--players N]
"""

import argparse
from collections import Counter
from collections.abc import Callable
from heapq import heapify, heappop, heappush
from random import Random

from ai.levels import LEVELS
from ai.limits import Limits
from ai.player import Player
from game.api import Game, Grid, Move, Outcome, Seat, Side, SimpleGame, State
from game.api.simple.board import SimpleBoard
from game.catalog import Catalog
from plugins.backgammon.board import BAR, HOME, count_men, pips
from plugins.banqi.army import LETTERS, PREY
from plugins.banqi.evaluation import STEPS, VALUES
from plugins.chinese_checkers.rules import TO_GO
from plugins.gomoku.rules import BOARD as GOBAN

LONGEST_GAME = 1000  # moves, after which a game counts as drawn
RUNS = GOBAN.runs(5)
FIVES = {point: [run for run in RUNS if point in run] for point in GOBAN.points}
CORNERS, GIFTS = {"a1", "h1", "a8", "h8"}, {"b2", "g2", "b7", "g7"}


def backgammon(after: State, seat: Seat, move: Move) -> float:
    """Hits, makes points, covers the blots that can be hit, and bears off."""
    own, foes = count_men(after)[:: 1 if after.turn is seat else -1]
    exposed = range(BAR + 1 - max(at for at, count in enumerate(foes) if count), BAR)
    shape = sum(-6 if own[at] == 1 else 4 + 3 * (at <= HOME) for at in exposed if own[at])
    return pips(foes) + 4 * foes[BAR] + shape + 8 * own[0] + 0.1 * sum(own[: HOME + 1])


def banqi(after: State, colour: Seat, move: Move) -> float:
    """Takes the most, keeps away from stronger neighbours, turns pieces over, and then hunts."""
    living = [*after.pieces.values(), *(LETTERS[each] for each in str(after.notes["down"]))]
    score = sum(VALUES.get(kind, 0) * (1 if side is colour else -1) for side, kind in living)
    risks, hunts = [0], [0.0]
    for at in after.owned(colour):
        own = after.pieces[at].kind
        for there, (side, kind) in after.pieces.items():
            if side is not colour and kind in PREY and own in PREY:
                if STEPS[at][there] == 1 and kind != "cannon" and own in PREY[kind]:
                    risks.append(VALUES[own])
                elif own != "cannon" and kind in PREY[own]:
                    hunts.append(1 / STEPS[at][there])
    return score - 0.9 * max(risks) + sum(hunts) + 5 * bool(after.notes["turning"])


def chinese_checkers(after: State, colour: Seat, move: Move) -> float:
    """Goes as far forward as it can, and rather with a marble that lags."""
    return -sum(TO_GO[colour][at] + TO_GO[colour][at] ** 2 / 100 for at in after.owned(colour))


def gomoku(after: State, seat: Seat, move: Move) -> float:
    """Lengthens its own rows and blocks the other's, the longest first."""
    score = 0.0
    for run in FIVES[move]:
        owners = Counter(after.owner(point) for point in run if point != move)
        own, foes = owners[seat], owners[seat.other]
        score += (not foes) * 1.2 * 9**own + (not own) * 9**foes
    return score


def hex_(after: State, seat: Seat, move: Move) -> float:
    """Shortens its own way across and lengthens the other's, as near the middle as it can."""
    grid = after.layout
    assert isinstance(grid, Grid)

    def stones_needed(side: Side) -> int:
        start, *_, goal = grid.rows if side is Side.FIRST else grid.columns
        waiting, seen = [(int(point not in after.pieces), point) for point in start], set()
        heapify(waiting)
        while waiting:
            cost, point = heappop(waiting)
            if point not in seen and after.owner(point) is not side.other:
                if point in goal:
                    return cost
                seen.add(point)
                for near in grid.neighbours[point]:
                    heappush(waiting, (cost + (near not in after.pieces), near))
        return len(grid.points)

    middle = (len(grid.rows) - 1) / 2
    x, y = (each - middle for each in grid.coordinates.get(move, (0, 0)))
    return stones_needed(seat.other) - stones_needed(seat) - max(abs(x), abs(y), abs(x + y)) / 20


def reversi(after: State, seat: Seat, move: Move) -> float:
    """Takes corners, avoids the squares that give them away, and otherwise turns the most."""
    return len(after.owned(seat)) + 30 * (move in CORNERS) - 15 * (move in GIFTS)


JUDGES: dict[str, Callable[[State, Seat, Move], float]] = {
    "backgammon": backgammon,
    "banqi": banqi,
    "chinese-checkers": chinese_checkers,
    "gomoku": gomoku,
    "hex": hex_,
    "reversi": reversi,
}


def greedy_move(board: SimpleBoard, random: Random) -> Move:
    """Where a turn has several moves, it is the whole turn that is judged."""
    seat, colour = board.turn, board.colour_played(board.turn)
    known: dict[int, tuple[bool, float]] = {}

    def merit(move: Move) -> tuple[bool, float]:
        board.push(move)
        if (key := board.key) not in known:
            outcome = board.ruling()
            if board.turn is seat and not (outcome or board.odds()):
                known[key] = max(map(merit, board.legal_moves()))
            else:
                has_won = bool(outcome and outcome.result.winner is seat)
                known[key] = has_won, JUDGES[board.game.name](board.state, colour, move)
        board.pop()
        return known[key]

    return max(board.legal_moves(), key=lambda move: (merit(move), random.random()))


def play(game: Game, number: int, options: argparse.Namespace) -> tuple[Seat, Outcome | None]:
    """Grandmaster sits in each seat in turn. The game's number seeds its dice and its ties."""
    assert isinstance(game, SimpleGame)
    variant, random, player = game.variant().name, Random(number), Player(threads=1)
    board = game.board(variant, game.fen_for_players(variant, options.players))
    seat, level = board.seats[number % options.players], LEVELS["grandmaster"]
    for _ in range(LONGEST_GAME):
        if board.outcome():
            break
        if board.odds():
            board.push(board.roll(random))
        elif board.turn is seat:
            limits = Limits.within(options.time)
            board.push(player.analyse(board.position(), level, limits, seed=number)[0].move)
        else:
            board.push(greedy_move(board, random))
    return seat, board.outcome()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=JUDGES)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--time", type=float, default=0.2, help="seconds for each move")
    parser.add_argument("--players", type=int, default=2)
    options = parser.parse_args()
    game, tally = Catalog.installed().game(options.game), Counter[str]()
    for number in range(options.games):
        seat, outcome = play(game, number, options)
        winner = outcome.result.winner if outcome else None
        tally["drawn" if winner is None else "won" if winner is seat else "lost"] += 1
        print(*(f"{tally[word]} {word}" for word in ("won", "drawn", "lost")), sep=", ", flush=True)


if __name__ == "__main__":
    main()
