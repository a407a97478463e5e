"""Which rule puts one capture before another, in words. The generator decides what is legal."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from game.api import Piece, Point, Route, Text
from plugins.checkers.variants import KING, Rules


def deciding_rule(
    rules: Rules, pieces: Mapping[Point, Piece], legal: Route, lesser: Sequence[Route]
) -> Text:
    """Why even the best of the `lesser` captures must yield to a legal one."""
    best = max([score for score, _ in _scores(rules, pieces, route)] for route in lesser)
    scores = zip(_scores(rules, pieces, legal), best, strict=True)
    return next(rule for (score, rule), other in scores if score != other)


def _scores(
    rules: Rules, pieces: Mapping[Point, Piece], route: Route
) -> Iterator[tuple[tuple[int, ...], Text]]:
    """How well a capture does by each rule, the weightiest first."""
    passed = (point for hop in pairwise(route) for point in rules.between(*hop) or ())
    kings = [pieces[point].kind == KING for point in passed if point in pieces.keys() - route[:1]]
    if rules.takes_most:
        yield (len(kings),), Text("You must take the most pieces: {count}", count=len(kings))
    if rules.king_captures_first:
        yield (pieces[route[0]].kind == KING,), Text("You must capture with a king")
    if rules.takes_most_kings:
        yield (sum(kings),), Text("You must take the most kings: {count}", count=sum(kings))
    if rules.takes_kings_early:
        early = tuple(-jump for jump, is_king in enumerate(kings) if is_king)
        yield early, Text("You must take a king as early as you can")
