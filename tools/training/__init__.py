"""Makes the neural evaluations: `generation` runs `selfplay` and `train`, and tests the result."""
