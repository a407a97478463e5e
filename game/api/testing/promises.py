"""The promises that a game's rules make to the arcade, each tested at one position or one move."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ai.levels import LEVELS
from ai.limits import Limits
from ai.player import Player
from game.api.board import Board
from game.api.errors import InputError, NoMoveError, NoRouteError
from game.api.loading import explain
from game.api.plugin import Game
from game.api.record import BadRecord, Node, Record, WritableFormat
from game.api.values import Move, Piece, Route, Side

if TYPE_CHECKING:
    from game.api.view import View

RAISES = "the plugin raises an error"
SPELLING = "a move is badly spelled"
STUCK = "no move yet no result"
TAPS = "a move that no taps can enter"
UNDO = "undo does not restore"
NOTATION = "notation does not round-trip"
FEN = "the position's text does not round-trip"
QUESTION = "a question changes the position"
CHANCE = "a move does not always do the same"
VIEW = "the view cannot show the position"
RECORD = "the record does not round-trip"
SEARCH = "the AI cannot search the position"

_NAMED_BY: dict[type, str] = {NoMoveError: STUCK, NoRouteError: TAPS}

MOST_CHOICES = 8  # buttons at one time
_SPELLING = re.compile(r"[^\s<>]+")
_CELL = 24  # pixels, for a trial painting
_NODES = 20  # for a trial search


class Breach(Exception):  # noqa: N818
    def __init__(self, promise: str, detail: object) -> None:
        self.promise, self.detail = promise, str(detail)


@contextmanager
def promising(promise: str) -> Iterator[None]:
    """Whatever is raised inside breaks this promise, unless it names another."""
    try:
        yield
    except Breach:
        raise
    except (Exception, SystemExit) as error:
        named = _NAMED_BY.get(type(error), promise) if promise == RAISES else promise
        raise Breach(named, explain(error)) from error


def _facts(board: Board) -> dict[str, object]:
    """What follows from a position alone, without its history."""
    return {
        "the text": board.fen(),
        "the turn": board.turn,
        "the pieces": dict(board.pieces()),
        "the legal moves": sorted(board.legal_moves()),
    }


def _require_same(promise: str, before: Mapping[str, object], after: Mapping[str, object]) -> None:
    for name, value in before.items():
        if after[name] != value:
            raise Breach(promise, f"{name} went from {value} to {after[name]}")


class Promises:
    """Each method raises `Breach`, and otherwise leaves the board as it was."""

    def __init__(self, game: Game, variant: str) -> None:
        self._game, self._variant = game, variant
        self._views = _views(game, variant)
        self._painted: set[Piece] = set()
        self._player = Player(threads=1)
        with promising(VIEW):
            for view in self._views:
                for flipped in (False, True):
                    view.paint_board(_CELL, flipped).get_size()
            self._paint({self._views[0].emblem(side) for side in Side})
            self._paint({Piece(side, kind) for side in Side for kind in game.piece_kinds})

    def start(self) -> Board:
        with promising(RAISES):
            return self._game.board(self._variant)

    def check_position(self, board: Board) -> None:
        with promising(RAISES):
            fen, moves = board.fen(), list(board.legal_moves())
            for move in moves:
                if not (isinstance(move, str) and _SPELLING.fullmatch(move)):
                    raise Breach(SPELLING, f"{move!r} is no string free of spaces, '<' and '>'")
            if twice := [move for move, count in Counter(moves).items() if count > 1]:
                raise Breach(SPELLING, f"{min(twice)} is listed twice")
            if board.outcome() is None and not moves:
                raise Breach(STUCK, fen)
            board.evaluate(), board.check(), board.duty()
            _require_same(QUESTION, {"the text": fen}, {"the text": board.fen()})
            self._check_pieces(board)
            self._check_routes(board, moves)
        with promising(FEN):
            _require_same(FEN, _facts(board), self._facts_afresh(fen))

    def check_move(self, board: Board, move: Move) -> None:
        with promising(NOTATION):
            for notation in self._game.notations:
                for text in (move, board.notate(move, notation.name)):
                    if (read := board.parse(text)) != move:
                        raise Breach(NOTATION, f"{move} is written {text}, which is read as {read}")
        with promising(RAISES):
            fen, before, outcome = board.fen(), _facts(board), board.outcome()
            board.warning(move)
            results = []
            for _ in range(2):
                board.push(move)
                results.append({"the text": board.fen()})
                board.pop()
                _require_same(UNDO, before, _facts(board))
                _require_same(UNDO, {"the outcome": outcome}, {"the outcome": board.outcome()})
                _require_same(UNDO, before, self._facts_afresh(fen))  # rules that remember
            _require_same(CHANCE, *results)

    def check_game(self, board: Board, moves: Sequence[Move]) -> None:
        """The slower tests, which a whole line of `moves` needs only once."""
        with promising(RECORD):
            self._check_record(moves)
        with promising(SEARCH):
            position = self._game.position(self._variant, None, moves)
            legal = {"the legal moves": sorted(board.legal_moves())}
            _require_same(SEARCH, legal, {"the legal moves": sorted(position.legal_moves())})
            if not board.outcome():
                self._player.analyse(position, LEVELS["club"], Limits(nodes=_NODES))

    def _facts_afresh(self, fen: str) -> dict[str, object]:
        return _facts(self._game.board(self._variant, fen))

    def _check_pieces(self, board: Board) -> None:
        pieces = board.pieces()
        for point, piece in pieces.items():
            if not (isinstance(piece, Piece) and isinstance(piece.side, Side)):
                raise Breach(VIEW, f"{piece!r} on {point} is no Piece of a Side")
            if point not in self._views[0].points:
                raise Breach(VIEW, f"it has no point {point!r}")
        with promising(VIEW):
            self._paint(set(pieces.values()))

    def _paint(self, pieces: set[Piece]) -> None:
        for piece in pieces - self._painted:
            for view in self._views:
                view.paint_piece(piece, _CELL).body.get_size()
            self._painted.add(piece)

    def _check_routes(self, board: Board, moves: Sequence[Move]) -> None:
        sharing: dict[Route, list[Move]] = defaultdict(list)
        for move in moves:
            if not (routes := board.routes(move)):
                raise Breach(TAPS, f"{move} has no route")
            for route in dict.fromkeys(routes):
                if unknown := [point for point in route if point not in self._views[0].points]:
                    raise Breach(TAPS, f"{move} goes by {unknown[0]!r}, which the view lacks")
                sharing[route].append(move)
        for rivals in (each for each in sharing.values() if len(each) > 1):
            if len({board.choice(move) for move in rivals}) < len(rivals):
                raise Breach(TAPS, f"{' and '.join(rivals)} have the same taps and buttons")
            if len(rivals) > MOST_CHOICES:
                raise Breach(TAPS, f"{len(rivals)} buttons are more than {MOST_CHOICES}")

    def _check_record(self, moves: Sequence[Move]) -> None:
        formats = [each for each in self._game.formats() if isinstance(each, WritableFormat)]
        record = Record(self._game.name, self._variant, self.start().fen())
        node = record.root
        for move in moves:
            node.children.append(node := Node(move))
        for writer in formats[:1]:
            read = next(writer.read(io.BytesIO(writer.write(record).encode())))
            if isinstance(read, BadRecord):
                raise InputError(read.text)
            _require_same(RECORD, {"the moves": list(moves)}, {"the moves": read.moves()})


def _views(game: Game, variant: str) -> list["View"]:
    from game.api.view import Look, Material, Theme

    wood = Material("#c8a070", "#805830")
    theme = Theme("trial", game.title, wood, wood, wood, ink="#000000", inlay="#ffffff")
    with promising(VIEW):
        return [game.view(variant, Look(theme, each.name)) for each in game.piece_sets]
