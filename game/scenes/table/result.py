"""How the game ended. It lies beside the board, on which the loser's pieces scatter."""

from dataclasses import replace
from random import Random

from game.api import Result, Seat, Side, Text
from game.play.table import Table
from game.scenes.context import SceneContext
from game.scenes.scene import Scene
from game.scenes.table.pause import closing_commands
from game.scenes.table.seating import lay_out_table
from game.ui.board import art
from game.ui.board.motion import Pose
from game.ui.board.widget import BoardWidget
from game.ui.box import Box
from game.ui.input.actions import Action
from game.ui.sound import Sound
from game.ui.table.nameplate import score
from game.ui.toolkit import page, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import TOUCH, XS, L, M, S
from game.ui.toolkit.widgets import Command, Ui

HEADLINE, LINE, EMBLEM = 34, 24, 64
NARROWEST = 150


def _score_height(canvas: Canvas, seats: int) -> float:
    if seats == 1:
        return S
    return S + (LINE if canvas.upright and seats == 2 else seats * LINE)


class ResultScene(Scene):
    is_overlay = True

    def __init__(
        self,
        context: SceneContext,
        random: Random,
        table: Table,
        board: BoardWidget,
        standing: Text | None,
    ) -> None:
        super().__init__(context)
        self._table, self._board, self._standing = table, board, standing
        assert table.outcome
        self.outcome = table.outcome
        self.controls.focus = "rematch"
        winner, person = self.outcome.result.winner, table.person
        self._places = self.outcome.places(len(table.seats))
        if self.outcome.result is Result.LOSS or (winner is None and max(self._places) > 1):
            has_lost = person is not None and (len(table.seats) == 1 or self._places[person] > 1)
            self.headline, sound = Text("Game over"), Sound.LOSE if has_lost else Sound.DRAW
        elif winner is None:
            self.headline, sound = Text("A draw"), Sound.DRAW
        elif winner is person:
            self.headline, sound = Text("You win"), Sound.WIN
        else:
            self.headline = Text("{side} wins", side=table.sides[winner])
            sound = Sound.WIN if person is None else Sound.LOSE
        self.feedback.sound(sound)
        scatters = len(table.seats) == 2 and not self.preferences.settings.reduced_motion
        if winner is not None and scatters:
            board.scatter(table.tree.board.colour_played(winner.other), random)

    def leave(self) -> None:
        self._board.gather()

    def act(self, action: Action) -> bool:
        if action in (Action.PREVIOUS, Action.MENU):  # meant for the table
            self.close()
            self.navigator.scenes[-1].receive(action)
            return True
        return False

    def draw(self, ui: Ui) -> None:
        canvas, commands = ui.canvas, self._commands()
        dock = lay_out_table(canvas, self._table, self._board.view).result
        width = max(dock.width, NARROWEST)
        if canvas.upright and "review" in commands:
            del commands["study"]  # or the row would lose its labels; the menu still has it
        rows = 1 if canvas.upright else len(commands)
        buttons_height = rows * (TOUCH + S) - S
        words_height = (
            HEADLINE
            + canvas.height(self.outcome.text, width - 2 * L)
            + _score_height(canvas, len(self._places))
        )
        words_height += LINE if self._standing else 0
        height = max(dock.height, 2 * L + words_height + M + buttons_height)
        box = Box(dock.right - width, dock.bottom - height, width, height)
        buttons, room = page.card(ui, box, self.close).cut_bottom(buttons_height, M)
        back = Command(Text("Back to the board"), "close", self.close, Action.BACK)
        corner = box.inset(XS).cut_top(TOUCH)[0].cut_right(TOUCH)[0]
        ui.button("close", corner, back, quiet=True)
        if not canvas.upright:
            room = room.cut_top(min(TOUCH - M, room.height - words_height))[1]
        if room.height >= words_height + EMBLEM + L:
            emblem, room = room.centred(height=words_height + EMBLEM + L).cut_top(EMBLEM, L)
            self._draw_emblems(canvas, emblem)
        self._draw_words(canvas, room.centred(height=words_height))
        if canvas.upright:
            ui.buttons(buttons, commands)
        else:
            for key, row in zip(commands, buttons.rows(rows, S), strict=True):
                ui.button(key, row, commands[key])

    def _commands(self) -> dict[str, Command]:
        commands = closing_commands(self.navigator, self._table)
        commands["home"] = Command(Text("Home"), "home", self.navigator.home)
        commands["rematch"] = replace(commands["rematch"], primary=True)
        return commands

    def _draw_emblems(self, canvas: Canvas, box: Box) -> None:
        """The winner's piece, or those of the first two that share the first place."""
        view = self._board.view
        sides = [seat for seat in self._table.seats if self._places[seat] == 1][:2]
        places = box.centred(len(sides) * (EMBLEM + XS)).columns(len(sides))
        poses = [self._emblem(side, at) for side, at in zip(sides, places, strict=True)]
        canvas.plate(
            box.centred(len(sides) * (EMBLEM + XS) - XS).inset(-S),
            theme.ACCENT_WASH,
            theme.ACCENT,
            EMBLEM,
        )
        art.draw_pieces(canvas, view, poses, EMBLEM - XS)

    def _emblem(self, seat: Seat, box: Box) -> Pose:
        return Pose(self._board.view.emblem(self._table.tree.board.colour_played(seat)), box.centre)

    def _draw_words(self, canvas: Canvas, room: Box) -> None:
        table = self._table
        headline, room = room.cut_top(HEADLINE)
        canvas.text(self.headline, headline, theme.TITLE, align="centre")
        if self._standing:
            standing, room = room.cut_bottom(LINE)
            canvas.text(self._standing, standing, theme.SMALL, theme.ACCENT, "centre")
        scores, reason = room.cut_bottom(_score_height(canvas, len(self._places)) - S, S)
        canvas.paragraph(self.outcome.text, reason, colour=theme.MUTED, align="centre")
        if len(table.seats) == 2 and canvas.upright:
            self._draw_score_line(canvas, scores)
        elif len(table.seats) > 1:
            self._draw_scores(canvas, scores.centred(220))

    def _draw_scores(self, canvas: Canvas, box: Box) -> None:
        """A line for each player. More than two are ranked."""
        table, is_ranked = self._table, len(self._places) > 2
        seats = sorted(table.seats, key=lambda seat: is_ranked and self._places[seat])
        for side, line in zip(seats, box.rows(len(seats)), strict=True):
            points, name = line.cut_right(24 if is_ranked else 40, S)
            if is_ranked:
                place, name = name.cut_left(M, XS)
                emblem, name = name.cut_left(LINE - XS, S)
                canvas.text(str(self._places[side]), place, theme.LABEL, theme.MUTED)
                art.draw_piece(canvas, self._board.view, self._emblem(side, emblem), LINE - XS)
            canvas.text(table.terms.players[side].title, name, theme.LABEL, anyones=True)
            canvas.text(score(table.points(side)), points, theme.HEADING, theme.ACCENT, "right")

    def _draw_score_line(self, canvas: Canvas, line: Box) -> None:
        """As on a scoreboard, with the score between the names."""
        first, second = (player.title for player in self._table.terms.players)
        points = " – ".join(score(self._table.points(side)) for side in Side)
        flank = (line.width - canvas.width(points, theme.HEADING)) / 2 - M
        canvas.text(first, line.cut_left(flank)[0], theme.LABEL, align="right", anyones=True)
        canvas.text(points, line, theme.HEADING, theme.ACCENT, "centre")
        canvas.text(second, line.cut_right(flank)[0], theme.LABEL, anyones=True)
