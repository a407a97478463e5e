"""A board on which moves are made, by tap, drag, cursor or typing. Several scenes have one."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.api import Move, MoveError, Point, Remark, Route, Seat, Side, Text
from game.play.entry import Entered, MoveEntry
from game.play.sight import Sight
from game.play.tree import Change, MoveTree, PlayedMove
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
        self._sight = Sight.of(tree.seen())
        self.board = BoardWidget(
            preferences.view(tree.game, tree.record.variant), self._sight, self._tap
        )
        self.near: Seat | None = None  # whose hand lies below the board, if that is settled
        self.on_knock: Callable[[Knocked], object] = lambda knock: None
        self._noted: tuple[Point, ...] = ()
        self.remark: Remark | None = None
        self.typed = ""
        self._remark_left = 0.0
        self._has_own_sound = False  # the move that is being shown
        self._begun: Route = ()  # the way that a piece is shown to have come, in mid-move
        self._check_is_news = False
        self._marked_open: bool | None = None
        tree.listeners.append(self._follow)
        self._read_position()

    @property
    def status(self) -> Text | None:
        """The game's own few words on the position."""
        return self._sight.status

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
        for sound in () if self._has_own_sound else {_sound_of(beat) for beat in beats}:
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
        tree, hands = self._tree, self.board.hands
        if tree.has_hands:
            seats, near = tree.board.seats, self._near_seat()
            hands.seats, hands.held = seats[near:] + seats[:near], self._sight.hands
            hands.mover = tree.board.turn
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
        self._sight = Sight.of(self._tree.seen())
        self.remark, self._noted = None, ()
        self._read_position()
        is_secret = self._tree.viewer is not None and (self._is_secret or not change.forward)
        self.board.show(self._sight, () if is_secret else route, captures=change.forward)
        self._has_own_sound = False
        if change.forward:
            self._tell_of(self._tree.steps[-1])
        self._check_is_news = change.forward and self.check is not None

    def _tell_of(self, step: PlayedMove) -> None:
        """Whatever the pieces do not show of a move: its dice, its sound, or its name."""
        is_roll = step.by_chance and bool(self._sight.dice)
        if is_roll:
            self.board.dice.throw(from_below=step.mover is self._near_seat())
        if step.sound and not self._is_secret:
            self._has_own_sound = True
            self._feedback.sound(step.sound)
        elif is_roll:
            self._feedback.sound(Sound.DICE)
        if step.button and not self._is_secret:
            side = self._tree.seat_names()[step.mover]
            self._feedback.tell(Text("{side}: {move}", side=side, move=step.button))

    def _read_position(self) -> None:
        tree, board = self._tree, self._tree.board
        self._entry = MoveEntry(board, tree.seen())
        self._is_secret = tree.is_last_move_secret()
        may_know = tree.viewer in (None, board.turn)
        self.check, self.duty = (board.check(), board.duty()) if may_know else (None, None)
        self._mark()

    def _near_seat(self) -> Seat:
        tree, seats = self._tree, self._tree.board.seats
        if tree.viewer is not None and tree.viewer in seats:
            return tree.viewer
        if self.near is not None:
            return self.near
        if len(seats) == 2:
            return Side.SECOND if self.board.flipped else Side.FIRST
        return tree.board.turn

    def _last_route(self) -> Route:
        """A roll leaves the move before it marked."""
        steps = self._tree.steps
        if self._is_secret or not steps:
            return ()
        if self._tree.viewer is not None:
            return steps[-1].route
        return next((step.route for step in reversed(steps) if not step.by_chance), ())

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
        if pieces != self.board.sight.pieces:
            onward = len(self._begun) > len(before)
            route = self._begun[-2:] if onward else before[::-1]
            self.board.show(replace(self._sight, pieces=pieces), route)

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
        entry = self._entry
        is_open = self._marked_open = self._may_move()
        bound = self.duty.points if self.duty and is_open and not entry.taps else ()
        self.board.marks = Marks(
            last_move=self._last_route(),
            selected=entry.taps[-1] if entry.taps else None,
            targets=entry.next_points() if entry.taps else self._placings() if is_open else (),
            shortcuts=entry.shortcuts(),
            bound=bound,
            threatened=self.check.points[:1] if self.check else (),
            noted=self._noted,
            refused=[p for p in self.remark.points[:1] if p not in bound] if self.remark else (),
        )
        self.board.set_stops(entry.stops() if is_open else (), near)
        offers = [Offer(choice, partial(self._enter, way)) for choice, way in entry.offers()]
        self.board.offers.show(offers if is_open else (), take_cursor=not self.board.stops)

    def _placings(self) -> set[Point]:
        """Worth marking only where some empty points are barred."""
        placings = self._entry.placings()
        empty = len(self.board.view.points) - len(self._sight.pieces)
        return placings if len(placings) < empty else set()


def _sound_of(beat: Beat) -> Sound:
    if isinstance(beat, Knocked):
        return Sound.CAPTURE
    return Sound.CROWN if isinstance(beat, Crowned) else Sound.MOVE
