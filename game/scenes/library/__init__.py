"""The stored games, and the ways in and out for files."""
