"""Both searches, on rules in plain Python."""

from itertools import count

import pytest

from ai.levels import LEVELS
from ai.limits import Limits
from ai.plain.monte_carlo import MonteCarlo
from ai.player import Player
from game.api import Outcome, Side, SimpleGame, Squares, load_game
from tests.game.plugins import Medley, drop_in, noughts

PLAYER = Player(threads=1, megabytes=1)


class Unjudged(Medley):
    def evaluate(self, state):
        return None


both_searches = pytest.mark.parametrize("rules", [Medley, Unjudged])


def think(game, fen=None, moves=(), nodes=1500, level="grandmaster", **options):
    position = game.position("standard", fen, moves)
    return PLAYER.analyse(position, LEVELS[level], Limits(nodes=nodes), **options)


@both_searches
def test_a_win_by_two_turns_in_a_row_is_two_plies_long(rules):
    (best,) = think(rules(), "first man:a1,e1 man:a2,e2")
    assert (best.win_in, set(best.pv)) == (2, {"a1xa3", "e1xe3"})


@both_searches
def test_the_second_side_wins_for_itself_too(rules):
    (best,) = think(rules(), "second man:a2,b3 man:a1", level="beginner")
    assert (best.move, best.win_in) == ("a1xa3xc3", 1)


def test_a_second_turn_is_scored_for_the_side_that_has_it():
    (best,) = think(Medley(), "first man:a1,e1 man:a2,e5,c5")
    assert best.move == "a1xa3"
    assert best.score >= 0


def test_perft_counts_no_forced_pass():
    board = Medley().board("standard", "first man:a1 man:a2,e5")
    expected = 0
    for move in board.legal_moves():
        board.push(move)
        expected += len(board.legal_moves())
        board.pop()
    assert board.position().perft(2) == expected == 5 + 7 + 4


@pytest.mark.parametrize("body", ["", "def evaluate(self, state): return 0"])
def test_noughts_and_crosses_is_blocked_and_forked(home, body):
    game = load_game(drop_in(home, "changed.py", noughts(body)))
    assert think(game, moves=["a1", "b2", "a2"])[0].move == "a3"
    assert think(game, moves=["a1", "a2", "b2"], nodes=9000)[0].win_in == -4
    lines = think(game, moves=["b2"], lines=8, nodes=40_000)
    assert {line.move for line in lines[:4]} == {"a1", "a3", "c1", "c3"}


@both_searches
def test_the_same_seed_gives_the_same_search(rules):
    first, second = (think(rules(), nodes=150, level="casual", seed=4)[0] for _ in range(2))
    assert (first.pv, first.score, first.nodes) == (second.pv, second.score, second.nodes)


@both_searches
def test_only_the_named_moves_are_ranked(rules):
    lines = think(rules(), nodes=100, lines=3, only=["pass", "a1-a2"])
    assert {line.move for line in lines} == {"pass", "a1-a2"}


@both_searches
def test_an_error_in_the_rules_comes_out_of_the_search(rules):
    class Faulty(rules):
        def play(self, state, move):
            assert state.turn is Side.FIRST, "not for the second"
            super().play(state, move)

    with pytest.raises(AssertionError, match="not for the second"):
        think(Faulty())


@both_searches
def test_a_cancel_is_heard_within_a_few_nodes(rules):
    looks = count()
    (best,) = think(rules(), nodes=10**6, cancelled=lambda: next(looks) > 5)
    assert best.nodes < 100


def test_monte_carlo_keeps_to_its_time():
    position = Unjudged().position("standard", None, ())
    ticks = count()
    (best,) = MonteCarlo(position.rules, clock=lambda: next(ticks)).think(Limits(seconds=4))
    assert best.nodes == 30


@pytest.mark.parametrize("score", [0, None])
def test_the_one_win_among_400_moves_is_found(score):
    class Lottery(SimpleGame):
        layout = Squares(20, 20)

        def moves(self, state):
            return state.empty()

        def play(self, state, move):
            state.put(move, "stone")
            state.end_turn()

        def outcome(self, state):
            return Outcome.win(state.owner("t20"), "Lucky") if "t20" in state.pieces else None

        def evaluate(self, state):
            return score

    assert think(Lottery(), nodes=10)[0].move == "t20"


def test_an_evaluation_is_warmed_up_before_any_search():
    asked = []

    class Lazy(Medley):
        def evaluate(self, state):
            asked.append(state)
            raise OSError("its data is missing")

    position = Lazy().position("standard", None, ())
    assert len(asked) == 1
    with pytest.raises(OSError, match="missing"):
        PLAYER.analyse(position, LEVELS["club"], Limits(nodes=10))
