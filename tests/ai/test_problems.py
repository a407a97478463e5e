import json

import pytest

from ai.problems import shortest_mate
from game.catalog import Catalog
from tests.ai.games import LADDER_MATE, XIANGQI, xiangqi
from tests.conftest import fact_rows

SHORT = [row for row in fact_rows("xiangqi/mates.tsv") if int(row["plies"]) <= 7][:6]


@pytest.mark.parametrize("row", [{"fen": LADDER_MATE, "plies": 3}, *SHORT])
def test_the_shortest_mate_is_proven_and_plays_out(row):
    found, board = shortest_mate(xiangqi(row["fen"])), XIANGQI.board("standard", row["fen"])
    assert (found.plies, found.is_shortest) == (int(row["plies"]), True)
    winner = board.turn
    for move in found.moves:
        board.play(move)
    assert board.outcome().result.winner is winner


def test_a_cancelled_search_says_how_far_it_has_looked():
    heard = []
    found = shortest_mate(xiangqi(), lambda: len(heard) >= 2, heard.append)
    assert (found.plies, found.is_shortest) == (None, False)
    assert found.cleared >= 3


def test_a_game_in_plain_python_is_refused(riverjump):
    with pytest.raises(ValueError, match="compiled"):
        shortest_mate(Catalog.installed().game("hex").position("7x7", None, ()))
    assert riverjump("mate", "hex").code == 2


def test_the_command_gives_the_line_and_its_proof(riverjump):
    found = json.loads(riverjump("mate", "xiangqi", "--fen", LADDER_MATE, "--json").out)
    assert (found["win_in"], len(found["pv"]), found["shortest"]) == (3, 3, True)


def test_the_command_counts_a_win_in_moves(riverjump):
    said = riverjump("mate", "xiangqi", "--fen", LADDER_MATE).out.splitlines()
    assert said[0].startswith("A win in 2 moves: ")
    assert said[1] == "There is no shorter one."


def test_a_side_that_is_being_mated_is_told_so_and_not_that_time_ran_out(riverjump):
    first = shortest_mate(xiangqi(LADDER_MATE)).moves[0]
    words = ("mate", "xiangqi", "--fen", LADDER_MATE, "--moves", first)
    assert riverjump(*words).out == "There is no win: the other side wins in 1 move.\n"
    found = json.loads(riverjump(*words, "--json").out)
    assert (found["win_in"], found["lost_in"]) == (None, 2)
