"""The shape of the board and of each piece's move, as tables that are filled once.

A square is `rank * FILES + file`, counted from Red's left corner. A piece is a number of its own:
`TEAM << side` plus a slot, and the slots run from the soldiers up to the general. A role is a side
and a kind together. A move is `origin * SPAN + target`.
"""

from __future__ import annotations

import cython

from ai.memory import zeros

FILES, RANKS, SQUARES = 9, 10, 90
NOWHERE = 90  # where captured pieces go; this cell always holds WALL
OPEN = 91  # this cell is always empty
CELLS = 92
RED, BLACK = 0, 1
SOLDIER, ADVISER, ELEPHANT, HORSE, CANNON, CHARIOT, GENERAL = range(7)
KINDS = ANY_KIND = 7
ROLES = 14
EMPTY, TEAM, WALL, PIECES = 0, 16, 48, 49
FIRST_ADVISER, FIRST_ELEPHANT, FIRST_HORSE, FIRST_CANNON, FIRST_CHARIOT = 5, 7, 9, 11, 13
THE_GENERAL = 15
SPAN = 128

KIND = zeros(PIECES)
ROLE = zeros(PIECES)

# Pieces that step. A step's gate is the cell that must be empty: a leg, an eye, or OPEN.
MOST_STEPS = 8
STEP_COUNT = zeros(ROLES, CELLS)
STEP_TARGET = zeros(ROLES, CELLS, MOST_STEPS)
STEP_GATE = zeros(ROLES, CELLS, MOST_STEPS)
GATE = zeros(SQUARES, ROLES, CELLS)  # [target][role][origin]; NOWHERE: no step

# Pieces that slide. A square is on two lines: its rank (axis 0) and its file (axis 1). A line
# has a bit for each piece on it, and VIEW plus those bits indexes what is seen down and up it.
LINES = RANKS + FILES
VIEWS = FILES * 2**FILES + RANKS * 2**RANKS
LINE = zeros(SQUARES, 2)
LINE_BIT = zeros(SQUARES, 2)
VIEW = zeros(SQUARES, 2)
BIT_COUNT = zeros(1024)
FREE = zeros(VIEWS, 2)  # the number of empty squares
FIRST = zeros(VIEWS, 2)  # the offset to the nearest piece, or 0
SECOND = zeros(VIEWS, 2)  # the offset to the piece behind that one, or 0

# A general has eight approaches, a bit each: four rays and four legs. By [general][square]:
RAY = zeros(SQUARES, CELLS)  # the ray that the square is on
JUMP = zeros(SQUARES, CELLS)  # the leg over which a horse there would check
COVERS = zeros(SQUARES, CELLS)  # the ray or the leg that a piece there stands in

ARMY = (5, 2, 2, 2, 2, 2, 1)  # how many of each kind a side starts with
FIRST_RANK_ABROAD = 5
SOLDIER_RANK = 3

_STRAIGHT = ((0, 1), (-1, 0), (1, 0), (0, -1))
_DIAGONAL = ((-1, 1), (1, 1), (-1, -1), (1, -1))
_SHAPES = {
    SOLDIER: _STRAIGHT,
    ADVISER: _DIAGONAL,
    ELEPHANT: tuple((2 * across, 2 * up) for across, up in _DIAGONAL),
    HORSE: ((-1, 2), (1, 2), (-2, 1), (2, 1), (-2, -1), (2, -1), (-1, -2), (1, -2)),
    GENERAL: _STRAIGHT,
}
_ELEPHANT_POINTS = {(2, 0), (6, 0), (0, 2), (4, 2), (8, 2), (2, 4), (6, 4)}


def own_rank(side: int, square: int) -> int:
    """The rank counted from this side's back rank."""
    return square // FILES if side == RED else RANKS - 1 - square // FILES


def can_stand(side: int, kind: int, square: int) -> bool:
    """Whether such a piece can ever reach the square."""
    file, rank = square % FILES, own_rank(side, square)
    in_palace = 3 <= file <= 5 and rank <= 2
    if kind == GENERAL:
        return in_palace
    if kind == ADVISER:
        return in_palace and (file + rank) % 2 == 1
    if kind == ELEPHANT:
        return (file, rank) in _ELEPHANT_POINTS
    if kind == SOLDIER:
        return rank >= FIRST_RANK_ABROAD or (rank >= SOLDIER_RANK and file % 2 == 0)
    return True


