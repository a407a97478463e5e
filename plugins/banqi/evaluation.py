"""What a banqi position is worth: the pieces that live, the captures in view, and the hunt."""

from functools import lru_cache

from game.api import NOBODY, Piece, Side, State
from plugins.banqi.army import BOARD, LETTERS, PREY, victims

VALUES = {
    "general": 170,
    "adviser": 150,
    "elephant": 75,
    "chariot": 40,
    "horse": 25,
    "cannon": 95,
    "soldier": 22,
}
STEPS = {
    one: {other: abs(x - u) + abs(y - v) for other, (u, v) in BOARD.coordinates.items()}
    for one, (x, y) in BOARD.coordinates.items()
}
# A piece is cornered from two steps away, and best from the diagonal.
PRESSURE = [0, 0.8, 1, 0.6, 0.55, 0.4, 0.35, 0.25, 0.2, 0.1, 0.05]


@lru_cache(maxsize=4096)
def values(living: tuple[Piece, ...]) -> tuple[dict[Piece, float], float]:
    """Each piece's worth, which grows as those that can take it fall, and Red's lead in them."""
    worth = {}
    for piece in set(living):
        hunters = sum(
            0.4 if kind == "cannon" else 1
            for side, kind in living
            if side is not piece.side and piece.kind in PREY[kind]
        )
        worth[piece] = VALUES[piece.kind] + (0 if piece.kind == "cannon" else 110 / (1 + hunters))
    return worth, sum(worth[each] * (1 if each.side is Side.FIRST else -1) for each in living)


def lead(state: State, colour: Side) -> float:
    """For the colour that is to move."""
    shown = {point: piece for point, piece in state.pieces.items() if piece.side is not NOBODY}
    down = [LETTERS[letter] for letter in str(state.notes["down"])]
    worth, red_lead = values(tuple(sorted([*shown.values(), *down])))
    score = red_lead if colour is Side.FIRST else -red_lead

    threats = [(origin, target) for origin in shown for target in victims(state, origin)]
    gains: tuple[list[float], list[float]] = [0, 0], [0, 0]
    for origin, target in threats:
        taker, taken = shown[origin], shown[target]
        is_guarded = any(
            guard.side is taken.side and guard.kind != "cannon" and taker.kind in PREY[guard.kind]
            for guard in filter(None, map(shown.get, BOARD.neighbours[target]))
        )
        gains[taker.side].append(worth[taken] - is_guarded * worth[taker])
    if not state.notes["turning"]:  # the mover may take, and can save only one piece
        score += 0.8 * max(gains[colour]) - 0.4 * sorted(gains[colour.other])[-2]
    else:
        score -= 0.8 * max(gains[colour.other])

    hunt = 0.0
    for point, prey in shown.items():
        steps = STEPS[point]
        near = [
            PRESSURE[steps[at]]
            for at, (side, kind) in shown.items()
            if side is not prey.side and kind != "cannon" and prey.kind in PREY[kind]
            if kind != prey.kind or (side is colour) == (score > 0)  # the leader seeks trades
        ]
        pressure = sum(sorted(near)[-2:]) * (6 + worth[prey] / 20)
        hunt += -pressure if prey.side is colour else pressure
    # A lead fades as the draw comes near, so that the leader makes progress.
    return (score + hunt) * (1 - int(state.notes["quiet"]) / 150)
