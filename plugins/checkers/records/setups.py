"""PDN's `/FEN "..."/` among the moves. A record has one start, so a new position is a new game."""

import dataclasses
import re
from collections.abc import Callable, Iterator

from game.api.records import GameText

_ONLY_A_TURN = re.compile(r"\s*([WB?])\s*:\s*:[\s.]*", re.IGNORECASE)


def bare_turn(fen: str) -> str | None:
    """The side to move of a FEN such as `W::`, which lists no pieces."""
    match = _ONLY_A_TURN.fullmatch(fen)
    return match[1] if match else None


def split(text: GameText, position: Callable[[GameText, str], str | None]) -> Iterator[GameText]:
    """`position` gives the FEN that a set-up makes after a part, or None if it changes nothing."""
    part, depth = _part(text), 0
    for token in text.tokens:
        kind, word, offset = token
        depth += (kind == "open") - (kind == "close")
        if kind != "setup" or depth > 0:
            part.tokens.append(token)
        elif fen := position(part, word.split('"')[1]):
            if part.first_move():
                yield dataclasses.replace(part, tags=_without_result(part.tags), ending=None)
                part = _part(text)
            part.tags["FEN"], part.tag_offsets["FEN"] = fen, offset
    yield part


def _part(text: GameText) -> GameText:
    return dataclasses.replace(
        text, tags=dict(text.tags), tag_offsets=dict(text.tag_offsets), tokens=[]
    )


def _without_result(tags: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in tags.items() if name != "Result"}
