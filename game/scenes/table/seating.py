"""Where the players of a table sit, and how the device passes between those who have secrets."""

from collections.abc import Callable

from game.api import Text
from game.api.view import View
from game.play.table import Table
from game.scenes.context import SceneContext
from game.scenes.dialogs.menu import MenuScene
from game.ui.board import hands
from game.ui.table.table_layout import TableLayout, lay_out
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Command


def lay_out_table(canvas: Canvas, table: Table, view: View) -> TableLayout:
    """Hands take the place of trays."""
    has_hands = table.tree.has_hands
    trays = table.game.captures and not has_hands
    return lay_out(canvas, view, trays, len(table.seats), hands.ROOM * has_hands)


def handover(context: SceneContext, table: Table, pause: Callable[[], object]) -> MenuScene:
    """The table behind it shows only what all may see. Nothing but Ready shows more."""
    commands = {
        "menu": Command(Text("Menu"), "menu", pause),
        "ready": Command(Text("Ready"), "play", table.change_hands, primary=True),
    }
    title = Text("Pass the device")
    message = Text(
        "{name} ({side}) is next. Nobody else should look.",
        name=table.to_move.title,
        side=table.sides[table.turn],
    )
    dialog = MenuScene(context, title, commands, message)
    dialog.controls.focus = "ready"
    return dialog
