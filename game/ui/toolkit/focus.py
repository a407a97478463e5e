"""Decides where an arrow key or a d-pad leads."""

import math
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from game.ui.box import Box
from game.ui.input.actions import DIRECTIONS, Action

Key = TypeVar("Key", bound=Hashable)
SIDEWAYS_COST = 2.5


def nearest(start: Box, direction: Action, boxes: Mapping[Key, Box]) -> Key | None:
    """The box that lies most plainly in that direction, if any lies there at all."""
    dx, dy = DIRECTIONS[direction]
    best, least = None, math.inf
    for key, box in boxes.items():
        x_gap = max(box.x - start.right, start.x - box.right)
        y_gap = max(box.y - start.bottom, start.y - box.bottom)
        ahead, aside = (x_gap, y_gap) if dx else (y_gap, x_gap)
        advance = (box.centre[0] - start.centre[0]) * dx + (box.centre[1] - start.centre[1]) * dy
        if advance < 0.5 or ahead < -1:
            continue
        cost = ahead + SIDEWAYS_COST * max(0, aside + 2) + math.dist(box.centre, start.centre) / 100
        if cost < least:
            best, least = key, cost
    return best


def step(start: Key, direction: Action, spots: Mapping[Key, Box]) -> Key | None:
    """Like `nearest`, for scattered spots, none of which may be left out of reach.

    Where the nearest spots would never lead to one, left and right go through them all in order.
    """
    ways = _ways(tuple(spots.items()))
    if DIRECTIONS[direction][0] and len(_reachable(start, ways)) < len(spots):
        order = sorted(spots, key=lambda key: spots[key])
        return order[(order.index(start) + int(DIRECTIONS[direction][0])) % len(order)]
    onward: Key | None = ways[start][direction]
    return onward


@lru_cache(maxsize=4)
def _ways(spots: tuple[tuple[Hashable, Box], ...]) -> dict[Any, dict[Action, Any]]:
    """Where each direction leads from each spot. A full board takes longer than a frame."""
    boxes = dict(spots)
    return {key: {way: nearest(box, way, boxes) for way in DIRECTIONS} for key, box in spots}


def _reachable(start: Key, ways: Mapping[Key, Mapping[Action, Key | None]]) -> set[Key]:
    found, waiting = {start}, [start]
    while waiting:
        for key in ways[waiting.pop()].values():
            if key is not None and key not in found:
                found.add(key)
                waiting.append(key)
    return found
