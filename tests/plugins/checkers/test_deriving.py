"""A plugin derives a game from ours, as docs/checkers.md says."""

import itertools
import re
from dataclasses import replace

import pytest

from game.api import Result, Text
from game.catalog import Catalog
from plugins.checkers import Checkers
from plugins.checkers.variants import ENGLISH, RULES, DrawLimits, describe
from tests.conftest import ROOT

MANUAL = (ROOT / "docs" / "checkers.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"`(\w+)\.py`:\n\n```python\n(.*?)```", MANUAL, re.DOTALL))


@pytest.fixture
def example(tmp_path):
    def save(name):
        path = tmp_path / f"{name}.py"
        path.write_text(EXAMPLES[name], encoding="utf-8")
        return str(path)

    return save


@pytest.mark.parametrize("name", ["pool", "giveaway"])
def test_the_examples_pass_the_checker(riverjump, example, name):
    finished = riverjump("check-plugin", example(name))
    assert finished.code == 0, finished


def test_pool_has_the_published_move_count_and_the_compiled_search(example):
    _, pool = Catalog.given(example("pool"))
    assert pool.position("pool", None, ()).perft(8) == 929_896  # rhalbersma/dctl
    assert pool.benchmarks == ()


def test_a_derived_game_is_not_written_as_one_of_ours(example):
    for name in EXAMPLES:
        _, game = Catalog.given(example(name))
        assert "PDN" not in [each.name for each in game.formats()]


def test_a_board_of_its_own_decides_the_game(example):
    _, giveaway = Catalog.given(example("giveaway"))
    board = giveaway.board("giveaway", "B:W14:B9")
    board.play("9x18")
    assert board.outcome().result is Result.SECOND


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": "english", "kings_fly": True}, "a name of their own"),
        ({"size": 12}, "8 or 10, not 12"),
        ({"size": 10, "lettered": True}, "lettered only"),
        ({"takes_most": True, "capture_is_compulsory": False}, "capture_is_compulsory"),
        ({"draws": DrawLimits(0)}, "king_moves of at least 1"),
        ({"takes_kings_early": True, "kings_fly": True}, "do not fly"),
        ({"draws": DrawLimits(20, 5, three_kings_on_diagonal=12)}, "not both"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        describe(replace(ENGLISH, **{"name": "mine"} | changes), Text("Mine"))


def test_the_guide_can_be_played_after_any_one_change():
    switches = [name for name, value in vars(ENGLISH).items() if isinstance(value, bool)]
    assert all(f"`{switch}`" in MANUAL for switch in switches)
    for rules, switch in itertools.product(RULES.values(), switches):
        changed = replace(rules, name="mine", **{switch: not getattr(rules, switch)})
        try:
            variant = describe(changed, Text("Mine"))
        except ValueError:
            continue
        game = type("Mine", (Checkers,), {"variants": (variant,)})()
        for page in game.guide("mine"):
            board = game.board("mine", page.fen)
            for move in page.moves:
                assert board.play(move) == move, (rules.name, switch, page.title)
