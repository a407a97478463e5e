"""Sends input to the widgets of one scene.

Widgets keep no state. Each frame they register a `Target`, and input goes to the targets of the
latest frame: by place for a pointer, and by focus or shortcut for keys and buttons.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.ui.box import XY, Box
from game.ui.input.actions import DIRECTIONS, Action, Phase, Pointer, Wheel
from game.ui.toolkit import focus
from game.ui.toolkit.scroll import BAR_GRIP, Scroll

DRAG_START = 8  # points
WHEEL_STEP = 72
PAGES = {Action.PREVIOUS: -1, Action.NEXT: 1, Action.FIRST: -math.inf, Action.LAST: math.inf}


@dataclass
class Target:
    key: Hashable
    box: Box
    press: Callable[[], object] | None = None
    shortcut: Action | None = None
    steer: Callable[[Action], bool] | None = None  # takes a direction, or leaves it to the focus
    point: Callable[[Pointer], None] | None = None  # follows the pointer itself
    focusable: bool = True
    scroll: Scroll | None = None  # the list that it lies in

    def holds(self, at: XY) -> bool:
        return self.box.holds(at) and (self.scroll is None or self.scroll.box.holds(at))


@dataclass
class _Grip:
    """A pointer that is down."""

    target: Target | None
    scroll: Scroll | None
    at: XY
    on_bar: bool
    scrolling: bool = False


class Controls:
    def __init__(self) -> None:
        self.targets: dict[Hashable, Target] = {}
        self.scrolls: list[Scroll] = []
        self.focus: Hashable = None
        self.hover: Hashable = None
        self._focus_at: XY | None = None
        self._pointer: XY = (0, 0)
        self._grip: _Grip | None = None

    @property
    def pressed(self) -> Hashable:
        grip = self._grip
        return grip.target.key if grip and grip.target and grip.target.key == self.hover else None

    def begin_frame(self) -> None:
        self.targets = {}
        self.scrolls = []

    def settle_focus(self) -> bool:
        """If the focused widget has gone, hands the focus to the nearest. Says whether it did."""
        choices = self._focusable()
        if self.focus in choices:
            self._focus_at = choices[self.focus].centre
            return False
        choices = self._in_sight(choices)
        if not choices:
            return False
        at = self._focus_at or next(iter(choices.values())).centre
        self.focus = min(choices, key=lambda key: math.dist(choices[key].centre, at))
        return True

    def let_go(self) -> None:
        self._grip = self.hover = None

    def advance(self, elapsed: float) -> bool:
        return sum(scroll.advance(elapsed) for scroll in self.scrolls) > 0

    def point(self, pointer: Pointer) -> bool:
        """Says whether anything may look different now."""
        at = self._pointer = pointer.at
        under = next((each for each in reversed(self.targets.values()) if each.holds(at)), None)
        hovered, self.hover = self.hover, under.key if under else None
        if pointer.phase is Phase.DOWN:
            self._take_hold(under, at)
        grip = self._grip
        if grip is None:
            return hovered != self.hover
        if pointer.phase is Phase.UP:
            self._grip = None
        if grip.target and grip.target.point:
            grip.target.point(pointer)
        elif grip.scroll and (grip.scrolling or abs(at[1] - grip.at[1]) > DRAG_START):
            _drag(grip, grip.scroll, pointer)
        elif pointer.phase is Phase.UP and under and grip.target and grip.target.key == under.key:
            _press(under)
        return True

    def wheel(self, wheel: Wheel) -> bool:
        scroll = self._scroll_at(self._pointer)
        if scroll:
            scroll.glide(wheel.notches * WHEEL_STEP)
        return scroll is not None

    def act(self, action: Action) -> bool:
        """Says whether a widget took the action."""
        focused = self.targets.get(self.focus)
        if focused and action is Action.CONFIRM:
            return _press(focused)
        if focused and action in DIRECTIONS:
            return bool(focused.steer and focused.steer(action)) or self._move(action)
        if focused and action in (Action.TAB, Action.TAB_BACK):
            order = list(self._focusable())
            index = order.index(self.focus) + (1 if action is Action.TAB else -1)
            self._focus_on(self.targets[order[index % len(order)]])
            return True
        shortcuts = [each for each in self.targets.values() if each.shortcut is action]
        return any(map(_press, shortcuts)) if shortcuts else self._turn_page(action)

    def neighbour(self, key: Hashable, direction: Action) -> Hashable:
        """Where the focus goes from a widget: on through its own list, or else to one in sight."""
        start, choices = self.targets[key], self._focusable()
        in_list = {k: box for k, box in choices.items() if self.targets[k].scroll is start.scroll}
        found = focus.nearest(start.box, direction, in_list) if start.scroll else None
        if found is None:
            return focus.nearest(start.box, direction, self._in_sight(choices))
        return found

    def _turn_page(self, action: Action) -> bool:
        """Where no widget has a use for them, the stepping actions page through a long list."""
        scroll = next((each for each in self.scrolls if each.reach), None)
        if scroll is None or action not in PAGES:
            return False
        scroll.jump(scroll.offset + PAGES[action] * scroll.box.height)
        focused = self.targets.get(self.focus)
        if focused and focused.scroll:
            self.focus = None  # it goes to whatever now lies in the same place
        return True

    def _focusable(self) -> dict[Hashable, Box]:
        return {key: each.box for key, each in self.targets.items() if each.focusable}

    def _in_sight(self, boxes: dict[Hashable, Box]) -> dict[Hashable, Box]:
        return {key: box for key, box in boxes.items() if self.targets[key].holds(box.centre)}

    def _scroll_at(self, at: XY) -> Scroll | None:
        return next((each for each in self.scrolls if each.reach and each.box.holds(at)), None)

    def _take_hold(self, target: Target | None, at: XY) -> None:
        scroll = self._scroll_at(at)
        on_bar = scroll is not None and at[0] > scroll.box.right - BAR_GRIP
        self._grip = _Grip(target, scroll, at, on_bar)
        if scroll:
            scroll.jump(scroll.offset)  # a touch stops a gliding list
        if target and target.focusable:
            self.focus = target.key

    def _move(self, direction: Action) -> bool:
        key = self.neighbour(self.focus, direction)
        if key is not None:
            self._focus_on(self.targets[key])
        return key is not None

    def _focus_on(self, target: Target) -> None:
        self.focus = target.key
        if scroll := target.scroll:
            top = target.box.y - scroll.box.y + scroll.offset
            scroll.reveal(top - 4, target.box.height + 8)


def _press(target: Target) -> bool:
    if target.press:
        target.press()
    return target.press is not None


def _drag(grip: _Grip, scroll: Scroll, pointer: Pointer) -> None:
    if grip.on_bar:
        scroll.drag_thumb(pointer.at[1])
    else:
        scroll.drag(grip.at[1] - pointer.at[1])
    grip.scrolling, grip.target, grip.at = True, None, pointer.at
    if pointer.phase is Phase.UP:
        scroll.release()
