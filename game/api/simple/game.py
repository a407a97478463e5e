"""A whole game from three or four short methods."""

import inspect
import re
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from game.api.guide import GuidePage, Section
from game.api.plugin import Game
from game.api.seats import Seat, Side
from game.api.simple.board import SimpleBoard
from game.api.simple.kinds import BLACK, BLUE, GREEN, RED, TAN, WHITE, YELLOW, Colour, Kind, Stone
from game.api.simple.layouts import Layout
from game.api.simple.rulebook import Rulebook
from game.api.simple.state import State
from game.api.text import Text, as_text
from game.api.values import HIDDEN, Die, Move, Outcome, Piece, Point, Remark, Route

if TYPE_CHECKING:
    from game.api.view import Look, View

_MANY_COLOURS = (RED, BLUE, YELLOW, GREEN, BLACK, WHITE)


class SimpleGame(Game):
    """Rules over a `State`. A subclass's docstring is its "How to play".

    A move's spelling says how it is tapped: `d3`, `a2-a3`, `c3xe5xg7`, `a7-a8=queen` for a choice,
    `pawn@e4` or `ace@` from the hand, or a word such as `pass` for a button.
    """

    layout: Layout
    kinds: Sequence[Kind] = (Stone("stone"),)
    colours: tuple[Colour, ...] = (BLACK, WHITE)  # one for each seat
    neutral_colour: Colour = TAN  # of NOBODY's pieces
    buttons: Mapping[Move, Text] = {}  # the words on a move's button, where they are translated
    board_picture: Path | None = None  # shown in place of the layout's own painting
    repetitions: int | None = 3  # a position that stands so often is a draw, if it has no luck

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        own = vars(cls)  # a game that builds on another is not called the same
        cls.name = own.get("name", cls.__name__.lower())
        cls.title = as_text(own.get("title", re.sub("(?<=[a-z])(?=[A-Z])", " ", cls.__name__)))
        cls.tagline = as_text(cls.tagline)
        cls.piece_kinds = {kind.name: kind.label for kind in cls.kinds if kind.name != HIDDEN}
        if isinstance(cls.player_counts, int):
            cls.player_counts = (cls.player_counts,)
        if cls.colours is SimpleGame.colours and max(cls.player_counts) > 2:
            cls.colours = _MANY_COLOURS[: max(cls.player_counts)]
        if cls.tagline is Game.tagline and cls.player_counts != (2,):
            cls.tagline = Text("A board game")
        sides = tuple(as_text(colour.name) for colour in cls.colours)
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

    def promising_moves(self, state: State) -> Iterable[Move]:
        """Advice to the AI: the legal moves that are worth a search, the likeliest first."""
        return self.moves(state)

    def layout_for(self, variant: str) -> Layout:
        """For variants with boards of their own. It is asked once for each."""
        return self.layout

    def validate(self, state: State) -> None:
        """Raises `InvalidPositionError` for a position, typed or set up, that cannot be played."""

    # Chance and secrets.

    def odds(self, state: State) -> Mapping[Move, float] | None:
        """While chance is to act, its outcomes with their weights. They go to `play` as moves.

        It is asked before `moves`, which is then not asked.
        """
        return None

    def conceal(self, state: State, seat: Seat) -> None:
        """Hides, in a copy of the state, all that the seat may not know. It may be `NOBODY`."""

    def fill_in(self, state: State, random: Random) -> None:
        """Replaces all that `conceal` hid with something that it may be. The AI plays on that."""
        raise NotImplementedError("a game that has `conceal` needs `fill_in` too")

    # What the screen shows and says.

    def taps_for(self, state: State, move: Move) -> Iterable[Route] | None:
        """Each way to tap out a move, where its spelling does not say. The first is the piece's."""
        return None

    def refusal(self, state: State, taps: Route) -> Remark | Text | str | None:
        """Why no legal move begins with these taps."""
        return None

    def status_line(self, state: State) -> Text | str | None:
        """A few words beside the board, such as the score. With secrets, it is given a view."""
        return None

    def dice(self, state: State) -> Iterable[Die | int]:
        """The dice on the table."""
        return ()

    def colour_played(self, state: State, seat: Seat) -> Seat:
        """The `Piece.side` of a seat's pieces; `NOBODY` while that is yet to be decided."""
        return seat

    def sound_of(self, state: State, move: Move) -> Path | None:
        """A WAV or Ogg file to play with a move that is about to be made."""
        return None

    # What follows from those.

    def overrides(self, method: str) -> bool:
        """Whether the game gives its own version of one of the methods above."""
        return getattr(type(self), method) is not getattr(SimpleGame, method)

    def starting_fen(self, variant: str, players: int) -> str:
        return self._rulebook(variant).start_for(players).fen()

    def board(self, variant: str, fen: str | None = None) -> SimpleBoard:
        return self._rulebook(variant).board(fen)

    def view(self, variant: str, look: "Look") -> "View":
        from game.api.simple.view import LayoutView

        layout, neutral = self._rulebook(variant).layout, self.neutral_colour
        return LayoutView(look, layout, self.kinds, self.colours, neutral, self.board_picture)

    def guide(self, variant: str) -> Sequence[GuidePage]:
        paragraphs = inspect.cleandoc(type(self).__doc__ or "").split("\n\n")
        body = "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
        return (GuidePage(Section.RULES, self.title, as_text(body)),) if body else ()

    def compose(self, variant: str, pieces: Mapping[Point, Piece], turn: Side) -> str:
        start = self.board(variant).state
        beneath = {point: rest for point, rest in start.beneath.items() if point in pieces}
        return replace(start, pieces=dict(pieces), turn=turn, beneath=beneath).fen()

    @cached_property
    def _rulebooks(self) -> dict[str, Rulebook]:
        return {}

    def _rulebook(self, variant: str) -> Rulebook:
        name = self.variant(variant).name
        if name not in self._rulebooks:
            self._rulebooks[name] = Rulebook(self, name)
        return self._rulebooks[name]
