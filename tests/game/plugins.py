"""Small games that the tests of the plugin contract share."""

import shutil
import textwrap
from importlib.metadata import entry_points
from itertools import pairwise

from game.api import DIAGONAL, STRAIGHT, Outcome, Side, SimpleGame, Squares, Token
from tests.conftest import ROOT

EXAMPLES = ROOT / "examples"
SHELF = sorted(entry.name for entry in entry_points(group="riverjump.shelf"))
BUNDLED = ["checkers", "xiangqi", *SHELF]
SAMPLES = ROOT / "tests" / "game" / "api" / "games"  # small games with seats, chance and secrets
NOUGHTS = """
from game.api import *

class Noughts(SimpleGame):
    layout = Squares(3, 3)
    lines = layout.runs(3)

    def moves(self, state):
        return state.empty()

    def play(self, state, move):
        state.put(move, "stone")
        state.end_turn()

    def outcome(self, state):
        stones = set(state.owned(state.turn.other))
        if any(map(stones.issuperset, self.lines)):
            return Outcome.win(state.turn.other, "Three in a row")
        return None if state.empty() else Outcome.draw("The board is full")
"""


def noughts(body=""):
    """The source of a game `changed`, whose class is noughts and crosses with this body."""
    indented = textwrap.indent(textwrap.dedent(body), "    ")
    return f"{NOUGHTS}\nclass Changed(Noughts):\n{indented}\n    pass\n"


def drop_in(home, name, source=None):
    """Puts a file into the plugins folder: an example, unless its source is given."""
    path = home / "plugins" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if source is None:
        shutil.copy(EXAMPLES / name, path)
    else:
        path.write_text(source, encoding="utf-8")
    return path


class Medley(SimpleGame):
    """Every kind of move at once. A man steps, or hops on as far as it likes and takes what it hops
    over, which gives another turn. On the far row it becomes a tower or a bishop."""

    layout = Squares(5, 5, chequered=True)
    kinds = (Token("man"), Token("tower", letter="T"), Token("bishop", letter="B"))

    def setup(self, state):
        for side in Side:
            for point in self.layout.rows[-side][::2]:
                state.put(point, "man", side)

    def moves(self, state):
        yield "pass"
        for origin in state.owned(state.turn):
            ways = DIAGONAL if state.pieces[origin].kind == "bishop" else STRAIGHT
            for target in filter(None, (self.layout.step(origin, way) for way in ways)):
                if target not in state.pieces:
                    crowned = target in self.layout.rows[state.turn - 1]
                    promotes = crowned and state.pieces[origin].kind == "man"
                    for choice in ("=tower", "=bishop") if promotes else ("",):
                        yield f"{origin}-{target}{choice}"
            yield from self.hops(state, [origin], set())

    def hops(self, state, path, taken):
        for over, target, *_ in (ray for ray in self.layout.rays[path[-1]] if len(ray) > 1):
            is_prey = state.owner(over) is state.turn.other and over not in taken
            if is_prey and target not in state.pieces:
                yield "x".join([*path, target])
                yield from self.hops(state, [*path, target], {*taken, over})

    def play(self, state, move):
        path, _, kind = move.partition("=")
        if "x" in path:
            points = path.split("x")
            for start, end in pairwise(points):
                del state.pieces[next(ray[0] for ray in self.layout.rays[start] if end in ray)]
            state.move(points[0], points[-1])
            return
        if path != "pass":
            state.move(*path.split("-"))
        if kind:
            state.put(path[-2:], kind)
        state.end_turn()

    def outcome(self, state):
        for side in Side:
            if not state.owned(side):
                return Outcome.win(side.other, "All are taken")
        return None

    def evaluate(self, state):
        return 100 * (len(state.owned(state.turn)) - len(state.owned(state.turn.other)))
