"""A player's card: who they are, what they are doing, their score and their clock."""

from dataclasses import dataclass

from game.api import Piece, Text
from game.api.view import View
from game.ui.board import art
from game.ui.board.motion import Pose
from game.ui.board.table_layout import Seat
from game.ui.box import Box
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import SMALLEST_SHRINK, Canvas
from game.ui.toolkit.theme import XS, L, S

EMBLEM, MARKER = 32, 10
CLOCK, LARGE_CLOCK = theme.Type(17, 620), theme.Type(30, 560)


@dataclass(frozen=True)
class Nameplate:
    name: Text | str
    emblem: Piece
    status: Text
    to_move: bool
    urgent: bool
    points: float | None
    clock: str | None
    low_on_time: bool
    turned: bool  # toward someone across the table


def score(points: float) -> str:
    whole = int(points)
    return f"{whole or ''}½" if points != whole else str(whole)


def draw_nameplate(canvas: Canvas, seat: Seat, view: View, plate: Nameplate) -> None:
    if plate.to_move:
        canvas.plate(seat.card, theme.PANEL, theme.ACCENT, line=2)
    else:
        canvas.plate(seat.card, theme.PANEL, theme.EDGE)
    room = seat.nameplate.inset(S + 2, S - 2)
    small_clock = None if seat.clock else plate.clock
    # A game's long remark takes the room of the emblem, and then that of the name.
    needed = canvas.width(plate.status, theme.SMALL) * SMALLEST_SHRINK + MARKER + XS
    if room.width > max(175 if small_clock else 130, needed + EMBLEM + S):
        emblem, room = room.cut_left(EMBLEM, S)
        art.draw_piece(canvas, view, Pose(plate.emblem, emblem.centre), EMBLEM)
    name, status = room.rows(2)
    if small_clock:
        clock, name = name.cut_right(canvas.width(small_clock, CLOCK), XS)
        canvas.text(small_clock, clock, CLOCK, _clock_colour(plate), "right")
    elif seat.clock and plate.clock:
        _draw_large_clock(canvas, seat.clock, plate, plate.clock)
    if plate.points is not None:
        points, status = status.cut_right(canvas.width(score(plate.points), theme.LABEL), XS)
        canvas.text(score(plate.points), points, theme.LABEL, theme.MUTED, "right")
    colour = theme.ALARM if plate.urgent else theme.ACCENT if plate.to_move else theme.MUTED
    if needed <= status.width:
        if plate.to_move:
            marker, status = status.cut_left(MARKER, XS)
            canvas.icon("play", marker.centre, colour, 13)
        canvas.text(plate.name, name, theme.LABEL, anyones=isinstance(plate.name, str))
        canvas.text(plate.status, status, theme.SMALL, colour)
    else:
        words = canvas.translate(plate.status)
        first = canvas.lines(words, name.width, theme.SMALL)[0]
        canvas.text(first, name, theme.SMALL, colour)
        canvas.text(words.removeprefix(first).strip(), status, theme.SMALL, colour)
    if plate.turned:
        canvas.turn_around(seat.nameplate.inset(XS + 1))


def _clock_colour(plate: Nameplate) -> str:
    return theme.ALARM if plate.low_on_time else theme.INK if plate.to_move else theme.MUTED


def _draw_large_clock(canvas: Canvas, box: Box, plate: Nameplate, reading: str) -> None:
    canvas.plate(box, theme.ACCENT_WASH if plate.to_move else theme.PANEL, theme.EDGE)
    icon, digits = box.inset(L, 0).cut_left(22, S)
    if plate.to_move:
        canvas.icon("clock", icon.centre, theme.ALARM if plate.low_on_time else theme.ACCENT)
    canvas.text(reading, digits, LARGE_CLOCK, _clock_colour(plate), "right")
    if plate.turned:
        canvas.turn_around(box.inset(XS + 1))
