"""The AI's own process, and other people's engines."""
