"""The neural evaluation: its weights, and the code that runs them."""
