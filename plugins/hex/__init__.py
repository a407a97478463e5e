"""Hex: hexagons, variants and a button."""

from plugins.hex.rules import Hex

GAME = Hex()
