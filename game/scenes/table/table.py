"""The board of a game in progress, with its players, clocks, trays and moves."""

from functools import partial
from random import Random

from ai.process.client import Worker
from game.api import Move, Outcome, Route, Side, Text
from game.coach.hint import Hint
from game.coach.standing import count_game
from game.play.opponent import Opponent
from game.play.table import Table
from game.scenes.commands import rules_button
from game.scenes.context import SceneContext
from game.scenes.dialogs import sharing
from game.scenes.dialogs.menu import MenuScene, dismiss
from game.scenes.scene import Scene
from game.scenes.table import pause
from game.storage.progress import ProgressFile
from game.ui.board import widget as board
from game.ui.board.motion import Knocked
from game.ui.board.move_list import MoveList
from game.ui.board.nameplate import Nameplate, draw_nameplate
from game.ui.board.play_area import PlayArea
from game.ui.board.table_layout import lay_out
from game.ui.board.trays import Trays
from game.ui.coach.adviser import Adviser
from game.ui.input.actions import Action, Input, Pointer
from game.ui.sound import Sound
from game.ui.toolkit.theme import TOUCH, XS
from game.ui.toolkit.widgets import Command, Ui

SMALLEST_ARMY = 3
RESULT_DELAY = 0.7  # seconds for which the last position stands alone


