"""Takes positions and games out of the arcade and in again: by the clipboard, or as a new file."""

from functools import partial
from itertools import count
from pathlib import Path

from game.api import InputError, Record, Text
from game.play.tree import MoveTree
from game.scenes.arcade import Arcade
from game.scenes.dialogs.file_picker import PickerScene, Wanted
from game.scenes.dialogs.menu import MenuScene, dismiss, notice
from game.scenes.library import open_files
from game.scenes.study import study
from game.storage import disk, files
from game.ui.toolkit.widgets import Command


def copy(arcade: Arcade, text: str) -> None:
    arcade.window.copy(text)
    arcade.tell(Text("Copied"))


def offer_copy(arcade: Arcade, tree: MoveTree, record: Record) -> None:
    def copy_game() -> None:
        try:
            copy(arcade, files.write_text(record, arcade.catalog, arcade.notation(tree.game)))
        except InputError as error:
            arcade.tell(error.text)

    commands = {
        "cancel": dismiss(Text("Cancel"), "close"),
        "position": Command(Text("This position"), "copy", partial(copy, arcade, tree.board.fen())),
        "game": Command(Text("The whole game"), "copy", copy_game),
    }
    menu = MenuScene(arcade, Text("Copy"), commands)
    menu.controls.focus = "position"
    arcade.stack.push(menu)


def paste(arcade: Arcade, tree: MoveTree) -> None:
    """A position that several variants could have is taken for the one on the board."""
    text, variant = arcade.window.paste(), tree.record.variant
    try:
        fen = tree.game.board(variant, text).fen()
    except InputError:
        open_files.open_text(arcade, text)
    else:
        study.study_record(arcade, Record(tree.game.name, variant, fen))


def export_stem(arcade: Arcade) -> str:
    return f"riverjump-{arcade.today().isoformat()}"


def export_record(arcade: Arcade, record: Record) -> None:
    def save(folder: Path) -> None:
        try:
            game = arcade.catalog.game(record.game)
            writer, stem = files.writer_for(game), export_stem(arcade)
            names = (f"{stem}{f'-{n}' if n > 1 else ''}{writer.extensions[0]}" for n in count(1))
            with disk.draft_in(folder) as draft:
                draft.write_bytes(writer.write(record, arcade.notation(game)).encode())
                path = disk.move_to_free_name(draft, (folder / name for name in names))
        except OSError as error:
            notice(arcade, files.file_error(folder, error).text, Text("Nothing was exported"))
        except InputError as error:
            notice(arcade, error.text, Text("Nothing was exported"))
        else:
            arcade.tell(Text("Saved as {file}", file=str(path)))

    arcade.stack.push(PickerScene(arcade, save, Wanted.FOLDER))
