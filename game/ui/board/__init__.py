"""The board as a widget, and what lies around it."""
