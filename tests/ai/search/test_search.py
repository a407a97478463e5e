import itertools
import threading

import pytest

from ai.limits import Limits
from ai.position import UNPROVEN_WIN
from ai.scores import MATE
from ai.search.engine import Engine
from ai.search.techniques import EVERY_TECHNIQUE, Technique
from plugins.xiangqi.kernel.tuning import TUNING
from tests.ai.games import CHECKERS, LADDER_MATE, TWO_FOR_ONE, XIANGQI, checkers, xiangqi

MIDDLE_GAME = "r1bakabr1/9/1cn3nc1/p1p1p3p/6p2/2P6/P3P1P1P/1CN1C1N2/9/R1BAKABR1 w - - 50 40"
OPEN_GAME = "3k1ab2/4a4/2n1b4/p3R3p/2r6/6N2/P3P1c1P/4C4/9/2B1KAB2 w"  # with checks for both sides


def best(position, **limits):
    return Engine(1).think(position, Limits(**limits), uses_tables=False)[0]


def plies_to_win(board, plies):
    """By trying everything: the shortest forced win within so many plies, or None."""

    def wins(left):
        if outcome := board.outcome():
            return outcome.result.winner == attacker
        if left == 0:
            return False
        mine = board.turn == attacker
        for move in board.legal_moves():
            board.push(move)
            won = wins(left - 1)
            board.pop()
            if won == mine:
                return mine
        return not mine

    attacker = board.turn
    return next((length for length in range(1, plies + 1, 2) if wins(length)), None)


@pytest.mark.parametrize("without", [Technique(0), *Technique, EVERY_TECHNIQUE])
def test_a_mate_is_found_whichever_technique_is_off(without):
    engine = Engine(1, techniques=EVERY_TECHNIQUE & ~without)
    answer = engine.think(xiangqi(LADDER_MATE), Limits(nodes=20_000))[0]
    assert answer.win_in == plies_to_win(XIANGQI.board("standard", LADDER_MATE), 3) == 3
    assert answer.score == MATE - 3


def test_the_line_of_a_mate_ends_the_game():
    board = XIANGQI.board("standard", LADDER_MATE)
    for move in best(xiangqi(LADDER_MATE), depth=8).pv:
        board.push(move)
    assert board.outcome().result == "first"


def test_the_losing_side_counts_its_plies_as_negative():
    first = best(xiangqi(LADDER_MATE), depth=8).move
    assert best(xiangqi(LADDER_MATE, first), depth=8).win_in == -2


def test_a_side_that_cannot_move_has_lost():
    fen = "B:W5:B2,K6"
    answer = best(checkers(fen), depth=12)
    assert answer.win_in == plies_to_win(CHECKERS.board("english", fen), 5)
    assert answer.win_in is not None


def test_a_man_is_given_to_take_two():
    position = checkers(TWO_FOR_ONE)
    before = position.material_lead()
    for move in best(position, depth=8).pv[:4]:
        position.push(move)
    assert position.material_lead() > before


@pytest.mark.parametrize(
    ("fen", "first"),
    [
        ("B:W17,27,32,33,35,36,40,43,45:B2,4,13,14,16,18,19,23,24", "23-28"),
        ("B:W24,28,29,34,36,39,40,42,43,48:B3,8,9,12,13,15,17,18,20,25", "18-23"),
    ],
)
def test_the_second_offer_of_a_shot_is_searched_though_a_man_is_already_gone(fen, first):
    position = checkers(fen, variant="international")
    position.network = None
    assert best(position, depth=3).move == first


def test_the_side_behind_takes_a_draw_that_the_history_offers():
    fen = "W:WK29,K30,K31,K32:BK1"
    assert best(checkers(fen, "32-28 1-5 28-32"), depth=4).score < -100
    answer = best(checkers(fen, "32-28 1-5 28-32 5-1 32-28 1-5 28-32"), depth=4)
    assert (answer.move, answer.score) == ("5-1", 0)


def test_a_perpetual_check_is_broken_off():
    fen, checks = "3k5/9/9/9/9/9/9/r8/r8/4K2R1 w", "h0h9 d9d8 h9h8 d8d9 h8h9 d9d8 h9h8 d8d9"
    lines = Engine(1).think(xiangqi(fen, checks), Limits(depth=2), lines=99)
    assert {line.move: line.win_in for line in lines}["h8h9"] == -1
    assert lines[0].move != "h8h9"


def test_several_lines_have_different_moves_and_the_best_comes_first():
    lines = Engine(1).think(xiangqi(), Limits(depth=5), lines=4)
    assert len({line.move for line in lines}) == 4
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)


def test_a_search_that_is_cut_off_while_its_move_improves_keeps_the_line():
    shot = checkers("B:W18,19,20,21,23,24,27,29,30,31:B1,2,3,4,6,9,10,11,12,13")
    shot.network = None  # or each new network would change which move leads when
    for nodes in range(2000, 30_000, 1000):
        assert len(Engine(1).think(shot, Limits(nodes=nodes))[0].pv) >= 3


def test_only_the_named_moves_are_searched():
    lines = Engine(1).think(xiangqi(), Limits(depth=4), lines=5, only=["a3a4", "e0e1"])
    assert {line.move for line in lines} == {"a3a4", "e0e1"}


