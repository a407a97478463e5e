"""Shows how the variant on the board differs from the others."""

from game.api import Game, Text
from game.play.terms import rules_title
from game.scenes.commands import guide_command
from game.scenes.context import SceneContext
from game.scenes.scene import Scene
from game.ui.box import Box
from game.ui.toolkit import page, theme
from game.ui.toolkit.canvas import Align
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import TOUCH, L, M, S
from game.ui.toolkit.widgets import Ui

ROW, UPRIGHT_ROW = 46, 56  # a narrow screen often needs two lines


class VariantsScene(Scene):
    is_overlay = True

    def __init__(self, context: SceneContext, game: Game, variant: str) -> None:
        super().__init__(context)
        self._game = game
        self._variant = game.variant(variant)
        self._others = [each for each in game.variants if each is not self._variant]
        self._compared = 0
        self._scroll = Scroll()
        self.controls.focus = "other"

    def draw(self, ui: Ui) -> None:
        canvas, ours, theirs = ui.canvas, self._variant, self._others[self._compared]
        pitch = UPRIGHT_ROW if canvas.upright else ROW
        height = 2 * (TOUCH + S) + len(ours.traits) * pitch
        room = page.dialog(ui, page.dialog_width(canvas, 580), height, self.close)
        guide = {"guide": guide_command(self.navigator, self._game, ours.name)}
        room = page.header(ui, room, rules_title(self._game, ours.name), self.close, guide)
        heads, room = room.cut_top(TOUCH, S)
        _, our_head, their_head = _columns(heads)
        canvas.text(ours.title, our_head, theme.HEADING, theme.ACCENT)
        titles = [other.title for other in self._others]
        ui.stepper("other", their_head.inset(-S, 0), titles, self._compared, self._compare_with)
        their_rules = dict(theirs.traits)
        for index, row in ui.rows(self._scroll, room, len(ours.traits), pitch):
            topic, rule = ours.traits[index]
            differs = rule != their_rules.get(topic)
            if differs:
                canvas.plate(row.inset(0, 2), theme.RAISED, radius=S)
            cells = _columns(row)
            for words, cell in zip((topic, rule, their_rules.get(topic, "")), cells, strict=True):
                style = theme.SMALL if cell is cells[0] else theme.LABEL if differs else theme.BODY
                colour = theme.INK if differs and cell is not cells[0] else theme.MUTED
                same = cell is cells[2] and not differs
                align: Align = "centre" if cell is cells[2] else "left"
                shown = Text("The same") if same else words
                lines = cell.centred(height=canvas.height(shown, cell.width, style))
                canvas.paragraph(shown, lines, style, colour, align)

    def _compare_with(self, index: int) -> None:
        self._compared = index


def _columns(row: Box) -> tuple[Box, Box, Box]:
    topic, rest = row.inset(M - 2, 0).cut_left(row.width * 0.28, M)
    ours, theirs = rest.columns(2, L)
    return topic, ours, theirs
