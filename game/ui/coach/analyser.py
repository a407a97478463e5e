"""The coach at a replay: an evaluation bar, and the best lines as words and as arrows."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.api import Board, Move, Route, Side, Text
from game.api.coach import Line
from game.api.view import View
from game.coach.analysis import LINES, Analysis
from game.coach.query import spell
from game.play.tree import MoveTree
from game.play.wording import ends_in_mate, forced_win
from game.storage.engines import SavedEngine
from game.ui.board.art import Placement
from game.ui.box import Box
from game.ui.coach import advice, chances
from game.ui.preferences import Preferences
from game.ui.toolkit import theme, typeset
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Target
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import TOUCH, XS, M, S
from game.ui.toolkit.widgets import Ui

BAR, CREDIT, SCORE = 26, 18, 42
OUR_NAME = "Riverjump"
SHOWN_PLIES = 6
WEIGHTS = (1, 0.62, 0.4)  # of the arrows, best first
GLIDE = 9  # per second: how quickly the bar closes in on a new value


class _Shown(NamedTuple):
    move: Move
    route: Route
    score: Text | str
    words: str


class Analyser:
    def __init__(
        self,
        preferences: Preferences,
        tree: MoveTree,
        analysis: Analysis,
        engine: SavedEngine | None,
    ) -> None:
        self._preferences, self._tree = preferences, tree
        self.analysis, self.engine = analysis, engine
        self._bar = self.analysis.chances
        self._spelled: tuple[tuple[Line, ...], str] | None = None
        self._shown: list[_Shown] = []
        self._scroll = Scroll()

    def animate(self, elapsed: float) -> bool:
        gap = self.analysis.chances - self._bar
        is_near = abs(gap) < 0.003 or self._preferences.settings.reduced_motion
        self._bar = self.analysis.chances - (0 if is_near else gap * math.exp(-GLIDE * elapsed))
        return gap != 0

    def height(self, canvas: Canvas) -> float:
        return S + BAR + XS + LINES * _row_height(canvas) + CREDIT + XS

    def draw_arrows(self, canvas: Canvas, placement: Placement) -> None:
        for shown, weight in zip(self._lines(), WEIGHTS, strict=False):
            advice.draw_arrow(canvas, placement, shown.route, weight)

    def draw(self, ui: Ui, box: Box, view: View) -> None:
        canvas, analysis = ui.canvas, self.analysis
        canvas.plate(box, theme.PANEL, theme.EDGE)
        bar, room = box.inset(XS).cut_top(XS)[1].cut_top(BAR, XS)
        chances.draw_bar(canvas, view, bar.inset(XS + 2, 0), self._bar)
        credit, room = room.cut_bottom(CREDIT)
        self._draw_credit(canvas, credit.inset(S, 0))
        if analysis.failure:
            ui.prose("failure", self._scroll, room.inset(S, XS), analysis.failure, theme.ALARM)
        elif outcome := self._tree.board.outcome():
            ui.prose("outcome", self._scroll, room.inset(S, XS), outcome.text)
        for rank, shown in enumerate(self._lines()):
            row, room = room.cut_top(_row_height(canvas))
            self._draw_line(ui, rank, shown, row)

    def _draw_line(self, ui: Ui, rank: int, shown: _Shown, box: Box) -> None:
        canvas, key = ui.canvas, ("line", rank)
        if ui.is_hot(key):
            canvas.plate(box, theme.RAISED, radius=6)
        width = max(SCORE, canvas.width(shown.score, theme.SMALL) + S)
        score, words = box.inset(XS + 2, 0).cut_left(width, S)
        score = score.centred(height=22)
        canvas.plate(score, theme.WELL if rank else theme.ACCENT_WASH, radius=6)
        colour = theme.MUTED if rank else theme.ACCENT
        canvas.text(shown.score, score.inset(2, 0), theme.SMALL, colour, "centre", anyones=True)
        while " " in shown.words and canvas.width(shown.words, theme.BODY) > words.width:
            shown = shown._replace(words=shown.words.rpartition(" ")[0].rstrip())
        moves = typeset.shorten_move(shown.words, words.width, theme.BODY)
        canvas.text(moves, words, colour=theme.MUTED if rank else theme.INK, anyones=True)
        ui.target(Target(key, box, partial(self._tree.play, shown.move)), radius=XS)

    def _draw_credit(self, canvas: Canvas, box: Box) -> None:
        lines = self.analysis.lines
        depth = Text("Depth {depth}", depth=lines[0].depth) if lines and lines[0].depth else None
        if state := Text("Starting…") if self.analysis.is_starting else depth:
            figure, box = box.cut_right(canvas.width(state, theme.SMALL) + 1, M)
            colour = theme.ACCENT if self.analysis.is_thinking else theme.MUTED
            canvas.text(state, figure, theme.SMALL, colour, "right", anyones=True)
        name = self.engine.name if self.engine else OUR_NAME
        canvas.text(name, box, theme.SMALL, theme.MUTED, anyones=True)

    def _lines(self) -> list[_Shown]:
        lines, notation = self.analysis.lines, self._preferences.notation(self._tree.game)
        if self._spelled != (lines, notation):
            self._spelled, board = (lines, notation), self._tree.board
            sides = self._tree.game.variant(self._tree.record.variant).sides
            self._shown = [
                _Shown(
                    line.moves[0],
                    board.routes(line.moves[0])[0],
                    score_label(line, board, sides),
                    "  ".join(spell(board, line.moves[:SHOWN_PLIES], notation)),
                )
                for line in lines
            ]
        return self._shown


def score_label(line: Line, board: Board, sides: Sequence[Text]) -> Text | str:
    """For the first side, in least pieces; or who has a forced win, and in how many moves."""
    if line.win_in:
        winner = sides[board.turn if line.win_in > 0 else board.turn.other]
        return forced_win(winner, (abs(line.win_in) + 1) // 2, ends_in_mate(board, line.moves))
    sign = 1 if board.turn is Side.FIRST else -1
    pieces = round(sign * line.score / 100, 1)
    return f"{pieces:+.1f}".replace("-", "−") if pieces else "0.0"


def _row_height(canvas: Canvas) -> float:
    return max(32, TOUCH / canvas.scale)
