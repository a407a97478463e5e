"""The kit for a game in one short file: `SimpleGame`, and ready-made boards and pieces."""
