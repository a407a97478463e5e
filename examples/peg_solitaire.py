"""Peg solitaire on the English board: a game for one."""

from collections.abc import Iterator

from game.api import RED, STRAIGHT, Intersections, Move, Outcome, SimpleGame, State, Stone, Text

BOARD = Intersections(7, 7, without=[column + row for column in "abfg" for row in "1267"])
CENTRE = "d4"
JUMPS = {
    f"{point}x{ray[1]}": (point, ray[0], ray[1])
    for point in BOARD.points
    for way in STRAIGHT
    if len(ray := BOARD.ray(point, way)) > 1
}


class PegSolitaire(SimpleGame):
    """Jump a peg over its neighbour into an empty hole, and take the neighbour away.

    Leave a single peg to win.
    """

    name = "peg-solitaire"
    tagline = Text("Leave one peg")
    layout = BOARD
    kinds = (Stone("peg"),)
    colours = (RED,)
    player_counts = (1,)
    captures = can_flip = False

    def setup(self, state: State) -> None:
        for point in BOARD.points:
            if point != CENTRE:
                state.put(point, "peg")

    def moves(self, state: State) -> Iterator[Move]:
        pegs = state.pieces
        for move, (origin, over, target) in JUMPS.items():
            if target not in pegs and origin in pegs and over in pegs:
                yield move

    def play(self, state: State, move: Move) -> None:
        origin, over, target = JUMPS[move]
        state.move(origin, target)
        state.take(over)

    def outcome(self, state: State) -> Outcome | None:
        left = len(state.pieces)
        if left <= 1:
            return Outcome.win(state.turn, "One peg is left")
        if any(self.moves(state)):
            return None
        return Outcome.loss(Text("{count} pegs are left", count=left), share=1 / left)

    def status_line(self, state: State) -> Text:
        return Text("Pegs: {count}", count=len(state.pieces))
