"""Tests the promises of a game's rules, each at one position or one move."""

import io
import math
import re
from collections import Counter
from collections.abc import Sequence
from numbers import Real
from random import Random

from ai.levels import LEVELS
from ai.limits import Limits
from ai.player import Player
from ai.position import SearchMethod
from ai.search.engine import Engine
from game.api.board import Board, KernelBoard
from game.api.errors import InputError
from game.api.plugin import Game
from game.api.record import BadRecord, Node, Record, WritableFormat
from game.api.seats import NOBODY, SEATS, Seat
from game.api.testing import slips
from game.api.testing.breach import (
    ADVICE,
    CHANCE,
    FEN,
    KERNEL,
    NOTATION,
    ODDS,
    QUESTION,
    RAISES,
    RECORD,
    SEARCH,
    SEATING,
    SECRETS,
    SPELLING,
    STUCK,
    UNDO,
    Breach,
    promising,
    require_same,
)
from game.api.testing.showing import Screen
from game.api.values import HIDDEN, Move

_SPELLING = re.compile(r"[^\s<>]+")
_NODES = 20  # for a trial search


def _facts(board: Board) -> dict[str, object]:
    """What follows from a position alone, without its history."""
    return {
        "the text": board.fen(),
        "the turn": board.turn,
        "the pieces": dict(board.pieces()),
        "the stacks": {point: list(stack) for point, stack in board.stacked_pieces().items()},
        "the hands": {seat: sorted(hand) for seat, hand in board.hand_pieces().items() if hand},
        "the legal moves": sorted(board.legal_moves()),
        "the odds": dict(board.odds()),
    }


def _check_seats(board: Board) -> None:
    players, outcome = len(board.seats), board.outcome()
    if not any(board.turn is seat for seat in board.seats):
        raise Breach(SEATING, f"the turn is {board.turn!r}, which is none of the {players} seats")
    if outcome and outcome.result.winner not in (None, *board.seats):
        raise Breach(SEATING, f"{outcome.result} wins a game of {players}")
    if outcome and len(outcome.payoffs) not in (0, players):
        raise Breach(SEATING, f"the outcome ranks {len(outcome.payoffs)} seats of {players}")


def _check_odds(board: Board) -> None:
    odds = board.odds()
    for move, weight in odds.items():
        if not (isinstance(weight, Real) and 0 < weight < math.inf):
            raise Breach(ODDS, f"{move} has the weight {weight!r}, which is no number above 0")
    if odds and sorted(odds) != sorted(board.legal_moves()):
        raise Breach(ODDS, f"they are for {sorted(odds)}, which are not the legal moves")


def _hides_a_piece(board: Board) -> bool:
    piles = (
        board.pieces().values(),
        *board.stacked_pieces().values(),
        *board.hand_pieces().values(),
    )
    return any(piece.kind == HIDDEN for pile in piles for piece in pile)


