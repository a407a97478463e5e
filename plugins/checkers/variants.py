"""The five sets of rules, as data for one move generator."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from game.api import Point, Text, Variant
from plugins.checkers.kernel.bitboard import Bits, bit, square_at

MAN, KING = "man", "king"
FILES = "abcdefgh"


@dataclass(frozen=True)
class DrawLimits:
    """After how many moves by each side a game is drawn; 0 where there is no such rule."""

    king_moves: int  # with no capture and no man's move
    # A lone king against a side that has a king too:
    against_two: int = 0  # one or two pieces
    against_three: int = 0  # three pieces
    against_three_kings: int = 0  # three or more kings
    on_long_diagonal: int = 0  # three pieces, while it has that diagonal to itself
    # Kings on both sides, with no capture and no crowning:
    five_pieces: int = 0  # four or five on the board
    seven_pieces: int = 0  # six or seven


# WCDF, Rules of Draughts.
WCDF = DrawLimits(king_moves=40)
# FMJD, Annex 1, article 6.
FMJD = DrawLimits(king_moves=25, against_two=5, against_three=16, on_long_diagonal=5)
# FMJD Section 64, Rules of the Game, 7.2.4 to 7.2.8.
FMJD_64 = DrawLimits(
    king_moves=15,
    against_two=5,
    against_three_kings=15,
    on_long_diagonal=5,
    five_pieces=30,
    seven_pieces=60,
)


@dataclass(frozen=True, eq=False)
class Rules:
    """One variant's rules, and the board that follows from them."""

    name: str
    draws: DrawLimits
    size: int = 8
    first_is_dark: bool = False
    lettered: bool = False  # squares are called c3 rather than 22
    men_capture_backward: bool = True
    kings_fly: bool = True
    capture_is_compulsory: bool = True
    takes_most: bool = False
    crowns_in_passing: bool = False  # a man that touches the far row captures on as a king

    @cached_property
    def squares(self) -> Mapping[Point, tuple[int, int]]:
        """Each square's column and row from the top left, with the first player at the bottom.

        They come in the order of their numbers, which start on Black's side.
        """
        last = self.size - 1
        squares: dict[Point, tuple[int, int]] = {}
        for row in range(self.size):
            for column in range(1 - row % 2, self.size, 2):
                name = self._letters(column, row) if self.lettered else str(len(squares) + 1)
                squares[name] = (last - column, last - row) if self.first_is_dark else (column, row)
        return squares

    @cached_property
    def square_of(self) -> Mapping[Point, int]:
        """Each square's place in a bitboard."""
        return {point: square_at(*place) for point, place in self.squares.items()}

    @cached_property
    def point_of(self) -> Mapping[int, Point]:
        return {square: point for point, square in self.square_of.items()}

    @cached_property
    def spellings(self) -> Mapping[str, Point]:
        """The square that a name means: every board has numbers, and 8x8 boards letters too."""
        spellings = {}
        last = self.size - 1
        for number, (point, (column, row)) in enumerate(self.squares.items(), start=1):
            spellings[str(number)] = spellings[f"{number:02}"] = point
            if self.size == len(FILES):
                from_white = (last - column, last - row) if self.first_is_dark else (column, row)
                spellings[self._letters(*from_white)] = point
        return spellings

    @cached_property
    def rows(self) -> tuple[Bits, ...]:
        """From the top, so the first player crowns on the first and the second on the last."""
        places = self.squares.values()
        return tuple(
            sum(bit(square_at(*place)) for place in places if place[1] == row)
            for row in range(self.size)
        )

    @cached_property
    def board(self) -> Bits:
        return sum(self.rows)

    @cached_property
    def far_rows(self) -> tuple[Bits, Bits]:
        return self.rows[0], self.rows[-1]

    @cached_property
    def long_diagonal(self) -> Bits:
        return sum(bit(square_at(self.size - 1 - row, row)) for row in range(self.size))

    @cached_property
    def start(self) -> tuple[Bits, Bits]:
        """Each side's men: all but the two middle rows are full."""
        filled = self.size // 2 - 1
        return sum(self.rows[-filled:]), sum(self.rows[:filled])

    @property
    def army(self) -> int:
        """How many pieces a side starts with."""
        return self.start[0].bit_count()

    @property
    def sides(self) -> tuple[Text, Text]:
        black, white = Text("Black"), Text("White")
        return (black, white) if self.first_is_dark else (white, black)

    def points(self, bits: Bits) -> tuple[Point, ...]:
        """The squares of a bitboard, in the order of their numbers."""
        return tuple(point for point, square in self.square_of.items() if bits & bit(square))

    def _letters(self, column: int, row: int) -> str:
        return f"{FILES[column]}{self.size - row}"


ENGLISH = Rules("english", WCDF, first_is_dark=True, men_capture_backward=False, kings_fly=False)
CASUAL = replace(ENGLISH, name="casual", capture_is_compulsory=False)
INTERNATIONAL = Rules("international", FMJD, size=10, takes_most=True)
BRAZILIAN = Rules("brazilian", FMJD_64, lettered=True, takes_most=True)
RUSSIAN = Rules("russian", FMJD_64, lettered=True, crowns_in_passing=True)

RULES = {rules.name: rules for rules in (ENGLISH, CASUAL, INTERNATIONAL, BRAZILIAN, RUSSIAN)}


def _must_capture(rules: Rules) -> Text:
    if not rules.capture_is_compulsory:
        return Text("No")
    return Text("Yes, the most pieces") if rules.takes_most else Text("Yes, any capture")


def _crowning(rules: Rules) -> Text:
    if rules.crowns_in_passing:
        return Text("Crowns and goes on")
    return Text("Goes on as a man") if rules.men_capture_backward else Text("Crowns and stops")


def _describe(rules: Rules, title: Text) -> Variant:
    men_capture = Text("Also backward") if rules.men_capture_backward else Text("Forward only")
    traits = (
        (Text("Board"), Text("{size}×{size}, {men} men", size=rules.size, men=rules.army)),
        (Text("First move"), rules.sides[0]),
        (Text("Men capture"), men_capture),
        (Text("Kings"), Text("Fly") if rules.kings_fly else Text("Step one square")),
        (Text("Must capture"), _must_capture(rules)),
        (Text("Far row in mid-capture"), _crowning(rules)),
        (Text("Draw"), Text("{moves} king moves each", moves=rules.draws.king_moves)),
    )
    return Variant(rules.name, title, rules.sides, traits)


VARIANTS = (
    _describe(ENGLISH, Text("English")),
    _describe(CASUAL, Text("Casual")),
    _describe(INTERNATIONAL, Text("International")),
    _describe(BRAZILIAN, Text("Brazilian")),
    _describe(RUSSIAN, Text("Russian")),
)
