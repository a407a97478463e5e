"""Keeps the old import of every module and name that has moved, from the table in moves.txt.

An old module name gives the very module that took its place, so there is never a second copy.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

import assets

TABLE = Path(assets.__file__).with_name("moves.txt")


def read_moves(path: Path) -> dict[str, str]:
    """Where each `module` or `module:name` is now."""
    rows = (line.partition("#")[0].split() for line in path.read_text("utf-8").splitlines())
    return {row[0]: row[-1] for row in rows if row}


class MoveFinder:
    """Stands first in `sys.meta_path`, and passes over every module that the table leaves out."""

    def __init__(self, moves: dict[str, str]) -> None:
        self._modules = {old: new for old, new in moves.items() if ":" not in old}
        self._names: dict[str, dict[str, str]] = {}  # by the module in which they are looked for
        for old, new in moves.items():
            module, _, name = old.partition(":")
            if name:
                self._names.setdefault(self._modules.get(module, module), {})[name] = new

    def find_spec(
        self, module: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if module not in self._modules and module not in self._names:
            return None
        heir = self._modules.get(module)
        if heir is not None and not heir.startswith(f"{module}."):  # else it has become a package
            return ModuleSpec(module, _Alias(heir))  # type: ignore[arg-type]
        others = (finder for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, (each.find_spec(module, path, target) for each in others)), None)
        if spec is not None and spec.loader is not None:
            spec.loader = _WithFallback(spec.loader, partial(self._former, module))  # type: ignore[assignment]
        return spec

    def _former(self, module: str, name: str) -> Any:
        """A name that `module` once had. If it has become a package, its heir is asked."""
        if place := self._names.get(module, {}).get(name):
            new_module, _, new_name = place.partition(":")
            return getattr(import_module(new_module), new_name)
        is_plain = name.isidentifier() and not name.startswith("__")
        if module in self._modules and is_plain and not find_spec(f"{module}.{name}"):
            return getattr(import_module(self._modules[module]), name)
        raise AttributeError(f"module '{module}' has no attribute '{name}'")


class _Alias:
    def __init__(self, new_name: str) -> None:
        self._new_name = new_name

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._new_name)


class _WithFallback:
    """Loads a module as usual, and then gives it a `__getattr__`."""

    def __init__(self, loader: Any, fallback: object) -> None:
        self._loader, self._fallback = loader, fallback

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        vars(module)["__getattr__"] = self._fallback


def keep_old_imports() -> None:
    sys.meta_path.insert(0, MoveFinder(read_moves(TABLE)))
