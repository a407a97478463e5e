"""The pieces, the board that they stand on, and which of them takes which."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.api import STRAIGHT, Kind, Piece, Point, Side, Squares, State, Text

if TYPE_CHECKING:
    from pygame import Surface

    from game.api.simple.view import LayoutView
    from game.api.view import PieceArt


class HalfBoard(Squares):
    """Half a xiangqi board. The pieces stand in its squares."""

    directions = STRAIGHT
    margin = (0.8, 0.8)
    piece_size = 0.86

    def paint(self, view: "LayoutView", cell: float, flipped: bool) -> "Surface":
        from plugins.banqi.art import paint_board

        return paint_board(self, view, cell, flipped)


@dataclass(frozen=True)
class Rank(Kind):
    height: int = 0
    characters: str = ""  # Red's and Black's

    def paint(self, view: "LayoutView", side: Side, diameter: int) -> "PieceArt":
        from plugins.banqi.art import paint_piece

        return paint_piece(self.characters, self.height, view, side, diameter)


BOARD = HalfBoard(8, 4)
RANKS = (
    Rank("general", 7, "帥將", title=Text("General")),
    Rank("adviser", 6, "仕士", title=Text("Adviser")),
    Rank("elephant", 5, "相象", title=Text("Elephant")),
    Rank("chariot", 4, "俥車", title=Text("Chariot")),
    Rank("horse", 3, "傌馬", title=Text("Horse")),
    Rank("cannon", 2, "炮包", title=Text("Cannon")),
    Rank("soldier", 1, "兵卒", title=Text("Soldier")),
)
KINDS = (*RANKS, Rank("back", title=Text("Face down")))
LETTERS = {
    letter: Piece(side, rank.name)
    for side, letters in zip(Side, ("GAERHCS", "gaerhcs"), strict=True)
    for letter, rank in zip(letters, RANKS, strict=True)
}
FULL_SET = "GAAEERRHHCCSSSSSgaaeerrhhccsssss"
# Chance says what a turned piece is by the character on it, which reads the same in any language.
FINDS = dict(zip(LETTERS, (rank.characters[side] for side in Side for rank in RANKS), strict=True))
FOUND = {character: letter for letter, character in FINDS.items()}

# A piece takes its own rank and those below, with three exceptions.
PREY = {own.name: {foe.name for foe in RANKS if foe.height <= own.height} for own in RANKS}
PREY["general"].remove("soldier")
PREY["soldier"].add("general")
PREY["cannon"] = {rank.name for rank in RANKS}


def victims(state: State, origin: Point) -> Iterator[Point]:
    """What a face-up piece can take. A cannon jumps one piece, and the others take a neighbour."""
    pieces = state.pieces
    side, kind = pieces[origin]
    targets = BOARD.neighbours[origin]
    if kind == "cannon":
        lines = ([point for point in ray if point in pieces] for ray in BOARD.rays[origin])
        targets = tuple(line[1] for line in lines if len(line) > 1)
    for target in targets:
        other = pieces.get(target)
        if other and other.side is side.other and other.kind in PREY[kind]:
            yield target
