"""A whole game from three or four short methods."""

import inspect
import re
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.api.guide import GuidePage, Section
from game.api.plugin import Game
from game.api.simple.board import Rulebook, SimpleBoard
from game.api.simple.kinds import BLACK, WHITE, Colour, Kind, Stone
from game.api.simple.layouts import Layout
from game.api.simple.state import State
from game.api.text import as_text
from game.api.values import Move, Outcome, Piece, Point, Side

if TYPE_CHECKING:
    from game.api.view import Look, View


class SimpleGame(Game):
    """Rules over a `State`. A subclass's docstring is its "How to play".

    A move's spelling says how it is tapped: `d3`, `a2-a3`, `c3xe5xg7`, `a7-a8=queen` for a choice,
    or a word such as `pass` for a button.
    """

    layout: Layout
    kinds: Sequence[Kind] = (Stone("stone"),)
    colours: tuple[Colour, Colour] = (BLACK, WHITE)
    repetitions: int | None = 3  # a position that stands so often is a draw

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        own = vars(cls)  # a game that builds on another is not called the same
        cls.name = own.get("name", cls.__name__.lower())
        cls.title = as_text(own.get("title", re.sub("(?<=[a-z])(?=[A-Z])", " ", cls.__name__)))
        cls.tagline = as_text(cls.tagline)
        cls.piece_kinds = {kind.name: kind.label for kind in cls.kinds}
        sides = (as_text(cls.colours[0].name), as_text(cls.colours[1].name))
        cls.variants = tuple(
            replace(each, title=as_text(each.title), sides=sides) for each in cls.variants
        )

    # What every game gives. Only `setup` and `play` may change the state.

    def setup(self, state: State) -> None:
        """Sets the pieces and notes of the start on an empty board."""

    @abstractmethod
    def moves(self, state: State) -> Iterable[Move]:
        """The legal moves. It is asked only while there is no outcome, and must give one."""

    @abstractmethod
    def play(self, state: State, move: Move) -> None:
        """Makes a legal move. The same side moves again unless it calls `state.end_turn()`."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """`Outcome.win` or `Outcome.draw`, once the game is over."""

    # What a game may add.

    def evaluate(self, state: State) -> float | None:
        """How good the position is for the side to move, where 200 wins four games in five.

        With it the AI searches by alpha-beta, and without it by Monte Carlo.
        """
        return None

    def layout_for(self, variant: str) -> Layout:
        """For variants with boards of their own. It is asked once for each."""
        return self.layout

    def validate(self, state: State) -> None:
        """Raises `InvalidPositionError` for a position, typed or set up, that cannot be played."""

    # What follows from those.

    def board(self, variant: str, fen: str | None = None) -> SimpleBoard:
        return self._rulebook(variant).board(fen)

    def view(self, variant: str, look: "Look") -> "View":
        from game.api.simple.view import LayoutView

        return LayoutView(look, self._rulebook(variant).layout, self.kinds, self.colours)

    def guide(self, variant: str) -> Sequence[GuidePage]:
        paragraphs = inspect.cleandoc(type(self).__doc__ or "").split("\n\n")
        body = "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
        return (GuidePage(Section.RULES, self.title, as_text(body)),) if body else ()

    def compose(self, variant: str, pieces: Mapping[Point, Piece], turn: Side) -> str:
        return replace(self.board(variant).state, pieces=dict(pieces), turn=turn).fen()

    @cached_property
    def _rulebooks(self) -> dict[str, Rulebook]:
        return {}

    def _rulebook(self, variant: str) -> Rulebook:
        name = self.variant(variant).name
        if name not in self._rulebooks:
            self._rulebooks[name] = Rulebook(self, name)
        return self._rulebooks[name]
