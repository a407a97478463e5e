"""Banqi: face-down pieces, and colours that the first move decides."""

from plugins.banqi.rules import Banqi

GAME = Banqi()
