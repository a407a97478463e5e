"""The pause menu, and the questions that it leads to."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.api import Text
from game.scenes.dialogs.menu import MenuScene, confirm, dismiss
from game.scenes.learn import variants
from game.scenes.learn.guide import guide_command
from game.scenes.library import sharing
from game.scenes.settings.settings import settings_command
from game.scenes.study import review, study
from game.ui.toolkit.widgets import Command

if TYPE_CHECKING:
    from game.scenes.table.table import TableScene

STAND_IN = "grandmaster"  # the level that takes over from an engine


def pause_menu(scene: "TableScene") -> MenuScene:
    arcade, table = scene.arcade, scene.table
    commands = {"resume": dismiss(Text("Back to the board"), "play", primary=True)}
    if table.outcome:
        commands |= closing_commands(scene)
    else:
        commands["draw"] = Command(Text("Offer a draw"), "draw", partial(_offer_draw, scene))
        commands["resign"] = Command(Text("Resign"), "flag", partial(_ask_to_resign, scene))
    if table.can_redo:
        commands["redo"] = Command(Text("Redo"), "redo", table.redo)
    commands["flip"] = Command(Text("Flip the board"), "flip", scene.flip)
    if table.person is None:
        label = Text("Side by side") if table.terms.face_to_face else Text("Face to face")
        commands["face"] = Command(label, "again", partial(_turn_far_seat, scene))
    copy = partial(sharing.offer_copy, arcade, table.tree, table.record())
    commands["copy"] = Command(Text("Copy"), "copy", copy)
    commands["guide"] = guide_command(arcade, table.game, table.terms.variant)
    if len(table.game.variants) > 1:
        compare = partial(variants.compare, arcade, table.game, table.terms.variant)
        commands["rules"] = Command(Text("Rules"), "info", compare)
    commands["settings"] = settings_command(arcade)
    commands["home"] = Command(Text("Home"), "home", arcade.stack.go_home)
    return MenuScene(arcade, Text("Game over") if table.outcome else Text("Paused"), commands)


def failure_menu(scene: "TableScene", cause: Text | str) -> MenuScene:
    """The opponent has no move to give. The game waits, with its clocks stopped."""
    arcade, table = scene.arcade, scene.table
    commands = {"again": dismiss(Text("Try again"), "again", primary=True)}
    if table.to_move.engine:
        take_over = partial(table.replace_engine, STAND_IN)
        commands["take_over"] = Command(Text("Our AI plays on"), "play", take_over)
        commands["settings"] = settings_command(arcade)
    commands["home"] = Command(Text("Home"), "home", arcade.stack.go_home)
    message = Text("Your game is safe. What went wrong: {cause}", cause=cause)
    return MenuScene(arcade, Text("Your opponent cannot move"), commands, message)


def closing_commands(scene: "TableScene") -> dict[str, Command]:
    """What can follow a finished game."""
    arcade, table = scene.arcade, scene.table
    return {
        "rematch": Command(Text("Rematch"), "again", scene.rematch),
        "review": review.command(arcade, table.game, table.record(), table.person, table.flipped),
        "study": Command(Text("Replay"), "branch", partial(_study, scene)),
    }


def _study(scene: "TableScene") -> None:
    arcade, table = scene.arcade, scene.table
    replay = study.StudyScene(arcade, table.game, table.record(), table.slot, table.state())
    replay.area.board.flipped = table.flipped
    arcade.stack.go_home(replay)


def _turn_far_seat(scene: "TableScene") -> None:
    terms = scene.table.terms
    scene.table.terms = replace(terms, face_to_face=not terms.face_to_face)


def _ask_to_resign(scene: "TableScene") -> None:
    table = scene.table
    side = table.turn if table.person is None else table.person
    message = Text("{side} gives up, and loses this game.", side=table.sides[side])
    confirm(scene.arcade, Text("Resign?"), message, Text("Resign"), partial(table.resign, side))


def _offer_draw(scene: "TableScene") -> None:
    arcade, table = scene.arcade, scene.table
    if table.person is None:
        offers, answers = (table.terms.players[s].title for s in (table.turn, table.turn.other))
        message = Text(
            "{offers} offers a draw. {answers}, do you accept?", offers=offers, answers=answers
        )
        confirm(
            arcade, Text("A draw?"), message, Text("Accept"), table.agree_to_draw, Text("Decline")
        )
    elif scene.opponent.accepts_draw():
        table.agree_to_draw()
    else:
        arcade.tell(Text("Your opponent wants to play on."))