def steps(kind: int, origin: int) -> dict[int, int]:
    """The gate of each target that a step of this shape has, whatever palace and river say."""
    file, rank = origin % FILES, origin // FILES
    gates = {}
    for across, up in _SHAPES.get(kind, ()):
        if 0 <= file + across < FILES and 0 <= rank + up < RANKS:
            halfway = origin + int(up / 2.0) * FILES + int(across / 2.0)
            gates[origin + up * FILES + across] = OPEN if halfway == origin else halfway
    return gates


def _fill_pieces() -> None:
    kinds = [kind for kind, count in enumerate(ARMY) for _ in range(count)]
    for piece in range(PIECES):
        KIND[piece], ROLE[piece] = KINDS, ROLES  # EMPTY and WALL are of no kind
    for side in (RED, BLACK):
        for slot, kind in enumerate(kinds):
            KIND[(TEAM << side) + slot] = kind
            ROLE[(TEAM << side) + slot] = side * KINDS + kind


def _close_gates() -> None:
    target: cython.int
    role: cython.int
    origin: cython.int
    for target in range(SQUARES):
        for role in range(ROLES):
            for origin in range(CELLS):
                GATE[target][role][origin] = NOWHERE


def _fill_steps(side: int, kind: int) -> None:
    role = side * KINDS + kind
    allowed = {square for square in range(SQUARES) if can_stand(side, kind, square)}
    for origin in allowed:
        for target, gate in steps(kind, origin).items():
            retreats = own_rank(side, target) < own_rank(side, origin)
            if target in allowed and not (kind == SOLDIER and retreats):
                index = STEP_COUNT[role][origin]
                STEP_TARGET[role][origin][index] = target
                STEP_GATE[role][origin][index] = gate
                STEP_COUNT[role][origin] = index + 1
                GATE[target][role][origin] = gate


def _fill_views(start: cython.int, at: cython.int, length: cython.int, stride: cython.int) -> None:
    """What is seen from the place `at` of a line, for every way to fill the line."""
    bits: cython.int
    way: cython.int
    step: cython.int
    place: cython.int
    for bits in range(1 << length):
        for way in range(2):
            step = 1 if way else -1
            place = at + step
            while 0 <= place < length and not SECOND[start + bits][way]:
                if FIRST[start + bits][way]:
                    if bits & (1 << place):
                        SECOND[start + bits][way] = (place - at) * stride
                elif bits & (1 << place):
                    FIRST[start + bits][way] = (place - at) * stride
                else:
                    FREE[start + bits][way] += 1
                place += step


def _fill_lines() -> None:
    rank_views = [file << FILES for file in range(FILES)]
    file_views = [(FILES << FILES) + (rank << RANKS) for rank in range(RANKS)]
    for file, start in enumerate(rank_views):
        _fill_views(start, file, FILES, 1)
    for rank, start in enumerate(file_views):
        _fill_views(start, rank, RANKS, FILES)
    for bits in range(1 << RANKS):
        BIT_COUNT[bits] = bin(bits).count("1")
    for square in range(SQUARES):
        rank, file = square // FILES, square % FILES
        LINE[square][0], LINE[square][1] = rank, RANKS + file
        LINE_BIT[square][0], LINE_BIT[square][1] = 1 << file, 1 << rank
        VIEW[square][0], VIEW[square][1] = rank_views[file], file_views[rank]


def _fill_approaches(general: int) -> None:
    file, rank = general % FILES, general // FILES
    for way, (across, up) in enumerate(_STRAIGHT):
        for distance in range(1, RANKS):
            if 0 <= file + across * distance < FILES and 0 <= rank + up * distance < RANKS:
                square = general + (up * FILES + across) * distance
                RAY[general][square] = COVERS[general][square] = 1 << way
    legs = list(steps(ADVISER, general))
    for horse in steps(HORSE, general):
        leg = steps(HORSE, horse)[general]
        JUMP[general][horse] = COVERS[general][leg] = 1 << (len(_STRAIGHT) + legs.index(leg))


def _fill() -> None:
    _fill_pieces()
    _close_gates()
    for side in (RED, BLACK):
        for kind in _SHAPES:
            _fill_steps(side, kind)
    _fill_lines()
    for square in range(SQUARES):
        if can_stand(RED, GENERAL, square) or can_stand(BLACK, GENERAL, square):
            _fill_approaches(square)


_fill()
