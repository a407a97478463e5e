"""Solves a composed problem: it shows the search for the shortest win, and then the solution."""

from ai.position import SearchMethod
from ai.problems import MateFinding, winners_moves
from ai.process.client import Worker
from game.api import Text
from game.coach.query import SearchQuery
from game.play.moves.tree import MoveTree
from game.play.wording import ends_in_mate, forced_win
from game.scenes.scene import Scene
from game.scenes.study.line import FoundLine, LineScene
from game.scenes.study.replay import ReplayScene
from game.ui.board.panel import board_and_panel
from game.ui.input.actions import Action
from game.ui.study.panes import GAP
from game.ui.toolkit import page, theme
from game.ui.toolkit.controls import Target
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import TOUCH, M, S
from game.ui.toolkit.widgets import Command, Ui

TITLE = Text("Shortest win")


def shortest_win_commands(scene: ReplayScene, worker: Worker) -> dict[str, Command]:
    """None in a game without a compiled search."""
    board = scene.tree.board
    if not board.is_duel() or board.position().search_method() is not SearchMethod.KERNEL:
        return {}

    def solve() -> None:
        scene.area.put_back()
        scene.navigator.push(ShortestWinScene(scene, worker))

    return {"shortest": Command(TITLE, "mate", None if board.outcome() else solve)}


class ShortestWinScene(Scene):
    def __init__(self, source: ReplayScene, worker: Worker) -> None:
        super().__init__(source.context)
        self._source, tree = source, source.tree
        plugin = self.context.catalog.source(tree.game.name)
        self._query = SearchQuery(worker, plugin, tree.game, tree.record.variant)
        self.finding = MateFinding()
        self._scroll = Scroll()
        self.controls.focus = "back"

    def enter(self) -> None:
        tree = self._source.tree
        self._query.ask_for_shortest_win(tree.record.fen, tree.moves(), tree.board.turn)

    def leave(self) -> None:
        self._query.stop()

    def update(self, elapsed: float) -> bool:
        query, before = self._query, (self.finding, self._query.is_open)
        query.listen()
        for line in query.lines:
            if line.win_in is not None and line.win_in < 0:
                self.finding = MateFinding(cleared=line.depth, lost_in=-line.win_in)
            else:
                self.finding = MateFinding(line.moves, line.win_in, line.depth)
        if self.finding.is_shortest:
            self._show()
        return before != (self.finding, query.is_open)

    def draw(self, ui: Ui) -> None:
        canvas, area = ui.canvas, self._source.area
        board, panel = board_and_panel(canvas, area.board.view)
        area.draw(ui, board)
        ui.add(Target("board", board, focusable=False))  # to look at, not to move on
        button, panel = page.header(ui, panel, TITLE, self.close).cut_bottom(TOUCH, GAP)
        canvas.plate(panel, theme.PANEL, theme.EDGE)
        heading, room = panel.inset(M - 2, S).cut_top(24, S)
        state = Text("Searching…") if self._query.is_open else Text("The search has ended")
        canvas.text(state, heading, theme.LABEL, theme.ACCENT)
        news = self._query.failure or "\n\n".join(map(canvas.translate, self._news()))
        ui.prose("news", self._scroll, room, news)
        show = self._show if self.finding.moves else None
        ui.button("show", button, Command(Text("Show the line"), "branch", show, Action.HELP, True))

    def _news(self) -> list[Text]:
        tree, found = self._source.tree, self.finding
        names, turn = tree.seat_names(), tree.board.turn
        side, count = names[turn], winners_moves(found.cleared)
        if found.lost_in:
            win = forced_win(names[turn.other], winners_moves(found.lost_in), is_mate=False)
            return [Text("{side} cannot force a win. {win}.", side=side, win=win)]
        cleared = Text(
            "{side} cannot force a win in fewer than {count} moves.", side=side, count=count + 1
        )
        return [*([_caption(tree, found)] if found.moves else []), *([cleared] if count else [])]

    def _show(self) -> None:
        source, found = self._source, self.finding
        line = FoundLine(_caption(source.tree, found), found.moves)
        self.close()
        self.navigator.push(LineScene(source, TITLE, [line], add=source.tree.add_line))


def _caption(tree: MoveTree, found: MateFinding) -> Text:
    side, count = tree.seat_names()[tree.board.turn], winners_moves(found.plies or 0)
    win = forced_win(side, count, ends_in_mate(tree.board, found.moves))
    if found.is_shortest:
        return Text("{win}. There is no shorter win.", win=win)
    return Text("{win}. There may be a shorter win.", win=win)
