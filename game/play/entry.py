"""Turns taps on points into a move."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.api import Board, Choice, Move, Piece, Point, Remark, Route, Text
from game.play.tree import travelled


@dataclass(frozen=True)
class Entered:
    move: Move
    route: Route


class MoveEntry:
    """The taps so far in one position. Make a new one after every move."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._all = [Entered(m, route) for m in board.legal_moves() for route in board.routes(m)]
        self.taps: Route = ()

    def starts(self) -> set[Point]:
        return {way.route[0] for way in self._all if way.route}

    def placings(self) -> set[Point]:
        """The empty points at which a move may begin."""
        return self.starts() - self._board.pieces().keys()

    def offers(self) -> list[tuple[Choice, Entered]]:
        """The moves that the taps so far spell in full, of which the person has to choose."""
        whole = self._whole()
        if self.taps and len(whole) == 1:
            return [(Choice(Text("Stop here")), whole[0])]
        return [(self._board.choice(way.move), way) for way in whole]

    def preview(self) -> tuple[Mapping[Point, Piece], Route]:
        """The pieces in mid-move, and the way that the one in the hand has come."""
        board, taps, before = self._board, self.taps, self._board.pieces()
        if not taps or (len(taps) == 1 and taps[0] in before):
            return before, taps
        way = (self._whole() or self._open())[0]
        board.push(way.move)
        after = board.pieces()
        board.pop()
        pieces, path = dict(before), travelled(way.route, before, after)[: len(taps)]
        if path[0] != taps[0]:  # the piece acts from where it stands
            return before, taps[:1]
        if piece := pieces.pop(path[0], None) or after.get(path[0]):
            pieces[path[-1]] = piece
        return pieces, path

    def next_points(self) -> set[Point]:
        return {way.route[len(self.taps)] for way in self._open()}

    def shortcuts(self) -> dict[Point, Entered]:
        """The last points of longer moves, where that alone tells which move is meant."""
        if not self.taps:
            return {}
        ending: dict[Point, dict[Move, Entered]] = {}
        for way in self._open():
            ending.setdefault(way.route[-1], {}).setdefault(way.move, way)
        taken = self.next_points() | {self.taps[-1]}
        return {
            point: next(iter(ways.values()))
            for point, ways in ending.items()
            if len(ways) == 1 and point not in taken
        }

    def tap(self, point: Point) -> Entered | Remark | None:
        """The move that this tap completes, or why it is refused, or None."""
        if point in self.next_points():
            self.taps += (point,)
            whole = self._whole()
            return whole[0] if len(whole) == 1 and not self._open() else None
        if way := self.shortcuts().get(point):
            return way
        if self.taps and point == self.taps[-1]:
            self.taps = ()
            return None
        if any(way.route[-1] == point for way in self._open()) and self.taps:
            return Remark(Text("More than one way leads here: go hop by hop"), (point,))
        if len(self.taps) == 1 and point in self.starts():
            self.taps = ()
            return self.tap(point)
        pieces = self._board.pieces()
        piece = pieces.get(point)
        if self.placings() == self.starts() or (self.placings() and not piece):
            taken = piece and self.placings() and not self.taps
            why = Text("That place is taken") if taken else Text("You cannot play there")
            return Remark(why, (point,))
        if piece and piece.side is self._board.turn and len(self.taps) <= 1:
            self.taps = ()
            return self._board.refusal((point,)) or Remark(Text("That piece has no move"), (point,))
        if self.taps:
            refusal = self._board.refusal((*self.taps, point))
            return refusal or Remark(Text("That piece cannot move there"), (point,))
        return Remark(Text("That is your opponent's piece"), (point,)) if piece else None

    def _open(self) -> list[Entered]:
        done = len(self.taps)
        return [way for way in self._all if way.route[:done] == self.taps and len(way.route) > done]

    def _whole(self) -> list[Entered]:
        return list({way.move: way for way in self._all if way.route == self.taps}.values())
