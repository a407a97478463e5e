"""How UCI and UCCI spell options, and how UCCI counts its scores."""

import math
import re

from ai.answer import Answer
from ai.scores import MATE, WIN
from game.api.protocols import EngineOption, OptionKind

OPTION = re.compile(r"option\s+(?:name\s+)?(.+?)\s+type\s+(\w+)(.*)")
KEYWORD = re.compile(r"\s+(default|min|max|var)(?=\s|$)")
KINDS = {"check": OptionKind.SWITCH, "spin": OptionKind.INTEGER, "combo": OptionKind.CHOICE}

UCCI_MATE = 10000  # less the plies that it takes
UCCI_BAN = 9900  # likewise, for ElephantEye's win against a perpetual check
UCCI_WIN = 9800  # scores above this are one of the two
UCCI_POINT = 3.9  # of ours: a horse is 100 there, and about 390 here


def read_option(name: str, kind: str, details: str) -> EngineOption | None:
    """From the groups of `OPTION`. None for a button or a label, which holds no value."""
    if kind in ("button", "label"):
        return None
    _, *parts = KEYWORD.split(details, maxsplit=0 if kind in KINDS else 1)
    pairs = [(key, value.strip()) for key, value in zip(parts[::2], parts[1::2], strict=True)]
    given, choices = dict(pairs), tuple(value for key, value in pairs if key == "var")
    default = given.get("default", "").replace("<empty>", "")
    if kind not in KINDS or (kind == "combo" and not choices):
        return EngineOption(name, OptionKind.TEXT, default)

    def bound(key: str, otherwise: float) -> float:
        return int(given[key]) if re.fullmatch(r"-?[0-9]{1,18}", given.get(key, "")) else otherwise

    least, most = bound("min", -math.inf), bound("max", math.inf)
    return EngineOption(name, KINDS[kind], default, least, most, choices)


def read_ucci_score(score: int) -> tuple[int, int | None]:
    """Our score, and the plies to a proven end."""
    sign, size = (1 if score > 0 else -1), abs(score)
    if UCCI_WIN < size <= UCCI_MATE:
        plies = max(1, (UCCI_MATE if size > UCCI_BAN else UCCI_BAN) - size)
        return sign * (MATE - plies), sign * plies
    return sign * min(round(size * UCCI_POINT), WIN - 1), None


def write_ucci_score(answer: Answer) -> int:
    if answer.win_in is None:
        return round(answer.score / UCCI_POINT)
    return (UCCI_MATE if answer.win_in > 0 else -UCCI_MATE) - answer.win_in
