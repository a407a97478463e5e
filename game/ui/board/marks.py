"""What a board points out. Every mark has a shape of its own, so none rests on colour alone."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from game.api import HAND, Point, Route
from game.api.art.pixels import draw_svg
from game.ui.board.art import Placement
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

SPAN = 130  # a mark's square, in hundredths of a cell
SMALL_CELL = 38  # points, below which a target's dot stops shrinking with the board


@dataclass(frozen=True)
class Marks:
    last_move: Route = ()
    selected: Point | None = None
    targets: Collection[Point] = ()
    shortcuts: Collection[Point] = ()  # where a longer move would end
    bound: Collection[Point] = ()  # pieces that must move
    threatened: Collection[Point] = ()
    noted: Collection[Point] = ()
    refused: Collection[Point] = ()


def _edged(path: str, colour: str, width: float, edge: str = theme.ON_ACCENT) -> str:
    """A stroke with a rim, which shows on pale and dark wood alike."""
    return (
        f'<g fill="none"><path d="{path}" stroke="{edge}" opacity="0.7" '
        f'stroke-width="{width + 3.5}"/><path d="{path}" stroke="{colour}" '
        f'stroke-width="{width}"/></g>'
    )


def _arcs(radius: float, count: int = 2, share: float = 1, turn: float = 0) -> str:
    def at(angle: float) -> str:
        return f"{radius * math.cos(angle):.2f} {radius * math.sin(angle):.2f}"

    pitch = math.tau / count
    starts = [(index + turn - share / 2) * pitch for index in range(count)]
    return "".join(f"M{at(a)}A{radius} {radius} 0 0 1 {at(a + pitch * share)}" for a in starts)


_ARROW = f'<circle r="23" fill="{theme.ACCENT_DEEP}" opacity=".72"/>' + _edged(
    "M-11 0h21M2-9l9 9-9 9", "#fff", 4.5, "none"
)
_DOT = f'<circle r="13" fill="{theme.ACCENT}" stroke="{theme.ACCENT_DEEP}" stroke-width="3.5"/>'
_BADGE = '<circle r="19" fill="#c93a26" stroke="#fff" stroke-width="3"/>'
_ALERT = (
    f'<g transform="translate(33 -33)">{_BADGE}{_edged("M0-10V2M0 10v.1", "#fff", 5, "none")}</g>'
)
_CROSS = _BADGE + _edged("M-7-7L7 7M7-7L-7 7", "#fff", 5, "none")
_CURSOR = _edged(
    "M-52-24v-18q0-10 10-10h18M24-52h18q10 0 10 10v18"
    "M52 24v18q0 10-10 10H24M-24 52h-18q-10 0-10-10V24",
    "#fff",
    7,
    "#000",
)


def _stamp(canvas: Canvas, placement: Placement, point: Point, shape: str) -> None:
    if point.startswith(HAND):  # a hand marks its own pieces
        return
    size = round(placement.cell * canvas.scale * SPAN / 100)
    centred = f'<g transform="translate({SPAN / 2} {SPAN / 2})">{shape}</g>'
    picture = canvas.keep((shape, size), lambda: draw_svg(centred, (size, size), size / SPAN))
    canvas.stamp(picture, placement.centre(point))


def draw_under(canvas: Canvas, placement: Placement, marks: Marks) -> None:
    """The marks that lie on the board, below the pieces."""
    ring = placement.view.piece_size * 50 + 5
    for point, onward in pairwise(marks.last_move):
        (x, y), (to_x, to_y) = placement.centre(point), placement.centre(onward)
        angle = round(math.degrees(math.atan2(to_y - y, to_x - x)))
        _stamp(canvas, placement, point, f'<g transform="rotate({angle})">{_ARROW}</g>')
    for point in marks.last_move[-1:]:
        halo = f'<circle cy="2" r="{ring + 3}" fill="{theme.ACCENT}" opacity=".55"/>'
        # Deep inside and pale outside, so that it shows on pale wood and on green cloth alike.
        rim = _edged(_arcs(ring + 2), theme.ACCENT_DEEP, 3.5, "none")
        rim += _edged(_arcs(ring + 5), theme.ACCENT_HOVER, 3, "none")
        _stamp(canvas, placement, point, f'{halo}<g transform="translate(0 2)">{rim}</g>')
    if marks.selected:
        held = _edged(_arcs(ring + 3), theme.ACCENT, 6, theme.ACCENT_DEEP)
        _stamp(canvas, placement, marks.selected, f'<g transform="translate(0 -5)">{held}</g>')
    for point in marks.threatened:
        _stamp(canvas, placement, point, _edged(_arcs(ring + 1), theme.ALARM, 8, "#5a1208"))


def draw_over(
    canvas: Canvas, placement: Placement, marks: Marks, occupied: Collection[Point]
) -> None:
    ring = placement.view.piece_size * 50 + 5
    for point in {*marks.bound, *marks.noted} - {marks.selected}:
        _stamp(canvas, placement, point, _edged(_arcs(ring, 10, 0.5), theme.ACCENT, 5.5))
    sights = _edged(_arcs(ring, 4, 0.66, turn=0.5), theme.ACCENT, 7)
    growth = round(min(1.8, max(1, SMALL_CELL / placement.cell)), 1)
    dot, hollow = (
        f'<g transform="scale({growth})">{shape}</g>'
        for shape in (_DOT, _edged(_arcs(13), theme.ACCENT, 5))
    )
    for point in marks.targets:
        _stamp(canvas, placement, point, sights if point in occupied else dot)
    for point in marks.shortcuts:
        _stamp(canvas, placement, point, hollow)
    for point in marks.threatened:
        _stamp(canvas, placement, point, _ALERT)
    for point in marks.refused:
        _stamp(canvas, placement, point, _CROSS)


def draw_cursor(canvas: Canvas, placement: Placement, point: Point) -> None:
    _stamp(canvas, placement, point, _CURSOR)
