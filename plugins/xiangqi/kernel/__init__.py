"""What is compiled: the move generator, the repetition rules and the evaluation."""
