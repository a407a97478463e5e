"""Turns every device into the same few actions."""
