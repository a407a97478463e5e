"""Kalah, with six pits a side and four seeds to a pit: heaps of pieces that belong to nobody."""

import math
from itertools import cycle, islice
from typing import TYPE_CHECKING

from game.api import (
    NOBODY,
    Colour,
    Layout,
    Move,
    Outcome,
    Point,
    Route,
    Side,
    SimpleGame,
    State,
    Stone,
    Text,
)

if TYPE_CHECKING:
    from game.api.simple.view import LayoutView

PITS = ([f"s{n}" for n in range(1, 7)], [f"n{n}" for n in range(1, 7)])  # in the order of sowing
STORES = ("south", "north")
OPPOSITE = dict(zip(PITS[0] + PITS[1], PITS[1][::-1] + PITS[0][::-1], strict=True))
SEEDS = 4
MOST_SHOWN = 5  # a larger heap shows its number
GOLDEN_ANGLE = 2.4  # which packs seeds as a sunflower does


class Pits(Layout):
    piece_size = 0.32
    is_marked = False

    def __init__(self) -> None:
        places = {pit: (1.1 * n, 1.2) for n, pit in enumerate(PITS[0], start=1)}
        places |= {pit: (1.1 * n, 0) for n, pit in enumerate(PITS[1][::-1], start=1)}
        super().__init__(places | {"south": (7.75, 0.6), "north": (-0.05, 0.6)})

    def tap_area(self, point: Point) -> tuple[float, float, float, float]:
        (x, y), height = self.places[point], 2.2 if point in STORES else 1
        return x - 0.5, y - height / 2, 1, height

    def decoration(self, view: "LayoutView") -> str:
        wood = view.theme.dark
        return "".join(
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="0.5"'
            f' fill="{wood.colour}" stroke="{wood.vein}" stroke-width="0.04"/>'
            for x, y, width, height in map(self.tap_area, self.points)
        )

    def pile(self, point: Point, count: int) -> list[tuple[float, float]]:
        spiral = [(0.15 * math.sqrt(n), n * GOLDEN_ANGLE) for n in range(min(count, MOST_SHOWN))]
        return [(far * math.cos(turn), far * math.sin(turn)) for far, turn in reversed(spiral)]


class Kalah(SimpleGame):
    """Lift all the seeds from a pit on your side, and sow them anticlockwise, one to each pit and
    one to your store on the right. If the last falls into your store, you move again.

    If the last falls into an empty pit of yours and the pit opposite holds seeds, both go to your
    store. Once a side is empty, each player keeps what is on their own side. The most seeds win.
    """

    tagline = Text("Sow and gather")
    layout = Pits()
    kinds = (Stone("seed"),)
    colours = (Colour("South", "#b5302a"), Colour("North", "#79b8ee"))
    neutral_colour = Colour("Seed", "#f3e6c4")
    captures = False

    def setup(self, state: State) -> None:
        for pit in OPPOSITE:
            state.add(pit, "seed", NOBODY, SEEDS)

    def moves(self, state: State) -> list[Move]:
        return [pit for pit in PITS[state.turn] if state.count(pit)]

    def refusal(self, state: State, taps: Route) -> str:
        return "That pit is empty" if taps[0] in PITS[state.turn] else "Sow from a pit of your own"

    def play(self, state: State, move: Move) -> None:
        own, store = PITS[state.turn], STORES[state.turn]
        way, start = cycle([*own, store, *PITS[state.turn.other]]), own.index(move) + 1
        for last in islice(way, start, start + state.clear(move)):
            state.add(last, "seed", NOBODY)
        if last in own and state.count(last) == 1 and state.count(OPPOSITE[last]):
            state.add(store, "seed", NOBODY, state.clear(last) + state.clear(OPPOSITE[last]))
        if last != store:
            state.end_turn()
        if not all(any(map(state.count, pits)) for pits in PITS):
            for side in Side:
                state.add(STORES[side], "seed", NOBODY, sum(map(state.clear, PITS[side])))

    def outcome(self, state: State) -> Outcome | None:
        if all(any(map(state.count, pits)) for pits in PITS):
            return None
        return Outcome.ranked([state.count(store) for store in STORES], self.status_line(state))

    def evaluate(self, state: State) -> int:
        return 50 * (state.count(STORES[state.turn]) - state.count(STORES[state.turn.other]))

    def status_line(self, state: State) -> Text:
        south, north = map(state.count, STORES)
        return Text("{south} to {north}", south=south, north=north)
