"""The library, the ways in and out of it, the replay and the editor."""

import pygame
import pytest

from game.api import Piece, Side
from game.scenes.home.home import HomeScene
from game.scenes.library.library import LibraryScene
from game.scenes.study.study import StudyScene
from game.scenes.table.table import TableScene
from game.storage import files
from game.ui.input.actions import Action
from tests.game.scenes.driver import DEVICES, Gamepad, Keyboard, Mouse
from tests.game.scenes.tour import ANNOTATED

COLLECTION = """[Event "Spring"] [Black "Ames"] [White "Brook"] [GameType "21"] 1. 11-15 22-18 *
[Event "Spring"] [Black "Cole"] [White "Ames"] [GameType "21"] 1. 11-15 11-15 *
[Event "Autumn"] [Black "Dale"] [White "Cole"] [GameType "21"] [Result "1/2-1/2"] 1. 9-13 1/2-1/2
"""


def paste(sitting, text):
    sitting.arcade.window.copy(text)
    sitting.key(pygame.K_v, pygame.KMOD_CTRL)


def drop(sitting, path):
    sitting.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def fill(sitting, count):
    """Stores games between North 0 and South, North 1 and South, and so on."""
    (record,) = files.read_text(ANNOTATED, sitting.arcade.catalog)
    for number in range(count):
        record.tags["Red"] = f"North {number}"
        sitting.arcade.library.new_slot().save(record, {}, finished=True)


def test_a_dropped_collection_is_imported_and_its_bad_game_is_named(sit, tmp_path):
    sitting, path = sit(), tmp_path / "CLUB.PDN"
    path.write_text(COLLECTION)
    drop(sitting, path)
    assert "Importing" in sitting.words()
    sitting.until(lambda: "ok" in sitting.scene.controls.targets)
    assert "Game 2, line 2" in sitting.words()
    Mouse(sitting).press("ok")
    assert len(sitting.scene.ids) == 2
    sitting.type("spring")
    assert "Ames – Brook" in sitting.words()
    assert "Dale" not in sitting.words()


def test_files_dropped_together_are_all_imported(sit, tmp_path):
    sitting, games = sit(), COLLECTION.splitlines()[::2]
    for number, text in enumerate(games):
        (tmp_path / f"{number}.pdn").write_text(text)
    sitting.send(*(pygame.Event(pygame.DROPFILE, file=str(tmp_path / f"{n}.pdn")) for n in (0, 1)))
    sitting.until(lambda: not sitting.scene.is_overlay)
    assert [type(scene) for scene in sitting.arcade.stack.scenes] == [HomeScene, LibraryScene]
    assert len(sitting.scene.ids) == 2


def test_a_dropped_file_that_holds_no_game_gets_a_notice(sit, tmp_path):
    sitting = sit()
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(50))
    drop(sitting, tmp_path / "photo.png")
    sitting.until(lambda: "ok" in sitting.scene.controls.targets)
    assert "Nothing was imported" in sitting.words()


def test_a_gamepad_picks_a_file_from_a_folder(sit, tmp_path):
    sitting, folder = sit(), tmp_path / "files" / "Club"
    folder.mkdir(parents=True)
    (folder / "night.PGN").write_text(ANNOTATED, encoding="utf-16")
    (folder / "a photo.png").touch()
    sitting.arcade.change(folder=str(folder.parent))
    for key in ("open", ("entry", 0), ("entry", 0)):
        Gamepad(sitting).press(key)
    sitting.until(lambda: isinstance(sitting.scene, StudyScene))
    assert "North – South" in sitting.words()
    assert sitting.arcade.settings.folder == str(folder)


@pytest.mark.parametrize("device", DEVICES)
def test_a_game_far_down_the_library_is_deleted_and_restored(sit, device):
    sitting = sit()
    fill(sitting, 14)
    hand = device(sitting)
    hand.press("library")
    library = sitting.scene
    before = list(library.ids)
    hand.press(("delete", 12))
    assert list(library.ids) == before[:12] + before[13:]
    hand.press("undo")
    assert list(library.ids) == before
    hand.press(("game", 12))
    assert sitting.scene.tree.record.tags["Red"] == "North 1"


def test_a_long_search_is_spread_over_frames_and_keeps_the_place_in_the_list(sit, monkeypatch):
    monkeypatch.setattr("game.storage.library.SEARCH_STEP", 2)
    sitting = sit()
    fill(sitting, 20)
    Mouse(sitting).press("library")
    library = sitting.scene
    assert len(library.ids) < 20
    sitting.wait(0.6)
    before = list(library.ids)
    assert before == sitting.arcade.library.search()
    Mouse(sitting).press(("delete", 12))
    offset = library.scroll.offset
    sitting.wait(0.6)
    assert (library.ids, library.scroll.offset) == (before[:12] + before[13:], offset)


