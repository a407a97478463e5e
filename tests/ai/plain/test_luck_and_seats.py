"""Searching through chance, over secrets, and for one to six seats."""

from itertools import count
from random import Random

import pytest

from ai.levels import LEVELS
from ai.limits import Limits
from ai.plain.beam import BeamSearch
from ai.plain.expectimax import Expectimax
from ai.player import Player, search_name
from game.api import SEATS
from game.api.searching import BoardRules
from tests.ai.plain.games import Kingmaker, Pegs, Shells, Wager, after, judged, sample, think

HighCard, DiceRace, BlindFlip = map(type, map(sample, ("high_card", "dice_race", "blind_flip")))
both_searches = pytest.mark.parametrize(
    "kind", [lambda rules: rules, judged], ids=["tree", "turns"]
)
both_doors = pytest.mark.parametrize(
    "door", [lambda b: b.position(), lambda b: BoardRules(b).position()], ids=["state", "board"]
)


def essence(lines):
    return [(line.pv, line.score, line.nodes) for line in lines]


@both_searches
@both_doors
@pytest.mark.parametrize("players", [1, 2, 6])
def test_outcomes_count_by_their_odds_and_not_their_number(kind, door, players):
    game = kind(Wager)()
    board = after(game, fen=game.starting_fen("standard", players))
    best, other = think(door(board), nodes=4000, lines=2)
    assert (best.move, best.win_in) == ("heavy", None)
    assert best.score == pytest.approx(200, abs=50)
    assert other.score < best.score


@both_searches
@both_doors
def test_each_seat_plays_for_itself(kind, door):
    assert think(door(after(kind(Kingmaker)())))[0].move == "bold"


@both_searches
@both_doors
@pytest.mark.parametrize("pea", ["left", "right"])
def test_the_likelier_secret_is_chosen_whatever_the_truth(kind, door, pea):
    (best,) = think(door(after(kind(Shells)(), fen=f"first - - pea='{pea}'")))
    assert (best.move, best.win_in) == ("left", None)


@both_searches
@both_doors
def test_shuffling_the_hidden_cards_changes_nothing(kind, door):
    game = kind(HighCard)()
    deals = [after(game, f"2 {a} 5 {b} 7 {c}") for a, b, c in ("134", "468", "813")]
    assert len({board.fen() for board in deals}) == 3
    view = after(game, fen=deals[0].seen_by(SEATS[0]).fen())
    first, *others = (essence(think(door(b), nodes=600, lines=3, seed=5)) for b in [*deals, view])
    assert others == [first] * 3
    assert essence(think(door(after(game, "2 1 5 3 8 4")), nodes=600, lines=3, seed=5)) != first


@both_searches
@pytest.mark.parametrize("rules", [DiceRace, BlindFlip])
def test_the_rolls_to_come_change_nothing(kind, rules):
    """Two tables reach one position, and then their dice go separate ways."""
    choices, futures = [], set()
    for luck in range(4):
        board, dice = after(kind(rules)()), Random(0)
        while len(board.keys) < 6 or board.odds():
            board.push(board.roll(dice) if board.odds() else board.legal_moves()[-1])
        dice.seed(luck)
        choices.append(essence(think(board, nodes=300, level="club", lines=2, seed=1)))
        for _ in range(6):
            if not board.outcome():
                board.push(board.roll(dice) if board.odds() else board.legal_moves()[-1])
        futures.add(board.fen())
    assert len(futures) > 1
    assert choices == choices[:1] * 4


@both_searches
def test_there_is_no_move_to_choose_while_chance_acts(kind):
    with pytest.raises(ValueError, match="no move"):
        think(after(kind(DiceRace)()))


@both_searches
@both_doors
def test_the_fourth_seat_takes_its_win(kind, door):
    fen = "fourth/4 man:a1,b1 man:c1,d1 man:e1,f1 man:h1,j1 die=2"
    (best,) = think(door(after(kind(DiceRace)(), fen=fen)), level="beginner")
    assert (best.move, best.win_in) == ("h1-j1", 1)


class TwoSteps(Wager):
    """A turn is two moves, and the best pair begins with the worse first move."""

    def moves(self, state):
        return ["down", "up"]

    def odds(self, state):
        return {"roll": 1} if len(state.notes) == 2 else None

    def play(self, state, move):
        state.notes[f"step{len(state.notes)}"] = move
        if len(state.notes) == 2:
            state.end_turn()

    def evaluate(self, state):
        steps = tuple(state.notes.values())[:2]
        score = {("up",): 50, ("up", "up"): 60, ("down", "up"): 90}.get(steps, 0)
        return -score if state.turn else score


def test_a_turn_of_several_moves_is_judged_whole():
    assert think(after(TwoSteps()), nodes=1)[0].pv == ("down", "up")


def test_the_rest_of_a_turn_is_played_without_a_second_search():
    player, limits = Player(threads=1), Limits(seconds=60, depth=1)
    first, second = (
        player.analyse(after(TwoSteps(), moves).position(), LEVELS["grandmaster"], limits)[0]
        for moves in ("", "down")
    )
    assert first.nodes > 0
    assert (second.move, second.nodes) == ("up", 0)


def test_a_puzzle_is_solved_and_the_solution_holds():
    board = after(Pegs(), fen="first/1 stone:d2,d3,b4,c4,d4,e4,f4,d5,d6")
    (best,) = think(board, nodes=5000)
    assert best.win_in == 8
    for move in best.pv:
        board.push(move)
    assert len(board.pieces()) == 1


def test_a_puzzle_that_is_too_long_to_solve_is_played_well():
    board = after(Pegs())
    while not board.outcome():
        board.push(think(board, level="club")[0].move)
    assert len(board.pieces()) <= 4


@pytest.mark.parametrize(("search", "rules"), [(BeamSearch, Pegs), (Expectimax, judged(BlindFlip))])
@pytest.mark.parametrize("seconds", [0, 40])
def test_the_time_is_kept_and_there_is_always_a_move(search, rules, seconds):
    board, ticks = after(rules()), count()
    start = board.position().rules.situation()
    (best,) = search(start, clock=lambda: next(ticks)).think(Limits(seconds=seconds))
    assert best.move in board.legal_moves()
    assert seconds / 2 <= best.nodes <= seconds


@pytest.mark.parametrize(
    ("rules", "name"),
    [(Pegs, "beam"), (judged(Shells), "expectimax"), (Kingmaker, "Monte Carlo tree")],
)
def test_the_search_is_named(rules, name):
    assert search_name(after(rules()).position()) == f"{name} search"