class Promises:
    """Each method raises `Breach`, and otherwise leaves the board as it was."""

    def __init__(self, game: Game, variant: str, players: int | None = None) -> None:
        self._game, self._variant = game, variant
        self._player, self._random = Player(threads=1), Random(0)
        count = players or game.player_counts[0]
        if len(game.variant(variant).sides) < count:
            raise Breach(SEATING, f"{count} players need as many colours, or names of sides")
        with promising(RAISES):
            self._fen = None if players is None else game.starting_fen(variant, players)
            start = self.start()
            slips.check_names(game, start)
            slips.check_setup(start)
        if tuple(start.seats) != SEATS[:count]:
            raise Breach(SEATING, f"the start for {count} players has the seats {start.seats}")
        self._screen = Screen(game, variant, SEATS[:count])

    def start(self) -> Board:
        with promising(RAISES):
            return self._game.board(self._variant, self._fen)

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
            _check_seats(board)
            _check_odds(board)
            if strays := set(board.promising_moves()).difference(moves):
                raise Breach(ADVICE, min(strays))
            board.evaluate(), board.check(), board.duty()
            self._screen.check_position(board)
            self._screen.check_routes(board)
            require_same(QUESTION, {"the text": fen}, {"the text": board.fen()})
        with promising(FEN):
            require_same(FEN, _facts(board), self._facts_afresh(fen))
        if board.has_secrets():
            with promising(SECRETS):
                for seat in (*board.seats, NOBODY):
                    self._check_view(board, seat)
                require_same(QUESTION, {"the text": fen}, {"the text": board.fen()})

    def check_move(self, board: Board, move: Move) -> None:
        with promising(NOTATION):
            for notation in self._game.notations:
                for text in (move, board.notate(move, notation.name)):
                    if (read := board.parse(text)) != move:
                        raise Breach(NOTATION, f"{move} is written {text}, which is read as {read}")
        with promising(RAISES):
            fen, before, outcome = board.fen(), _facts(board), board.outcome()
            board.warning(move)
            self._screen.check_sound(board, move)
            slips.check_play(board, move)
            results = []
            for _ in range(2):
                board.push(move)
                results.append({"the text": board.fen()})
                board.pop()
                require_same(UNDO, before, _facts(board))
                require_same(UNDO, {"the outcome": outcome}, {"the outcome": board.outcome()})
                require_same(UNDO, before, self._facts_afresh(fen))  # rules that remember
            require_same(CHANCE, *results)

    def check_game(self, board: Board, moves: Sequence[Move]) -> None:
        """The slower tests, which a whole line of `moves` needs only once."""
        with promising(RECORD):
            self._check_record(moves)
        with promising(SEARCH):
            if board.outcome() and moves and isinstance(board, KernelBoard):
                self._check_ending(board, moves[-1])
            if not board.is_duel() and (board.outcome() or board.odds()):
                return  # nobody asks the AI here
            told = self._game.briefing(self._variant, self._fen, moves)
            position = self._game.position(self._variant, *told)
            legal = {"the legal moves": sorted(board.legal_moves())}
            require_same(SEARCH, legal, {"the legal moves": sorted(position.legal_moves())})
            if not board.outcome():
                self._player.analyse(position, LEVELS["club"], Limits(nodes=_NODES))

    def _facts_afresh(self, fen: str) -> dict[str, object]:
        return _facts(self._game.board(self._variant, fen))

    def _check_view(self, board: Board, seat: Seat) -> None:
        """What the seat sees can be shown, sent, and filled in to a position that looks alike."""
        view = board.seen_by(seat)
        self._screen.check_position(view)
        seen = {f"what {seat.word} sees": view.fen()}
        whole = self._game.board(self._variant, view.fen()).fill_in(self._random)
        if whole.fen() == view.fen() != board.fen():
            raise Breach(SECRETS, f"nothing is filled in, or marked as HIDDEN, in {view.fen()}")
        if _hides_a_piece(whole):
            raise Breach(SECRETS, f"pieces are still hidden once it is filled in: {whole.fen()}")
        require_same(SECRETS, seen, {f"what {seat.word} sees": whole.seen_by(seat).fen()})
        if seat is board.turn and not board.outcome() and not board.odds():
            moves = ({"the mover's moves": sorted(each.legal_moves())} for each in (board, whole))
            require_same(SECRETS, *moves)

    def _check_ending(self, board: Board, last: Move) -> None:
        """The search of a kernel never asks the board, so it must come to the same result."""
        outcome = board.outcome()
        board.pop()
        position, mover = board.position(), board.turn
        board.push(last)
        if outcome and position.search_method() is SearchMethod.KERNEL:
            plies = Engine(1, 1).think(position, Limits(depth=2), only=[last])[0].win_in
            winner = None if not plies else mover if plies > 0 else mover.other
            if outcome.result.winner not in (None, winner):
                found = f"{winner.word} wins" if winner is not None else "nobody has won"
                raise Breach(KERNEL, f"`outcome` says {outcome.result}, but by `verdict` {found}")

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
            require_same(RECORD, {"the moves": list(moves)}, {"the moves": read.moves()})
