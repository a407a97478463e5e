"""The alpha-beta search, set up for plain Python rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ai.answer import Answer, Listener
from ai.limits import Limits
from ai.plain.adapter import Adapter
from ai.plain.chances import unproven
from ai.plain.replay import situation_of
from ai.search.engine import Engine
from ai.search.fallibility import Fallibility
from ai.search.techniques import Technique

TABLE_MEGABYTES = 4  # Python visits too few nodes to fill more
# The others skip moves on a guess about material, which need not hold in a stranger's game.
SAFE_TECHNIQUES = Technique.ASPIRATION | Technique.REDUCTIONS | Technique.CONTINUATIONS


class AdaptedEngine(Engine):
    """It has one thread, since a second would only wait for the GIL."""

    def __init__(self, techniques: Technique) -> None:
        super().__init__(TABLE_MEGABYTES, 1, techniques & SAFE_TECHNIQUES)

    def consider(
        self,
        position: Adapter,
        limits: Limits,
        fallibility: Fallibility,
        *,
        lines: int,
        only: Sequence[str],
        cancelled: Callable[[], bool],
        report: Listener | None,
    ) -> list[Answer]:
        """As `think`, but it minds the time at every node, and raises what the rules raise."""
        began, search = self._clock(), self._searches[0]

        def watch() -> None:
            late = limits.seconds is not None and self._clock() - began >= limits.seconds
            if late or cancelled() or position.error is not None:
                search.stopped = True

        def relay(answers: Sequence[Answer]) -> None:
            position.check()
            if report is not None:
                report(tidied(answers))

        def tidied(answers: Sequence[Answer]) -> list[Answer]:
            plain = map(_without_waits, answers)
            return list(map(unproven, plain) if start.has_advice else plain)

        start = situation_of(position.rules)
        if start.has_advice:
            only = start.root_moves(only, lines)
            position.advice = getattr(position.rules, "promising_moves", None)
            position.root_plies = position.plies
        position.watch = watch
        try:
            answers = self.think(
                position,
                limits,
                lines=lines,
                only=only,
                fallibility=fallibility,
                cancelled=cancelled,
                report=relay,
            )
        finally:
            position.watch, position.advice = bool, None
        position.check()
        return tidied(answers)


def _without_waits(answer: Answer) -> Answer:
    pv = tuple(filter(None, answer.pv))
    waits, plies = len(answer.pv) - len(pv), answer.win_in
    if plies is not None:
        plies += -waits if plies > 0 else waits
    return replace(answer, pv=pv, win_in=plies)
