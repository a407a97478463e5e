"""Games and positions on the clipboard."""

import pygame
import pytest

from tests.game.scenes.driver import Keyboard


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
