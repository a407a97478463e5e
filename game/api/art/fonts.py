"""Finds the font files: those that come as dependencies, or else the system's nearest."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame


class Typeface(NamedTuple):
    name: str
    package: str
    file: str
    stand_ins: tuple[str, ...]  # by their names on Linux, Windows and macOS


LATIN = Typeface(
    "Inter",
    "fontpkg_inter",
    "files/Inter[opsz,wght].ttf",
    ("inter", "notosans", "dejavusans", "segoeui", "helveticaneue"),
)
CHINESE = Typeface(
    "Noto Sans CJK",
    "manimgx_fonts_cjk",
    "NotoSansCJK-VF.otf.ttc",
    ("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "microsoftyahei", "pingfangsc"),
)


def bundled_file(typeface: Typeface) -> Path | None:
    package = find_spec(typeface.package)
    folders = (package and package.submodule_search_locations) or ()
    return next(filter(Path.is_file, (Path(each, typeface.file) for each in folders)), None)


@cache
def stand_in_file(typeface: Typeface) -> Path:
    """As a last resort it is the font that pygame brings, which has no Chinese."""
    own = Path(pygame.__file__).with_name(pygame.font.get_default_font())
    return Path(pygame.font.match_font(typeface.stand_ins) or own)


def missing_fonts() -> list[str]:
    return [typeface.name for typeface in (LATIN, CHINESE) if bundled_file(typeface) is None]
