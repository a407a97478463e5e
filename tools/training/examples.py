"""Turns shards into examples: the features of calm positions, and the chance of winning each."""

import hashlib
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ai.network.inputs import features_of, is_calm, is_revised
from ai.position import UNPROVEN_WIN
from game.api import Game
from tools.training.shards import PlayedGame, read_shard

FORESIGHT = 0.6  # the share of a label that comes from the label of the next position

_FILES_REVERSED = str.maketrans("abcdefghi", "ihgfedcba")
MIRRORS: dict[str, Callable[[str], str]] = {"xiangqi": lambda move: move.translate(_FILES_REVERSED)}


@dataclass(frozen=True)
class Examples:
    """A row of `features` holds the mover's, then the other's plus their number, then padding."""

    features: NDArray[np.int16]
    phases: NDArray[np.int64]
    scores: NDArray[np.float32]
    chances: NDArray[np.float32]


def labels(played: PlayedGame, scale: float) -> list[float | None]:
    """Each position's winning chance: its score, mixed with what the following moves revealed."""
    chances: list[float | None] = []
    later = played.result
    for score in reversed(played.scores):
        if score is None:  # what came after a slip says nothing of the position before it
            later = None
        else:
            own = (1 + math.tanh(score / scale / 2)) / 2
            later = own if later is None else own + FORESIGHT * (1 - later - own)
        chances.append(later)
    return chances[::-1]


def examples_of(game: Game, variant: str, shard: Path, scale: float) -> Examples:
    """Replays a shard, or reads what an earlier replay left beside it."""
    start = game.board(variant).position()
    recipe = hashlib.sha256(repr((features_of(start), scale, FORESIGHT)).encode()).hexdigest()[:8]
    cache = shard.with_suffix(f".{recipe}.npz")
    if not cache.exists():
        rows = list(_replay(game, variant, shard, scale))
        phases, marks, scores, chances = zip(*rows, strict=True) if rows else [()] * 4
        np.savez(
            cache,
            features=_listed(b"".join(marks), 2 * start.feature_count),
            phases=np.array(phases, np.int64),
            scores=np.array(scores, np.float32),
            chances=np.array(chances, np.float32),
        )
    with np.load(cache) as arrays:
        return Examples(**arrays)


def _replay(
    game: Game, variant: str, shard: Path, scale: float
) -> Iterator[tuple[int, bytes, int, float]]:
    mirror = MIRRORS.get(game.name)
    for played in read_shard(shard):
        chances = labels(played, scale)
        board = game.board(variant, played.fen)
        images = [(board, played.moves)]
        if mirror:
            pieces = {mirror(point): piece for point, piece in board.pieces().items()}
            image = game.board(variant, game.compose(variant, pieces, board.turn))
            images.append((image, list(map(mirror, played.moves))))
        for start, moves in images:
            position = start.position()
            for move, score, chance in zip(moves, played.scores, chances, strict=True):
                open_ended = score is not None and abs(score) < UNPROVEN_WIN // 2
                if open_ended and is_calm(position, move) and not is_revised(position):
                    assert score is not None and chance is not None
                    phase, movers, others = features_of(position)
                    yield phase, movers + others, score, chance
                if not position.push(move):
                    raise ValueError(f"{shard} holds an illegal move")


def _listed(marks: bytes, bits_each: int) -> NDArray[np.int16]:
    bits = np.unpackbits(np.frombuffer(marks, np.uint8), bitorder="little").view(bool)
    rows, features = np.divmod(np.flatnonzero(bits), bits_each)
    counts = np.bincount(rows, minlength=len(bits) // bits_each)
    most = counts.max(initial=0)
    listed = np.full((len(counts), most), bits_each, np.int16)
    listed[np.arange(most) < counts[:, None]] = features
    return listed


def joined(parts: list[Examples], padding: int) -> Examples:
    """All the parts in one. It empties the list as it goes, to save memory."""
    phases = np.concatenate([part.phases for part in parts])
    scores = np.concatenate([part.scores for part in parts])
    chances = np.concatenate([part.chances for part in parts])
    features = np.empty((len(phases), max(part.features.shape[1] for part in parts)), np.int16)
    end = len(phases)
    while parts:
        rows = parts.pop().features
        features[end - len(rows) : end, : rows.shape[1]] = rows
        features[end - len(rows) : end, rows.shape[1] :] = padding
        end -= len(rows)
    return Examples(features, phases, scores, chances)
