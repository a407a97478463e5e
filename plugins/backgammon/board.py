"""The board. Its points have White's numbers, and each side's bar and tray are points too."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.api import Layout, Point, State

if TYPE_CHECKING:
    from pygame import Surface

    from game.api.simple.view import LayoutView

Men = tuple[int, ...]
"""How many men a side has at each distance from being off."""

OFF, HOME, BAR, MEN = 0, 6, 25, 15
NUMBERS = tuple(map(str, range(1, 25)))
TRACKS = (("off1", *NUMBERS, "bar1"), ("off2", *NUMBERS[::-1], "bar2"))  # by side and distance
_DISTANCES = [{point: at for at, point in enumerate(track)} for track in TRACKS]
DEPTH, BAR_WIDTH, TRAY_GAP, LENGTH = 10.2, 1.1, 0.35, 4.9  # LENGTH is that of a full stack


def count_men(state: State) -> tuple[Men, Men]:
    """The mover's, and the opponent's."""
    men, beneath = ([0] * 26, [0] * 26), state.beneath
    for point, (side, _) in state.pieces.items():
        if point in _DISTANCES[side]:
            men[side][_DISTANCES[side][point]] = 1 + len(beneath.get(point, ()))
    return tuple(men[state.turn]), tuple(men[state.turn.other])


def pips(men: Men) -> int:
    return sum(at * count for at, count in enumerate(men))


class Tables(Layout):
    margin = (0.85, 1.0)
    piece_size = 0.93

    def __init__(self) -> None:
        columns = [column + BAR_WIDTH * (column > 5) for column in range(12)]
        bar, tray = 5.5 + BAR_WIDTH / 2, columns[-1] + 1 + TRAY_GAP
        places = {NUMBERS[index]: (x, DEPTH) for index, x in enumerate(columns[::-1])}
        places |= {NUMBERS[12 + index]: (x, 0) for index, x in enumerate(columns)}
        places |= {"bar1": (bar, DEPTH / 2 - 1), "bar2": (bar, DEPTH / 2 + 1)}
        super().__init__(places | {"off1": (tray, DEPTH), "off2": (tray, 0)})
        self.dice_place = (self.places["4"][0] + 0.5, self.size[1] / 2)

    def growth(self, point: Point) -> int:
        """1 where a stack grows down the screen, and -1 where it grows up."""
        return 1 if (self.places[point][1] < self.size[1] / 2) != point.startswith("bar") else -1

    def pile(self, point: Point, count: int) -> Sequence[tuple[float, float]]:
        most, gap = {"off": (MEN, 0.27), "bar": (4, 0.95)}.get(point[:3], (5, 0.95))
        return [(0, index * gap * self.growth(point)) for index in range(min(count, most))]

    def tap_area(self, point: Point) -> tuple[float, float, float, float]:
        (x, y), length = self.places[point], LENGTH - 0.5 * point.startswith("bar")
        return x - 0.5, y - 0.5 if self.growth(point) > 0 else y + 0.5 - length, 1, length

    def paint(self, view: "LayoutView", cell: float, flipped: bool) -> "Surface":
        from plugins.backgammon.art import paint_board

        return paint_board(view, cell, flipped)
