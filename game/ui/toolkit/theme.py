"""The arcade's colours, spacing and type, and the three board themes."""

from typing import NamedTuple

from game.api import Text
from game.api.view import Material, Theme

GROUND = "#15100d"
LAMPLIGHT = "#3b2c21"
PANEL = "#261e19"
RAISED = "#392e26"
HOVER = "#4a3c32"
FELT = "#263f37"
TRAY_RIM = "#553722"
WELL = "#17110e"
EDGE = "#ffffff14"
INK = "#f4ebdf"
MUTED = "#b5a595"
FAINT = "#75685d"
ACCENT = "#55c9a9"
ACCENT_HOVER = "#7adcc0"
ACCENT_DEEP = "#0f7a62"  # the accent on pale wood
ACCENT_WASH = "#23423a"
ON_ACCENT = "#0b241d"
ALARM = "#f0715c"

# One spacing scale, in points. `Canvas.scale` turns points into pixels.
XS, S, M, L, XL = 4, 8, 12, 16, 24
RADIUS = 10
TOUCH = 44


class Type(NamedTuple):
    size: float
    weight: int


DISPLAY = Type(34, 700)
TITLE = Type(21, 650)
HEADING = Type(16, 620)
LABEL = Type(14, 560)
BODY = Type(14, 420)
SMALL = Type(12, 460)
BADGE = Type(10, 750)

THEMES = {
    theme.name: theme
    for theme in (
        Theme(
            "wood",
            Text("Maple and walnut"),
            light=Material("#eccb94", "#c2925a"),
            dark=Material("#97633c", "#5a341d"),
            frame=Material("#5f3b24", "#2f1b10"),
            ink="#4a2c16",
            inlay="#f0d5a4",
        ),
        Theme(
            "stone",
            Text("River stone"),
            light=Material("#d9dccf", "#a9b2a6", rings=0),
            dark=Material("#66847f", "#3b5554", rings=0),
            frame=Material("#364647", "#1d2829", rings=0),
            ink="#2b3d3d",
            inlay="#dfe6d8",
        ),
        Theme(
            "contrast",
            Text("High contrast"),
            light=Material("#ffffff", "#ffffff"),
            dark=Material("#5c6f8a", "#5c6f8a"),
            frame=Material("#0c0c0c", "#0c0c0c"),
            ink="#000000",
            inlay="#ffffff",
            high_contrast=True,
        ),
    )
}
