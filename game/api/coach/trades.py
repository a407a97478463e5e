"""Reads from a line of play which pieces change hands, for the reasons that hints give."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.api.board import Board
from game.api.values import Move, Piece, Side

LATEST_START = 5  # plies; a capture after these is no longer the first move's doing
LONGEST_TRADE = 10  # plies
LONGEST_LINE = 16  # plies that are read
CALM = 2  # plies without a capture, which show that a trade is over


@dataclass(frozen=True)
class Trade:
    """The kinds of the pieces that the side to move takes and gives."""

    taken: Counter[str]
    given: Counter[str]
    first_capturer: Side

    def gain(self, worth: Mapping[str, int]) -> int:
        taken, given = (sum(map(worth.__getitem__, c.elements())) for c in (self.taken, self.given))
        return taken - given


def trades(board: Board, moves: Sequence[Move]) -> list[Trade]:
    """The running total each time that the line comes to rest after captures.

    It is empty unless the line opens with a trade, and goes on long enough to show that it is over.
    """
    us = board.turn
    losses, ended = _losses(board, moves[:LONGEST_LINE])
    captures = [ply for ply, lost in enumerate(losses) if lost]
    following = [*captures[1:], len(losses) + CALM * ended]
    rests = [ply for ply, later in zip(captures, following, strict=False) if later - ply > CALM]
    if not rests or captures[0] >= LATEST_START or rests[0] >= LONGEST_TRADE:
        return []
    first_capturer = losses[captures[0]][0].side.other
    totals = [[piece for lost in losses[: ply + 1] for piece in lost] for ply in rests]
    return [Trade(_kinds(lost, us.other), _kinds(lost, us), first_capturer) for lost in totals]


def lasting_gain(board: Board, moves: Sequence[Move], worth: Mapping[str, int]) -> Trade | None:
    """The trade that opens the line, if it wins something that the line does not give back."""
    found = trades(board, moves)
    if found and 0 < found[0].gain(worth) < 2 * found[-1].gain(worth):
        return found[0]
    return None


def loses_nothing(board: Board, moves: Sequence[Move], worth: Mapping[str, int]) -> bool:
    """Whether the line shows the side to move keeping its material for the next few moves."""
    if found := trades(board, moves):
        return found[0].gain(worth) >= 0
    losses, _ = _losses(board, moves[:LATEST_START])
    return len(losses) == LATEST_START and not any(losses)


def _losses(board: Board, moves: Sequence[Move]) -> tuple[list[list[Piece]], bool]:
    """What each move takes, and whether the last one ends the game."""
    losses, before = [], Counter(board.pieces().values())
    for move in moves:
        mover = board.turn
        board.push(move)
        after = Counter(board.pieces().values())
        losses.append([piece for piece in (before - after).elements() if piece.side is not mover])
        before = after
    ended = board.outcome() is not None
    for _ in moves:
        board.pop()
    return losses, ended


def _kinds(pieces: Sequence[Piece], side: Side) -> Counter[str]:
    return Counter(piece.kind for piece in pieces if piece.side is side)
