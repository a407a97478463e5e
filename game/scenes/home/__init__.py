"""The home screen, and the form for a new game."""
