"""Replaying, analysing and reviewing a game, and setting up a position."""
