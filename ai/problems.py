"""Solves a composed problem: the shortest forced win, and the proof that there is no shorter.

Two searches take turns, each time for twice as long. Alpha-beta finds long mates soon, but it
prunes and so proves nothing about shorter ones. The mate search tries every move.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ai.limits import Limits
from ai.position import MAX_PLY, Position, SearchMethod
from ai.search.engine import Engine
from ai.search.fallibility import Fallibility
from ai.search.mate import MateSearch
from ai.search.state import SearchState
from ai.search.transposition import TranspositionTable
from ai.tables import table_line

FIRST_NODES = 20_000
LONGEST = MAX_PLY - 1  # the plies of the longest win that can be looked for


@dataclass(frozen=True)
class MateFinding:
    """The shortest win that has been found, if any. There is none within `cleared` plies."""

    moves: tuple[str, ...] = ()
    plies: int | None = None
    cleared: int = 0
    lost_in: int | None = None  # plies, if it is the other side that can force a win

    @property
    def is_settled(self) -> bool:
        """Whether more time could tell nothing more."""
        return self.is_shortest or self.cleared >= LONGEST

    @property
    def is_shortest(self) -> bool:
        return self.plies is not None and self.cleared >= self.plies - 2


def winners_moves(plies: int) -> int:
    """The length of a win as problemists count it, whichever side moves first."""
    return (plies + 1) // 2


def shortest_mate(
    position: Position,
    cancelled: Callable[[], bool] = bool,
    report: Callable[[MateFinding], object] | None = None,
) -> MateFinding:
    """It goes on until the win is proven the shortest, or impossible, or it is cancelled."""
    if position.search_method() is not SearchMethod.KERNEL:
        raise ValueError("only a compiled game can be searched for its shortest win")
    if not position.legal_codes():
        raise ValueError("there is no move in this position")
    engine, state = Engine(), SearchState(TranspositionTable(1))
    state.aim_at(position, Fallibility(), False)
    prover, finding, nodes = MateSearch(state, thorough=True), MateFinding(), FIRST_NODES

    def improve(**news: object) -> None:
        nonlocal finding
        finding = replace(finding, **news)  # type: ignore[arg-type]
        if report is not None:
            report(finding)

    while not (finding.is_settled or cancelled()):
        answer = engine.think(position, Limits(nodes=nodes), cancelled=cancelled)[0]
        if 0 < (answer.win_in or 0) < (finding.plies or 2**31):
            improve(moves=answer.pv, plies=answer.win_in)
        elif answer.win_in is not None and answer.win_in < 0:
            improve(lost_in=-answer.win_in, cleared=LONGEST)
        verdict = position.table_verdict()
        if verdict is not None and verdict == (1, finding.plies):
            improve(moves=tuple(table_line(position)), cleared=max(verdict.plies - 2, 0))
        state.stopped = False
        state.limit(state.nodes + nodes, cancelled)
        while not (finding.is_settled or state.stopped):
            plies = finding.cleared + 2 if finding.cleared else 1
            if line := prover.shortest(plies):
                improve(moves=tuple(position.spell(line)), plies=plies)
            elif not state.stopped:
                improve(cleared=plies)
        nodes *= 2
    return finding
