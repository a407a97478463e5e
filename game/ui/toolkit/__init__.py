"""Widgets, layout, theme and text. Nothing here knows a board."""
