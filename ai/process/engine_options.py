"""The options that someone else's engine announces, and what we want them set to."""

import math
import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

_SWITCH_WORDS = {
    **dict.fromkeys(("true", "on", "yes", "1"), "true"),
    **dict.fromkeys(("false", "off", "no", "0"), "false"),
}


class OptionKind(Enum):
    SWITCH = auto()
    INTEGER = auto()
    DECIMAL = auto()
    CHOICE = auto()
    TEXT = auto()


@dataclass(frozen=True)
class EngineOption:
    name: str
    kind: OptionKind
    default: str = ""
    least: float = -math.inf
    most: float = math.inf
    choices: tuple[str, ...] = ()

    @property
    def span(self) -> str:
        """The numbers that it takes, such as "1–64". Empty unless the engine gave both ends."""
        is_bounded = math.isfinite(self.least) and math.isfinite(self.most)
        return f"{self.least:.15g}–{self.most:.15g}" if is_bounded else ""

    def spell(self, typed: str) -> str | None:
        """A value as the engine wants it written, or None if the option cannot take it."""
        word = unicodedata.normalize("NFKC", typed).strip().lower()
        if self.kind is OptionKind.SWITCH:
            return _SWITCH_WORDS.get(word)
        if self.kind is OptionKind.CHOICE:
            return next((each for each in self.choices if each.lower() == word), None)
        if self.kind is OptionKind.TEXT:
            text = typed.strip().strip('"')  # as a file manager copies a path
            return None if re.search(r'["\x00-\x1f]', text) else text
        fraction = r"([.,][0-9]+)?" if self.kind is OptionKind.DECIMAL else ""
        if not re.fullmatch(rf"[-+]?[0-9]{{1,18}}{fraction}", word):
            return None
        word = word.replace(",", ".").lstrip("+")
        return word if self.least <= float(word) <= self.most else None

    def refusal(self, typed: str) -> str:
        takes = {
            OptionKind.SWITCH: "true or false",
            OptionKind.INTEGER: f"a whole number {self.span}",
            OptionKind.DECIMAL: f"a number {self.span}",
            OptionKind.CHOICE: f"one of {', '.join(self.choices)}",
            OptionKind.TEXT: "one line with no quotes in it",
        }
        return f"{self.name} cannot be '{typed}': it takes {takes[self.kind].strip()}"


@dataclass(frozen=True)
class EngineTerms:
    """How an engine is to be set up. What is None stays as the engine has it."""

    threads: int | None = None
    megabytes: int | None = None
    book: bool | None = None
    options: tuple[tuple[str, str], ...] = ()  # by the engine's own names; they overrule the rest
