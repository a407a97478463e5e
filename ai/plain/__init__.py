"""Searches for rules in plain Python: an adapter for alpha-beta, and Monte Carlo search."""
