"""Games of rows: how they are recognised, and how their compiled model plays."""

from random import Random

import pytest

from ai.levels import LEVELS
from ai.limits import Limits
from ai.player import Player, search_name
from game.api import Graph, Intersections, Outcome, Squares
from game.api.simple.study import RulesStudy
from game.catalog import Catalog
from tests.ai.plain.games import Five, Four, Three, after, think
from tests.ai.plain.measure import against_the_script, solved_positions

FIVE, FOUR = Five(), Four()


def studied(game):
    study = RulesStudy.of(after(game).rulebook)
    study.go_on(bool)
    return study


class Triangle(Five):
    runs = ("abd", "acf", "def", "bec")
    layout = Graph({p: (n, n * n) for n, p in enumerate("abcdef")}, runs)


class AnyPointOfTheColumn(Four):
    def moves(self, state):
        return state.empty()


class LastMoveNoted(Three):
    def play(self, state, move):
        state.notes["last"] = move
        super().play(state, move)


class Misere(Four):
    def outcome(self, state):
        outcome = super().outcome(state)
        return Outcome.win(state.turn, "A row") if outcome and outcome.result.winner else outcome


class NoDiagonals(Four):
    runs = tuple(run for run in Four.runs if run[0][0] == run[1][0] or run[0][1] == run[1][1])


class ExactlyFour(Five):
    layout = Intersections(9, 9)
    runs, longer = layout.runs(4), layout.runs(5)

    def outcome(self, state):
        too_long = any(map(set(state.owned(state.turn.other)).issuperset, self.longer))
        return Outcome.draw("Too long") if too_long else super().outcome(state)


class TwoAtATime(Three):
    def play(self, state, move):
        state.put(move, "stone")
        if len(state.pieces) % 2:
            state.end_turn()


@pytest.mark.parametrize("game", [FIVE, FOUR, Triangle(), AnyPointOfTheColumn(), LastMoveNoted()])
def test_the_model_agrees_with_the_rules(game):
    random = Random(1)
    assert "row of stones" in search_name(after(game).position())
    for _ in range(1 if game is FIVE else 5):
        now = after(game).position().rules.situation()
        while now.shares is None:
            model, move = now.as_rows(), random.choice(now.legal_moves())
            key, offered = model.key, set(map(int, model.legal_moves()))
            assert offered <= set(map(now.point_of, now.legal_moves()))
            model.begin_with([now.point_of(move)])
            assert model.push(str(now.point_of(move)))
            now = now.after(move)
            assert (not model.legal_moves()) == (now.shares is not None)
            rebuilt = now.as_rows()
            assert (model.key, model.static_score()) == (rebuilt.key, rebuilt.static_score())
            model.pop()
            assert model.key == key


@pytest.mark.parametrize("rules", [Misere, NoDiagonals, ExactlyFour, TwoAtATime])
def test_a_game_with_a_twist_gets_no_model(rules):
    study = studied(rules())
    assert (study.model, study.is_settled_when_full) == (None, False)


def test_a_connection_game_is_played_out_by_filling():
    game = Catalog.installed().game("hex")
    assert (studied(game).model, studied(game).is_settled_when_full) == (None, True)
    assert (
        think(after(game, fen="first stone:e1,e2,e3,e4,e6,e7,e8,e9 stone:d5,f5,a1"))[0].move == "e5"
    )
    wall = "second stone:e1,e2,e3,e4,e6,e7,e8,e9 stone:d5,f5,a1"
    assert think(after(game, fen=wall), nodes=3000)[0].move == "e5"


def test_a_study_that_is_interrupted_comes_to_the_same():
    study = RulesStudy.of(after(type(Catalog.installed().game("hex"))()).rulebook)
    study.go_on(lambda: True)
    assert not study.is_settled_when_full
    for _ in range(3000):
        study.go_on(lambda: True)
    assert study.is_settled_when_full


def test_there_is_a_model_however_short_the_time():
    study = RulesStudy.of(after(Five()).rulebook)
    study.go_on(lambda: True)
    assert study.model == studied(FIVE).model


def test_a_rule_that_the_samples_missed_is_noticed_in_the_search():
    class Trap(Four):
        def outcome(self, state):
            if state.notes and len(state.pieces) > 6:
                return Outcome.win(state.turn.other, "The seventh stone")
            return super().outcome(state)

    game = Trap()
    assert studied(game).model is not None
    (best,) = think(after(game, fen="first stone:a1,a2,g1 stone:d1,d2,f1 trap=1"))
    assert best.win_in == 1


def test_an_open_three_is_answered():
    (best,) = think(after(FIVE, "h8 a1 i8 a15 j8"), nodes=5000)
    assert best.move in ("g8", "k8")


def test_a_forced_win_is_announced_in_the_games_own_moves():
    (best,) = think(after(FOUR, "c6 c6 d6 d6"))
    assert (best.move, best.win_in) in (("b6", 3), ("e6", 3))


def test_any_move_can_be_asked_about():
    lines = think(after(FIVE, "h8 h9"), only=["a1", "o15"], lines=2)
    assert {line.move for line in lines} == {"a1", "o15"}


def test_a_board_with_more_moves_than_a_kernel_lists_is_played():
    class Wide(Five):
        layout = Squares(19, 19)
        runs = layout.runs(4)

    assert think(after(Wide(), "s19 a1 r19 a3 q19"))[0].move == "p19"


def test_two_threads_search_the_model():
    position = after(FOUR, "c6 c6 d6 d6").position()
    player = Player(threads=2, megabytes=1)
    assert player.analyse(position, LEVELS["grandmaster"], Limits(depth=8))[0].win_in == 3


def test_a_level_repeats_from_its_seed_before_and_after_the_study():
    game = Four()
    first, second = (think(after(game, "d6"), level="club", seed=3)[0] for _ in range(2))
    assert (first.pv, first.score, first.nodes) == (second.pv, second.score, second.nodes)


@pytest.mark.parametrize("seed", [0, 1])
def test_a_script_that_looks_one_ply_ahead_is_beaten(seed):
    assert against_the_script(FIVE, 30_000, seed) == 1


def test_solved_positions_are_played_right_and_no_proof_is_false():
    late = [each for each in solved_positions() if len(each[0].split()) >= 22]
    assert len(late) >= 10
    for moves, columns, value in late:
        (best,) = think(after(FOUR, moves), nodes=100_000)
        assert best.move[0] in columns, moves
        assert best.win_in is None or best.win_in * value > 0, moves
