"""What an edit may do to a game that is over."""

from random import Random

import pytest

from game.api import Result
from game.play.tree import MoveTree
from game.storage import files
from game.storage.packing import pack
from tests.game.coach.sitting import CATALOG, CHECKERS, tree_of

PLAYED = ["11-15", "23-19"]


def resigned(is_played):
    record = tree_of(CHECKERS, moves=" ".join(PLAYED)).record
    record.result = Result.SECOND
    tree = MoveTree(CHECKERS, record, is_played=is_played)
    tree.to_end()
    return tree


@pytest.mark.parametrize("is_played", [True, False])
def test_moves_after_the_end_share_one_variation_which_survives_a_file(is_played):
    tree = resigned(is_played)
    for move in ("8-11", "9-14"):
        tree.to_start()
        tree.to_end()
        tree.play(move)
        assert (tree.moves(), tree.in_variation()) == ((*PLAYED, move), True)
    (record,) = files.read_text(files.write_text(tree.record, CATALOG), CATALOG)
    assert (record.moves(), record.result) == (PLAYED, Result.SECOND)
    _, twin = record.root.children[0].children
    assert [node.move for node in twin.children] == ["8-11", "9-14"]


def test_a_study_without_a_result_simply_grows():
    tree = MoveTree(CHECKERS, tree_of(CHECKERS, moves="11-15").record)
    tree.to_end()
    tree.play("23-19")
    assert tree.record.moves() == PLAYED


@pytest.mark.parametrize("seed", range(5))
def test_no_edit_changes_the_moves_or_the_result_of_a_played_game(seed):
    tree, random = resigned(is_played=True), Random(seed)
    for _ in range(200):
        edits = [tree.back, tree.to_start, tree.to_end, tree.promote]
        edits += [tree.prune] * tree.can_prune() + [tree.restore] * tree.can_restore()
        if moves := tree.board.legal_moves():
            edits += [lambda moves=moves: tree.play(random.choice(moves[:2]))] * 4
        random.choice(edits)()
        assert (tree.record.moves(), tree.record.result) == (PLAYED, Result.SECOND)


def test_a_result_goes_with_its_main_line_and_comes_back_with_it():
    tree = resigned(is_played=False)
    before = pack(tree.record)
    tree.prune()
    tree.prune()
    assert (tree.record.moves(), tree.record.result) == ([], None)
    tree.restore()
    tree.restore()
    assert (pack(tree.record), tree.moves(), tree.can_restore()) == (before, tuple(PLAYED), False)


def test_an_edit_that_changes_nothing_is_not_counted():
    tree = resigned(is_played=False)
    tree.annotate("")
    tree.promote()
    assert tree.edits == 0
