import io
import re
import sys
from types import SimpleNamespace

import pytest

from ai.limits import Limits
from ai.process.external import EngineProcess
from plugins.checkers.protocols import words as hub
from plugins.checkers.protocols.driver import HubDriver
from plugins.xiangqi.protocols.driver import UcciDriver, UciDriver
from tests.ai.games import CHECKERS, LADDER_MATE, XIANGQI, wait_for, xiangqi

OUR_ENGINE = (sys.executable, "-m", "game", "engine")


@pytest.fixture
def talk(riverjump, monkeypatch):
    def run(game, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\r\n".join(lines)))
        done = riverjump("engine", *game.split())
        assert (done.code, done.err) == (0, "")
        return done.out.splitlines()

    return run


def test_uci_introduces_itself_and_finds_a_mate(talk):
    said = talk("xiangqi", "uci", "isready", f"position fen {LADDER_MATE}", "go depth 6")
    assert said[0].startswith("id name Riverjump")
    assert said.index("uciok") + 1 == said.index("readyok")
    assert " score mate 2 " in said[-2]
    assert re.fullmatch(r"bestmove \w{4} ponder \w{4}", said[-1])


def test_uci_gives_several_lines_of_the_moves_it_may_search(talk):
    said = talk(
        "xiangqi", "setoption name MultiPV value 2", "go depth 3 searchmoves a0a1 e0e1 i0i1"
    )
    firsts = [re.search(r"multipv (\d) .* pv (\w+)", line).groups() for line in said[-3:-1]]
    assert [rank for rank, _ in firsts] == ["1", "2"]
    assert {move for _, move in firsts} < {"a0a1", "e0e1", "i0i1"}


def test_uci_reads_the_clock_of_the_side_to_move(talk):
    said = talk("xiangqi", "position startpos moves h2e2", "go wtime 99999999 btime 200 winc 0")
    assert said[-1].split()[1] in xiangqi(moves="h2e2").legal_moves()


@pytest.mark.parametrize(("go", "word"), [("infinite", "stop"), ("ponder movetime 5", "ponderhit")])
def test_a_held_search_keeps_its_move_until_it_is_told(go, word):
    said = []
    server = XIANGQI.protocols()[0].server(XIANGQI, "standard", said.append)
    server.obey("position", f"fen {LADDER_MATE}")
    server.obey("go", go)
    wait_for(lambda: len(said) > 16)  # the search itself is over
    server.obey("isready", "")
    assert said[-1] == "readyok"
    server.obey(word, "")
    wait_for(lambda: said[-1].startswith("bestmove"))
    server.farewell()


@pytest.mark.parametrize(
    "bad", ["position fen 9/9", "position startpos moves a0a9", "position", "position sideways"]
)
def test_a_bad_position_is_never_searched_in_place_of_the_right_one(talk, bad):
    said = talk("xiangqi", "position startpos", bad, "go depth 1")
    assert said[0].startswith("info string error")
    assert said[-1] == "bestmove (none)"


def test_nonsense_is_answered_and_the_talk_goes_on(talk):
    said = talk("xiangqi", "dance", "setoption name Hash value lots", "setoption", "isready")
    assert [line.split(":")[0] for line in said] == [*["info string error"] * 3, "readyok"]


def test_ucci_leaves_banned_moves_alone_and_says_goodbye(talk):
    others = " ".join(set(xiangqi().legal_moves()) - {"a3a4"})
    said = talk("xiangqi", "ucci", "position startpos", f"banmoves {others}", "go time 5", "quit")
    assert "ucciok" in said
    assert (said[-2].split()[:2], said[-1]) == (["bestmove", "a3a4"], "bye")


def test_hub_lists_the_pieces_that_a_capture_takes(talk):
    start = "W" + "b" * 20 + "e" * 10 + "w" * 20
    said = talk(
        "checkers",
        *("hub", "set-param name=variant value=normal", "init", "ping"),
        *(f'pos pos={start} moves="32-28 19-23"', "level depth=3", "go think"),
    )
    assert said[said.index("wait") :][:3] == ["wait", "ready", "pong"]
    assert said[-1].startswith("done move=28x19x23 ponder=")


def test_hub_reports_a_bad_position(talk):
    said = talk("checkers", "pos pos=Wbb", "go think")
    assert (said[0][:14], said[1]) == ("error message=", "done")


def test_hub_takes_captured_pieces_in_any_order():
    board = CHECKERS.board("russian", "W:Wa1:Bb2,d4,h8")
    assert hub.write_move(board, "a1xc3xe5") == "29x15x18x25"
    assert hub.read_move(board, "29x15x25x18") == "a1xc3xe5"
    assert hub.read_position(board.rules, hub.write_position(board)).fen() == board.fen()


def test_our_driver_talks_hub_with_our_engine():
    driver = CHECKERS.connect("brazilian", (*OUR_ENGINE, "checkers"), 1, 1)
    driver.new_game()
    answer = driver.choose("W:Wa1:Bb2,d4", (), Limits(depth=3))
    driver.close()
    assert (answer.move, answer.win_in) == ("a1xc3xe5", 1)


@pytest.mark.parametrize(
    ("game", "driver", "words"),
    [
        (XIANGQI, UciDriver, "go wtime 90500 btime 90500 winc 2000 binc 2000"),
        (XIANGQI, UcciDriver, "go time 90 increment 2"),
        (CHECKERS, HubDriver, "level time=88.500 inc=2.000"),
    ],
)
def test_another_engine_is_told_the_clock(game, driver, words):
    said = []
    process = SimpleNamespace(say=lambda *lines: said.extend(lines))
    driver(game, game.variant().name, process).go(None, (), Limits(90.5, clock=(90.5, 2)))
    assert words in said


def test_our_driver_talks_ucci_with_our_engine():
    driver = UcciDriver(XIANGQI, "standard", EngineProcess((*OUR_ENGINE, "xiangqi")))
    driver.greet(1, 1)
    answer = driver.choose(None, ("h2e2",), Limits(seconds=0.05))
    driver.close()
    assert answer.move in xiangqi(moves="h2e2").legal_moves()
    assert answer.nodes > 0
