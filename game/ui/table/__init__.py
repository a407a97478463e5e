"""What lies around a board: the players, their trays, the status line and the moves."""
