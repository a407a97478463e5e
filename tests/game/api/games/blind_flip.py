from collections import Counter

from game.api import BLACK, NOBODY, RED, SEATS, Outcome, Side, SimpleGame, Squares, Token

BOARD = Squares(4, 2)


class BlindFlip(SimpleGame):
    """Turn a piece over, or take a neighbour with yours. The first piece turned is your colour."""

    name = "blind-flip"
    layout = BOARD
    kinds = (Token("man", letter="兵"), Token("back", grooves=3))
    colours = (RED, BLACK)

    def setup(self, state):
        state.notes = {"turning": "", "red": -1, "first": 4, "second": 4}
        for point in BOARD.points:
            state.put(point, "back", NOBODY)

    def colour_played(self, state, seat):
        red = state.notes["red"]
        return NOBODY if red < 0 else Side.FIRST if seat == red else Side.SECOND

    def odds(self, state):
        if point := state.notes["turning"]:
            return +Counter({f"{point}={side.word}": state.notes[side.word] for side in Side})
        return None

    def moves(self, state):
        yield from state.owned(NOBODY)
        if (own := self.colour_played(state, state.turn)) is not NOBODY:
            for origin in state.owned(own):
                for target in BOARD.neighbours[origin]:
                    if state.owner(target) is own.other:
                        yield f"{origin}x{target}"

    def play(self, state, move):
        if "x" in move:
            state.move(*move.split("x"))
        elif "=" in move:
            point, colour = move.split("=")
            state.put(point, "man", Side[colour.upper()])
            state.notes[colour] -= 1
            state.notes["turning"] = ""
            if state.notes["red"] < 0:
                state.notes["red"] = int(state.turn if colour == "first" else state.turn.other)
        else:
            state.notes["turning"] = move
            return
        state.end_turn()

    def outcome(self, state):
        if any(self.moves(state)):
            return None
        men = [len(state.owned(self.colour_played(state, seat))) for seat in SEATS[:2]]
        return Outcome.ranked(men, "More men left")
