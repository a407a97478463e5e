from game.api import Outcome, SimpleGame, Squares, Token

TRACK = Squares(10, 1)


class DiceRace(SimpleGame):
    """Roll the die, and move one of your two men so far. Bring both to the end to win."""

    name = "dice-race"
    layout = TRACK
    kinds = (Token("man"),)
    player_counts = (2, 3, 4)
    captures = False

    def setup(self, state):
        state.notes["die"] = 0
        for seat in state.seats:
            state.add("a1", "man", seat, count=2)

    def odds(self, state):
        return None if state.notes["die"] else {"1": 1, "2": 2, "3": 1}

    def moves(self, state):
        for index, point in enumerate(TRACK.points[:-1]):
            if (state.turn, "man") in state.stack(point):
                yield f"{point}-{TRACK.points[min(index + state.notes['die'], 9)]}"

    def play(self, state, move):
        if not state.notes["die"]:
            state.notes["die"] = int(move)
            return
        origin, target = move.split("-")
        stack = list(state.stack(origin))
        stack.remove((state.turn, "man"))
        state.set_stack(origin, stack)
        state.add(target, "man")
        state.notes["die"] = 0
        state.end_turn()

    def outcome(self, state):
        home = [state.stack("j1").count((seat, "man")) for seat in state.seats]
        return Outcome.ranked(home, "Both men are home") if 2 in home else None

    def dice(self, state):
        return [state.notes["die"]] if state.notes["die"] else []
