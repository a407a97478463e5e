"""The rules of Chinese checkers, and what a position is worth."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from game.api import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    SEATS,
    WHITE,
    YELLOW,
    GuidePage,
    InvalidPositionError,
    Move,
    Outcome,
    Point,
    Route,
    Seat,
    SimpleGame,
    State,
    Stone,
    Text,
)
from plugins.chinese_checkers.board import CORNERS, LINES, TIPS, Star, steps_from
from plugins.chinese_checkers.guide import PAGES

MARBLES = 10
COLOURS = {2: (0, 1), 3: (0, 4, 3), 4: (0, 2, 1, 3), 6: (0, 2, 4, 1, 3, 5)}  # clockwise, by seat
GOALS = [CORNERS[colour ^ 1] for colour in range(6)]
TO_GO = [steps_from(TIPS[colour ^ 1]) for colour in range(6)]  # to the far end of the goal


def journeys(state: State, origin: Point) -> dict[Point, Route]:
    """Where a marble can go, and the shortest way there: one step, or any number of hops."""
    pieces, reached = state.pieces, [origin]
    routes: dict[Point, Route] = {origin: (origin,)}
    for at in reached:
        for over, beyond in LINES[at]:
            if over in pieces and beyond and beyond not in pieces and beyond not in routes:
                routes[beyond] = (*routes[at], beyond)
                reached.append(beyond)
    del routes[origin]
    return routes | {near: (origin, near) for near, _ in LINES[origin] if near not in pieces}


@lru_cache(maxsize=1 << 14)
def effort(colour: Seat, marbles: frozenset[Point]) -> float:
    """About how many steps are left. Those that lag, or stray to the side, find fewer hops."""
    to_go, start = TO_GO[colour], TO_GO[colour ^ 1]
    outside, free = marbles - GOALS[colour], GOALS[colour] - marbles
    total = sum(to_go[at] + to_go[at] ** 2 / 40 + (to_go[at] + start[at]) / 8 for at in marbles)
    if len(outside) > 3:
        return total + 4
    # The last ones have to find the holes that are left.
    return total + sum(min(4, *map(steps_from(at).__getitem__, free)) for at in outside) / 3


class ChineseCheckers(SimpleGame):
    name = "chinese-checkers"
    title = Text("Chinese checkers")
    tagline = Text("Hop across the star, with up to six")
    layout = Star()
    kinds = (Stone("marble", title=Text("Marble")),)
    colours = (RED, BLUE, YELLOW, BLACK, GREEN, WHITE)
    player_counts = tuple(COLOURS)
    captures = False
    locale_folder = Path(__file__).parent / "locale"

    def colour_played(self, state: State, seat: Seat) -> Seat:
        return SEATS[COLOURS[len(state.seats)][seat]]

    def setup(self, state: State) -> None:
        for colour in COLOURS[len(state.seats)]:
            for point in sorted(CORNERS[colour]):
                state.put(point, "marble", SEATS[colour])

    def moves(self, state: State) -> list[Move]:
        return [f"{origin}-{target}" for origin, target in self.ways(state)] or ["pass"]

    def ways(self, state: State) -> Iterator[tuple[Point, Point]]:
        for origin in sorted(state.owned(self.colour_played(state, state.turn))):
            yield from ((origin, target) for target in journeys(state, origin))

    def play(self, state: State, move: Move) -> None:
        if move != "pass":
            state.move(*move.split("-"))
        state.end_turn()

    def outcome(self, state: State) -> Outcome | None:
        """A goal need only be full, so that nobody can spoil the game by staying at home."""
        colours = COLOURS[len(state.seats)]
        done = [
            state.pieces.keys() >= GOALS[colour]
            and SEATS[colour] in map(state.owner, GOALS[colour])
            for colour in colours
        ]
        if not any(done):
            return None
        left = [sum(TO_GO[colour][at] for at in state.owned(SEATS[colour])) for colour in colours]
        scores = [0 if is_done else -steps for is_done, steps in zip(done, left, strict=True)]
        return Outcome.ranked(scores, Text("The far corner is filled"))

    def validate(self, state: State) -> None:
        colours = sorted(piece.side for piece in state.pieces.values())
        if state.beneath or colours != sorted(COLOURS[len(state.seats)] * MARBLES):
            raise InvalidPositionError(Text("each player needs ten marbles"))

    def evaluate(self, state: State) -> float:
        marbles: dict[Seat, list[Point]] = {}
        for point, piece in state.pieces.items():
            marbles.setdefault(piece.side, []).append(point)
        efforts = {colour: effort(colour, frozenset(own)) for colour, own in marbles.items()}
        own = efforts.pop(self.colour_played(state, state.turn))
        return 12 * (sum(efforts.values()) / len(efforts) - own)

    def promising_moves(self, state: State) -> list[Move]:
        """Those that do the most for the mover."""
        colour = self.colour_played(state, state.turn)
        own, to_go = frozenset(state.owned(colour)), TO_GO[colour]
        onward = [way for way in self.ways(state) if to_go[way[1]] <= to_go[way[0]]]
        onward.sort(key=lambda way: effort(colour, own.symmetric_difference(way)))
        return [f"{origin}-{target}" for origin, target in onward[:12]] or self.moves(state)

    def taps_for(self, state: State, move: Move) -> list[Route] | None:
        origin, _, target = move.partition("-")
        return [journeys(state, origin)[target]] if target else None

    def refusal(self, state: State, taps: Route) -> Text | None:
        if len(taps) < 2 or taps[-1] in state.pieces:
            return None
        return Text("Step to the next hole, or hop over one marble at a time")

    def guide(self, variant: str) -> Sequence[GuidePage]:
        return PAGES
