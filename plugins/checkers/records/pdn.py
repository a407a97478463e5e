"""Portable Draughts Notation, by its standard (github.com/wiegerw/pdn) and by common use."""

import contextlib
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from game.api import Board, InputError, Move, Record, Result, Side, Text
from game.api.records import DASHES, Dialect, GameText, Interpretation, TaggedFormat
from plugins.checkers.notation import CAPTURE_SIGNS, STANDARD
from plugins.checkers.records import hops, layout, mirrored, setups
from plugins.checkers.variants import RULES, Rules

FEN = r"(?i:\b[WB] ?: ?[WB][^:\n\"]{0,400}: ?[WB][^\n\"]{0,400})"

_SIGN = rf"\s{{0,2}}[-{DASHES}{CAPTURE_SIGNS}X]\s{{0,2}}"
_LETTERED = r"[a-jA-J]\d\d?+"
_MOVE = (
    rf"(?:\d\d?+(?:{_SIGN}\d\d?+)++|{_LETTERED}(?:(?:{_SIGN})?{_LETTERED})++"
    rf"|[a-h][-{CAPTURE_SIGNS}]?[a-h][1-8](?:[{CAPTURE_SIGNS}][a-h][1-8])*+(?![a-z]))(?!\d)"
    r"(?:\*(?= ))?"  # a star marks the only move
)
_CAPTURE_SIGN = re.compile(f"[{CAPTURE_SIGNS}X]")
_NO_SQUARES = re.compile(r":\s*(?:[hf]\d+(?=:[hf]\d+$|$)|[wb])")  # a FEN's colours and counters
_PIECES_OF_A_COLOUR = re.compile(r"(?<=:)([wb])([^:]*)")
_SINGLE_MAN = re.compile(r"(?<![\w-])[a-j]?\d+(?![\w-])")

_GAME_TYPES = {
    "english": "21",
    "casual": "21",  # no type is set aside for it, so a Variant tag says the rest
    "international": "20",
    "brazilian": "26",
    "russian": "25",
    "italian": "22",
    "spanish": "24",
}
_VARIANT_NAMES = {  # as sites write them
    "english": re.compile(r"american(?!\W*pool)|english"),
    "international": re.compile(r"international|polish"),
    "brazilian": re.compile(r"brazil"),
    "russian": re.compile(r"russian"),
    "italian": re.compile(r"(?:dama )?italian"),
    "spanish": re.compile(r"spanish|(?:damas )?espa[ñn]ol"),
}
_OTHER_VARIANT = re.compile(
    r"fri[se]|frysk|anti|giveaway|suicide|losing|breakthrough|brkthru|pool|portug"
    r"|czech|turkish|thai|canad|spant|jamaica|dameo|killer|german"
)
_TWO_POINTS = {Result.FIRST: "2-0", Result.SECOND: "0-2", Result.DRAW: "1-1"}


def likely_variants(fen: str, move: str = "") -> Sequence[str]:
    """The rules that a game may be under. Never casual, which would hide a missed capture."""
    squares = f"{_NO_SQUARES.sub(' ', fen.lower())} {move.lower()}"
    if re.search(r"[a-j]\d", squares):
        return "russian", "brazilian", "english"
    if any(int(number) > 32 for number in re.findall(r"\d\d", squares)):
        return ("international",)
    return "english", "international", "russian", "brazilian"


