import pytest

from ai.levels import LEVELS
from ai.limits import Limits
from ai.process.messages import Request


def limits(level, clock):
    request = Request("", "", None, (), level, clock=clock)
    return request.limits(request.ceiling)


@pytest.mark.parametrize("clock", [(0.5, 0), (10, 0.1), (20, 0)])
def test_a_short_clock_is_managed_on_the_board_as_in_a_match(clock):
    assert limits("grandmaster", clock) == Limits.on_clock(*clock)


@pytest.mark.parametrize("level", LEVELS)
def test_no_clock_lifts_a_levels_ceiling(level):
    ceiling = LEVELS[level].ceiling
    assert limits(level, (3600, 30)) == limits(level, None) == Limits(ceiling)
    assert all(limits(level, (left, 2)).seconds <= min(ceiling, left) for left in range(200))
