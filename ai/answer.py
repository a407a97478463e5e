"""What a search returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Answer:
    """A move and what the search made of it. Scores are for the side to move."""

    move: str
    score: int
    win_in: int | None  # plies; negative when losing
    depth: int
    nodes: int
    seconds: float
    pv: tuple[str, ...]


Listener = Callable[[Sequence[Answer]], object]  # hears the best lines as they change
