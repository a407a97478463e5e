"""The rules of backgammon, with gammons and without the cube.

A roll such as `3:1` is a move of chance, and each die that is played is a move of its own. The
note `roll` holds the last roll, and `left` the dice that are still to be played.
"""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

from game.api import (
    BLACK,
    WHITE,
    Die,
    GuidePage,
    InvalidPositionError,
    Move,
    Outcome,
    Route,
    Side,
    SimpleGame,
    State,
    Text,
    Token,
)
from plugins.backgammon.board import BAR, HOME, MEN, OFF, TRACKS, Tables, count_men, pips
from plugins.backgammon.guide import PAGES
from plugins.backgammon.steps import legal_steps, steps

START = {24: 2, 13: 5, 8: 3, 6: 5}
FACES = list(product(range(1, 7), repeat=2))
ROLLS = {f"{high}:{low}": 1 if high == low else 2 for high, low in FACES if high >= low}
OPENING_ROLLS = {f"{white}:{black}": 1 for white, black in FACES if white != black}


def dice_left(state: State) -> tuple[int, ...]:
    return tuple(map(int, str(state.notes["left"])))


def is_opening(state: State) -> bool:
    return not state.notes["roll"] and all(
        men[at] == count for men in count_men(state) for at, count in START.items()
    )


class Backgammon(SimpleGame):
    name = "backgammon"
    title = Text("Backgammon")
    tagline = Text("Roll the dice and race for home")
    layout = Tables()
    kinds = (Token("man", title=Text("Checker"), grooves=2),)
    colours = (WHITE, BLACK)
    captures = False
    locale_folder = Path(__file__).parent / "locale"

    def setup(self, state: State) -> None:
        state.notes = {"roll": "", "left": ""}
        for side, (at, count) in product(Side, START.items()):
            state.add(TRACKS[side][at], "man", side, count)

    def odds(self, state: State) -> dict[Move, int] | None:
        return None if state.notes["left"] else OPENING_ROLLS if is_opening(state) else ROLLS

    def moves(self, state: State) -> list[Move]:
        track, found = TRACKS[state.turn], legal_steps(*count_men(state), dice_left(state))
        return [f"{track[origin]}-{track[target]}" for origin, target in found] or ["pass"]

    def play(self, state: State, move: Move) -> None:
        if ":" in move:
            one, other = move.split(":")
            if is_opening(state):  # each rolls one die, and the higher begins with both
                state.turn = Side.FIRST if one > other else Side.SECOND
            roll = one * 4 if one == other else one + other
            state.notes = {"roll": roll, "left": roll}
            return
        left = ""
        if move != "pass":
            origin, target = move.split("-")
            if state.owner(target) is state.turn.other:
                state.add(TRACKS[state.turn.other][BAR], "man", state.take(target).side)
            state.add(target, state.take(origin).kind)
            distance = TRACKS[state.turn].index(origin) - TRACKS[state.turn].index(target)
            die = min(die for die in dice_left(state) if die >= distance)
            left = str(state.notes["left"]).replace(str(die), "", 1)
        state.notes["left"] = left
        if not (left and legal_steps(*count_men(state), dice_left(state))):
            state.notes["left"] = ""
            state.end_turn()

    def outcome(self, state: State) -> Outcome | None:
        for side in Side:
            if state.count(TRACKS[side][OFF]) == MEN:
                if state.count(TRACKS[side.other][OFF]):
                    return Outcome.win(side, Text("All fifteen men are off"))
                return Outcome.win(side, Text("A gammon, which counts double"), stake=2)
        return None

    def validate(self, state: State) -> None:
        own, foes = count_men(state)
        is_mixed = any(len(set(state.stack(point))) > 1 for point in state.beneath)
        if is_mixed or not sum(own) == sum(foes) == sum(map(state.count, state.pieces)) / 2 == MEN:
            raise InvalidPositionError(Text("each side needs 15 men, on points of its own"))
        roll, left = (sorted(str(state.notes[name])) for name in ("roll", "left"))
        rolls = [[], *(sorted(f"{a}{b}" * (1 + (a == b))) for a, b in FACES)]
        if roll not in rolls or any(left.count(die) > roll.count(die) for die in left):
            raise InvalidPositionError(Text("the dice are written like this: roll='31' left='1'"))

    def evaluate(self, state: State) -> float:
        from plugins.backgammon.evaluation import lead  # the network is slow to import

        return lead(*count_men(state))

    def dice(self, state: State) -> list[Die]:
        roll, left = str(state.notes["roll"]), str(state.notes["left"])
        return [
            Die(int(face), spent=roll[index:].count(face) > left.count(face))
            for index, face in enumerate(roll)
        ]

    def status_line(self, state: State) -> Text:
        white, black = map(pips, count_men(state)[:: 1 if state.turn is Side.FIRST else -1])
        return Text("Pips: White {white} · Black {black}", white=white, black=black)

    def refusal(self, state: State, taps: Route) -> Text | None:
        track, (own, foes), dice = TRACKS[state.turn], count_men(state), dice_left(state)
        if state.owner(taps[0]) is not state.turn or not set(taps) <= set(track):
            return None
        origin, target = track.index(taps[0]), track.index(taps[-1])
        if own[BAR] and origin != BAR:
            return Text("Your man on the bar must come in first")
        possible = {step for die in dice for step in steps(own, foes, die)}
        if any(step[: len(taps)] == (origin, target)[: len(taps)] for step in possible):
            return Text("Play both dice if you can, or else the higher")
        if target >= origin:
            return Text("Men move only toward their home") if target > origin else None
        if target == OFF and any(own[HOME + 1 :]):
            return Text("Bring all your men home before you bear off")
        if target != OFF and foes[BAR - target] > 1:
            return Text("Two men or more close a point")
        return Text("Move by the number on one die at a time")

    def guide(self, variant: str) -> Sequence[GuidePage]:
        return PAGES
