import pytest
from game.api.exercises import read_lessons

from game.api import InputError
from game.coach.exercise import Mood
from game.coach.lesson import LessonPart, parts
from tests.game.coach.sitting import CHECKERS, XIANGQI, settle

LESSONS = {
    f"{game.name}-{lesson.name}": (game, lesson)
    for game in (CHECKERS, XIANGQI)
    for lesson in game.coach(game.variant().name).lessons()
}
ENDINGS = {
    "xiangqi-checkmate": "checkmate",
    "xiangqi-facing-generals": "checkmate",
    "xiangqi-stalemate": "stalemate",
    "xiangqi-double-cannon": "checkmate",
    "xiangqi-horse-and-cannon": "checkmate",
    "xiangqi-smothered-mate": "checkmate",
    "checkers-blocking": "no_moves",
    "checkers-opposition": "no_pieces",
    "checkers-two-kings": "no_pieces",
}


def begun(name, part=0):
    game, lesson = LESSONS[name]
    return LessonPart(game, game.variant().name, parts(lesson)[part])


@pytest.mark.parametrize("game", [CHECKERS, XIANGQI], ids=lambda game: game.name)
def test_a_game_has_a_dozen_lessons_with_names_of_their_own(game):
    names = [lesson.name for lesson in game.coach(game.variant().name).lessons()]
    assert len(set(names)) == len(names) >= 12


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_played_through_with_every_move_that_it_accepts(name):
    for number, steps in enumerate(parts(LESSONS[name][1])):
        for choice in range(max(len(step.accept) for step in steps)):
            part = begun(name, number)
            for step in steps:
                assert (part.awaits_move, part.step, part.tree.board.outcome()) == (
                    True,
                    step,
                    None,
                )
                assert part.tree.board.turn is part.solver
                part.play(step.accept[choice % len(step.accept)])
                settle(part)
            assert (part.is_solved, part.is_clean) == (True, True)
            if name in ENDINGS:
                assert part.tree.board.outcome().reason == ENDINGS[name]


@pytest.mark.parametrize("game", [CHECKERS, XIANGQI], ids=lambda game: game.name)
def test_a_lesson_marks_only_points_of_the_board(game):
    files, ranks = "abcdefghi", range(10)
    points = {f"{f}{r}" for f in files for r in ranks} | set(map(str, range(1, 33)))
    lessons = game.coach(game.variant().name).lessons()
    assert {at for each in lessons for step in each.steps for at in step.marked} <= points


def test_a_wrong_move_is_answered_and_taken_back():
    part = begun("xiangqi-checkmate")
    start = part.tree.board.fen()
    part.play("b4b5")
    assert (part.mood, str(part.answer)) == (Mood.WRONG, "The general can still get away.")
    assert not part.awaits_move
    settle(part)
    assert (part.awaits_move, part.tree.board.fen()) == (True, start)


def test_a_hint_marks_the_piece_and_then_shows_the_move():
    part = begun("xiangqi-fork")
    part.hint()
    assert (part.marked, part.shown_move) == (("d6",), None)
    part.hint()
    assert part.shown_move == "d6c8"


LESSON = """version = 1
[[lesson]]
name = "a"
title = "A"
[[lesson.step]]
say = "Go"
accept = "1-5"
"""


def test_a_file_from_a_windows_editor_reads_like_a_clean_one(tmp_path):
    (tmp_path / "clean").write_text(LESSON)
    (tmp_path / "windows").write_bytes(LESSON.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_lessons(tmp_path / "windows") == read_lessons(tmp_path / "clean")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LESSON.replace("= 1", "= 2"), "version"),
        (LESSON.replace("accept", "acept"), "acept"),
        (LESSON.replace('"1-5"', '""'), "accept"),
        (LESSON.replace('title = "A"\n', ""), "title"),
        (LESSON.replace('"Go"', "5"), "say"),
        (LESSON.partition("[[lesson.step]]")[0] + "step = []", "step"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "lessons.toml").write_text(text)
    with pytest.raises(InputError, match=f"lessons.toml.*{cause}"):
        read_lessons(tmp_path / "lessons.toml")
