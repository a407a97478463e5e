"""Why the rules refuse what a person tried, and which squares show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.api import Piece, Point, Remark, Route, Side, Text
from plugins.checkers.priorities import deciding_rule
from plugins.checkers.variants import KING, Rules


@dataclass(frozen=True)
class Referee:
    """One position, as needed to explain it. What is legal is the generator's word alone."""

    rules: Rules
    pieces: Mapping[Point, Piece]
    turn: Side
    legal: Sequence[Route]
    lesser: Sequence[Route]  # captures that would be legal if others did not go before them
    duty: Remark | None

    def refusal(self, taps: Route) -> Remark | None:
        if not taps or _begins(taps, self.legal):
            return None
        piece = self.pieces.get(taps[0])
        if piece is None:
            return Remark(Text("There is no piece on {square}", square=taps[0]), taps[:1])
        if piece.side != self.turn:
            return Remark(Text("That is the other side's piece"), taps[:1])
        if begun := [route for route in self.lesser if route[: len(taps)] == taps]:
            return self.outranked(begun)
        if len(taps) == 1:
            return self.duty or Remark(Text("This piece is blocked"), taps)
        sound = 1
        while _begins(taps[: sound + 1], [*self.legal, *self.lesser]):
            sound += 1
        return self._refuse_hop(taps[:sound], taps[sound])

    def outranked(self, lesser: Sequence[Route]) -> Remark | None:
        """The rule that puts the legal captures before these, if there are any."""
        if not (lesser and self.duty):
            return None
        rule = deciding_rule(self.rules, self.pieces, self.legal[0], lesser)
        return Remark(rule, self.duty.points)

    def unfinished(self, route: Route) -> Remark | None:
        """Why a capture may not stop after these squares, if it is on its way."""
        onward = {
            legal[len(route)]: None
            for legal in self.legal
            if len(legal) > len(route) and legal[: len(route)] == route
        }
        return Remark(Text("The jump must go on"), tuple(onward)) if onward else None

    def _refuse_hop(self, done: Route, target: Point) -> Remark:
        if king := self._spared_king(done, target):
            return Remark(Text("Men do not capture kings in this variant"), king)
        if done in self.legal:
            return self._finished(done)
        if target not in self.rules.squares:
            return Remark(Text("Pieces stay on the dark squares"), done[-1:])
        if target in self.pieces and target != done[0]:
            return Remark(Text("That square is taken"), (target,))
        between = self.rules.between(done[-1], target)
        if between is None:
            return Remark(Text("Pieces move along the diagonals"), (done[-1], target))
        jumped = tuple(point for point in between if point in self.pieces and point != done[0])
        fault = self._in_the_way(done, jumped) or self._out_of_reach(done, target, between, jumped)
        if fault:
            return fault
        onward = self.unfinished(done) if len(done) > 1 else None
        if jumped:  # a sound jump to a wrong square: only a flying king has that choice
            landings = self.unfinished(done)
            text = Text("The king must land where it can capture again")
            if landings:
                behind = (p for p in landings.points if jumped[0] in self._passed((done[-1], p)))
                return Remark(text, tuple(behind) or landings.points)
        return onward or self.duty or Remark(Text("That move is not allowed"), (target,))

    def _spared_king(self, done: Route, target: Point) -> Route:
        """The other side's king, if a man that may not take one tries to jump it."""
        if self.rules.men_capture_kings or self._is_king(done) or target not in self.rules.squares:
            return ()
        between = self.rules.between(done[-1], target) or ()
        jumped = [self.pieces.get(point) for point in between]
        is_crowned = self._on_far_row(done[-1])
        return between if jumped == [Piece(self.turn.other, KING)] and not is_crowned else ()

    def _finished(self, route: Route) -> Remark:
        if not self._is_king(route[:1]) and self._on_far_row(route[-1]):
            return Remark(Text("Crowning ends the move"), route[-1:])
        return Remark(Text("The move ends on {square}", square=route[-1]), route[-1:])

    def _in_the_way(self, done: Route, jumped: Route) -> Remark | None:
        if own := tuple(point for point in jumped if self.pieces[point].side == self.turn):
            return Remark(Text("You cannot jump your own piece"), own)
        if again := tuple(point for point in jumped if point in self._passed(done)):
            return Remark(Text("A piece cannot be jumped twice"), again)
        if len(jumped) > 1:
            return Remark(Text("Jump one piece at a time"), jumped)
        return None

    def _out_of_reach(
        self, done: Route, target: Point, between: Route, jumped: Route
    ) -> Remark | None:
        hop = (done[-1], target)
        too_far = len(between) > len(jumped)
        if self._is_king(done):
            if too_far and not self.rules.kings_fly:
                return Remark(Text("Kings do not fly in this variant"), hop)
            return None
        downward = self.rules.squares[target][1] > self.rules.squares[done[-1]][1]
        if downward == (self.turn == Side.FIRST):
            if not jumped:
                return Remark(Text("Men do not move backward"), hop)
            if not self.rules.men_capture_backward:
                return Remark(Text("Men do not capture backward in this variant"), hop)
        if too_far:
            return Remark(Text("A man steps one square, or jumps a piece next to it"), hop)
        return None

    def _is_king(self, done: Route) -> bool:
        crowned = self.rules.crowns_in_passing and any(map(self._on_far_row, done))
        return crowned or self.pieces[done[0]].kind == KING

    def _on_far_row(self, point: Point) -> bool:
        return point in self.rules.points(self.rules.far_rows[self.turn])

    def _passed(self, route: Route) -> set[Point]:
        hops = pairwise(route)
        return {point for hop in hops for point in self.rules.between(*hop) or ()}


def _begins(taps: Route, routes: Sequence[Route]) -> bool:
    return any(route[: len(taps)] == taps for route in routes)
