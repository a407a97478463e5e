"""The search that serves every game, its levels, and the process that it runs in."""

from ai.compat.imports import keep_old_imports

keep_old_imports()
