"""The rules of Hex. It has no evaluation, so Monte Carlo search plays it."""

from collections.abc import Sequence
from pathlib import Path
from types import MappingProxyType

from game.api import BLUE, RED, GuidePage, Move, Outcome, Side, SimpleGame, State, Text, Variant
from plugins.hex.board import Rhombus
from plugins.hex.guide import pages

SIZES = (9, 11, 7)
BOARDS = {f"{n}x{n}": Rhombus(n) for n in SIZES}


def may_swap(state: State) -> bool:
    return len(state.pieces) == 1 and state.turn is Side.SECOND


class Hex(SimpleGame):
    name = "hex"
    title = Text("Hex")
    tagline = Text("Join your two edges")
    variants = tuple(Variant(f"{n}x{n}", Text("{n} × {n}", n=n)) for n in SIZES)
    colours = (RED, BLUE)
    buttons = MappingProxyType({"swap": Text("Swap")})
    captures = False
    can_flip = False
    locale_folder = Path(__file__).parent / "locale"

    def layout_for(self, variant: str) -> Rhombus:
        return BOARDS[variant]

    def moves(self, state: State) -> list[Move]:
        return [*state.empty(), "swap"] if may_swap(state) else state.empty()

    def play(self, state: State, move: Move) -> None:
        if move == "swap":
            board = BOARDS[state.variant]
            column, row = board.coordinates[state.pieces.popitem()[0]]
            move = board.columns[row][column]
        state.put(move, "stone")
        state.end_turn()

    def outcome(self, state: State) -> Outcome | None:
        last_mover = state.turn.other
        if self.has_joined(state, last_mover):
            return Outcome.win(last_mover, Text("A chain joins both edges"))
        return None

    def has_joined(self, state: State, side: Side) -> bool:
        board = BOARDS[state.variant]
        start, *_, goal = board.rows if side is Side.FIRST else board.columns
        unreached = set(state.owned(side))
        frontier = unreached.intersection(start)
        while frontier:
            if not frontier.isdisjoint(goal):
                return True
            unreached -= frontier
            frontier = unreached.intersection(p for at in frontier for p in board.neighbours[at])
        return False

    def status_line(self, state: State) -> Text | None:
        return Text("Reply, or swap and take that stone") if may_swap(state) else None

    def guide(self, variant: str) -> Sequence[GuidePage]:
        return pages(BOARDS[variant])
