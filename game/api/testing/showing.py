"""Tests that a position can be painted, and that each of its moves can be tapped."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.api.board import Board
from game.api.plugin import Game
from game.api.seats import NOBODY, Seat, Side
from game.api.testing.breach import TAPS, VIEW, Breach, promising
from game.api.values import HAND, Die, Move, Piece, Point, Route

if TYPE_CHECKING:
    from game.api.view import View

MOST_CHOICES = 8  # buttons at one time
_CELL = 24  # pixels, for a trial painting


class Screen:
    """It stands in for the real one. Each method raises `Breach`."""

    def __init__(self, game: Game, variant: str, seats: Sequence[Seat]) -> None:
        self._painted: set[Piece] = set()
        with promising(VIEW):
            self._views = _views(game, variant)
            for view in self._views:
                for flipped in (False, True) if game.can_flip else (False,):
                    view.paint_board(_CELL, flipped).get_size()
            self._points = self._views[0].points
            self._paint(self._views[0].emblem(seat) for seat in seats)
            self._paint(Piece(seat, kind) for seat in seats for kind in game.piece_kinds)

    def check_position(self, board: Board) -> None:
        pieces, stacks = board.pieces(), board.stacked_pieces()
        places = {point: [piece] for point, piece in pieces.items()} | dict(stacks)
        for point, stack in places.items():
            if point not in self._points:
                raise Breach(VIEW, f"it has no point {point!r}")
            if not stack or stack[-1] != pieces.get(point):
                raise Breach(VIEW, f"the top of the stack on {point} is not the piece there")
        hands = {f"the hand of {seat.word}": hand for seat, hand in board.hand_pieces().items()}
        for place, pile in (places | hands).items():
            for piece in pile:
                if not (isinstance(piece, Piece) and isinstance(piece.side, Side)):
                    raise Breach(VIEW, f"{piece!r} on {place} is no Piece of a seat")
            with promising(VIEW):
                self._paint(pile)
        with promising(VIEW):
            for point, stack in stacks.items():
                if not 0 < len(self._views[0].pile(point, len(stack))) <= len(stack):
                    raise Breach(VIEW, f"`pile` gives no place, or too many, on {point}")
        for die in board.dice():
            if not (isinstance(die, Die) and isinstance(die.value, int)):
                raise Breach(VIEW, f"{die!r} is no die")
        str(board.status_line())
        with promising(VIEW):
            colours = set(map(board.colour_played, board.seats)) - {NOBODY}
            self._paint(map(self._views[0].emblem, colours))

    def check_routes(self, board: Board) -> None:
        sharing: dict[Route, list[Move]] = defaultdict(list)
        held = _held(board)
        for move in () if board.odds() else board.legal_moves():
            if not (routes := board.routes(move)):
                raise Breach(TAPS, f"{move} has no route")
            if not all(isinstance(route, tuple) for route in routes):
                raise Breach(TAPS, f"{move} has the routes {routes}, but each must be a tuple")
            for route in dict.fromkeys(routes):
                if unknown := [tap for tap in route if tap not in self._points and tap not in held]:
                    lacking = "the hand" if str(unknown[0]).startswith(HAND) else "the view"
                    raise Breach(TAPS, f"{move} goes by {unknown[0]!r}, which {lacking} lacks")
                sharing[route].append(move)
        for rivals in (each for each in sharing.values() if len(each) > 1):
            if len({board.choice(move) for move in rivals}) < len(rivals):
                raise Breach(TAPS, f"{' and '.join(rivals)} have the same taps and buttons")
            if len(rivals) > MOST_CHOICES:
                raise Breach(TAPS, f"{len(rivals)} buttons are more than {MOST_CHOICES}")

    def check_sound(self, board: Board, move: Move) -> None:
        if (sound := board.sound_of(move)) and not Path(sound).is_file():
            raise Breach(VIEW, f"the sound of {move} is {sound}, which is no file")

    def _paint(self, pieces: Iterable[Piece]) -> None:
        for piece in set(pieces) - self._painted:
            for view in self._views:
                try:
                    view.paint_piece(piece, _CELL).body.get_size()
                except LookupError as error:
                    raise Breach(VIEW, f"it has no {piece.kind!r} of {piece.side.word}") from error
            self._painted.add(piece)


def _held(board: Board) -> set[Point]:
    """The taps on what is in the mover's hand and in the pool."""
    hands = board.hand_pieces()
    return {HAND + piece.kind for seat in (board.turn, NOBODY) for piece in hands.get(seat, ())}


def _views(game: Game, variant: str) -> list["View"]:
    from game.api.view import Look, Material, Theme

    wood = Material("#c8a070", "#805830")
    theme = Theme("trial", game.title, wood, wood, wood, ink="#000000", inlay="#ffffff")
    return [game.view(variant, Look(theme, each.name)) for each in game.piece_sets]
