"""In seeded games, every roll leads to the same positions here as in OpenSpiel."""

import os
import re
from random import Random

import pytest

from game.api import Side
from plugins.backgammon import GAME

pyspiel = pytest.importorskip("pyspiel")
GAMES = int(os.environ.get("RIVERJUMP_ORACLE_GAMES", "3"))


def our_plays(state, found, seen):
    """The positions at the end of the turn, by where their men stand."""
    if GAME.outcome(state) or not state.notes["left"]:
        points = [str(24 - index) for index in range(24)]
        men = (state.count(at) * (state.owner(at) is side) for side in Side for at in points)
        found[tuple(men)] = state
    elif (fen := state.fen()) not in seen:
        seen.add(fen)
        for move in GAME.moves(state):
            GAME.play(after := state.copy(), move)
            our_plays(after, found, seen)
    return found


def their_plays(state, found):
    if state.is_terminal() or state.is_chance_node():
        found[tuple(state.board(side, index) for side in (0, 1) for index in range(24))] = state
    else:
        for action in state.legal_actions():
            their_plays(state.child(action), found)
    return found


@pytest.mark.parametrize("seed", range(GAMES))
def test_the_legal_plays_and_the_result_are_openspiels(seed):
    random, ours = Random(seed), GAME.board("standard").state
    theirs = pyspiel.load_game("backgammon", {"scoring_type": "enable_gammons"}).new_initial_state()
    while not theirs.is_terminal():
        theirs.apply_action(random.choice(theirs.legal_actions()))
        dice = sorted(re.search(r"Dice: (\d)(\d)", str(theirs)).groups(), reverse=True)
        is_blacks_opening = not ours.notes["roll"] and theirs.current_player() == 1
        GAME.play(ours, ":".join(dice[::-1] if is_blacks_opening else dice))
        assert ours.turn == theirs.current_player()
        mine, others = our_plays(ours, {}, set()), their_plays(theirs, {})
        assert mine.keys() == others.keys(), ours.fen()
        chosen = random.choice(sorted(mine))
        ours, theirs = mine[chosen], others[chosen]
    outcome = GAME.outcome(ours)
    assert theirs.returns()[outcome.result.winner] == outcome.stake
