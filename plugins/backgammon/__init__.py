"""Backgammon: dice, stacks, and a turn of several moves."""

from plugins.backgammon.rules import Backgammon

GAME = Backgammon()