class Pdn(TaggedFormat):
    name = "PDN"
    extensions = (".pdn",)
    dialect = Dialect(move=_MOVE, fen=FEN, encodings=("utf-8", "cp1252", "cp1251"))
    encodings = ("utf-8", "cp1252", "cp1251")
    rule_tags = ("GameType",)

    def claims(self, tags: Mapping[str, str]) -> bool:
        return "GameType" in tags or bool(re.match(FEN, tags.get("FEN", "").replace("?", "W")))

    def named_variant(self, tags: Mapping[str, str]) -> str | None:
        name = tags.get("Variant", "").strip().lower()
        if not name or _OTHER_VARIANT.search(name):
            return super().named_variant(tags)
        known = (variant for variant, pattern in _VARIANT_NAMES.items() if pattern.match(name))
        return super().named_variant(tags) or next(known, None)

    def variants(self, text: GameText) -> Sequence[str]:
        if (named := self.named_variant(text.tags)) is not None:
            return (named,)
        if _OTHER_VARIANT.search((name := text.tags.get("Variant", "")).lower()):
            other = Text("{name} is not a variant that Riverjump plays", name=name[:30])
            raise text.error_at("Variant", other)
        game_type = text.tags.get("GameType", "").partition(",")[0].strip()
        if game_type in ("", "?"):
            return _untagged_variants(text)
        for variant, number in _GAME_TYPES.items():
            if game_type.lower() in (number, variant):
                return (variant,)
        unknown = Text("GameType {type} is not a variant that Riverjump plays", type=game_type[:20])
        raise text.error_at("GameType", unknown)

    def games(self, texts: Iterator[GameText]) -> Iterable[GameText]:
        for text in texts:
            end = text.tokens[-1][2] if text.tokens else text.start
            if text.source.find("/FEN", text.start, end) < 0:
                yield text
            else:
                yield from setups.split(text, self._position_set_up)

    def interpretations(self, text: GameText, variant: str) -> Iterator[Interpretation]:
        rules, fen = RULES[variant], text.tags.get("FEN", "").strip()
        fens = [side + fen[1:] for side in _colours(rules)] if fen.startswith("?") else [fen]
        layouts: list[layout.Orientation | None] = [None]
        if declared := layout.declared(text.tags.get("GameType", ""), rules):
            layouts.insert(0, declared)  # the usual one stays, since PlayOK declares a wrong one
        elif rules.first_is_dark and _may_start_at_a1(text):
            layouts.insert(0 if "P1" in text.tags else 1, layout.FIRST_PLAYER_AT_A1)
        refusals = []
        for each, start in itertools.product(layouts, fens):
            try:
                yield from self._in_layout(text, rules, start, each)
            except InputError as error:
                refusals.append(error)
        if refusals:
            raise refusals[0]

    def start(self, variant: str, fen: str) -> Board:
        if turn := setups.bare_turn(fen):  # as on a page of text
            fen = turn + self.game.board(variant).fen()[1:]
        return self.game.board(variant, _with_crowns(RULES[variant], fen))

    def respell(self, move: str) -> str:
        """Files do write a plain move with an x. Its squares leave no doubt what is meant."""
        return _CAPTURE_SIGN.sub("-", move)

    def header(self, record: Record, notation: str | None) -> dict[str, str]:
        header = {"GameType": _GAME_TYPES[record.variant]}
        return header | {"Variant": "casual"} if record.variant == "casual" else header

    def spell(self, board: Board, move: Move, variant: str, notation: str | None) -> str:
        text = board.notate(move, notation or STANDARD)
        return text.replace("x", ":") if variant == "russian" else text

    def ending(self, record: Record) -> str:
        if record.variant == "international" and record.result:
            return _TWO_POINTS[record.result]
        return super().ending(record)

    def _in_layout(
        self, text: GameText, rules: Rules, fen: str, names: layout.Orientation | None
    ) -> Iterator[Interpretation]:
        tokens, renamed = text.tokens, {}
        if rules.name == "italian":
            renamed = {
                old: new for old, new in mirrored.ITALIAN_TAGS.items() if new not in text.tags
            }
        if names:
            fen = fen and names.fen(rules, fen)
            tokens = [
                (kind, names.move(rules, word) if kind == "move" else word, offset)
                for kind, word, offset in tokens
            ]
            if names.swaps_colours(rules):
                renamed = _other_colours(text.tags)

        def board() -> Board:
            return self.start(rules.name, fen) if fen else self.game.board(rules.name)

        yield Interpretation(board(), tokens, renamed)
        if len(whole := hops.joined(tokens)) < len(tokens):
            yield Interpretation(board(), whole, renamed)

    def _position_set_up(self, part: GameText, fen: str) -> str | None:
        if not part.first_move() and not setups.bare_turn(fen):
            return fen
        with contextlib.suppress(InputError):
            record = self._read_game(part, self.variants(part)).record
            board = self.game.board(record.variant, record.fen)
            for move in record.moves():
                board.push(move)
            if turn := setups.bare_turn(fen):  # a pass
                fen = turn + board.fen()[1:]
            if self.start(record.variant, fen).fen() == board.fen():
                return None
        return fen


def _untagged_variants(text: GameText) -> Sequence[str]:
    move = text.first_move() or ""
    likely = likely_variants(text.tags.get("FEN", ""), move)
    # Played from a1 and not said to be English, it is far likelier Czech or pool.
    if "FEN" not in text.tags and "P1" not in text.tags and re.match(r"[a-h]3", move.lower()):
        return likely[:-1]
    if "Bianco" in text.tags and likely[0] == "english":
        return "italian", *likely
    return (*likely, "italian", "spanish") if mirrored.speaks_for_it(text) else likely


def _may_start_at_a1(text: GameText) -> bool:
    """English draughts in letters. From a set-up, only its tags tell it from Russian."""
    if "FEN" in text.tags and not {"P1", "Variant", "GameType"} & text.tags.keys():
        return False
    squares = text.first_move() or _NO_SQUARES.sub(" ", text.tags.get("FEN", "").lower())
    return bool(re.search(_LETTERED, squares))


def _colours(rules: Rules) -> str:
    return "BW" if rules.first_is_dark else "WB"


def _other_colours(tags: Mapping[str, str]) -> dict[str, str]:
    swaps = (("White", "Black"), ("Black", "White"))
    return {
        name: new + name.removeprefix(old)
        for name in tags
        for old, new in swaps
        if name.startswith(old)
    }


def _with_crowns(rules: Rules, fen: str) -> str:
    """Collections of problems leave out the K of a piece on its far row, which must be a king."""

    def crown(field: re.Match[str]) -> str:
        colour, entries = field.groups()
        is_first = (colour == "b") == rules.first_is_dark
        far_row = rules.points(rules.far_rows[Side.FIRST if is_first else Side.SECOND])
        return colour + _SINGLE_MAN.sub(
            lambda man: f"k{man[0]}" if rules.spellings.get(man[0]) in far_row else man[0], entries
        )

    return _PIECES_OF_A_COLOUR.sub(crown, "".join(fen.lower().split()))
