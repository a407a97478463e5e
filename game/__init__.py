"""The arcade. It names no particular game: those come in as plugins, through `game.api`."""

import ai  # noqa: F401  (which keeps the old imports of what has moved)
