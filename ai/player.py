"""Chooses a move as one of the levels would."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from ai.answer import Answer, Listener
from ai.compat.position import difficulty_of
from ai.levels import LEVELS, Level
from ai.limits import Limits
from ai.plain.adapted_engine import AdaptedEngine
from ai.plain.monte_carlo import MonteCarlo
from ai.position import Position, SearchMethod
from ai.search.engine import Engine, usable_cores
from ai.search.fallibility import Fallibility
from ai.search.techniques import EVERY_TECHNIQUE, Technique

TABLE_MEGABYTES = 40
SMALL_TABLE_MEGABYTES = 4
MOST_THREADS = 4  # by default: each has 8 MB of history
FINISHING_NODES = 60_000  # for a won game, which no level should drag out
FORCED_DEPTH = 4  # an only move needs no search, but it still wants a score


def spare_cores() -> int:
    """The threads to search with, which leaves one core to the screen."""
    return max(1, min(usable_cores() - 1, MOST_THREADS))


@dataclass(frozen=True)
class _Task:
    """What any search needs to know of a move that is wanted."""

    level: Level
    limits: Limits
    fallibility: Fallibility
    seed: int
    uses_tables: bool
    options: dict[str, Any]  # lines, only, cancelled and report, which every search takes


class Player:
    def __init__(
        self,
        threads: int | None = None,
        megabytes: int = TABLE_MEGABYTES,
        techniques: Technique = EVERY_TECHNIQUE,
    ) -> None:
        self._threads, self._megabytes, self._techniques = threads, megabytes, techniques

    @cached_property
    def _full_engine(self) -> Engine:
        return Engine(self._megabytes, self._threads or spare_cores(), self._techniques)

    @cached_property
    def _small_engine(self) -> Engine:
        return Engine(SMALL_TABLE_MEGABYTES, 1, self._techniques)

    @cached_property
    def _adapted_engine(self) -> AdaptedEngine:
        return AdaptedEngine(self._techniques)

    def prepare(self, level: Level = LEVELS["grandmaster"]) -> Engine:
        """The engine for a level. It takes its memory on the first call."""
        return self._full_engine if level.is_full_strength else self._small_engine

    def forget(self) -> None:
        self._full_engine.forget()

    def analyse(
        self,
        position: Position,
        level: Level,
        limits: Limits,
        *,
        seed: int = 0,
        lines: int = 1,
        only: Sequence[str] = (),
        book: bool = True,
        cancelled: Callable[[], bool] = bool,
        report: Listener | None = None,
    ) -> list[Answer]:
        """The best lines as this level sees them. The first is its move."""
        difficulty, method = difficulty_of(position), position.search_method()
        level, fallibility = difficulty.adjust(level), Fallibility()
        if method is not SearchMethod.KERNEL and limits == Limits() and level.nodes is not None:
            limits = Limits(level.ceiling)  # in Python, a level's nodes could take minutes
        finishing = level.nodes is not None and difficulty.is_won(position)
        if not finishing and Random(seed ^ position.key).random() < level.haste:
            level = LEVELS["beginner"]
        if level.nodes is not None:
            nodes = level.nodes
            if finishing:
                nodes = max(nodes, FINISHING_NODES)
            else:
                fallibility = Fallibility(seed, level.overlooks, level.blur)
            limits = replace(limits, nodes=min(nodes, limits.nodes or nodes))
        elif book and position.book is not None:
            known = position.book.answer(position, seed)
            if known is not None and (not only or known.move in only):
                return [known]
        if limits.seconds is not None and len(position.legal_codes()) == 1:
            limits = replace(limits, depth=min(limits.depth, FORCED_DEPTH))
        options = {"lines": lines, "only": only, "cancelled": cancelled, "report": report}
        task = _Task(level, limits, fallibility, seed, level.is_full_strength or finishing, options)
        searches = {
            SearchMethod.KERNEL: self._search_kernel,
            SearchMethod.ADAPTED: self._search_adapted,
            SearchMethod.MONTE_CARLO: self._search_by_playouts,
        }
        return searches[method](position, task)

    def _search_kernel(self, position: Position, task: _Task) -> list[Answer]:
        engine = self.prepare(task.level)
        if not task.level.is_full_strength:
            engine.forget()  # so that the move depends on the position and the seed alone
        return engine.think(
            position,
            task.limits,
            fallibility=task.fallibility,
            uses_tables=task.uses_tables,
            **task.options,
        )

    def _search_adapted(self, position: Any, task: _Task) -> list[Answer]:
        self._adapted_engine.forget()
        return self._adapted_engine.consider(
            position, task.limits, task.fallibility, **task.options
        )

    def _search_by_playouts(self, position: Any, task: _Task) -> list[Answer]:
        return MonteCarlo(position.rules, task.seed).think(task.limits, **task.options)
