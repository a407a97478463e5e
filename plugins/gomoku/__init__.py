"""Gomoku: five in a row, on a large board."""

from plugins.gomoku.rules import Gomoku

GAME = Gomoku()
