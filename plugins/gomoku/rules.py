"""The rules of free-style Gomoku. The AI learns the winning rows from `outcome` by itself."""

from collections.abc import Sequence
from pathlib import Path

from game.api import GuidePage, Move, Outcome, SimpleGame, State, Stone, Text
from plugins.gomoku.board import Goban
from plugins.gomoku.guide import PAGES

BOARD = Goban(15, 15)
# A set of points is a number. Each row has a spare bit, so that no step wraps round the edge.
BITS = {point: 1 << (16 * row + column) for point, (column, row) in BOARD.coordinates.items()}
STEPS = (1, 15, 16, 17)


def has_five(stones: int) -> bool:
    for step in STEPS:
        twos = stones & stones >> step
        if twos & twos >> 2 * step & stones >> 4 * step:
            return True
    return False


class Gomoku(SimpleGame):
    name = "gomoku"
    title = Text("Gomoku")
    tagline = Text("Get five in a row")
    layout = BOARD
    kinds = (Stone("stone", title=Text("Stone")),)
    captures = False
    can_flip = False
    locale_folder = Path(__file__).parent / "locale"

    def moves(self, state: State) -> list[Move]:
        return state.empty()

    def play(self, state: State, move: Move) -> None:
        state.put(move, "stone")
        state.end_turn()

    def outcome(self, state: State) -> Outcome | None:
        last_mover = state.turn.other
        if has_five(sum(map(BITS.__getitem__, state.owned(last_mover)))):
            return Outcome.win(last_mover, Text("Five in a row"))
        if len(state.pieces) == len(BITS):
            return Outcome.draw(Text("The board is full"))
        return None

    def guide(self, variant: str) -> Sequence[GuidePage]:
        return PAGES
