"""What the coach draws: arrows, verdicts and winning chances."""
