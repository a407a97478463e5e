"""The home screen: cards for the main games, tiles for the rest, and the unfinished game."""

from dataclasses import replace
from functools import partial

from game.api import Game, Text
from game.catalog import BrokenPlugin
from game.play.terms import summary, usual_terms
from game.scenes.commands import guide_command
from game.scenes.context import SceneContext
from game.scenes.home.tiles import draw_tiles, tiles_height
from game.scenes.scene import Scene
from game.storage.library import Library, StoredGame
from game.ui.board.preview import draw_position, showcase
from game.ui.box import Box
from game.ui.input.actions import Action
from game.ui.toolkit import page, shapes, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Target
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import TOUCH, L, M, S
from game.ui.toolkit.widgets import Command, Ui

WORDS = 50  # the height of a card's title and one more line
LOWEST_CARD, LOWEST_STACKED = (
    150,
    335,
)  # a card lower than the second has its words beside its picture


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
        number = (stored.table or {}).get("round") or len(stored.record.moves()) // 2 + 1
        canvas.text(Text("Move {number}", number=number), move, theme.SMALL, theme.MUTED, "right")

    def _draw_cards(self, ui: Ui, room: Box, gap: float) -> None:
        shelf, upright = self.context.shelf, ui.canvas.upright
        others: list[Game | BrokenPlugin] = [*shelf.games[len(shelf.featured) :], *shelf.broken]
        room, count = room.inset(0, 3), len(shelf.featured)
        if others:
            least = (count if upright else 1) * (LOWEST_CARD + gap)
            height = min(room.height - least, tiles_height(room, len(others), gap))
            tiles, room = room.cut_bottom(height, gap)
        boxes = room.rows(count or 1, gap) if upright else room.columns(count or 1, gap)
        for game, box in zip(shelf.featured, boxes, strict=False):
            self._draw_card(ui, box, game)
        if others:
            draw_tiles(self.context, ui, self._scroll, tiles, others, gap)

    def _draw_card(self, ui: Ui, box: Box, game: Game) -> None:
        canvas = ui.canvas
        options = Command(Text("New game…"), None, partial(self.navigator.new_game, game))
        hot = ui.is_hot(("card", game.name))
        canvas.plate(box, theme.PANEL, theme.FAINT if hot else theme.EDGE, radius=L)
        ui.add(Target(("card", game.name), box, options.run, focusable=False))
        terms = usual_terms(self.preferences.settings, game)
        inside = box.inset(L, L - 2) if box.height > LOWEST_STACKED else box.inset(M)
        buttons, room = inside.cut_bottom(TOUCH, S)
        if box.height > LOWEST_STACKED:
            words, picture = room.cut_bottom(WORDS, M)
            _draw_words_below(canvas, words, game, summary(game, terms))
        else:
            width = min(room.height, max(room.width * 0.48, room.width - 160))
            picture, words = room.inset(0, 2).cut_left(width, M)
            _draw_words_beside(canvas, words, game, summary(game, terms))
        view = self.preferences.view(game, terms.variant)
        draw_position(canvas, view, showcase(game, terms.variant, terms.fen), picture)
        play = Command(Text("Play"), "play", partial(self.navigator.start_game, game, terms))
        learn, buttons = buttons.cut_right(buttons.width * 0.32, S - 2)
        left, right = buttons.cut_left(buttons.width * 0.44, S - 2)
        ui.button(("play", game.name), left, replace(play, primary=not self._unfinished))
        ui.button(("new", game.name), right, options)
        school = Command(Text("Learn"), "learn", partial(self.navigator.school, game))
        if not showcase(game, terms.variant, terms.fen).is_duel():
            school = guide_command(self.navigator, game, terms.variant)
        ui.button(("learn", game.name), learn, school)


def _draw_words_below(canvas: Canvas, box: Box, game: Game, terms: Text) -> None:
    title, tagline = box.cut_top(28)
    title, opponent = title.cut_left(canvas.width(game.title, theme.TITLE) + 1, S)
    canvas.text(game.title, title, theme.TITLE)
    canvas.text(terms, opponent, theme.SMALL, theme.MUTED, "right", anyones=True)
    canvas.text(game.tagline, tagline, theme.BODY, theme.MUTED)


def _draw_words_beside(canvas: Canvas, box: Box, game: Game, terms: Text) -> None:
    tagline = canvas.height(game.tagline, box.width, theme.SMALL)
    tagline = tagline if WORDS + tagline <= box.height else 0
    title, rest = box.centred(height=WORDS + tagline).cut_top(28)
    opponent, rest = rest.cut_bottom(18)
    canvas.text(game.title, title, theme.TITLE, anyones=True)
    if tagline:
        canvas.paragraph(game.tagline, rest, theme.SMALL, theme.MUTED)
    canvas.text(terms, opponent, theme.SMALL, theme.ACCENT, anyones=True)
