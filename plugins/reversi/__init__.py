"""Reversi: placing, passing, pieces that change owner, and an evaluation."""

from plugins.reversi.rules import Reversi

GAME = Reversi()
