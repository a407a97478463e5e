"""The tree search for two, and a game's advice to either search."""

from itertools import count

import pytest

from ai.limits import Limits
from ai.plain.monte_carlo import MonteCarlo
from game.api import Intersections, Outcome, Side
from game.api.searching import BoardRules
from tests.ai.plain.games import Five, Four, Three, after, judged, think


class Small(Five):
    layout = Intersections(7, 7)
    runs = layout.runs(5)


def tree(board, nodes, **options):
    return MonteCarlo(board.position().rules).think(Limits(nodes=nodes), **options)


def test_a_win_is_blocked_among_many_moves():
    board = after(Small(), fen="second stone:a1,b1,d1,e1 stone:c3,d4,c5")
    assert tree(board, 1500)[0].move == "c1"


def test_a_fork_is_proven():
    (best,) = tree(after(Three(), "a1 a2 b2"), 9000)
    assert (best.win_in, len(best.pv)) == (-4, 4)


def test_a_proven_draw_goes_before_a_proven_loss():
    lines = tree(after(Three(), "b2"), 100_000, lines=8)
    assert {line.move: line.score for line in lines[:4]} == {"a1": 0, "a3": 0, "c1": 0, "c3": 0}
    assert all(line.win_in < 0 for line in lines[4:])


def test_rules_with_only_the_methods_for_two_are_searched():
    class Bare(BoardRules):
        situation = None

        def copy(self):
            return Bare(self._board.copy())

    (best,) = MonteCarlo(Bare(after(Three(), "a1 a2 b2"))).think(Limits(nodes=9000))
    assert best.win_in == -4


def test_an_earlier_tree_is_built_on():
    game = Four()
    earlier = MonteCarlo(after(game).position().rules)
    (first,) = earlier.think(Limits(nodes=8000))
    rules = after(game, " ".join(first.pv[:2])).position().rules
    fresh, heir = MonteCarlo(rules), MonteCarlo(rules)
    heir.inherit(earlier)
    assert len(fresh.think(Limits(nodes=0))[0].pv) == 1
    assert heir.think(Limits(nodes=0))[0].pv == first.pv[2:]


def test_no_game_is_begun_that_would_end_too_late():
    ticks = count(step=3)
    rules = after(Small()).position().rules
    assert MonteCarlo(rules, clock=lambda: next(ticks)).think(Limits(seconds=10))[0].nodes == 20


class Advised(Three):
    """It advises the two first empty points. Having c3 wins too, so it is no game of rows."""

    def promising_moves(self, state):
        return state.empty()[:2]

    def outcome(self, state):
        if state.owner("c3") is Side.SECOND:
            return Outcome.win(Side.SECOND, "The corner")
        return super().outcome(state)


@pytest.mark.parametrize("rules", [Advised, judged(Advised)])
class TestAdvice:
    def test_it_narrows_the_search(self, rules):
        lines = think(after(rules()), lines=2)
        assert {line.move for line in lines} == {"a1", "b1"}
        assert not any("c3" in line.pv[:4] for line in lines)

    def test_it_hides_no_win_in_one(self, rules):
        (best,) = think(after(rules(), "b2"))
        assert (best.move, best.win_in) == ("c3", 1)

    def test_it_yields_to_a_question(self, rules):
        assert think(after(rules()), only=["b3"])[0].move == "b3"

    def test_it_proves_nothing(self, rules):
        """The fork looks like a win, but only since the advice leaves out the reply c3."""
        (best,) = think(after(rules(), "a1 b1 b2 c1"), only=["a2"])
        assert best.score > 1000
        assert best.win_in is None
