"""Ludo: a die, and two to four players in corners of their own."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.api import (
    BLUE,
    GREEN,
    RED,
    SEATS,
    YELLOW,
    Layout,
    Move,
    Outcome,
    Point,
    Seat,
    SimpleGame,
    State,
    Text,
    Token,
)

if TYPE_CHECKING:
    from game.api.simple.view import LayoutView

COLOURS = (RED, GREEN, YELLOW, BLUE)
NAMES = "rgyb"
MEN = 4
# Red's quarter of the board, measured from the middle. The other three are it, turned clockwise.
TRACK = [(-1, y) for y in range(6, 1, -1)] + [(-x, 1) for x in range(2, 8)] + [(-7, 0), (-7, -1)]
QUARTER = {str(n): at for n, at in enumerate(TRACK)} | {f"h{n}": (0, 6 - n) for n in range(6)}
YARD = (-4.5, 4.5)
RING = [f"{name}{n}" for name in NAMES for n in range(len(TRACK))]
# Each colour's way: from its yard, nearly round the ring, and up its own column to the middle.
WAYS = [
    [f"{name}yard", *(RING * 2)[len(TRACK) * n :][:51], *(f"{name}h{step}" for step in range(6))]
    for n, name in enumerate(NAMES)
]


class Cross(Layout):
    is_marked = False

    def __init__(self) -> None:
        places: dict[Point, tuple[float, float]] = {}
        for label, (x, y) in (QUARTER | {"yard": YARD}).items():
            for name in NAMES:
                places[name + label] = (x, y)
                x, y = -y, x
        super().__init__(places)
        self.dice_place = (self.size[0] / 2, self.size[1] / 2)

    def tap_area(self, point: Point) -> tuple[float, float, float, float]:
        (x, y), width = self.places[point], 5 if point.endswith("yard") else 1
        return x - width / 2, y - width / 2, width, width

    def decoration(self, view: "LayoutView") -> str:
        paints = {
            point: colour.paint
            for colour, way in zip(COLOURS, WAYS, strict=True)
            for point in way[:2] + way[-6:]
        }
        return "".join(
            f'<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{side / 8}"'
            f' fill="{paints.get(point, "#fff")}" fill-opacity="0.5"'
            f' stroke="{view.theme.ink}" stroke-width="0.04"/>'
            for point in self.points
            for x, y, side, _ in [self.tap_area(point)]
        )

    def pile(self, point: Point, count: int) -> list[tuple[float, float]]:
        corners = [(-1.0, -1.0), (1, -1), (-1, 1), (1, 1)]
        return corners[:count] if point.endswith("yard") else [(0, 0)]


class Ludo(SimpleGame):
    """Roll the die and move a man so far. A man leaves the yard on a six, and a six rolls again.

    Land on other players' men to send them back to their yards, unless they stand on a coloured
    square. A man needs the exact roll to reach the middle. The first with all four there wins.
    """

    tagline = Text("Race round and home")
    layout = Cross()
    kinds = (Token("man"),)
    colours = COLOURS
    player_counts = (4, 2, 3)
    captures = can_flip = False

    def colour_played(self, state: State, seat: Seat) -> Seat:
        return SEATS[2 * seat] if len(state.seats) == 2 else seat  # two sit in opposite corners

    def setup(self, state: State) -> None:
        state.notes["die"] = 0
        for seat in state.seats:
            colour = self.colour_played(state, seat)
            state.add(WAYS[colour][0], "man", colour, MEN)

    def odds(self, state: State) -> dict[Move, int] | None:
        return None if state.notes["die"] else dict.fromkeys("123456", 1)

    def dice(self, state: State) -> list[int]:
        return [int(state.notes["die"])] if state.notes["die"] else []

    def moves(self, state: State) -> list[Move]:
        way, die = WAYS[self.colour_played(state, state.turn)], int(state.notes["die"])
        steps = {step: step + die if step else 1 for step in self.steps(state, state.turn)}
        legal = (step for step, to in steps.items() if to < len(way) and (step or die == 6))
        return [f"{way[step]}-{way[steps[step]]}" for step in legal] or ["pass"]

    def play(self, state: State, move: Move) -> None:
        if move.isdigit():
            state.notes["die"] = int(move)
            return
        if move != "pass":
            (origin, target), colour = move.split("-"), self.colour_played(state, state.turn)
            state.take(origin, colour)
            is_safe = any(target == way[1] for way in WAYS)
            for man in () if is_safe else state.stack(target):
                if man.side is not colour:
                    state.take(target, man.side)
                    state.add(WAYS[man.side][0], "man", man.side)
            state.add(target, "man", colour)
        if state.notes["die"] != 6:
            state.end_turn()
        state.notes["die"] = 0

    def outcome(self, state: State) -> Outcome | None:
        if all(state.count(way[-1]) < MEN for way in WAYS):
            return None
        return Outcome.ranked(
            [sum(self.steps(state, each)) for each in state.seats], "All are home"
        )

    def evaluate(self, state: State) -> float:
        gone = [sum(step + 8 for step in self.steps(state, each) if step) for each in state.seats]
        return 4 * (gone[state.turn] - (sum(gone) - gone[state.turn]) / (len(gone) - 1))

    def steps(self, state: State, seat: Seat) -> Iterator[int]:
        """How far each of a seat's men has come."""
        colour = self.colour_played(state, seat)
        for step, point in enumerate(WAYS[colour]):
            if point in state.pieces:
                yield from [step] * state.count(point, colour)
