import pytest

from game.api import Result
from plugins.checkers import GAME
from tests.game.trees import outline, read_all, written

# The man on 2 reaches 18 over 6 and 14, or over 7 and 15.
FORK = '[FEN "B:W6,7,14,15,32:B2,12"] 1. 2x18 '


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("1. 11-15 22-18", "english"),
        ("1. 32-28 19-23", "international"),
        ("1. c3-d4 d6-c5", "russian"),
        ('[FEN "W:W31,27,19:B17,12,5."] *', "english"),
        ('[FEN "W:B1-20:W31-50"] *', "international"),
        ('[FEN "W:Wc3:Bb8"] *', "russian"),
        ('[FEN "W:W21-32:B1-12"] 1. c3d4', "russian"),
        ('[FEN "W:Wb6:Bc7,h6"] 1. b6:d8', "russian"),
        ('[FEN "W:Wb6:Bc7,f6"] 1. b6:d8 f6-e5', "brazilian"),  # a Russian king would go on
        ('[GameType "26,W,8,8,A0,0"] 1. c3-d4', "brazilian"),
        ("W:W31-50:B1-20", "international"),
        ("1. 21-18 12-15", "italian"),
        ("1. 22-18 11-15", "russian"),  # it fits the usual board
        ('[Bianco "a"] 1. 22-18 11-15', "italian"),
        ('[Bianco "a"] 1. 32-28 19-23', "international"),
        ("1. 10-13 22-18", "spanish"),
        ("1. 10-14 23-19 2. 14x23 28x19", "spanish"),
        ('[GameType "22"] 1. 22-18', "italian"),
        ('[GameType "22,W,8,8,N2,1"] 1. 22-18', "italian"),
        ('[GameType "24,W,8,8,N1,1"] 1. 11-15', "spanish"),
        ('[Variant "Dama italiana"] 1. 22-18', "italian"),
        ('[Variant "Spanish"] 1. 11-15', "spanish"),
    ],
)
def test_the_variant_is_the_one_that_fits(text, variant):
    assert read_all(text)[0].variant == variant


def test_a_missed_capture_is_an_error_unless_casual_is_asked_for():
    text = "1. 11-15 22-18 2. 9-13"
    assert "must capture" in outline(read_all(text))[0][2]
    assert read_all(text, ".pdn", "casual")[0].variant == "casual"


@pytest.mark.parametrize(
    ("rest", "line"),
    [("7-3", "2x9x18 7-3"), ("(2x9x18) 6-1", "2x11x18 6-1"), ("7x3", "2x9x18 7-3")],
)
def test_the_rest_of_the_game_settles_a_short_capture(rest, line):
    assert outline(read_all(FORK + rest)) == [line]


def test_a_short_capture_that_stays_ambiguous_is_reported():
    assert "2x18 could be" in outline(read_all(FORK + "32-28"))[0][2]


def test_a_plain_move_may_be_written_with_an_x():
    assert outline(read_all("1. 11-15 23x19")) == ["11-15 23-19"]


def test_a_piece_on_its_far_row_is_a_king_even_without_its_k():
    assert read_all('[FEN "W:W18,1:B30,2."] *')[0].fen == "W:WK1,18:B2,K30"


@pytest.mark.parametrize(
    ("ending", "result"),
    [("1-0", Result.FIRST), ("0-2", Result.SECOND), ("1-1", Result.DRAW), ("0-0", None)],
)
def test_results_count_from_the_side_that_starts(ending, result):
    assert read_all(f"1. 11-15 {ending}")[0].result == result


def test_a_score_of_another_system_is_kept_as_a_tag():
    (game,) = read_all('[Result "4-6"] 1. 32-28 4-6')
    assert (game.moves(), game.result, game.tags) == (["32-28"], None, {"Result": "4-6"})


def test_such_a_tag_is_written_back_beside_a_plain_result():
    (game,) = read_all(written(read_all('[Result "1+ - 1-"] 1. 32-28 1-1')[0]))
    assert (game.result, game.tags) == (Result.DRAW, {"Result": "1+ - 1-"})


def test_a_game_is_written_as_the_standard_asks():
    (game,) = read_all('[White "North"] c3-d4 f6-e5! {x} (b6-a5) d4xf6 1-0')
    assert written(game) == (
        '[GameType "25"]\n[White "North"]\n[Result "1-0"]\n\n'
        "1. c3-d4 f6-e5! {x} (1... b6-a5) 2. d4:f6 1-0\n\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        '[Variant "American/English"] [P1 "a"] [P2 "b"] 1. c3-d4 f6-g5',
        '[GameType "21,W,8,8,A0,0"] [White "a"] [Black "b"] 1. c3-d4 f6-g5',
        '[GameType "21,W,8,8,N2,0"] [White "a"] [Black "b"] [FEN "W:W21-32:B1-12"] 22-18 11-16',
        '[GameType "21,B,8,8,A1,1"] [Black "a"] [White "b"] 1. c3-d4 f6-g5',
        '[GameType "21,B,8,8,N1,0"] [Black "a"] [White "b"] 1. 11-15 22-17',
    ],
)
def test_squares_and_colours_may_be_named_another_way(text):
    (game,) = read_all(text)
    assert (game.variant, game.moves()) == ("english", ["11-15", "22-17"])
    assert game.tags == {"Black": "a", "White": "b"}