class TableScene(Scene):
    can_be_interrupted = False

    def __init__(
        self,
        context: SceneContext,
        worker: Worker,
        progress: ProgressFile,
        random: Random,
        table: Table,
    ) -> None:
        super().__init__(context)
        self.table, self._progress = table, progress
        source = self.context.catalog.source(table.game.name)
        self.opponent = Opponent(table, source, worker, random, self.preferences.engines)
        self.area = PlayArea(
            self.preferences, self.feedback, table.tree, self._submit, self._person_may_move
        )
        self.adviser = Adviser(
            self.preferences,
            self.feedback,
            Hint(worker, source, table.tree),
            table.tree,
            self.area,
            self._person_may_move,
            table.take_hint,
        )
        self.standing: Text | None = None  # what the result did to the person's rating
        self._counted: Outcome | None = None
        self.area.on_knock = self._knock
        self.area.board.keeps_focus = True
        start = table.game.board(table.terms.variant, table.terms.fen).pieces().values()
        army = max(sum(piece.side is side for piece in start) for side in Side)
        if army < SMALLEST_ARMY:  # its pieces are placed as the game goes
            army = len(self.area.board.view.points) // 4
        self.trays = Trays(army, random)
        self._moves = MoveList(table.tree, tappable=False)
        self._over_for = 0.0
        self._plates: list[Nameplate] = []

    def enter(self) -> None:
        self.area.restyle()
        self.controls.focus = board.KEY

    def leave(self) -> None:
        self.opponent.stop()
        self.adviser.stop()
        self._count_result()
        self.table.save()  # for the clock's sake

    def suspend(self) -> None:
        if self.table.clock_runs:
            self.pause()

    def pause(self) -> None:
        self.navigator.push(pause.pause_menu(self.context, self.table, self.opponent.accepts_draw))

    def receive(self, given: Input) -> bool:
        taken = super().receive(given)
        if isinstance(given, Pointer):  # or Enter, after a tap on Undo, would undo again
            self.controls.focus = board.KEY
        return taken

    def type(self, text: str) -> bool:
        return self.area.type(text)

    def act(self, action: Action) -> bool:
        if self.area.act(action):
            return True
        if action is Action.BACK:
            self.pause()
        elif action is Action.EXTRA:
            self.table.flip()
        elif action is Action.NEXT:  # its button is the first to go from a narrow screen
            self.table.redo()
        elif action is Action.COPY:
            sharing.offer_copy(self.context, self.table.tree, self.table.record())
        elif action is Action.PASTE:
            sharing.paste(self.context, self.table.tree)
        else:
            return False
        return True

    def update(self, elapsed: float) -> bool:
        self._run_clock(elapsed)
        self._let_opponent_play()
        self._count_result()
        self._announce_result(elapsed)
        plates = [self._nameplate(side) for side in Side]
        changed, self._plates = plates != self._plates, plates
        return self.adviser.update() or changed

    def animate(self, elapsed: float) -> bool:
        return self.area.animate(elapsed) | self.trays.advance(elapsed)

    def draw(self, ui: Ui) -> None:
        table, widget, canvas = self.table, self.area.board, ui.canvas
        layout = lay_out(canvas, widget.view, table.game.captures)
        near = Side.SECOND if table.flipped else Side.FIRST
        seats = {near: layout.near, near.other: layout.far}
        widget.flipped = table.flipped
        widget.turned = near.other if table.terms.face_to_face else None
        for side, seat in seats.items():
            draw_nameplate(canvas, seat, widget.view, self._nameplate(side))
        self._moves.draw(ui, layout.moves, self.preferences.notation(table.game))
        self.area.draw(ui, layout.board)
        taken = table.tree.taken()
        for knock in widget.motion.doomed():
            if knock.piece in taken:
                taken.remove(knock.piece)
        trays = {side: seat.tray for side, seat in seats.items() if seat.tray}
        self.trays.arrange(trays, taken, widget.placement.piece_size)
        self.trays.draw(canvas, widget.view)
        rules_button(ui, layout.rules, self.navigator, table.game, table.terms.variant)
        ui.buttons(layout.tools, self._tools(int((layout.tools.width + XS) // (TOUCH + XS))), XS)
        self.trays.draw_flying(canvas, widget.view)
        self.adviser.draw(canvas)
        self.area.draw_words(canvas)

    def _tools(self, places: int) -> dict[str, Command]:
        """Those that find no place are in the menu."""
        table = self.table
        undo, redo = table.undo if table.can_undo else None, table.redo if table.can_redo else None
        tools = {
            "undo": Command(Text("Undo"), "undo", undo, Action.PREVIOUS),
            "redo": Command(Text("Redo"), "redo", redo, Action.NEXT),
            "hint": self.adviser.command(),
            "flip": Command(Text("Flip the board"), "flip", self.table.flip, Action.EXTRA),
            "menu": Command(Text("Menu"), "menu", self.pause, Action.MENU),
        }
        dropped = ("flip", "redo")[: max(0, len(tools) - places)]
        return {key: tool for key, tool in tools.items() if key not in dropped}

    def _nameplate(self, side: Side) -> Nameplate:
        table, clock = self.table, self.table.clock
        player = table.terms.players[side]
        to_move = side is table.turn and not table.outcome
        status = table.sides[side]
        if to_move and player.level:
            status = Text("Starting…") if self.opponent.is_starting else Text("Thinking…")
        elif to_move:
            remark = self.area.check or self.area.duty
            status = remark.text if remark else Text("Your move")
        has_score = any(table.points(each) for each in Side)
        return Nameplate(
            name=player.title,
            emblem=self.area.board.view.emblem(side),
            status=status,
            to_move=to_move,
            urgent=to_move and not player.level and self.area.check is not None,
            points=table.points(side) if has_score else None,
            clock=clock.reading(side) if clock else None,
            low_on_time=clock is not None and clock.is_low(side),
            turned=side is self.area.board.turned,
        )

    def _person_may_move(self) -> bool:
        return not self.table.outcome and self.table.to_move.level is None

    def _submit(self, move: Move, route: Route | None) -> None:
        play = partial(self.table.play, move, route)
        if warning := self.table.tree.board.warning(move):
            commands = {
                "no": dismiss(Text("Cancel"), primary=True),
                "yes": Command(Text("Play it"), None, play),
            }
            self.navigator.push(
                MenuScene(self.context, Text("This move loses"), commands, warning.text)
            )
        else:
            play()
        self.controls.focus = board.KEY

    def _knock(self, knock: Knocked) -> None:
        self.trays.knock(knock.piece, self.area.board.placement.to_screen(knock.at))

    def _run_clock(self, elapsed: float) -> None:
        table, clock = self.table, self.table.clock
        if clock and not (self.opponent.has_answered or self.opponent.is_starting):
            was_low = clock.is_low(table.turn)
            table.run_clock(elapsed)
            if clock.is_low(table.turn) and not was_low and self._person_may_move():
                self.feedback.sound(Sound.LOW_TIME)

    def _let_opponent_play(self) -> None:
        self.opponent.think()
        if failure := self.opponent.failure:
            self.navigator.push(pause.failure_menu(self.context, self.table, failure))
        elif not self.area.board.motion.is_busy:  # the person's own move is seen to its end
            self.opponent.move()

    def _count_result(self) -> None:
        if self.table.outcome is not self._counted:
            self._counted, self.standing = (
                self.table.outcome,
                count_game(self._progress, self.table),
            )

    def _announce_result(self, elapsed: float) -> None:
        if not self.table.outcome:
            self._over_for = 0
        elif self._over_for < RESULT_DELAY and not self.area.board.motion.is_busy:
            self._over_for += elapsed
            if self._over_for >= RESULT_DELAY:
                self.navigator.result(self.table, self.area.board, self.standing)
