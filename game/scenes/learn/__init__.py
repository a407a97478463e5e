"""How to play, lessons, puzzles and a person's progress."""
