import io

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import (
    AmbiguousMoveError,
    BadRecord,
    Choice,
    Graph,
    Hexagons,
    IllegalMoveError,
    Intersections,
    InvalidPositionError,
    Node,
    Outcome,
    Piece,
    Record,
    Result,
    Side,
    SimpleGame,
    Squares,
    State,
    Text,
)
from game.api.view import Look
from game.ui.toolkit.theme import THEMES
from tests.game.plugins import Medley

GAME = Medley()


def board(fen=None):
    return GAME.board("standard", fen)


@pytest.mark.parametrize(
    ("move", "route"),
    [
        ("pass", ()),
        ("c3", ("c3",)),
        ("a1-a2", ("a1", "a2")),
        ("a1xa3xc3", ("a1", "a3", "c3")),
        ("a4-a5=tower", ("a4", "a5")),
    ],
)
def test_a_move_spells_its_taps(move, route):
    assert board().routes(move) == (route,)


def test_points_that_begin_alike_or_with_an_x_are_told_apart():
    class Wide(Medley):
        layout = Squares(26, 12)

    assert Wide().board("standard").routes("x1xx12-a10") == (("x1", "x12", "a10"),)


def test_a_choice_of_piece_shows_the_piece():
    choice = board("first man:a4 man:e5").choice("a4-a5=tower")
    assert (str(choice.text), choice.piece) == ("Tower", Piece(Side.FIRST, "tower"))
    assert board().choice("pass") == Choice(Text("Pass"))


@pytest.mark.parametrize("typed", ["a1xa3", " A1XA3 ", "a1a3", "a1-a3", "a1 a3"])
def test_a_move_may_be_typed_loosely(typed):
    assert board("first man:a1 man:a2,e5").parse(typed) == "a1xa3"


def test_a_typed_promotion_needs_its_choice():
    with pytest.raises(AmbiguousMoveError, match="a4-a5=tower, a4-a5=bishop"):
        board("first man:a4 man:e5").parse("a4a5")


def test_an_illegal_move_changes_nothing():
    start = board()
    with pytest.raises(IllegalMoveError):
        start.push("a1-a5")
    assert start.fen() == "first man:a1,c1,e1 man:a5,c5,e5"


def test_a_position_that_stands_three_times_is_a_draw():
    game = board()
    for _ in range(3):
        game.push("pass")
        assert game.outcome() is None
    game.push("pass")
    assert (game.outcome().result, game.outcome().reason) == (Result.DRAW, "repetition")


def test_the_reason_of_an_outcome_leaves_out_its_figures():
    assert Outcome.draw("Level at 32 discs!").reason == "level_at_discs"
    assert Outcome.win(Side.FIRST, Text("{n} in a row", n=5)).reason == "in_a_row"


WORDS = st.text("aZ09 '\"=:,/%-\n象")


@given(st.dictionaries(WORDS.filter(bool), st.integers() | WORDS), st.sampled_from(Side))
def test_any_notes_survive_as_text(notes, turn):
    pieces = {"a1": Piece(Side.FIRST, "tower"), "b1": Piece(Side.FIRST, "man")}
    state = State(GAME.layout, "standard", turn, pieces, notes)
    assert board(state.fen()).state == state


def test_notes_that_are_used_up_do_not_come_back_with_the_text():
    class Rights(Medley):
        def setup(self, state):
            super().setup(state)
            state.notes["castling"] = 1

        def play(self, state, move):
            state.notes.clear()

    game = Rights()
    played = game.board("standard")
    played.push("pass")
    assert game.board("standard", played.fen()).state.notes == {}
    assert game.board("standard", "first man:a1 man:e5").state.notes == {"castling": 1}


