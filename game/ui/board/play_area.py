"""A board on which moves are made, by tap, drag, cursor or typing. Several scenes have one."""

import math
from collections.abc import Callable
from functools import partial

from game.api import Move, MoveError, Point, Remark, Route, Text
from game.play.entry import Entered, MoveEntry
from game.play.tree import Change, MoveTree
from game.ui.board.marks import Marks
from game.ui.board.motion import Beat, Crowned, Knocked
from game.ui.board.offers import Offer
from game.ui.board.widget import BoardWidget
from game.ui.box import Box
from game.ui.feedback import Feedback
from game.ui.input.actions import Action
from game.ui.preferences import Preferences
from game.ui.sound import Sound
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import XL, M, S
from game.ui.toolkit.widgets import Ui

REMARK_TIME = 4.0
LONGEST_TYPED = 48


class PlayArea:
    def __init__(
        self,
        preferences: Preferences,
        feedback: Feedback,
        tree: MoveTree,
        submit: Callable[[Move, Route | None], object],
        may_move: Callable[[], bool] = lambda: True,
    ) -> None:
        self._preferences, self._feedback = preferences, feedback
        self._tree = tree
        self._submit = submit
        self._may_move = may_move
        self.board = BoardWidget(
            preferences.view(tree.game, tree.record.variant), tree.board.pieces(), self._tap
        )
        self.on_knock: Callable[[Knocked], object] = lambda knock: None
        self._noted: tuple[Point, ...] = ()
        self.remark: Remark | None = None
        self.typed = ""
        self._remark_left = 0.0
        self._entry = MoveEntry(tree.board)
        self._begun: Route = ()  # the way that a piece is shown to have come, in mid-move
        self._check_is_news = False
        self._marked_open: bool | None = None
        tree.listeners.append(self._follow)
        self._read_position()

    def restyle(self) -> None:
        self.board.view = self._preferences.view(self._tree.game, self._tree.record.variant)

    def note(self, points: tuple[Point, ...]) -> None:
        """Draws the eye to some points, until the next move."""
        self._noted = points
        self._mark()

    def type(self, text: str) -> bool:
        if not (self.typed or text.strip()):
            return False
        self.typed, self.remark = (self.typed + text)[:LONGEST_TYPED], None
        self._mark()
        return True

    def act(self, action: Action) -> bool:
        if self.typed and action is Action.CONFIRM:
            self._play_typed()
        elif self.typed and action in (Action.ERASE, Action.BACK):
            self.typed = self.typed[:-1] if action is Action.ERASE else ""
        elif self._entry.taps and action is Action.BACK:
            self.put_back()
        else:
            return False
        return True

    def put_back(self) -> None:
        """Forgets a move that was begun."""
        taps, self._entry.taps = self._entry.taps, ()
        self._show_begun()
        self._mark(near=taps[0] if taps else None)

    def animate(self, elapsed: float) -> bool:
        changed = self.board.is_moving
        if self._marked_open != self._may_move():
            self.put_back()
            changed = True
        at_once = self._preferences.settings.reduced_motion
        beats = self.board.advance(math.inf if at_once else elapsed)
        for sound in {_sound_of(beat) for beat in beats}:
            self._feedback.sound(sound)
        for beat in beats:
            if isinstance(beat, Knocked) and not at_once:
                self.on_knock(beat)
        if self._check_is_news and not self.board.motion.is_busy:
            self._check_is_news = False
            self._feedback.sound(Sound.CHECK)
        if self.remark:
            self._remark_left -= elapsed
            if self._remark_left <= 0:
                self.remark, changed = None, True
                self._mark()
        return changed

    def draw(self, ui: Ui, room: Box) -> None:
        self.board.draw(ui, room)

    def draw_words(self, canvas: Canvas) -> None:
        """What floats above the board. A scene draws it last."""
        if self.remark:
            self.board.draw_remark(canvas, self.remark)
        if self.typed:
            face = self.board.placement.box
            width = max(130, canvas.width(self.typed, theme.HEADING) + 3 * XL)
            box = self.board.clearest(face.inset(S).centred(width, 40))
            canvas.begin_layer()
            canvas.shadow(box, S)
            canvas.plate(box, theme.WELL, theme.ACCENT)
            icon, words = box.inset(M, 0).cut_left(22, M)
            canvas.icon("keyboard", icon.centre, theme.ACCENT)
            canvas.text(self.typed, words, theme.HEADING, anyones=True)
            canvas.caret = words.cut_left(canvas.width(self.typed, theme.HEADING))[1]

    def _follow(self, change: Change) -> None:
        """The one path from any change of position to the screen."""
        route, done, self._begun = change.route, self._begun, ()
        if change.forward and done and route[: len(done)] == done:  # it has made those hops already
            route = route[len(done) - 1 :]
        self.board.show(self._tree.board.pieces(), route, captures=change.forward)
        if change.forward and (step := self._tree.steps[-1]).button:  # the board may not show it
            side = self._tree.game.variant(self._tree.record.variant).sides[step.mover]
            self._feedback.tell(Text("{side}: {move}", side=side, move=step.button))
        self.remark, self._noted = None, ()
        self._entry = MoveEntry(self._tree.board)
        self._read_position()
        self._check_is_news = change.forward and self.check is not None

    def _read_position(self) -> None:
        self.check, self.duty = self._tree.board.check(), self._tree.board.duty()
        self._mark()

    def _tap(self, point: Point) -> None:
        self.remark, self.typed = None, ""
        if not self._may_move():
            return
        result = self._entry.tap(point)
        if isinstance(result, Entered):
            self._enter(result)
            return
        self._show_begun()
        if result:
            self._refuse(result)
        self._mark(near=point)

    def _enter(self, entered: Entered) -> None:
        self._submit(entered.move, entered.route)
        if self._entry.taps:  # it was not played, or not yet
            self.put_back()

    def _show_begun(self) -> None:
        """Takes the piece on to where the taps have led, or back."""
        before, (pieces, self._begun) = self._begun, self._entry.preview()
        if pieces != self.board.motion.pieces:
            onward = len(self._begun) > len(before)
            self.board.show(pieces, self._begun[-2:] if onward else before[::-1])

    def _play_typed(self) -> None:
        text, self.typed = self.typed, ""
        self.put_back()
        if not self._may_move():
            self._refuse(Remark(Text("It is not your turn")))
            return
        try:
            self._submit(self._tree.board.parse(text), None)
        except MoveError as error:
            self._refuse(Remark(error.text, error.points))
            self._mark()

    def _refuse(self, remark: Remark) -> None:
        self.remark, self._remark_left = remark, REMARK_TIME
        self._feedback.sound(Sound.REFUSE)

    def _mark(self, near: Point | None = None) -> None:
        entry, steps = self._entry, self._tree.steps
        is_open = self._marked_open = self._may_move()
        bound = self.duty.points if self.duty and is_open and not entry.taps else ()
        self.board.marks = Marks(
            last_move=steps[-1].route if steps else (),
            selected=entry.taps[-1] if entry.taps else None,
            targets=entry.next_points() if entry.taps else self._placings() if is_open else (),
            shortcuts=entry.shortcuts(),
            bound=bound,
            threatened=self.check.points[:1] if self.check else (),
            noted=self._noted,
            refused=[p for p in self.remark.points[:1] if p not in bound] if self.remark else (),
        )
        self.board.set_stops(entry.next_points() if is_open else (), near)
        offers = [Offer(choice, partial(self._enter, way)) for choice, way in entry.offers()]
        self.board.offers.show(offers if is_open else (), take_cursor=not self.board.stops)

    def _placings(self) -> set[Point]:
        """Worth marking only where some empty points are barred."""
        placings = self._entry.placings()
        empty = len(self.board.view.points) - len(self._tree.board.pieces())
        return placings if len(placings) < empty else set()


def _sound_of(beat: Beat) -> Sound:
    if isinstance(beat, Knocked):
        return Sound.CAPTURE
    return Sound.CROWN if isinstance(beat, Crowned) else Sound.MOVE
