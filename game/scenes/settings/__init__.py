"""The settings, and a person's own engines."""
