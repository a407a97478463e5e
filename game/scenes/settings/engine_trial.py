"""Asks a person's own engine for one move, to learn whether it works and which options it has."""

from ai.process.client import Failure, Request, Worker
from ai.process.engine_options import EngineOption
from game.api import Text
from game.catalog import Catalog
from game.storage.engines import SavedEngine

TRIAL_LEVEL = "casual"  # whose time an engine gets for its trial move


class EngineTrial:
    def __init__(self, worker: Worker, catalog: Catalog) -> None:
        self._worker, self._catalog = worker, catalog
        self.is_open = self.is_starting = self.works = False
        self.options: tuple[EngineOption, ...] | None = None
        self.verdict: Text | None = None

    def begin(self, engine: SavedEngine) -> None:
        self.stop()
        request = Request(
            self._catalog.source(engine.game),
            engine.variant,
            None,
            (),
            TRIAL_LEVEL,
            engine=engine.command,
            engine_options=engine.chosen,
        )
        self._worker.ask(request)
        self.is_open, self.options, self.verdict = True, None, None

    def update(self) -> bool:
        """Listens without waiting. True if there is something new to show."""
        if not self.is_open:
            return False
        before, news = (self.is_starting, self.options), self._worker.poll()
        self.is_starting, self.options = self._worker.is_starting, self._worker.announced
        if news is None:
            return before != (self.is_starting, self.options)
        self.is_open, self.works = False, not isinstance(news, Failure)
        if isinstance(news, Failure):
            self.verdict = Text("It does not work: {cause}", cause=news.message)
        else:
            self.verdict = Text("It works. Choose it as your opponent in a new game.")
        return True

    def stop(self) -> None:
        if self.is_open:
            self._worker.cancel()
        self.is_open = self.is_starting = False
