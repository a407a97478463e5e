"""Ready-made pieces: a game's kinds of piece, and its colours."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.api.seats import Side
from game.api.text import Text, as_text

if TYPE_CHECKING:
    from game.api.simple.view import LayoutView
    from game.api.view import PieceArt


@dataclass(frozen=True)
class Colour:
    """What a side is called, and what its pieces are painted in."""

    name: Text | str
    paint: str  # such as "#2f6fb5"


BLACK = Colour(Text("Black"), "#332d2b")
WHITE = Colour(Text("White"), "#f6ecd8")
RED = Colour(Text("Red"), "#b5302a")
BLUE = Colour(Text("Blue"), "#79b8ee")  # far paler than RED, for those who see no hues
GREEN = Colour(Text("Green"), "#2f8f5b")
YELLOW = Colour(Text("Yellow"), "#f0c33c")
TAN = Colour(Text("Tan"), "#c99a5b")  # for pieces of no side


@dataclass(frozen=True)
class Kind(ABC):
    """A kind of piece. A subclass paints it."""

    name: str  # in `Piece.kind` and in stored positions: letters, digits and underscores
    _: KW_ONLY
    title: Text | str = ""  # for people; made from the name if left out

    @property
    def label(self) -> Text:
        return as_text(self.title or self.name.replace("_", " ").capitalize())

    @abstractmethod
    def paint(self, view: "LayoutView", side: Side, diameter: int) -> "PieceArt": ...


@dataclass(frozen=True, kw_only=True)
class Token(Kind):
    """A turned disc, plain or with a letter or a picture cut into it."""

    letter: str = ""  # or two; Latin, Greek, Cyrillic, Chinese or Japanese
    picture: str = ""  # SVG elements in a square of 100
    grooves: int = 1  # from 0 to 3
    stack: int = 1

    def paint(self, view: "LayoutView", side: Side, diameter: int) -> "PieceArt":
        from game.api.art.pieces import paint_token

        return paint_token(self, view, side, diameter)


@dataclass(frozen=True)
class Stone(Kind):
    """A smooth and polished lens."""

    def paint(self, view: "LayoutView", side: Side, diameter: int) -> "PieceArt":
        from game.api.art.pieces import paint_stone

        return paint_stone(view, side, diameter)


@dataclass(frozen=True)
class Picture(Kind):
    """A piece from a PNG, JPEG or SVG file. A `{side}` in the file's name is `first` and so on."""

    file: Path

    def paint(self, view: "LayoutView", side: Side, diameter: int) -> "PieceArt":
        from game.api.art.pieces import paint_picture

        return paint_picture(self.file, side, diameter)
