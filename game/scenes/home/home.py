"""The home screen: a card for each game, and the game that was left unfinished."""

import math
from dataclasses import replace
from functools import partial

from game.api import Game, Text
from game.catalog import BrokenPlugin
from game.play.terms import summary, usual_terms
from game.scenes.context import SceneContext
from game.scenes.scene import Scene
from game.storage.library import Library, StoredGame
from game.ui.board.preview import draw_position
from game.ui.box import Box
from game.ui.input.actions import Action
from game.ui.toolkit import page, shapes, theme
from game.ui.toolkit.controls import Target
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import TOUCH, XS, L, M, S
from game.ui.toolkit.widgets import Command, Ui

CAPTION = 50 + S + TOUCH  # a card's title, its line of terms and its buttons


class HomeScene(Scene):
    def __init__(self, context: SceneContext, library: Library) -> None:
        super().__init__(context)
        self._library = library
        self._scroll = Scroll()
        self._unfinished: StoredGame | None = None

    def enter(self) -> None:
        """The focus stays where it was, unless there is a game that has been played on since."""
        before, now = self._unfinished, self._library.unfinished()
        self._unfinished = now
        if now and (before is None or (before.id, before.digest) != (now.id, now.digest)):
            self.controls.focus = "continue"
        elif self.controls.focus is None and self.context.shelf.games:
            self.controls.focus = ("play", self.context.shelf.games[0].name)

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        gap = L if canvas.box.height > page.ROOMY else S
        room = page.page(canvas, 860).centred(height=900 if canvas.upright else 660)
        masthead, room = room.cut_top(TOUCH + gap - S, gap)
        self._draw_masthead(ui, masthead)
        footer, room = room.cut_bottom(TOUCH, gap - 3)
        self._draw_cards(ui, room, gap)
        commands = {
            "library": Command(Text("Library"), "library", self.navigator.library, Action.EXTRA),
            "open": Command(Text("Open"), "folder", self.navigator.choose_file),
            "settings": Command(Text("Settings"), "settings", self.navigator.settings, Action.MENU),
            "quit": Command(Text("Quit"), "power", self.navigator.quit),
        }
        ui.buttons(footer, commands)

    def _draw_masthead(self, ui: Ui, box: Box) -> None:
        canvas, stored = ui.canvas, self._unfinished
        logo, box = box.cut_left(box.height, M)
        size = round(logo.height * canvas.scale)
        canvas.stamp(canvas.keep(("logo", size), lambda: shapes.logo(size)), logo.centre)
        style = theme.DISPLAY._replace(size=26) if box.width < 600 else theme.DISPLAY
        name, box = box.cut_left(canvas.width("Riverjump", style) + 1, L)
        canvas.text("Riverjump", name, style)
        if stored is None:
            return
        button, box = box.cut_right(132, M)
        resume = Command(
            Text("Continue"),
            "play",
            partial(self.navigator.continue_game, stored),
            primary=True,
        )
        ui.button("continue", button.centred(height=TOUCH), resume)
        game = next(
            (game for game in self.context.shelf.games if game.name == stored.record.game), None
        )
        title, move = box.centred(height=36).rows(2)
        canvas.text(
            game.title if game else stored.record.game,
            title,
            theme.LABEL,
            align="right",
            anyones=True,
        )
        number = len(stored.record.moves()) // 2 + 1
        canvas.text(Text("Move {number}", number=number), move, theme.SMALL, theme.MUTED, "right")

    def _draw_cards(self, ui: Ui, room: Box, gap: float) -> None:
        entries: list[Game | BrokenPlugin] = [*self.context.shelf.games, *self.context.shelf.broken]
        columns = 1 if ui.canvas.upright else max(1, min(len(entries), int(room.width // 300)))
        count = math.ceil(len(entries) / columns)
        in_sight = min(count, 2.3) if ui.canvas.upright else min(count, 1.12)
        height = (room.height - 6 - gap * (math.ceil(in_sight) - 1)) / max(1, in_sight)
        for index, row in ui.rows(self._scroll, room, count, height, gap):
            for entry, box in zip(
                entries[index * columns :], row.columns(columns, gap), strict=False
            ):
                if isinstance(entry, Game):
                    self._draw_card(ui, box, entry)
                else:
                    _draw_broken(ui, box, entry)

    def _draw_card(self, ui: Ui, box: Box, game: Game) -> None:
        canvas = ui.canvas
        options = Command(Text("New game…"), None, partial(self.navigator.new_game, game))
        hot = ui.is_hot(("card", game.name))
        canvas.plate(box, theme.PANEL, theme.FAINT if hot else theme.EDGE, radius=L)
        ui.add(Target(("card", game.name), box, options.run, focusable=False))
        caption, picture = box.inset(L, L - 2).cut_bottom(CAPTION, M)
        terms = usual_terms(self.preferences.settings, game)
        pieces = game.board(terms.variant).pieces()
        draw_position(canvas, self.preferences.view(game, terms.variant), pieces, picture)
        buttons, words = caption.cut_bottom(TOUCH, S)
        title, tagline = words.cut_top(28)
        title, opponent = title.cut_left(canvas.width(game.title, theme.TITLE) + 1, S)
        canvas.text(game.title, title, theme.TITLE)
        canvas.text(summary(game, terms), opponent, theme.SMALL, theme.MUTED, "right", anyones=True)
        canvas.text(game.tagline, tagline, theme.BODY, theme.MUTED)
        play = Command(Text("Play"), "play", partial(self.navigator.start_game, game, terms))
        learn, buttons = buttons.cut_right(buttons.width * 0.32, S - 2)
        left, right = buttons.cut_left(buttons.width * 0.44, S - 2)
        ui.button(("play", game.name), left, replace(play, primary=not self._unfinished))
        ui.button(("new", game.name), right, options)
        school = Command(Text("Learn"), "learn", partial(self.navigator.school, game))
        ui.button(("learn", game.name), learn, school)


def _draw_broken(ui: Ui, box: Box, plugin: BrokenPlugin) -> None:
    canvas = ui.canvas
    canvas.plate(box, theme.PANEL, theme.EDGE, radius=L)
    title, room = box.inset(L).cut_top(28, XS)
    icon, title = title.cut_left(22, S)
    canvas.icon("alert", icon.centre, theme.ALARM)
    canvas.text(plugin.name, title, theme.TITLE, anyones=True)
    canvas.paragraph(plugin.error, room, colour=theme.MUTED)
