"""Keeps the arcade going when a scene raises, as it does when a plugin's code fails in it."""

import logging

from ai.process.sources import culprit
from game.api import PluginError, Text
from game.api.loading import explain
from game.app.arcade import Arcade
from game.scenes.context import SceneContext
from game.scenes.dialogs.menu import notice

log = logging.getLogger(__name__)


def recover(arcade: Arcade, context: SceneContext, error: BaseException, *, again: bool) -> None:
    """Goes home and shows the error. If that fails `again`, a game's card must be the cause."""
    log.error("a scene has failed", exc_info=error)
    arcade.worker.cancel()
    if again:
        if not arcade.shelf.retire_failing_games():
            raise error
        arcade.stack.go_home()  # where its card now shows the error
        return
    try:
        arcade.stack.go_home()
    except Exception:  # in leaving the scene, which is gone all the same
        log.exception("it has failed again")
        arcade.stack.top.enter()
    is_a_games = culprit(error) or isinstance(error, PluginError)
    title = Text("This game has failed") if is_a_games else Text("Something went wrong")
    notice(context, Text("{cause}. Your saved games are safe.", cause=explain(error)), title)
