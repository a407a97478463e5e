"""A game in progress, its pause menu and its result."""
