"""PGN for xiangqi, in any usual notation, and the text files that differ only in their header."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from game.api import Board, InputError, Move, Record, Text
from game.api.records import DASHES, Dialect, GameText, Interpretation, TaggedFormat
from plugins.xiangqi.fen import START, move_limit_of, with_move_limit
from plugins.xiangqi.kernel.position import MOVE_LIMIT
from plugins.xiangqi.notation import Reading
from plugins.xiangqi.records import algebraic, headings, vietnamese
from plugins.xiangqi.records.checking import titled
from plugins.xiangqi.records.lineup import CHINESE_ENCODINGS
from plugins.xiangqi.records.verdicts import VERDICTS, result_tags
from plugins.xiangqi.rules import XiangqiBoard

FEN = r"(?<![\w/])[A-Za-z0-9]{1,12}+(?:/[A-Za-z0-9]{1,12}+){5,12}[^\n\"]{0,40}"
LIMIT_TAG = "MoveLimit"

_PIECE = "车車俥伡马馬傌㐷炮砲包相象仕士帅帥将將兵卒"
_FIGURE = "一二三四五六七八九1-9１-９"
_CHINESE = rf"[{_PIECE}前中后後{_FIGURE}][{_PIECE}前中后後{_FIGURE}]{{1,2}}[进進退平][{_FIGURE}]"
_LETTER = "[KGAEBHNRCPSkgaebhnrcpsＫＧＡＥＢＨＮＲＣＰＳｋｇａｅｂｈｎｒｃｐｓ]"
_DIGIT, _SIGNS = "[1-9１-９]", "-+=－＋＝"
_WXF = (
    rf"(?:{_LETTER}[{_SIGNS}.．1-9１-９a-e]|[{_SIGNS}1-5１-５]{_LETTER}{_DIGIT}?|[{_SIGNS}]{_DIGIT})"
    rf"[{_SIGNS}.．{DASHES}]{_DIGIT}"
    rf"|[1-5１-５]{_DIGIT}[+=＋＝]{_DIGIT}"  # a numbered soldier; a full stop makes a number
)
_POINT = r"[a-iA-Iａ-ｉＡ-Ｉ](?:10(?!\d*\.)|[0-9０-９])"
_ICCS = rf"{_POINT}[-–—－x:]?{_POINT}(?![0-9](?!\d*\.))"
# Every token is tried against it, so one look at the first character comes first.
_VERDICT = (
    rf"(?=[对對比结結(（{''.join(sorted({word[0] for word in VERDICTS}))}])"
    rf"{headings.RESULT_LABEL}[(（]?(?:{'|'.join(VERDICTS)})[)）]?(?!\S)"
)
_TELLTALE = re.compile(rf"[{_PIECE}][{_FIGURE}][进進退平]")

_OUR_NAME = re.compile(r"chinese ?chess|xiang ?qi|象棋", re.IGNORECASE)
_OTHER_GAME = re.compile(r"manchu|janggi|mini|jieqi|banqi|supply|[揭暗]棋", re.IGNORECASE)
_COUNTS_FROM_ONE = re.compile(r"pychess|playstrategy|elephantchess|lixiangqi", re.IGNORECASE)
_OUR_PIECE = re.compile(r"[ACEH]x?[a-i]")  # letters that western chess lacks
_WESTERN_OPENING = re.compile(r"[a-h][34]|N[acfh]3|[a-h]2-?[a-h][34]|[bg]1-?[acfh]3")
_WESTERN_FEN = re.compile(r"(?:[1-8pnbrqk]+/){7}[1-8pnbrqk]+ ", re.IGNORECASE)
_FORMATS = {"wxf": "WXF", "iccs": "ICCS"}  # the others are "Chinese"


class Pgn(TaggedFormat):
    name = "PGN"
    extensions = (".pgn", ".wxf")
    dialect = Dialect(
        move=f"{_CHINESE}|{_ICCS}|{_WXF}|{vietnamese.MOVE}|{algebraic.MOVE}",
        fen=FEN,
        verdict=f"{_VERDICT}|{headings.WXF_END}",
        telltale=_TELLTALE,
        encodings=CHINESE_ENCODINGS,
        labels=headings.LABELS,
        filler=headings.WXF_START,
        footer=headings.FOOTER,
    )
    rule_tags = ("Game", "Format")
    verdicts = VERDICTS
    player_aliases = (("P1", "P2"), ("White", "Black"))
    portable_notation = "iccs"
    encodings = ("utf-8", "gbk", "big5")
    unsupported = MappingProxyType(
        {
            ".mxq": "Movesky (MXQ)",
            ".che": "QQ (CHE)",
            ".ccm": "Chinagames (CCM)",
            ".chn": "Ourgame (CHN)",
            ".xqi": "Ourgame (XQI)",
            ".pfc": "Pengfei (PFC)",
            ".xgf": "XieXie (XGF)",
        }
    )

    def claims(self, tags: Mapping[str, str]) -> bool:
        return any(_OUR_NAME.search(tags.get(name, "")) for name in ("Game", "Variant"))

    def variants(self, text: GameText) -> Sequence[str]:
        if self._is_western(text):
            western = Text("this is a game of western chess, which Riverjump does not play")
            raise text.error_at("Event", western)
        if _OTHER_GAME.search(name := text.tags.get("Variant", "")):
            other = Text("{name} is not a variant that Riverjump plays", name=name[:30])
            raise text.error_at("Variant", other)
        if headings.DRAWING in text.tags and text.preamble and "FEN" not in text.tags:
            raise InputError(Text("its start is given only as a drawing, not as a FEN"))
        return (self.game.variant().name,)

    def games(self, texts: Iterator[GameText]) -> Iterable[GameText]:
        for text in texts:
            if text.preamble:
                headings.split_players(text.tags)
                headings.complete_result(text.tags)
                is_drawn = headings.DRAWING in text.tags and "FEN" not in text.tags
                text.tags = titled(text.tags) | ({headings.DRAWING: ""} if is_drawn else {})
            if not text.tags.get("Result", "").isascii():
                text.tags |= result_tags(text.tags.pop("Result"))
            if re.fullmatch(r"[1-9][0-9]{0,2}", text.tags.get(LIMIT_TAG, "")):
                start = text.tags.get("FEN", "").strip() or START
                text.tags["FEN"] = with_move_limit(start, int(text.tags.pop(LIMIT_TAG)))
            yield text

    def write(self, record: Record, notation: str | None = None) -> str:
        """Another move limit gets a tag, since other programs know no such field of a FEN."""
        if (limit := move_limit_of(record.fen)) != MOVE_LIMIT:
            tags = record.tags | {LIMIT_TAG: str(limit)}
            record = replace(record, fen=with_move_limit(record.fen, MOVE_LIMIT), tags=tags)
        return super().write(record, notation)

    def interpretations(self, text: GameText, variant: str) -> Iterator[Interpretation]:
        """One game keeps to one notation, unless it mixes those that cannot be confused."""
        readers: list[Callable[[str, int], Reading]] = [
            partial(algebraic.read, first_rank=rank) for rank in (0, 1)
        ]
        if _COUNTS_FROM_ONE.search(text.tags.get("Site", "")):
            readers.reverse()
        yield from super().interpretations(text, variant)
        fen = text.tags.get("FEN", "").strip() or START
        readers.append(vietnamese.read)
        for read in readers:
            yield Interpretation(XiangqiBoard(fen, read), text.tokens)

    def header(self, record: Record, notation: str | None) -> dict[str, str]:
        style = _FORMATS.get(self.game.notations[0].name if notation is None else notation)
        return {"Game": "Chinese Chess", "Format": style or "Chinese"}

    def spell(self, board: Board, move: Move, variant: str, notation: str | None) -> str:
        if notation == "iccs":
            return f"{move[:2]}-{move[2:]}".upper()
        return board.notate(move, notation or self.game.notations[0].name)

    def _is_western(self, text: GameText) -> bool:
        if "Red" in text.tags or self.claims(text.tags):
            return False
        if "FEN" in text.tags:
            return bool(_WESTERN_FEN.match(text.tags["FEN"]))
        first = next((word for kind, word, _ in text.tokens if kind in ("move", "junk")), "")
        words = (word for kind, word, _ in text.tokens if kind == "move")
        if not _WESTERN_OPENING.fullmatch(first) or any(map(_OUR_PIECE.match, words)):
            return False
        return first.replace("-", "") not in self.game.board(self.game.variant().name).legal_moves()