@pytest.mark.parametrize(
    "text",
    [
        '[GameType "24"] 1. 10-13 21-18',
        '[GameType "24"] 1. f3-g4 g6-f5',
        '[GameType "24,W,8,8,N1"] 1. 10-13 21-18',
        '[GameType "24,W,8,8,N2,1"] 1. 23-20 12-15',
        '[GameType "24,W,8,8,A0,0"] 1. c3-b4 b6-c5',
    ],
)
def test_a_mirrored_board_may_be_named_another_way(text):
    assert outline(read_all(text)) == ["10-13 21-18"]


@pytest.mark.parametrize(("variant", "number"), [("italian", 22), ("spanish", 24)])
def test_a_game_of_a_mirrored_board_comes_back_as_it_was_written(variant, number):
    move = GAME.board(variant).legal_moves()[0]
    text = written(read_all(f"1. {move} 1-0", ".pdn", variant)[0])
    (game,) = read_all(text)
    assert f'[GameType "{number}"]' in text
    assert (game.variant, game.moves(), game.result) == (variant, [move], Result.FIRST)


def test_italian_tags_name_the_players():
    (game,) = read_all('[Dati "c"] [Bianco "a"] [Nero "b"] 1. 21-18')
    assert game.tags == {"Event": "c", "White": "a", "Black": "b"}


@pytest.mark.parametrize("moves", ["11-15 22-18 9-13", "11-15 22-18 9-13 18x11", "9-14 23-20"])
def test_an_english_game_with_a_slip_is_not_taken_for_spanish(moves):
    assert read_all(moves)[0].partial.variant == "english"


def test_a_numbering_that_is_declared_but_not_used_is_passed_over():
    assert outline(read_all('[GameType "20,W,10,10,N1,0"] 1. 32-28')) == ["32-28"]


def test_a_jump_may_be_written_hop_by_hop():
    assert outline(read_all('[FEN "B:W6,14,32:B2"] 1. 2x9 1. 9x18 32-28')) == ["2x9x18 32-28"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1. gh4 fe5 2. cd4 e:c3 3. bd4", "g3-h4 f6-e5 c3-d4 e5xc3 b2xd4"),
        ('[FEN "?:W31-50:B1-20"] 1... 19-23', "19-23"),
        ('[FEN "W::."] *', ""),
        ('/FEN "W:W31-50:B1-20"/ /FEN "B:W28:B20"/ 1... 20-25', "20-25"),
        ('[FEN "B:W32:B11"] 11-15 /FEN "W:W32:B15"/ 32-28', "11-15 32-28"),
    ],
)
def test_the_forms_of_the_third_standard_are_read(text, line):
    assert outline(read_all(text)) == [line]


@pytest.mark.parametrize("setup", ["B:W32:B15", "B::"])
def test_a_new_position_among_the_moves_starts_a_new_game(setup):
    first, second = read_all(f'[Event "a"] [FEN "B:W32:B11"] 11-15 /FEN "{setup}"/ 15-19 1-0')
    assert (first.moves(), first.result) == (["11-15"], None)
    assert (second.fen, second.moves(), second.result) == ("B:W32:B15", ["15-19"], Result.FIRST)


@pytest.mark.parametrize("name", ["Frisian", "American Pool", "Antidraughts"])
def test_a_variant_that_we_lack_is_not_taken_for_ours(name):
    assert f"{name} is not a variant" in outline(read_all(f'[Variant "{name}"] 32-28'))[0][2]


def test_an_untagged_game_of_other_rules_fits_no_variant():
    czech = "1. c3-d4 f6-g5 2. d4-c5 b6xd4 3. e3xc5 d6xb4 4. a3xc5 a7-b6 5. c5-d6 e7xc5 6. b2-a3"
    czech += " c5-b4 7. a3xc5 b6xd4 8. d2-c3 g5-h4 9. c3xe5 c7-d6 10. e5xc7 d8xb6 11. g3-f4 h4-g3"
    czech += " 12. f4-e5"
    assert "fits none of the variants" in outline(read_all(czech))[0][2]


@pytest.mark.parametrize("name", ["ЧР", "Ли", "Тула", "СССР"])
def test_a_short_russian_name_is_not_taken_for_chinese(name):
    assert read_all(f'[Event "{name}"] c3-d4'.encode("cp1251"), ".pdn")[0].tags == {"Event": name}
