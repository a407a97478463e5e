"""A game clock. It is told how much time has passed, so it stands still whenever it is not told."""

from dataclasses import dataclass

from game.api import Side, Text


@dataclass(frozen=True)
class TimeControl:
    seconds: float
    increment: float = 0

    @property
    def title(self) -> Text:
        minutes = f"{self.seconds / 60:g}"
        if self.increment:
            return Text(
                "{minutes} min + {seconds} s", minutes=minutes, seconds=f"{self.increment:g}"
            )
        return Text("{minutes} min", minutes=minutes)


TIME_CONTROLS = tuple(
    TimeControl(minutes * 60, increment)
    for minutes, increment in (
        (1, 0),
        (3, 2),
        (5, 0),
        (10, 0),
        (10, 5),
        (15, 10),
        (30, 0),
        (60, 30),
    )
)
MOVES_TO_PLAN_FOR = 25


class Clock:
    def __init__(self, control: TimeControl, seats: int = 2) -> None:
        self.control = control
        self.left = [control.seconds] * seats

    def run(self, side: Side, elapsed: float) -> None:
        self.left[side] = max(0.0, self.left[side] - elapsed)

    def press(self, side: Side) -> None:
        self.left[side] += self.control.increment

    def is_low(self, side: Side) -> bool:
        return self.left[side] < min(30, self.control.seconds / 6)

    def budget(self, side: Side) -> float:
        """How long the AI can afford to think."""
        left = self.left[side]
        return min(left / 2, left / MOVES_TO_PLAN_FOR + self.control.increment * 0.8)

    def reading(self, side: Side) -> str:
        left = self.left[side]
        if left < 10:
            return f"0:{int(left * 10) / 10:04.1f}"
        minutes, seconds = divmod(int(left), 60)
        return f"{minutes}:{seconds:02}"
