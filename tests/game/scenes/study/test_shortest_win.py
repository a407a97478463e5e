"""Proven wins at the study desk: composed problems, and endings from the tables."""

import pytest

from ai.problems import shortest_mate
from game.api import Record, Side
from tests.ai.games import LADDER_MATE, xiangqi
from tests.game.scenes.driver import DEVICES, Mouse

HORSE_AGAINST_ADVISER = "4k4/4a4/9/9/9/4N4/9/9/9/3K5 w"
THREE_KINGS_AGAINST_TWO = "B:WK28,K32:BK1,K2,K3"


def set_up(sitting, name, fen=None):
    game = sitting.game(name)
    variant = game.variant().name
    sitting.navigator.study(Record(name, variant, game.board(variant, fen).fen()))
    sitting.redraw()
    return sitting.scene


def ask(hand):
    for key in ("menu", "tools", "shortest"):
        hand.press(key)


@pytest.mark.parametrize("device", [DEVICES[0], DEVICES[-1]])
def test_the_shortest_mate_is_proven_shown_and_added_to_the_game(sit, device):
    sitting = sit()
    study, hand = set_up(sitting, "xiangqi", LADDER_MATE), device(sitting)
    ask(hand)
    sitting.until(lambda: "add" in sitting.scene.controls.targets)
    assert "Red mates in 2. There is no shorter win." in sitting.words()
    hand.press("add")
    study.tree.to_end()
    assert (len(study.tree.steps), study.tree.board.outcome().reason) == (3, "checkmate")


def test_without_a_win_it_says_how_far_it_has_looked_and_leaving_frees_the_ai(sit):
    sitting = sit()
    set_up(sitting, "xiangqi")
    ask(Mouse(sitting))
    sitting.until(lambda: sitting.scene.finding.cleared >= 3)
    words = sitting.words()  # first, since the search may get further in this very frame
    assert f"fewer than {sitting.scene.finding.cleared // 2 + 2} moves." in words
    assert sitting.scene.controls.targets["show"].press is None
    Mouse(sitting).press("back")
    assert sitting.arcade.worker.request is None


def test_a_game_in_plain_python_does_not_offer_it(sit):
    sitting = sit()
    set_up(sitting, "hex")
    for key in ("menu", "tools"):
        Mouse(sitting).press(key)
    assert "Drill these lines" in sitting.words()
    assert "Shortest win" not in sitting.words()


@pytest.mark.parametrize(
    ("name", "fen"), [("xiangqi", HORSE_AGAINST_ADVISER), ("checkers", THREE_KINGS_AGAINST_TWO)]
)
def test_the_analysis_gives_the_whole_winning_line_from_a_table(sit, name, fen):
    sitting = sit((1280, 800))
    study, mouse = set_up(sitting, name, fen), Mouse(sitting)
    plies = study.tree.game.position(study.tree.record.variant, fen, ()).table_verdict().plies
    mouse.press("analyse")
    analysis = study.analyser.analysis
    sitting.until(lambda: analysis.lines and analysis.lines[0].win_in)
    mouse.press(("line", 0))
    line = sitting.scene.tree
    line.to_end()
    assert (len(line.steps), line.board.outcome().result.winner) == (plies, Side.FIRST)


def test_a_side_that_is_being_mated_is_told_who_wins(sit):
    sitting = sit()
    board = sitting.game("xiangqi").board("standard", LADDER_MATE)
    board.push(shortest_mate(xiangqi(LADDER_MATE)).moves[0])
    set_up(sitting, "xiangqi", board.fen())
    ask(Mouse(sitting))
    sitting.until(lambda: "The search has ended" in sitting.words())
    assert "Black cannot force a win. Red wins in 1." in sitting.words()
    assert sitting.scene.controls.targets["show"].press is None
