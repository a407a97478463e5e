"""The PGN family of formats: tags in brackets, then moves with comments and variations."""

import functools
import itertools
import unicodedata
from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, BinaryIO

from game.api.board import Board
from game.api.errors import InputError
from game.api.record import BadRecord, Record, WritableFormat
from game.api.records.decoding import decode, decode_head
from game.api.records.lexer import GameText, LocatedError, split_games
from game.api.records.tokens import DASHES, RESULTS, Dialect
from game.api.records.tree import grow
from game.api.records.writing import write_game
from game.api.values import Move, Result

if TYPE_CHECKING:
    from game.api.plugin import Game

_GAMES_TO_RECOGNISE_BY = 10
_PLAIN_RESULT = str.maketrans(
    dict.fromkeys(DASHES + ":", "-") | dict.fromkeys(" ()", "") | {"⁄": "/"}
)


class TaggedFormat(WritableFormat):
    """A record's `tags` leave out what its fields say: the start, the rules and the result."""

    dialect: Dialect
    rule_tags: tuple[str, ...] = ()  # those that `header` writes
    verdicts: Mapping[str, Result] = {}  # results in words

    def __init__(self, game: "Game") -> None:
        self.game = game
        self._usual_fen = functools.cache(lambda variant: game.board(variant).fen())

    @abstractmethod
    def claims(self, tags: Mapping[str, str]) -> bool:
        """Whether these tags can only be this game's."""

    @abstractmethod
    def variants(self, text: GameText) -> Sequence[str]:
        """The variants that a game may be of, likeliest first. Raises `InputError` if none."""

    @abstractmethod
    def header(self, record: Record, notation: str | None) -> dict[str, str]:
        """The tags that name the game, its rules and the notation."""

    @abstractmethod
    def spell(self, board: Board, move: Move, variant: str, notation: str | None) -> str: ...

    def start(self, variant: str, fen: str) -> Board:
        return self.game.board(variant, fen)

    def respell(self, move: str) -> str:
        """A move without a slip that files often have, but that is no way to type it."""
        return move

    def named_variant(self, tags: Mapping[str, str]) -> str | None:
        """The game's variant that a Variant tag names, if it names one."""
        name = tags.get("Variant", "").strip().lower()
        return name if any(name == variant.name for variant in self.game.variants) else None

    def ending(self, record: Record) -> str:
        return next((text for text in RESULTS if RESULTS[text] == record.result), "*")

    def recognises(self, head: bytes) -> bool:
        games = split_games(iter([decode_head(head, self.dialect.telltale)]), self.dialect)
        return any(map(self._is_ours, itertools.islice(games, _GAMES_TO_RECOGNISE_BY)))

    def read(self, file: BinaryIO, variant: str | None = None) -> Iterator[Record | BadRecord]:
        chosen = None if variant is None else [self.game.variant(variant).name]
        games = split_games(decode(file, self.dialect.telltale), self.dialect)
        for number, text in enumerate(games, start=1):
            try:
                yield self._read_game(text, chosen or self.variants(text))
            except InputError as error:
                offset = error.offset if isinstance(error, LocatedError) else text.start
                yield BadRecord(number, text.line(offset), error.text)

    def write(self, record: Record, notation: str | None = None) -> str:
        board = self.game.board(record.variant, record.fen)
        ending = self.ending(record)
        header = self.header(record, notation)
        tags = header | record.tags | header  # the header's come first, and win
        if "Result" not in tags or self._meaning(tags["Result"]):  # else a score of another system
            tags["Result"] = ending
        tags.pop("FEN", None)
        if board.fen() != self._usual_fen(record.variant):
            tags |= {"SetUp": "1", "FEN": record.fen}

        def spell(move: Move) -> str:
            return self.spell(board, move, record.variant, notation)

        return write_game(tags, record.root, board, spell, ending)

    def _is_ours(self, text: GameText) -> bool:
        if "Riverjump" in text.tags:  # the plain format, whose moves may look like anyone's
            return False
        if self.claims(text.tags):
            return True
        move, fen = text.first_move(), text.tags.get("FEN")
        for variant in self.game.variants if move or fen else ():
            try:
                board = self.game.board(variant.name, fen or None)
                if move and not fen:
                    board.parse(move)
            except InputError:
                continue
            return True
        return False

    def _read_game(self, text: GameText, variants: Sequence[str]) -> Record:
        """Under the first variant that fits. If none does, the one that got furthest says why."""
        failures = []
        self._mend_ending(text)
        for variant in variants:
            try:
                board = self._board(text, variant)
                fen = board.fen() if "FEN" in text.tags else self._usual_fen(variant)
                root = grow(board, text.tokens, self.respell)
            except LocatedError as error:
                failures.append(error)
                continue
            ending = text.ending[1] if text.ending else ""
            result = self._meaning(text.tags.get("Result", "")) or self._meaning(ending)
            return Record(self.game.name, variant, fen, root, self._tags(text), result)
        raise max(failures, key=lambda error: error.offset)

    def _board(self, text: GameText, variant: str) -> Board:
        fen = text.tags.get("FEN", "").strip()
        try:
            return self.start(variant, fen) if fen else self.game.board(variant)
        except InputError as error:
            raise text.error_at("FEN", error.text) from None

    def _tags(self, text: GameText) -> dict[str, str]:
        implied = {"FEN", "SetUp", *self.rule_tags}
        if self.named_variant(text.tags):
            implied.add("Variant")
        result = text.tags.get("Result", "").strip()
        if result in ("", "*", "?") or self._meaning(result):
            implied.add("Result")
        tags = {name: value for name, value in text.tags.items() if name not in implied}
        if text.ending and text.ending[1] == "0-0" and not self._meaning(result):  # both forfeit
            tags.setdefault("Result", "0-0")
        return tags

    def _mend_ending(self, text: GameText) -> None:
        tag = text.tags.get("Result", "")
        if text.ending:
            _, ending, offset = text.ending
            stated, written = self._meaning(tag), self._meaning(ending)
            if stated and written and stated != written:  # the tag wins, but both stay in sight
                text.tokens.append(("comment", f"{{{ending}}}", offset))
        elif text.tokens and text.tokens[-1][1] == tag:  # a score such as 4-6, which is no move
            text.tokens.pop()

    def _meaning(self, result: str) -> Result | None:
        plain = unicodedata.normalize("NFKC", result).translate(_PLAIN_RESULT)
        return RESULTS.get(plain) or self.verdicts.get(plain)
