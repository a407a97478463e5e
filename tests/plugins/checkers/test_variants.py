"""The boards, and how the variants describe themselves."""

import pytest

from game.api import InputError
from plugins.checkers import GAME
from plugins.checkers.variants import RULES


def test_the_first_player_sits_at_the_bottom_with_a_dark_corner_on_the_left():
    corners = {"english": "4", "international": "46", "russian": "a1"}
    for variant, corner in corners.items():
        assert RULES[variant].squares[corner] == (0, RULES[variant].size - 1)
        assert GAME.board(variant).pieces()[corner].side == 0


def test_the_mirrored_boards_are_numbered_from_opposite_corners():
    italian, spanish = RULES["italian"], RULES["spanish"]
    assert [italian.squares[n] for n in ("1", "5", "32")] == [(0, 0), (1, 1), (7, 7)]
    assert [spanish.squares[n] for n in ("1", "5", "32")] == [(7, 7), (6, 6), (0, 0)]
    assert (italian.spellings["h1"], spanish.spellings["h1"]) == ("32", "1")
    assert GAME.board("italian").fen() == GAME.board("italian", "W:W21-32:B1-12").fen()
    assert GAME.board("spanish").fen() == GAME.board("spanish", "W:W1-12:B21-32").fen()


@pytest.mark.parametrize("variant", RULES)
def test_the_examples_in_errors_are_sound(variant):
    board = GAME.board(variant)
    with pytest.raises(InputError, match="such as") as move:
        board.parse("?")
    assert str(move.value).split()[-1] in board.legal_moves()
    with pytest.raises(InputError, match="look like") as position:
        GAME.board(variant, "?")
    assert GAME.board(variant, str(position.value).split()[-1]).legal_moves()


def test_black_starts_only_in_the_english_games():
    starts = [str(variant.sides[0]) for variant in GAME.variants]
    assert starts == ["Black", "Black", "White", "White", "White", "White", "White"]
    assert [GAME.player_tags(variant.name)[0] for variant in GAME.variants] == starts


def test_traits_share_their_topics_and_tell_every_variant_apart():
    assert len({tuple(topic for topic, _ in variant.traits) for variant in GAME.variants}) == 1
    assert len({variant.traits for variant in GAME.variants}) == len(RULES)
