"""Replays a game with its variations and comments. A move made anywhere opens a new variation."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from ai.process.client import Worker
from game.api import Game, Move, Record, Route, Text
from game.coach.analysis import Analysis
from game.play.players import person_in
from game.play.scoresheet import is_known
from game.play.tree import MoveTree
from game.play.wording import lasting_seat_names, result_words, shown_name
from game.scenes.commands import review_command, rules_button
from game.scenes.context import SceneContext
from game.scenes.dialogs import sharing
from game.scenes.dialogs.menu import MenuScene, confirm, dismiss
from game.scenes.dialogs.text_entry import TextEntryScene
from game.scenes.scene import Scene
from game.scenes.study.engine_choice import chosen_engine, offer_engines
from game.storage.library import Slot
from game.ui.board.panel import board_and_panel
from game.ui.board.play_area import PlayArea
from game.ui.box import Box
from game.ui.coach.analyser import Analyser
from game.ui.input.actions import Action
from game.ui.table.move_list import MoveList, stepping_commands
from game.ui.toolkit import theme
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import TOUCH, XS, M, S
from game.ui.toolkit.widgets import Command, Ui

LONGEST_COMMENT = 2000
ROOM_FOR_NOTES = 250  # points that the analysis must leave, for the notes to stay


class StudyScene(Scene):
    """Changes are stored as they are made. An imported game is left as it came, and copied."""

    def __init__(
        self,
        context: SceneContext,
        worker: Worker,
        random: Random,
        game: Game,
        record: Record,
        slot: Slot,
        state: dict[str, Any] | None,
    ) -> None:
        super().__init__(context)
        self._worker, self._random = worker, random
        self.tree = MoveTree(game, record, is_played=bool(state))
        self.area = PlayArea(self.preferences, self.feedback, self.tree, self._play)
        self._is_duel = self.tree.board.is_duel()
        self._slot, self._state = slot, state or {}
        self._saved_edits = 0
        self.analyser: Analyser | None = None
        self._moves = MoveList(self.tree, tappable=True)
        self._comment_scroll = Scroll()
        self._outcome = self.tree.board.outcome()
        self.tree.listeners.append(lambda _: self._arrive())
        self.controls.focus = "next"

    def enter(self) -> None:
        self.area.restyle()

    def leave(self) -> None:
        self._save()  # an edit and the way out may come in one frame
        if self.analyser:
            self.analyser.analysis.stop()

    def toggle_analysis(self) -> None:
        if self.analyser:
            self.analyser.analysis.stop()
        self.analyser = None if self.analyser else self._new_analyser()

    def type(self, text: str) -> bool:
        return self.area.type(text)

    def act(self, action: Action) -> bool:
        tree = self.tree
        shortcuts: dict[Action, Callable[[], None]] = {
            Action.FIRST: tree.to_start,
            Action.LAST: tree.to_end,
            Action.EXTRA: self._flip,
            Action.COPY: partial(sharing.offer_copy, self.context, tree, tree.record),
            Action.PASTE: partial(sharing.paste, self.context, tree),
        }
        if action in shortcuts:
            shortcuts[action]()
            return True
        return self.area.act(action)

    def update(self, elapsed: float) -> bool:
        self._save()
        return bool(self.analyser and self.analyser.analysis.update())

    def animate(self, elapsed: float) -> bool:
        return self.area.animate(elapsed) | bool(self.analyser and self.analyser.animate(elapsed))

    def draw(self, ui: Ui) -> None:
        canvas, tree = ui.canvas, self.tree
        board, panel = board_and_panel(canvas, self.area.board.view)
        self.area.draw(ui, board)
        bar, panel = panel.cut_top(TOUCH, S - 2)
        back, bar = bar.cut_left(TOUCH, XS)
        menu, rules = bar.cut_right(TOUCH, XS)
        ui.button("back", back, Command(Text("Back"), "back", self.close, Action.BACK))
        rules_button(ui, rules, self.navigator, tree.game, tree.record.variant)
        ui.button("menu", menu, Command(Text("Menu"), "menu", self._open_menu, Action.MENU))
        tools, panel = panel.cut_bottom(TOUCH, S - 2)
        coach = None
        if self._is_duel and canvas.upright:
            tools, coach = tools.cut_right(4 * TOUCH + 3 * XS + 1, S - 2)
        elif self._is_duel:
            coach, panel = panel.cut_bottom(TOUCH, S - 2)
        self._draw_panel(ui, panel)
        if coach:
            ui.buttons(coach, self._coach_commands(), XS)
        ui.buttons(tools, stepping_commands(tree, tools.width), XS)
        if self.analyser and not self.area.board.motion.is_busy:
            self.analyser.draw_arrows(canvas, self.area.board.placement)
        self.area.draw_words(canvas)

    def _play(self, move: Move, route: Route | None) -> None:
        self.tree.play(move, route)
        self.tree.let_chance_act(self._random)

    def _save(self) -> None:
        if self._saved_edits != self.tree.edits:
            self._saved_edits = self.tree.edits
            self._slot.save(self.tree.record, self._state, finished=True)

    def _draw_panel(self, ui: Ui, panel: Box) -> None:
        """The moves, and the notes or the analysis, or both where there is room."""
        canvas, analyser = ui.canvas, self.analyser
        if canvas.upright:
            moves, notes = panel.columns(2, S - 2)
            lines = notes
        else:
            lines, panel = (
                panel.cut_top(analyser.height(canvas), S - 2) if analyser else (panel, panel)
            )
            notes, moves = panel.cut_bottom(panel.height * 0.44, S - 2)
        has_notes = not analyser or (not canvas.upright and panel.height >= ROOM_FOR_NOTES)
        if analyser:
            analyser.draw(ui, lines, self.area.board.view)
        notation = self.preferences.notation(self.tree.game)
        self._moves.draw(
            ui, moves if has_notes or canvas.upright else panel, notation, self.area.board.view
        )
        if has_notes:
            self._draw_notes(ui, notes)

    def _coach_commands(self) -> dict[str, Command]:
        tree, person, flipped = self.tree, person_in(self._state), self.area.board.flipped
        toggle = Command(
            Text("Analyse"), "gauge", self.toggle_analysis, Action.HELP, primary=bool(self.analyser)
        )
        return {
            "analyse": toggle,
            "review": review_command(
                self.navigator, tree.game, tree.record, person, flipped, self._slot.id
            ),
        }

    def _draw_notes(self, ui: Ui, box: Box) -> None:
        """Whose turn it is, and the comment on this move or, at the start, the game's tags."""
        canvas, tree, record = ui.canvas, self.tree, self.tree.record
        canvas.plate(box, theme.PANEL, theme.EDGE)
        status, room = box.inset(M - 2, S).cut_top(20, XS)
        sides = tree.seat_names()
        side = sides[tree.board.turn]
        to_move = Text("{side} to move", side=side)
        turn, result = status.cut_left(canvas.width(to_move, theme.LABEL) + 1, XS)
        canvas.text(to_move, turn, theme.LABEL, theme.ACCENT)
        if record.result:
            words = result_words(record.result, lasting_seat_names(tree.game, record.variant))
            if canvas.width(words, theme.SMALL) <= result.width:
                canvas.text(words, result, theme.SMALL, theme.MUTED, "right")
            else:
                result, room = room.cut_top(16, XS)
                canvas.text(words, result, theme.SMALL, theme.MUTED)
        parts = [tree.node.preface, tree.node.comment]
        if self.area.status:
            parts.insert(0, canvas.translate(self.area.status))
        if self._outcome:
            parts.insert(0, canvas.translate(self._outcome.text))
        text = "\n".join(filter(None, parts))
        if not text or not tree.steps:
            text = "\n".join(filter(None, [*self._credits(), text]))
        ui.prose(
            "comment", self._comment_scroll, room, text, theme.INK if any(parts) else theme.MUTED
        )

    def _credits(self) -> list[str]:
        record, translate = self.tree.record, self.preferences.translate
        tags = self.tree.game.seat_tags(record.variant, len(self.tree.board.seats))
        players = map(shown_name, filter(is_known, (record.tags.get(tag, "") for tag in tags)))
        facts = [record.tags.get(tag, "") for tag in ("Event", "Site", "Date")]
        lines = (" – ".join(map(translate, players)), " · ".join(filter(is_known, facts)))
        return list(lines)

    def _open_menu(self) -> None:
        tree = self.tree
        here = (tree.game, tree.record.variant, tree.board.fen())
        play_on = self._play_on if tree.board.legal_moves() else None
        edit = partial(self.navigator.editor, *here) if tree.game.piece_kinds else None
        commands = {
            "close": dismiss(Text("Back to the board"), "back"),
            "play": Command(Text("Play on from here"), "play", play_on, primary=True),
            "comment": Command(Text("Comment"), "comment", self._edit_comment),
            "edit": Command(Text("Edit this position"), "edit", edit),
            "promote": Command(
                Text("Make main line"), "up", tree.promote if tree.can_promote() else None
            ),
            "prune": Command(
                Text("Delete from here"), "trash", self._ask_to_prune if tree.can_prune() else None
            ),
            "copy": Command(
                Text("Copy"), "copy", partial(sharing.offer_copy, self.context, tree, tree.record)
            ),
            "paste": Command(Text("Paste"), "paste", partial(sharing.paste, self.context, tree)),
            "export": Command(
                Text("Export"), "export", partial(self.navigator.export, tree.record)
            ),
            "flip": Command(Text("Flip the board"), "flip", self._flip),
        }
        if not self._is_duel:
            del commands["edit"]
        if not tree.game.can_flip:
            del commands["flip"]
        if tree.can_restore():
            commands["restore"] = Command(Text("Undo delete"), "undo", tree.restore)
        if self.preferences.engines(tree.game, tree.record.variant):
            choose = partial(offer_engines, self.context, tree, self._analyse_anew)
            commands["engine"] = Command(Text("Analyse with…"), "engine", choose)
        self.navigator.push(MenuScene(self.context, Text("Replay"), commands))

    def _play_on(self) -> None:
        """Where the moves have ended the game, as by repetition, only the position can go on."""
        tree = self.tree
        start = (tree.board.fen(), ()) if self._outcome else (tree.record.fen, tree.moves())
        self.navigator.new_game(tree.game, tree.record.variant, *start)

    def _new_analyser(self) -> Analyser:
        tree, engine = self.tree, chosen_engine(self.context, self.tree)
        source = self.context.catalog.source(tree.game.name)
        command, options = (engine.command, engine.chosen) if engine else ((), ())
        analysis = Analysis(self._worker, source, tree, command, engine_options=options)
        return Analyser(self.preferences, tree, analysis, engine)

    def _analyse_anew(self) -> None:
        self.analyser = None
        self.toggle_analysis()

    def _arrive(self) -> None:
        self._outcome = self.tree.board.outcome()
        self._comment_scroll.jump(0)

    def _flip(self) -> None:
        self.area.board.flipped = self.tree.game.can_flip and not self.area.board.flipped

    def _edit_comment(self) -> None:
        comment = self.tree.node.comment
        entry = TextEntryScene(
            self.context, Text("Comment"), comment, self.tree.annotate, LONGEST_COMMENT
        )
        self.navigator.push(entry)

    def _ask_to_prune(self) -> None:
        message = Text("This move and all that follows it will be removed.")
        confirm(self.context, Text("Delete from here"), message, Text("Delete"), self._prune)

    def _prune(self) -> None:
        self.tree.prune()
        self.feedback.tell(Text("Deleted. You can undo it in the menu."))
