"""The screens that home leads to. Each is imported at first use, so the first frame need not wait.

Write `later.library.show(...)` where it is called, and not `from later import library`.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = ["library", "load_all", "new_game", "open_files", "school", "settings", "table"]

_MODULES = (
    "library.library",
    "home.new_game",
    "library.open_files",
    "learn.school",
    "settings.settings",
    "table.table",
)

if TYPE_CHECKING:
    from game.scenes.home import new_game
    from game.scenes.learn import school
    from game.scenes.library import library, open_files
    from game.scenes.settings import settings
    from game.scenes.table import table
else:

    def __getattr__(name: str) -> ModuleType:
        for module in _MODULES:
            if module.rpartition(".")[2] == name:
                return import_module(f"{__package__}.{module}")
        raise AttributeError(name)


def load_all() -> None:
    for module in _MODULES:
        import_module(f"{__package__}.{module}")
