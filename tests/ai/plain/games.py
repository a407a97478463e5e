"""Small games for the searches, each with one thing to get right."""

from ai.levels import LEVELS
from ai.limits import Limits
from ai.player import Player
from game.api import (
    HIDDEN,
    STRAIGHT,
    Board,
    Intersections,
    Outcome,
    Side,
    SimpleGame,
    Squares,
    load_game,
)
from tests.conftest import ROOT


def sample(name):
    return load_game(ROOT / "tests" / "game" / "api" / "games" / f"{name}.py")


class Five(SimpleGame):
    layout = Intersections(15, 15)
    runs = layout.runs(5)

    def moves(self, state):
        return state.empty()

    def play(self, state, move):
        state.put(move, "stone")
        state.end_turn()

    def outcome(self, state):
        if any(map(set(state.owned(state.turn.other)).issuperset, self.runs)):
            return Outcome.win(state.turn.other, "A row")
        return None if state.empty() else Outcome.draw("The board is full")


class Four(Five):
    """A move is a column's top point, so it does not name where the stone lands."""

    layout = Squares(7, 6)
    runs = layout.runs(4)

    def moves(self, state):
        return [point for point in self.layout.rows[-1] if point not in state.pieces]

    def play(self, state, move):
        column = self.layout.columns[self.layout.coordinates[move][0]]
        super().play(state, next(point for point in column if point not in state.pieces))


class Three(Five):
    layout = Squares(3, 3)
    runs = layout.runs(3)


class Wager(SimpleGame):
    """The first seat picks a bag, and wins if chance draws gold from it."""

    layout = Squares(1, 1)
    player_counts = (2, 1, 6)
    bags = {  # noqa: RUF012
        "many": {"gold": 1, "gilt": 1, "golden": 1, "lead": 7},
        "heavy": {"gold": 8, "lead": 1, "tin": 1},
    }

    def moves(self, state):
        return list(self.bags)

    def odds(self, state):
        return self.bags.get(state.notes.get("bag"))

    def play(self, state, move):
        state.notes["drawn" if state.notes else "bag"] = move

    def outcome(self, state):
        if "drawn" not in state.notes:
            return None
        if state.notes["drawn"].startswith("g"):
            return Outcome.win(Side.FIRST, "Gold")
        return Outcome.win(Side.SECOND, "No gold") if state.seats[1:] else Outcome.loss("No gold")


class Kingmaker(SimpleGame):
    """The second seat is not out to harm the first, but to do well itself."""

    layout = Squares(1, 1)
    player_counts = (3,)
    ends = {  # noqa: RUF012
        "wary-left": (1, 0, 2),
        "wary-right": (1, 2, 0),
        "bold-left": (2, 1, 0),
        "bold-right": (1, 0, 9),
        "bold-back": (0, 0, 9),
    }

    def moves(self, state):
        begun = state.notes.get("line")
        return [end for end in self.ends if end.startswith(begun)] if begun else ["wary", "bold"]

    def play(self, state, move):
        state.notes["line"] = move
        state.end_turn()

    def outcome(self, state):
        scores = self.ends.get(state.notes.get("line"))
        return scores and Outcome.ranked(scores, "Points")


class Shells(SimpleGame):
    """Name the shell that hides the pea. It is under the left one three times in four."""

    layout = Squares(1, 1)

    def setup(self, state):
        state.notes["pea"] = "left"

    def moves(self, state):
        return ["right", "left"]

    def play(self, state, move):
        state.notes["named"] = move

    def outcome(self, state):
        if "named" in state.notes:
            return Outcome.win(Side(state.notes["named"] != state.notes["pea"]), "The pea")
        return None

    def conceal(self, state, seat):
        state.notes["pea"] = HIDDEN

    def fill_in(self, state, random):
        state.notes["pea"] = random.choice(["left", "left", "left", "right"])


class Pegs(SimpleGame):
    """Peg solitaire on the English board."""

    layout = Squares(7, 7, without=[f"{x}{y}" for x in "abfg" for y in (1, 2, 6, 7)])
    player_counts = (1,)

    def __init__(self):
        rays = ((p, *self.layout.ray(p, way)) for p in self.layout.points for way in STRAIGHT)
        self.hops = {f"{ray[0]}x{ray[2]}": ray[:3] for ray in rays if len(ray) > 2}

    def setup(self, state):
        for point in self.layout.points:
            if point != "d4":
                state.put(point, "stone")

    def moves(self, state):
        pegs = state.pieces
        hops = self.hops.items()
        return (move for move, (a, b, c) in hops if a in pegs and b in pegs and c not in pegs)

    def play(self, state, move):
        origin, over, target = self.hops[move]
        state.move(origin, target)
        del state.pieces[over]

    def outcome(self, state):
        if len(state.pieces) == 1:
            return Outcome.win(state.turn, "One peg is left")
        return None if any(self.moves(state)) else Outcome.loss("No peg can jump")


def judged(rules):
    """The same game with an evaluation that says nothing."""
    return type(rules.__name__, (rules,), {"evaluate": lambda self, state: 0})


def think(board, nodes=1500, level="grandmaster", **options):
    """The best lines of a new player, who remembers nothing."""
    position = board.position() if isinstance(board, Board) else board
    player = Player(threads=1, megabytes=1)
    return player.analyse(position, LEVELS[level], Limits(nodes=nodes), **options)


def after(game, moves="", fen=None):
    board = game.board(game.variant().name, fen)
    for move in moves.split():
        board.push(move)
    return board
