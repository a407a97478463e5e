import pytest

from game.api import Board, Game, Notation, Outcome, Piece, Side, Squares, Stone, Text
from game.api.testing import BrokenPromiseError, check_plugin
from game.api.testing import breach as promises
from game.catalog import Catalog
from tests.game.plugins import Medley, drop_in, noughts

STRIP = Squares(6, 1)


class StripBoard(Board):
    """The full contract, in plain Python: the sides fill a strip in turn."""

    def __init__(self, fen):
        self.line = fen.split()[1:] if fen else []

    turn = property(lambda self: Side(len(self.line) % 2))

    def pieces(self):
        return {point: Piece(Side(ply % 2), "stone") for ply, point in enumerate(self.line)}

    def legal_moves(self):
        return [point for point in STRIP.points if point not in self.line]

    def routes(self, move):
        return [(move,)]

    def push(self, move):
        self.line.append(move)

    def pop(self):
        self.line.pop()

    def outcome(self):
        return None if self.legal_moves() else Outcome.draw("Full")

    def fen(self):
        return " ".join(["strip", *self.line])


class Strip(Game):
    name, title, notations = "strip", Text("Strip"), (Notation("plain", Text("Plain")),)

    def __init__(self, **methods):
        self._board = type("Changed", (StripBoard,), methods)

    def board(self, variant, fen=None):
        return self._board(fen)

    def view(self, variant, look):
        from game.api.simple.view import LayoutView

        return LayoutView(look, STRIP, [Stone("stone")])


def breach(plugin):
    with pytest.raises(BrokenPromiseError) as caught:
        check_plugin(plugin)
    return caught.value.promise, " ".join(caught.value.moves)


@pytest.mark.parametrize(
    "game", [*Catalog.installed().games(), Medley(), Strip()], ids=lambda game: game.name
)
def test_a_sound_game_passes(game):
    tallies = check_plugin(game, games=1)
    assert [tally.variant for tally in tallies] == [variant.name for variant in game.variants]
    assert all(tally.plies > 3 for tally in tallies)


@pytest.mark.parametrize(
    ("methods", "promise", "moves"),
    [
        (
            {"pop": lambda self: self.line.pop(0 if self.line == ["c1", "e1"] else -1)},
            promises.UNDO,
            "c1 e1",
        ),
        ({"notate": lambda self, move, _: move.replace("f", "e")}, promises.NOTATION, "f1"),
        ({"routes": lambda self, move: [("a1",) if self.line else ("z9",)]}, promises.TAPS, ""),
        ({"routes": lambda self, move: []}, promises.TAPS, ""),
        (
            {"fen": lambda self: " ".join(["strip", *self.line]).removesuffix(" d1")},
            promises.FEN,
            "d1",
        ),
        ({"pieces": lambda self: {"a1": Piece(Side.FIRST, "dragon")}}, promises.VIEW, ""),
    ],
)
def test_a_faulty_board_is_shown_by_its_shortest_line(methods, promise, moves):
    assert breach(Strip(**methods)) == (promise, moves)


@pytest.mark.parametrize(
    ("body", "promise", "plies"),
    [
        ("def outcome(self, state): return None", promises.STUCK, 9),
        (
            "def moves(self, state): return state.empty()[len(state.pieces) // 2 * 9:]",
            promises.STUCK,
            2,
        ),
        ("def moves(self, state): return [*state.empty(), 'a1-z9']", promises.TAPS, 0),
        ("def moves(self, state): return ['a1 a2']", promises.SPELLING, 0),
        ("def moves(self, state): return state.empty() * 2", promises.SPELLING, 0),
        (
            "def evaluate(self, state): return len(state.notes.setdefault('a', ''))",
            promises.QUESTION,
            0,
        ),
        ("def evaluate(self, state): return 1 / (len(state.pieces) - 3)", promises.RAISES, 3),
        ("def play(self, state, move): state.put(move, 'dragon')", promises.RAISES, 1),
        ("def outcome(self, state): return state.owner('b2')", promises.RAISES, 1),
        (
            """
            rolls = iter(range(10**9))
            def play(self, state, move):
                super().play(state, move)
                state.notes["roll"] = next(self.rolls)
            """,
            promises.CHANCE,
            1,
        ),
    ],
)
def test_faulty_rules_are_shown_by_their_shortest_line(home, body, promise, plies):
    found, moves = breach(drop_in(home, "changed.py", noughts(body)))
    assert (found, len(moves.split())) == (promise, plies)


def test_rules_that_remember_outside_the_state_break_undo(home):
    body = """
        last = None
        def moves(self, state):
            return [point for point in state.empty() if point != self.last]
        def play(self, state, move):
            super().play(state, move)
            self.last = move
        """
    assert breach(drop_in(home, "changed.py", noughts(body)))[0] == promises.UNDO


def test_a_fault_too_deep_to_search_for_loses_its_idle_moves(home):
    body = """
        layout = Squares(5, 5)
        def outcome(self, state):
            assert not {"a1", "b2", "c3", "d4", "e5"} <= state.pieces.keys()
        """
    promise, moves = breach(drop_in(home, "changed.py", noughts(body)))
    assert (promise, sorted(moves.split())) == (promises.RAISES, ["a1", "b2", "c3", "d4", "e5"])
