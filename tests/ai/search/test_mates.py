import pytest

from ai.limits import Limits
from ai.search.engine import Engine
from tests.ai.games import LADDER_MATE, xiangqi
from tests.conftest import fact_rows

ENGINE = Engine()
NODES = 2_000_000  # well within what one core searches in Grandmaster's five seconds


@pytest.mark.parametrize("row", [{"fen": LADDER_MATE, "plies": 3}, *fact_rows("xiangqi/mates.tsv")])
def test_a_composed_mate_is_found_at_its_shortest(row):
    heard = [None]

    def is_found():
        return 0 < (heard[-1] or 0) <= int(row["plies"])

    ENGINE.forget()
    ENGINE.think(
        xiangqi(row["fen"]),
        Limits(nodes=NODES),
        report=lambda lines: heard.append(lines[0].win_in),
        cancelled=is_found,
    )
    assert is_found()
