"""A position of a `SimpleGame`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from game.api.seats import NOBODY, SEATS, Seat
from game.api.simple.fen import write_state
from game.api.simple.layouts import Layout
from game.api.values import HIDDEN, Piece, Point


@dataclass(slots=True)
class State:
    """All that there is to know about a position. The rules keep nothing anywhere else."""

    layout: Layout = field(repr=False, compare=False)
    variant: str
    turn: Seat = SEATS[0]
    pieces: dict[Point, Piece] = field(default_factory=dict)  # of a stack, the top one
    notes: dict[str, int | str] = field(default_factory=dict)  # scores, dice, rights
    seats: tuple[Seat, ...] = SEATS[:2]
    beneath: dict[Point, tuple[Piece, ...]] = field(default_factory=dict)  # the rest of each stack
    hands: dict[Seat, tuple[str, ...]] = field(default_factory=dict)  # kinds, sorted; none is empty

    def owner(self, point: Point | None) -> Seat | None:
        """None where no piece stands, and off the board."""
        piece = self.pieces.get(point)  # type: ignore[arg-type]
        return None if piece is None else piece.side

    def owned(self, side: Seat) -> list[Point]:
        """Where a side's pieces stand."""
        return [point for point, piece in self.pieces.items() if piece.side is side]

    def empty(self) -> list[Point]:
        pieces = self.pieces
        return [point for point in self.layout.points if point not in pieces]

    def put(self, point: Point, kind: str, side: Seat | None = None) -> None:
        """Sets a piece down, in place of any other. It is the mover's unless `side` is given."""
        self.pieces[point] = Piece(self.turn if side is None else side, kind)
        if self.beneath:
            self.beneath.pop(point, None)

    def move(self, origin: Point, target: Point) -> None:
        """Moves a piece or a whole stack, which captures whatever stands at the target."""
        self.pieces[target] = self.pieces.pop(origin)
        if self.beneath:
            rest = self.beneath.pop(origin, ())
            self.set_stack(target, (*rest, self.pieces[target]))

    def end_turn(self) -> None:
        """Gives the turn to the next seat."""
        self.turn = self.seats[self.turn + 1 - len(self.seats)]

    # Stacks.

    def count(self, point: Point, side: Seat | None = None) -> int:
        """How many pieces are on a point, or how many of one side's."""
        if side is not None:
            return sum(piece.side is side for piece in self.stack(point))
        return len(self.beneath.get(point, ())) + (point in self.pieces)

    def stack(self, point: Point) -> tuple[Piece, ...]:
        """All the pieces on a point, from the bottom up."""
        return (*self.beneath.get(point, ()), self.pieces[point]) if point in self.pieces else ()

    def set_stack(self, point: Point, pieces: Iterable[Piece]) -> None:
        stack = tuple(pieces)
        self.clear(point)
        if stack:
            self.pieces[point] = stack[-1]
        if stack[1:]:
            self.beneath[point] = stack[:-1]

    def add(self, point: Point, kind: str, side: Seat | None = None, count: int = 1) -> None:
        """Sets pieces on top of any others. They are the mover's unless `side` is given."""
        piece = Piece(self.turn if side is None else side, kind)
        self.set_stack(point, self.stack(point) + (piece,) * count)

    def take(self, point: Point, side: Seat | None = None) -> Piece:
        """Lifts off the top piece, or the topmost of one side's."""
        stack = self.stack(point)
        for height in reversed(range(len(stack))):
            if side is None or stack[height].side is side:
                self.set_stack(point, stack[:height] + stack[height + 1 :])
                return stack[height]
        raise ValueError(f"there is no such piece to take on {point!r}")

    def clear(self, point: Point) -> int:
        """Lifts all the pieces off, and says how many there were."""
        return len(self.beneath.pop(point, ())) + (self.pieces.pop(point, None) is not None)

    # Hands. Each is the mover's unless `seat` is given, and NOBODY's is a pool that all share.

    def hand(self, seat: Seat | None = None) -> tuple[str, ...]:
        """The kind of each piece in it, sorted."""
        return self.hands.get(self.turn if seat is None else seat, ())

    def set_hand(self, kinds: Iterable[str], seat: Seat | None = None) -> None:
        seat = self.turn if seat is None else seat
        self.hands[seat] = tuple(sorted(kinds))
        if not self.hands[seat]:
            del self.hands[seat]

    def give(self, kind: str, seat: Seat | None = None, count: int = 1) -> None:
        self.set_hand(self.hand(seat) + (kind,) * count, seat)

    def spend(self, kind: str, seat: Seat | None = None) -> None:
        """Takes one piece out of a hand."""
        hand = list(self.hand(seat))
        if kind not in hand:
            raise ValueError(f"the hand holds no {kind!r}")
        hand.remove(kind)
        self.set_hand(hand, seat)

    # Secrets, for `conceal` and `fill_in`. To hide a note, set it to HIDDEN.

    def hide(self, point: Point) -> None:
        """Turns the pieces on a point face down. Whose they are still shows."""
        self.set_stack(point, (Piece(piece.side, HIDDEN) for piece in self.stack(point)))

    def hide_hands(self, but: Seat) -> None:
        """Turns every hand but one face down, the pool too. How many each holds still shows."""
        for seat, hand in self.hands.items():
            if seat is not but or seat is NOBODY:
                self.hands[seat] = (HIDDEN,) * len(hand)

    def deal_hidden(self, kinds: Iterable[str], random: Random, side: Seat | None = None) -> None:
        """Shuffles `kinds`, and turns every hidden piece, or one side's, into one of them."""
        unseen = sorted(kinds)
        random.shuffle(unseen)

        def turned(owner: Seat, kind: str) -> str:
            if kind != HIDDEN or side not in (None, owner):
                return kind
            if not unseen:
                raise ValueError("more pieces are hidden than there are kinds to deal")
            return unseen.pop()

        for point in sorted(self.pieces):
            self.set_stack(point, [Piece(each.side, turned(*each)) for each in self.stack(point)])
        for seat in sorted(self.hands):
            self.set_hand([turned(seat, kind) for kind in self.hands[seat]], seat)

    def is_partly_hidden(self) -> bool:
        """Whether it is a seat's view, with something left to fill in."""
        return (
            any(HIDDEN in hand for hand in self.hands.values())
            or any(isinstance(note, str) and HIDDEN in note for note in self.notes.values())
            or any(piece.kind == HIDDEN for point in self.pieces for piece in self.stack(point))
        )

    def copy(self) -> "State":
        return State(
            self.layout,
            self.variant,
            self.turn,
            self.pieces.copy(),
            self.notes.copy(),
            self.seats,
            self.beneath.copy(),
            self.hands.copy(),
        )

    def fen(self) -> str:
        return write_state(self)
