"""The small values in which rules speak."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import EnumType, StrEnum
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeAlias, TypeVar

from game.api.seats import OWNERS, SEATS, Seat
from game.api.seats import Side as Side
from game.api.text import Text, as_text

Move: TypeAlias = str
"""A move in the one spelling under which it is stored, sent and replayed."""

Point: TypeAlias = str
"""The name of a place where a piece can stand."""

Route: TypeAlias = tuple[Point, ...]
"""The points that a person taps, in order, to enter a move. A button, such as Pass, has none."""

HIDDEN = "?"
"""In a seat's view, it stands for a piece's kind, a note or a move that the seat may not know."""

HAND = "@"
"""In a route, `HAND + kind` is a tap on such a piece in the mover's hand, or else in the pool."""

_Member = TypeVar("_Member")
_LINKING_WORDS = {"to", "by", "against", "vs", "of", "all"}  # as in "30 to 18"


class _FirstThree(EnumType):
    """Programs loop over `Result` for the results of a game for two."""

    def __iter__(cls: type[_Member]) -> Iterator[_Member]:
        return islice(EnumType.__iter__(cls), 3)

    def __len__(cls) -> int:
        return 3


class Result(StrEnum, metaclass=_FirstThree):
    """Who won. It is a draw when several share the first place, and a loss when nobody won.

    A loop over it gives the first three. `ALL_RESULTS` has them all.
    """

    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    THIRD = "third"
    FOURTH = "fourth"
    FIFTH = "fifth"
    SIXTH = "sixth"
    LOSS = "loss"

    @classmethod
    def win_for(cls, side: Seat) -> "Result":
        return cls(side.word)

    @property
    def winner(self) -> Seat | None:
        return OWNERS.get(self)


ALL_RESULTS = {result.value: result for result in Result.__members__.values()}


class Piece(NamedTuple):
    side: Seat  # or NOBODY
    kind: str


class Die(NamedTuple):
    """A die as it lies on the table."""

    value: int
    spent: bool = False  # it has been used, and is shown dimmed


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `reason` is a lasting word for programs; `text` is for people."""

    result: Result
    reason: str
    text: Text
    payoffs: tuple[float, ...] = ()  # see `shares`; empty where the result says it all
    stake: int = 1  # how many games it counts for, as a gammon counts for two

    @classmethod
    def win(cls, side: Seat, why: Text | str, stake: int = 1) -> "Outcome":
        """All the other seats share the last place."""
        return cls(Result.win_for(side), _reason(why), as_text(why), stake=stake)

    @classmethod
    def draw(cls, why: Text | str) -> "Outcome":
        return cls(Result.DRAW, _reason(why), as_text(why))

    @classmethod
    def loss(cls, why: Text | str, share: float = 0) -> "Outcome":
        """For a game of one seat. `share`, from 0 to below 1, tells the AI how near it came."""
        return cls(Result.LOSS, _reason(why), as_text(why), (share,))

    @classmethod
    def ranked(cls, scores: Sequence[float], why: Text | str) -> "Outcome":
        """By a score for each seat in turn, the highest first."""
        if len(scores) < 2:
            raise ValueError("a ranking needs two seats: use Outcome.win or Outcome.loss")
        leaders = [seat for seat, score in zip(SEATS, scores, strict=False) if score == max(scores)]
        result = Result.win_for(leaders[0]) if len(leaders) == 1 else Result.DRAW
        beaten = (sum((own > each) + (own == each) / 2 for each in scores) - 0.5 for own in scores)
        payoffs = tuple(count / (len(scores) - 1) for count in beaten)
        return cls(result, _reason(why), as_text(why), payoffs)

    def shares(self, players: int) -> tuple[float, ...]:
        """What each seat got, from 0 for the last place alone to 1 for the first alone."""
        if len(self.payoffs) == players:
            return self.payoffs
        if self.result is Result.DRAW:
            return (0.5,) * players
        return tuple(float(seat is self.result.winner) for seat in SEATS[:players])

    def places(self, players: int) -> tuple[int, ...]:
        """Each seat's place, from 1. Seats that tie have the same."""
        shares = self.shares(players)
        return tuple(1 + sum(other > own for other in shares) for own in shares)


def _reason(why: Text | str) -> str:
    return _words_of(why.message if isinstance(why, Text) else why)


@lru_cache(maxsize=1024)  # a search ends many games
def _words_of(message: str) -> str:
    """The words alone, without placeholders or numbers, as in `four_in_a_row`."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\{.*?\}", " ", message.lower()))
    is_a_score = _LINKING_WORDS.issuperset(words) and re.search(r"[\d{]", message)
    return "score" if is_a_score else "_".join(words)


@dataclass(frozen=True)
class Choice:
    """The button for a move that taps do not settle: a pass, or one of several promotions."""

    text: Text
    piece: Piece | None = None  # shown on the button


@dataclass(frozen=True)
class Remark:
    """Something that the board says, and the points that it is about."""

    text: Text
    points: tuple[Point, ...] = ()
