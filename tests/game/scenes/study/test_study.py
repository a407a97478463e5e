"""Going through a game, and changing its notes."""

import pygame

from game.api import Side
from game.ui.input.actions import Action
from tests.game.scenes.driver import Gamepad, Mouse
from tests.game.scenes.tour import ANNOTATED


def paste(sitting, text):
    sitting.arcade.window.copy(text)
    sitting.key(pygame.K_v, pygame.KMOD_CTRL)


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