def test_a_position_may_be_typed_loosely():
    assert board(' "Second  MAN: A1, c1 / tower:b2\tman:e5"\r\n').fen() == (
        "second man:a1,c1/tower:b2 man:e5"
    )


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("", "written like this: first man:a1"),
        ("first man:z9 -", "'z9'"),
        ("first dragon:a1 -", "'dragon'"),
        ("first man:a1 man:a1", "two pieces stand on a1"),
        ("first - - score=high", "'score=high'"),
    ],
)
def test_a_bad_position_names_its_cause(fen, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        board(fen)


def test_a_position_that_the_rules_trip_over_is_refused():
    class Royal(Medley):
        def outcome(self, state):
            return None if state.pieces["a1"] else Outcome.draw("No king")

    with pytest.raises(InvalidPositionError, match="KeyError: 'a1'"):
        Royal().board("standard", "first man:b1 man:b5")


def test_the_docstring_is_the_guide_and_the_class_gives_the_names():
    class PawnRace(Medley):
        """One line
        and its end.

        Another {paragraph}."""

    game = PawnRace()
    assert (game.name, str(game.title)) == ("pawnrace", "Pawn Race")
    assert str(game.guide("standard")[0].body) == "One line and its end.\nAnother {paragraph}."


def test_grids_know_their_geometry():
    squares = Squares(4, 3, without=["c1"])
    assert squares.rows[0] == ("a1", "b1", "d1")
    assert (squares.step("a1", (1, 2)), squares.step("a1", (-1, 0))) == ("b3", None)
    assert squares.ray("a1", (1, 0)) == ("b1",)
    assert squares.places["a1"][1] > squares.places["a3"][1]
    assert set(Intersections(3, 3).neighbours["b2"]) == {"a2", "c2", "b1", "b3"}
    assert len(Squares(7, 6).runs(4)) == 69  # as in Connect Four
    assert set(Hexagons(3, 3).neighbours["b2"]) == {"a2", "c2", "b1", "b3", "c1", "a3"}
    assert len(Hexagons.hexagon(5).points) == 61


def test_a_graph_is_scaled_to_its_nearest_points():
    graph = Graph({"a": (0, 0), "b": (50, 0), "c": (50, 100)}, ["abc"])
    assert graph.places["c"][1] - graph.places["b"][1] == pytest.approx(2)
    assert graph.neighbours == {"a": ("b",), "b": ("a", "c"), "c": ("b",)}
    with pytest.raises(ValueError, match="'z'"):
        Graph({"a": (0, 0)}, ["az"])


class Numbers(SimpleGame):
    """Its moves look like results and move numbers."""

    layout = Graph({"0": (0, 0), "1": (1, 0), "2": (2, 0)})
    repetitions = None

    def moves(self, state):
        return ["1-0", "0-1", "2", "Swap"]

    def play(self, state, move):
        state.end_turn()

    def outcome(self, state):
        return None


def read(game, text):
    return list(game.formats()[0].read(io.BytesIO(text.encode())))


def test_the_plain_format_keeps_moves_that_look_like_results():
    game = Numbers()
    record = Record(
        "numbers", "standard", "second - -", tags={"Event": 'A "b"'}, result=Result.DRAW
    )
    record.root.children = [Node("1-0", [Node("2", comment="so")]), Node("Swap")]
    (again,) = read(game, game.formats()[0].write(record))
    assert (again.moves(), again.fen, again.tags) == (["1-0", "2"], record.fen, record.tags)
    assert (again.result, again.root.children[1].move) == (Result.DRAW, "Swap")
    assert again.root.children[0].children[0].comment == "so"


def test_the_plain_format_reads_a_file_as_people_type_it():
    text = '\ufeffOur games\r\n\r\n[game "Medley"]\r\n1.A1-A2, pass\r\n2. a2a3 1-0\r\n'
    (record,) = read(GAME, text)
    assert (record.moves(), record.result) == (["a1-a2", "pass", "a2-a3"], Result.FIRST)


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ('[Riverjump "2"] [Game "medley"]', "newer version"),
        ('[Game "go"]', "says 'go', not 'medley'"),
        ('[Game "medley"] [Variant "giant"]', "unknown variant 'giant'"),
    ],
)
def test_the_plain_format_refuses_what_is_not_for_it(tags, cause):
    (bad,) = read(GAME, f"{tags}\n1. pass *")
    assert isinstance(bad, BadRecord)
    assert cause in str(bad.text)


def test_no_piece_covers_a_name_on_a_graph():
    class Marked(Medley):
        layout = Graph({"top": (1, 0), "b": (0, 1.7), "c": (2, 1.7)}, [["top", "b", "c", "top"]])

        def setup(self, state):
            pass

    def painted(is_marked):
        Marked.layout.is_marked = is_marked
        view = Marked().view("standard", Look(next(iter(THEMES.values())), "standard"))
        return pygame.surfarray.array3d(view.paint_board(100, flipped=False))

    inked = np.argwhere((painted(True) != painted(False)).any(axis=2)) / 100
    gaps = np.min([np.hypot(*(inked - at).T) for at in Marked.layout.places.values()], axis=0)
    names = gaps[gaps > 0.1]  # the rest are the dots
    assert len(names) > 50
    assert names.min() > Marked.layout.piece_size / 2
