"""What is compiled: the move generator, the evaluation and the endgame tables."""
