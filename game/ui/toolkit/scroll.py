"""How far a list has been scrolled, and how it glides."""

import math

from game.ui.box import Box

GLIDE = 9  # per second: how quickly the offset closes in on its goal
FLING = 0.28  # seconds' worth of a finger's speed that a list keeps going for
BAR_GRIP = 16


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0
        self.box = Box(0, 0, 0, 0)
        self._content = 0.0
        self._goal = 0.0
        self._speed = 0.0
        self._dragged = 0.0

    @property
    def reach(self) -> float:
        return max(0, self._content - self.box.height)

    def fit(self, box: Box, content: float) -> None:
        self.box, self._content = box, content
        self.offset, self._goal = self._limit(self.offset), self._limit(self._goal)

    def thumb(self) -> Box:
        height = min(self.box.height, max(28, self.box.height**2 / self._content))
        top = self.box.y + (self.box.height - height) * self.offset / self.reach
        return Box(self.box.right - 3, top, 3, height)

    def glide(self, distance: float) -> None:
        self._goal = self._limit(self._goal + distance)

    def jump(self, offset: float) -> None:
        self.offset = self._goal = self._limit(offset)

    def reveal(self, top: float, height: float) -> None:
        """Brings a stretch of the content into view."""
        if top < self.offset:
            self.jump(top)
        elif top + height > self.offset + self.box.height:
            self.jump(min(top, top + height - self.box.height))

    def drag(self, distance: float) -> None:
        self.jump(self.offset + distance)
        self._dragged += distance

    def drag_thumb(self, y: float) -> None:
        self.jump((y - self.box.y - 14) / max(1, self.box.height - 28) * self.reach)

    def release(self) -> None:
        self.glide(self._speed * FLING)

    def advance(self, elapsed: float) -> bool:
        if elapsed:
            self._speed += (self._dragged / elapsed - self._speed) * min(1, elapsed * 20)
            self._dragged = 0
        if self.offset == self._goal:
            return False
        self.offset += (self._goal - self.offset) * (1 - math.exp(-GLIDE * elapsed))
        if abs(self._goal - self.offset) < 0.4:
            self.offset = self._goal
        return True

    def _limit(self, offset: float) -> float:
        return max(0, min(self.reach, offset))
