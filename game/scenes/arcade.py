"""What all scenes share: the games, the person's settings and library, the AI and the window."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Any, Protocol, TypeVar

from ai.process.client import Worker
from game.api import Game, Side, Text, Variant
from game.api.loading import explain
from game.api.view import Look, View
from game.catalog import BrokenPlugin, Catalog
from game.scenes.stack import SceneStack
from game.storage.engines import SavedEngine
from game.storage.library import Library
from game.storage.progress import ProgressFile
from game.storage.reviews import Reviews
from game.storage.settings import Settings, SettingsFile
from game.ui.language import ENGLISH_NAMES, Translator, match_language
from game.ui.sound import Sound, Speaker
from game.ui.toolkit.theme import THEMES
from game.ui.toolkit.toast import Toast
from game.ui.window import Window

TRIAL_CELL = 16  # pixels

log = logging.getLogger(__name__)


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_Named)


def named(choices: Sequence[Named], name: str | None) -> Named:
    """The choice of that name, or else the first, which is the default."""
    return next((choice for choice in choices if choice.name == name), choices[0])


@dataclass
class Arcade:
    window: Window
    catalog: Catalog
    settings_file: SettingsFile
    library: Library
    worker: Worker
    speaker: Speaker
    random: Random
    today: Callable[[], date]
    system_language: str
    stack: SceneStack = field(default_factory=SceneStack)
    toast: Toast = field(default_factory=Toast)
    running: bool = True

    def __post_init__(self) -> None:
        self._views: dict[tuple[str, str, Look], View] = {}
        self.progress = ProgressFile(self.library.folder)
        self.reviews = Reviews(self.library.folder)
        self.games: list[Game] = []
        self.broken: list[BrokenPlugin] = []
        for entry in self.catalog.entries():
            self._admit(entry)
        self.speak(self.settings.language)

    @property
    def settings(self) -> Settings:
        return self.settings_file.current

    def change(self, **changes: Any) -> None:
        self.settings_file.change(**changes)
        if "language" in changes:
            self.speak(self.settings.language)
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)

    def speak(self, language: str) -> None:
        folders = [game.locale_folder for game in self.games if game.locale_folder]
        self.translate = Translator(match_language(language) or self.system_language, folders)

    def view(self, game: Game, variant: str) -> View:
        """In the look that the settings ask for."""
        piece_set = named(game.piece_sets, self.settings.piece_sets.get(game.name))
        look = Look(named(list(THEMES.values()), self.settings.theme), piece_set.name)
        key = (game.name, variant, look)
        if key not in self._views:
            self._views[key] = game.view(variant, look)
        return self._views[key]

    def variant(self, game: Game) -> Variant:
        """The one that was chosen last."""
        return named(game.variants, self.settings.variants.get(game.name))

    def notation(self, game: Game) -> str:
        """Until one is chosen, a notation that bears the name of the language on the screen."""
        language = ENGLISH_NAMES.get(self.translate.language)
        native_first = sorted(game.notations, key=lambda n: str(n.title) != language)
        return named(native_first, self.settings.notations.get(game.name)).name

    def engines(self, game: Game | None = None, variant: str = "") -> list[SavedEngine]:
        """The person's own: all of them, or those that play by these rules."""
        engines = [SavedEngine(**each) for each in self.settings.engines]
        return [e for e in engines if game is None or (e.game, e.variant) == (game.name, variant)]

    def sound(self, sound: Sound) -> None:
        self.speaker.play(sound, 0 if self.settings.muted else self.settings.volume / 100)

    def toggle_mute(self) -> None:
        self.change(muted=not self.settings.muted)
        self.tell(Text("Sound off") if self.settings.muted else Text("Sound on"))

    def tell(self, text: Text) -> None:
        self.toast.show(text)

    def quit(self) -> None:
        self.running = False

    def retire_failing_games(self) -> bool:
        """Moves each game whose start cannot be painted among the broken. True if there was one."""
        games, self.games = self.games, []
        for game in games:
            self._admit(game, thoroughly=True)
        return len(self.games) < len(games)

    def _admit(self, entry: Game | BrokenPlugin, *, thoroughly: bool = False) -> None:
        if isinstance(entry, BrokenPlugin):
            self.broken.append(entry)
            return
        try:
            variant = self.variant(entry).name
            view, pieces = self.view(entry, variant), entry.board(variant).pieces()
            for point in pieces:
                view.place(point, flipped=False)
            if thoroughly:
                view.paint_board(TRIAL_CELL, flipped=False).get_size()
                for piece in {*pieces.values(), *map(view.emblem, Side)}:
                    view.paint_piece(piece, TRIAL_CELL).body.get_size()
        except Exception as error:  # a plugin is anyone's code
            log.exception("%s cannot be shown", entry.name)
            text = Text("{name} cannot be loaded: {cause}", name=entry.name, cause=explain(error))
            self.broken.append(BrokenPlugin(entry.name, text))
        else:
            self.games.append(entry)


def rules_title(game: Game, variant: str) -> Text:
    """Names the variant only where there is a choice."""
    if len(game.variants) == 1:
        return game.title
    return Text("{game} · {variant}", game=game.title, variant=named(game.variants, variant).title)