def test_the_library_filters_by_result_and_exports_what_it_shows(sit, tmp_path):
    sitting = sit()
    mouse = Mouse(sitting)
    fill(sitting, 2)
    sitting.start("xiangqi", ["h2e2"]).agree_to_draw()
    sitting.arcade.stack.go_home()
    sitting.arcade.change(folder=str(tmp_path))
    sitting.send()
    for key in ("library", ("result", "right"), "export", "here"):
        mouse.press(key)
    sitting.until(lambda: "ok" in sitting.scene.controls.targets)
    (path,) = tmp_path.glob("*.pgn")
    names = [record.tags["Red"] for record in files.read_file(path, sitting.arcade.catalog)]
    assert sorted(names) == ["North 0", "North 1"]


@pytest.mark.parametrize("game", ["checkers", "xiangqi"])
def test_a_game_and_a_position_come_back_through_the_clipboard(sit, game):
    sitting = sit()
    table = sitting.start(game, {"checkers": ["11-15"], "xiangqi": ["h2e2"]}[game])
    for key in ("game", "position"):
        sitting.key(pygame.K_c, pygame.KMOD_CTRL)
        Keyboard(sitting).press(key)
        sitting.key(pygame.K_v, pygame.KMOD_CTRL)
        sitting.key(pygame.K_END)
        assert sitting.scene.tree.board.fen() == table.tree.board.fen()
        assert len(sitting.scene.tree.moves()) == (key == "game")
        sitting.key(pygame.K_ESCAPE)


@pytest.mark.parametrize("text", ["", " \n", "a shopping list", "1. h2e2 h2e2"])
@pytest.mark.parametrize("at_a_table", [False, True])
def test_pasting_what_is_no_game_says_so(sit, text, at_a_table):
    sitting = sit()
    if at_a_table:
        sitting.start("xiangqi")
    paste(sitting, text)
    assert "Nothing to paste" in sitting.words()


def test_a_replay_shows_comments_and_follows_a_variation(sit):
    sitting = sit()
    paste(sitting, ANNOTATED)
    tree = sitting.scene.tree
    Gamepad(sitting).do(Action.NEXT)
    assert "The central cannon" in sitting.words()
    Mouse(sitting).press(tree.node.children[1])
    sitting.key(pygame.K_END)
    assert tree.moves() == ("h2e2", "h7e7", "h0g2", "h9g7")


def test_a_branch_and_its_comment_are_stored_as_they_are_made(sit):
    sitting = sit()
    mouse = Mouse(sitting)
    paste(sitting, ANNOTATED)
    sitting.enter("c3c4")
    mouse.press("menu")
    mouse.press("comment")
    sitting.enter("quiet {start}")
    (game_id,) = sitting.arcade.library.search()
    main, branch = sitting.arcade.library.load(game_id).record.root.children
    assert (main.move, branch.move, branch.comment) == ("h2e2", "c3c4", "quiet {start}")
    mouse.press("menu")
    mouse.press("promote")
    assert sitting.arcade.library.load(game_id).record.moves() == ["c3c4"]


def test_one_can_play_on_from_any_position_against_the_ai(sit):
    sitting = sit()
    paste(sitting, ANNOTATED)
    sitting.key(pygame.K_PAGEDOWN)
    fen = sitting.scene.tree.board.fen()
    for key in ("menu", "play", "start"):
        Gamepad(sitting).press(key)
    table = sitting.scene.table
    assert (table.tree.board.fen(), table.person) == (fen, Side.SECOND)


@pytest.mark.parametrize("device", DEVICES)
def test_the_editor_names_what_is_wrong_and_plays_what_is_right(sit, device):
    sitting = sit()
    hand = device(sitting)
    hand.press(("new", "xiangqi"))
    hand.press("edit")
    editor = sitting.scene
    hand.press(("tool", "erase"))
    hand.point("e9")
    assert "general" in str(editor.problem)
    assert sitting.scene.controls.targets["play"].press is None
    hand.press(("tool", Piece(Side.SECOND, "general")))
    hand.point("e8")
    hand.press("play")
    hand.press("start")
    assert sitting.scene.table.tree.board.fen().startswith("rnba1abnr/4k4/")


def test_every_handicap_starts_a_game_without_its_pieces(sit):
    sitting = sit()
    mouse = Mouse(sitting)
    for presses, handicap in enumerate(sitting.game("xiangqi").variant().handicaps, start=1):
        for key in (("new", "xiangqi"), *["handicap"] * presses, "start"):
            mouse.press(key)
        assert isinstance(sitting.scene, TableScene)
        board = sitting.scene.table.tree.board
        assert board.fen() == handicap.fen
        assert len(board.pieces()) < 32
        mouse.press("menu")
        mouse.press("home")