def test_threads_share_the_work_and_leave_the_position_as_it_was():
    position = xiangqi(moves="h2e2 h9g7")
    key = position.key
    engine = Engine(1, threads=3)
    searches = engine._searches
    (answer,) = engine.think(position, Limits(), cancelled=lambda: all(s.nodes for s in searches))
    assert answer.nodes > searches[0].nodes
    assert answer.move in position.legal_moves()
    assert (position.key, position.plies) == (key, 2)


def test_the_clock_stops_the_search():
    ticks = itertools.count()
    answer = Engine(1, clock=lambda: next(ticks)).think(xiangqi(), Limits(seconds=40))[0]
    assert 40 <= answer.seconds < 45


def test_a_search_with_no_time_still_gives_a_legal_move():
    assert best(xiangqi(), seconds=0).move in xiangqi().legal_moves()


def test_ctrl_c_gets_out_of_the_compiled_search():
    looks = itertools.count()

    def interrupt():
        if next(looks) == 30:
            raise KeyboardInterrupt

    position = xiangqi()
    with pytest.raises(KeyboardInterrupt):
        Engine(1).think(position, Limits(), cancelled=interrupt)
    assert position.plies == 0


@pytest.mark.parametrize("left", [-1, 0, 0.01, 1, 600])
@pytest.mark.parametrize("moves", [0, 1, 40])
def test_a_clock_is_never_run_out(left, moves):
    limits = Limits.on_clock(left, increment=5, moves=moves)
    assert 0 <= limits.aim <= limits.seconds <= 0.75 * max(left, 0)


QUIET_MATE = "3akab2/7P1/4b4/1C7/8p/7pr/7pc/7pc/3K3pr/C6nn w"  # by a side that is far behind


def test_a_short_mate_is_never_pruned_away():
    answer = best(xiangqi(QUIET_MATE), nodes=60_000)
    assert answer.win_in == len(answer.pv) == 5
    board = XIANGQI.board("standard", QUIET_MATE)
    for move in answer.pv:
        board.push(move)
    assert board.outcome().result == "first"


def test_analysis_goes_on_with_the_other_lines_after_such_a_mate():
    lines = Engine(1).think(xiangqi(QUIET_MATE), Limits(nodes=150_000), lines=3)
    assert lines[0].win_in == 5
    assert len({line.move for line in lines}) == 3


def test_a_win_that_rests_on_a_repetition_is_not_announced():
    heard = []
    drawn = xiangqi("3aka3/4n4/9/9/9/9/9/1C7/1r7/4KA3 w")
    Engine(4).think(drawn, Limits(nodes=1_500_000), report=heard.extend)
    assert {answer.win_in for answer in heard} == {None}
    assert abs(heard[-1].score) < UNPROVEN_WIN


def test_a_mate_is_announced_though_the_loser_could_put_it_off_by_perpetual_check():
    answer = best(xiangqi("3ak2P1/4aP3/9/9/9/9/9/9/2r2rC2/c3K4 w"), nodes=500_000)
    assert answer.win_in == 13


def test_a_stored_mate_does_not_count_once_the_move_limit_comes_first():
    engine, lone_chariot = Engine(1), "4k4/4a4/9/9/9/9/9/9/9/R2K5 w - - {} 80"
    plies = engine.think(xiangqi(lone_chariot.format(0)), Limits(depth=16))[0].win_in
    assert plies > 2
    assert engine.think(xiangqi(lone_chariot.format(99)), Limits(depth=16))[0].win_in is None


def test_the_move_limit_can_be_put_off():
    position = xiangqi(LADDER_MATE + " - - 102 80")
    assert best(position, depth=6).score == 0
    position.move_limit = 60
    assert best(position.copy(), depth=6).win_in == 3


def test_no_more_threads_run_than_there_are_cores(monkeypatch):
    monkeypatch.setattr("ai.search.engine.usable_cores", lambda: 3)
    before, running = set(threading.enumerate()), set()
    Engine(1, threads=64).think(
        xiangqi(), Limits(depth=2), report=lambda _: running.update(threading.enumerate())
    )
    assert len(running - before) == 2


def test_a_position_may_bring_its_own_parameters():
    usual, tuned = checkers(), checkers()
    tuned.tuning = {"reduction_growth": 0}
    assert best(tuned, depth=9).nodes > best(usual, depth=9).nodes
    tuned.tuning = {"reductoin": 0}
    with pytest.raises(ValueError, match="no parameter 'reductoin'"):
        best(tuned, depth=1)


@pytest.mark.parametrize("name", TUNING)
def test_each_parameter_that_xiangqi_sets_changes_its_search(name):
    def differs(fen):
        usual, plain = xiangqi(fen), xiangqi(fen)
        plain.tuning = {key: value for key, value in TUNING.items() if key != name}
        return best(plain, depth=12).nodes != best(usual, depth=12).nodes

    assert differs(MIDDLE_GAME) or differs(OPEN_GAME)


def test_with_every_technique_off_no_parameter_counts():
    usual, plain = xiangqi(moves="h2e2 h7e7"), xiangqi(moves="h2e2 h7e7")
    plain.tuning = None
    engines = [Engine(1, techniques=Technique(0)) for _ in range(2)]
    one, other = (
        e.think(p, Limits(depth=4))[0] for e, p in zip(engines, (usual, plain), strict=True)
    )
    assert (one.nodes, one.score, one.pv) == (other.nodes, other.score, other.pv)
