"""What every scene is given. The library, the AI and the progress go only where they are used."""

from dataclasses import dataclass
from typing import Protocol

from game.catalog import Catalog
from game.scenes.routes import Routes
from game.ui.feedback import Feedback
from game.ui.preferences import Preferences
from game.ui.shelf import Shelf


class Clipboard(Protocol):
    def copy(self, text: str) -> None: ...

    def paste(self) -> str: ...


@dataclass(frozen=True)
class SceneContext:
    navigator: Routes
    preferences: Preferences
    feedback: Feedback
    clipboard: Clipboard
    catalog: Catalog
    shelf: Shelf
