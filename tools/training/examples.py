"""Turns shards into examples: the features of calm positions, and the chance of winning each."""

import hashlib
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ai.network.inputs import ExampleList, features_of, play
from ai.position import UNPROVEN_WIN, Position
from game.api import Game
from tools.training.shards import PlayedGame, read_codes

FORESIGHT = 0.75  # the share of a label that comes from the label of the next position
ROOM = 256  # numbers for each example, on average
RUN = 16  # examples, of which only the first lists all its features
SKIPPED = -1  # stands for the chance of an example that is not to be learnt

_FILES_REVERSED = str.maketrans("abcdefghi", "ihgfedcba")
MIRRORS: dict[str, Callable[[str], str]] = {"xiangqi": lambda move: move.translate(_FILES_REVERSED)}


@dataclass(frozen=True)
class Examples:
    """Runs of positions in the order of play, since like positions share most of the work.

    Each run begins at one of `starts` in `listed`, as an `ExampleList` lists it, and has a row of
    `scores` and one of `chances`.
    """

    listed: NDArray[np.uint16]
    starts: NDArray[np.int64]
    scores: NDArray[np.float32]
    chances: NDArray[np.float32]


def labels(played: PlayedGame, scale: float, foresight: float = FORESIGHT) -> list[float | None]:
    """Each position's winning chance: its score, mixed with what the following moves revealed."""
    chances: list[float | None] = []
    later = played.result
    for score in reversed(played.scores):
        if score is None:  # what came after a slip says nothing of the position before it
            later = None
        else:
            own = (1 + math.tanh(score / scale / 2)) / 2
            later = own if later is None else own + foresight * (1 - later - own)
        chances.append(later)
    return chances[::-1]


def examples_of(
    game: Game, variant: str, shard: Path, scale: float, foresight: float = FORESIGHT
) -> Examples:
    """Replays a shard, or reads what an earlier replay left beside it."""
    recipe = features_of(_position(game, variant, None)), RUN, float(scale), foresight
    cache = shard.with_suffix(f".{hashlib.sha256(repr(recipe).encode()).hexdigest()[:8]}.npz")
    if not cache.exists():
        games = read_codes(shard, partial(_position, game, variant))
        listed, starts, plies = _replay(game, variant, games)
        scores = [score for played in games for score in played.scores]
        chances = [chance for played in games for chance in labels(played, scale, foresight)]
        rows = [np.array([*each, SKIPPED], np.float32)[plies] for each in (scores, chances)]
        np.savez(draft := cache.with_suffix(".draft.npz"), listed, starts, *rows)
        draft.replace(cache)
    with np.load(cache) as arrays:
        return Examples(*arrays.values())


def _position(game: Game, variant: str, fen: str | None) -> Position:
    return game.board(variant, fen).position()


def _replay(
    game: Game, variant: str, games: list[PlayedGame]
) -> tuple[NDArray[np.uint16], NDArray[np.int64], NDArray[np.int64]]:
    """The examples, where each run starts, and which of all the games' plies each example is.

    The last run is filled up with empty examples, whose ply is the one after the last.
    """
    listed = np.zeros(2 * ROOM * (64 + sum(len(played.codes) for played in games)), np.uint16)
    examples, starts, plies, first = ExampleList(listed.data), [0], [], 0
    mirrored: dict[int, int] = {}
    for played in games:
        for position, moves in _images(game, variant, played, mirrored):
            for ply, (move, score) in enumerate(zip(moves, played.scores, strict=True), first):
                is_open = score is not None and abs(score) < UNPROVEN_WIN // 2
                if is_open and examples.add(position, move):
                    plies.append(ply)
                    if len(plies) % RUN == 0:
                        examples.forget()
                        starts.append(examples.end)
                play(position, move)
        first += len(played.codes)
    spare = RUN * len(starts) - len(plies)
    rows = np.array(plies + [first] * spare).reshape(-1, RUN)
    return listed[: examples.end + 3 * spare], np.array(starts), rows


def _images(
    game: Game, variant: str, played: PlayedGame, mirrored: dict[int, int]
) -> Iterator[tuple[Position, Iterator[int]]]:
    """The start and the moves, and those of the mirror image. `mirrored` remembers moves."""
    yield _position(game, variant, played.fen), iter(played.codes)
    if mirror := MIRRORS.get(game.name):
        board = game.board(variant, played.fen)
        pieces = {mirror(point): piece for point, piece in board.pieces().items()}
        image = _position(game, variant, game.compose(variant, pieces, board.turn))

        def mirrored_move(move: int) -> int:
            if move not in mirrored:
                mirrored[move] = image.move_code(mirror(image.move_text(move)))
            return mirrored[move]

        yield image, map(mirrored_move, played.codes)


def joined(parts: list[Examples]) -> Examples:
    """All the parts in one. It empties the list as it goes, to save memory."""
    ends = np.cumsum([0] + [len(part.listed) for part in parts])
    starts = [part.starts + start for part, start in zip(parts, ends, strict=False)]
    scores = np.concatenate([part.scores for part in parts])
    chances = np.concatenate([part.chances for part in parts])
    listed = np.empty(ends[-1], np.uint16)
    while parts:
        last = len(parts)
        listed[ends[last - 1] : ends[last]] = parts.pop().listed
    return Examples(listed, np.concatenate(starts), scores, chances)
