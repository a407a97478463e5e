"""The terms of the last game, as the settings remember them. Play repeats them."""

from game.api import Game, Side, Text
from game.play.clock import TimeControl
from game.play.players import LEVEL_NAMES, seat
from game.play.table import Terms
from game.scenes.arcade import Arcade
from game.storage.settings import Settings


def usual_terms(arcade: Arcade, game: Game, variant: str | None = None) -> Terms:
    settings, variant = arcade.settings, variant or arcade.variant(game).name
    engines = [engine.name for engine in arcade.engines(game, variant)]
    engine = settings.engine if settings.engine in engines else ""
    level = (
        None
        if settings.hot_seat
        else usual_level(settings.engine_level if engine else settings.level)
    )
    side = Side.FIRST if settings.hot_seat else usual_side(settings)
    players = seat(level, side, (settings.first_name, settings.second_name), engine)
    face_to_face = settings.hot_seat and settings.face_to_face
    return Terms(variant, None, players, _time(settings), face_to_face)


def summary(game: Game, terms: Terms) -> Text:
    levels = [player.title for player in terms.players if player.level]
    who = Text("vs {level}", level=levels[0]) if levels else Text("Two players")
    if len(game.variants) == 1:
        return who
    return Text("{variant} · {who}", variant=game.variant(terms.variant).title, who=who)


def usual_level(name: str) -> str:
    return name if name in LEVEL_NAMES else Settings().level


def usual_side(settings: Settings) -> Side:
    return Side.SECOND if settings.side == Side.SECOND.word else Side.FIRST


def _time(settings: Settings) -> TimeControl | None:
    seconds = settings.clock_seconds
    return TimeControl(seconds, settings.clock_increment) if seconds else None
