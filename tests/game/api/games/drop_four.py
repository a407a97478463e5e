from game.api import RED, YELLOW, Outcome, SimpleGame, Squares

BOARD = Squares(5, 4)
RUNS = BOARD.runs(4)


class DropFour(SimpleGame):
    """Tap a column to drop a stone. Four in a row win."""

    name = "drop-four"
    layout = BOARD
    colours = (RED, YELLOW)
    can_flip = captures = False

    def moves(self, state):
        free = ([point for point in column if not state.count(point)] for column in BOARD.columns)
        return [points[0] for points in free if points]

    def taps_for(self, state, move):
        column = BOARD.columns[BOARD.coordinates[move][0]]
        return [(move,), *((point,) for point in column if point != move)]

    def refusal(self, state, taps):
        return "That column is full"

    def play(self, state, move):
        state.put(move, "stone")
        state.end_turn()

    def outcome(self, state):
        if any(all(state.owner(point) is state.turn.other for point in run) for run in RUNS):
            return Outcome.win(state.turn.other, "Four in a row")
        return None if state.empty() else Outcome.draw("The board is full")
