"""Tests that an evaluation is for the side to move, by how games really end.

One that ignores the turn is caught at once. Otherwise random games raise a suspicion, which is put
to the test: one seat plays the moves that the evaluation likes best, and then those that it likes
least, and the second way must not do better.
"""

from collections.abc import Callable
from dataclasses import replace
from math import dist
from random import Random
from statistics import covariance, fmean

from game.api.board import Board
from game.api.seats import NOBODY, Seat
from game.api.simple.board import SimpleBoard
from game.api.testing.breach import WRONG_SIDE, Breach
from game.api.values import Move, Piece

LONGEST_GAME = 300  # plies
PLIES_FOR_A_GAME = 600  # of random play, for each game that the check was asked to play
LAST_LOOKS = 4  # a seat's last evaluations in a game, which should foretell its end
FEWEST_GAMES = 8  # from which to suspect anything
WIN = 1e9  # beyond any evaluation
FEWEST_SIGNS = 4  # that are kept as the turn passes, beyond those that are not
MOST_PAIRS = 100
ACQUITTAL = 3  # games by which following the evaluation has done better
MOVES_WEIGHED = 12
SURE = 3.2  # standard errors


def check_evaluation(start: Callable[[], Board], random: Random, games: int) -> None:
    """Raises `Breach`."""
    if not games or start().evaluate() is None:
        return
    if any(_ignores_the_turn(start(), random) for _ in range(FEWEST_GAMES)):
        raise Breach(WRONG_SIDE, "`evaluate` is for one side always, whatever `state.turn` is")
    if _is_suspect(start, random, games * PLIES_FOR_A_GAME):
        for seat in start().seats:
            _try_seat(start, seat, random)


def _ignores_the_turn(board: Board, random: Random) -> bool:
    """Whether scores keep their sign as the turn passes, and lose it as the pieces change sides."""
    if not (isinstance(board, SimpleBoard) and board.is_duel()):
        return False
    evaluate, signs = board.game.evaluate, 0
    for _ in range(LONGEST_GAME):
        if board.outcome():
            break
        before, mover = board.evaluate() or 0, board.turn
        board.push(_at_random(board, random))
        state = board.state
        if board.outcome() or board.turn is mover or not (score := evaluate(state)):
            continue
        swapped = {
            point: Piece(_opposed(side), kind) for point, (side, kind) in state.pieces.items()
        }
        try:
            if evaluate(replace(state, turn=mover)) != score:
                return False
            if evaluate(replace(state, pieces=swapped)) == -score:
                signs += (before * score > 0) - (before * score < 0)
        except Exception:  # these positions cannot arise, so the rules owe them nothing
            return False
    return signs >= FEWEST_SIGNS


def _opposed(side: Seat) -> Seat:
    return side if side is NOBODY else side.other


def _try_seat(start: Callable[[], Board], seat: Seat, random: Random) -> None:
    """Plays pairs of games until either way is clearly the better."""
    following: list[float] = []
    defying: list[float] = []
    for _ in range(MOST_PAIRS):
        following.append(_trial(start(), seat, 1, random))
        defying.append(_trial(start(), seat, -1, random))
        lead, spread = sum(defying) - sum(following), dist(defying, following)
        if lead <= -ACQUITTAL:
            return
        if lead > SURE * spread:
            raise Breach(
                WRONG_SIDE,
                f"against random moves, {seat.word} scores {fmean(following):.0%} by following"
                f" `evaluate` and {fmean(defying):.0%} by defying it; it must be high when the side"
                " to move is ahead",
            )


def _is_suspect(start: Callable[[], Board], random: Random, plies: int) -> bool:
    """Whether some seat tends to do the worse, the better it is told that it stands."""
    told: dict[Seat, list[tuple[float, float]]] = {seat: [] for seat in start().seats}
    while plies > 0:
        board = start()
        scores: dict[Seat, list[int]] = {seat: [] for seat in board.seats}
        for _ in range(LONGEST_GAME):
            plies -= 1
            if outcome := board.outcome():
                for seat, share in zip(board.seats, outcome.shares(len(board.seats)), strict=True):
                    told[seat] += (
                        [(fmean(scores[seat][-LAST_LOOKS:]), share)] if scores[seat] else []
                    )
                break
            scores[board.turn].append(board.evaluate() or 0)
            board.push(_at_random(board, random))
    samples = (list(zip(*each, strict=True)) for each in told.values() if len(each) >= FEWEST_GAMES)
    return any(covariance(scores, shares) < 0 for scores, shares in samples)


def _trial(board: Board, seat: Seat, sign: int, random: Random) -> float:
    """The seat's share of a game in which it looks one move ahead, and the others not at all."""

    def merit(move: Move) -> float:
        board.push(move)
        if outcome := board.outcome():  # both ways take a win
            score = (outcome.shares(len(board.seats))[seat] - 0.5) * WIN
        else:
            score = sign * (board.evaluate_for(seat) or 0)
        board.pop()
        return score

    for _ in range(LONGEST_GAME):
        if outcome := board.outcome():
            return outcome.shares(len(board.seats))[seat]
        if board.turn is seat and not board.odds():
            legal = board.legal_moves()
            board.push(max(random.sample(legal, min(len(legal), MOVES_WEIGHED)), key=merit))
        else:
            board.push(_at_random(board, random))
    return 0.5


def _at_random(board: Board, random: Random) -> Move:
    return board.roll(random) if board.odds() else random.choice(board.legal_moves())
