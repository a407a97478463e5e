"""What a piece is worth on each point. The values follow the usual lore, and are not fitted.

A chart shows the board from its owner's side, with the enemy's back rank on top. It has the files
from the edge to the centre, and the other wing is the mirror image.
"""

from collections.abc import Iterator
from itertools import product

from plugins.xiangqi.kernel.geometry import (
    ADVISER,
    BLACK,
    CANNON,
    CHARIOT,
    ELEPHANT,
    FILES,
    GENERAL,
    HORSE,
    KINDS,
    RED,
    SOLDIER,
    SQUARES,
    own_rank,
)

# By kind: soldier, adviser, elephant, horse, cannon, chariot, general. Screens grow scarce and
# legs come free as the board empties, so the horse overtakes the cannon. The generals' worth
# cancels out, and only keeps each side's sum above zero.
OPENING_WORTH = (70, 190, 190, 440, 480, 1020, 200)
ENDING_WORTH = (130, 170, 160, 510, 470, 1060, 200)

# Side by side: soldier, horse, cannon, chariot.
OPENING = """
  0   5  10  20  25 |-10  -5   0  10   0 | 30  20   0 -20 -25 | 15  20  15  30  30
 45  70 105 150 170 |  0  20  65  35   5 | 10  10   0 -10 -25 | 20  30  25  45  45
 50  75 105 130 135 | 15  30  45  60  30 | 10   8   0 -10   0 | 15  20  20  35  35
 55  75  90 100 110 | 15  55  45  60  45 |  0   5   8   8  28 | 20  35  35  40  40
 40  50  70  75  90 |  5  30  38  42  42 |  0   0   0   0  22 | 20  30  30  35  35
  0   0  22   0  28 |  0  18  30  28  32 | -4   0   8   0  22 | 18  30  28  35  35
 -4   0  -4   0  22 |  0   8  18  14  20 |  0   0   0   0  12 |  2  22  12  30  28
  0   0   0   0   0 |  2   2  20  16   0 |  4   0  14  14  30 | -8  16  10  22  15
  0   0   0   0   0 |-18  -8   0   2 -45 |  0   4   6   8   8 |  2  14  10  22 -10
  0   0   0   0   0 |-25 -22  -8 -20 -25 |  0   0   4  10  10 |-25  14   6  18 -10
"""
ENDING = """
-60 -55 -45 -35 -35 |-15  -5   0   5   0 |  0   0   0   0   0 |  5   5   5  10  10
 15  35  65 100 100 | -5  15  35  25  15 |  0   0   0   0   0 |  5   5   5  15  15
 40  60  85 105 110 |  5  25  35  40  35 |  0   0   0   0   5 |  5   5   5  15  15
 60  80  95 110 115 |  5  30  40  45  40 |  0   0   0   5  10 | 10  10  10  15  20
 55  70  80  90  95 |  0  20  30  35  35 |  0   0   0   5  10 | 10  10  10  15  20
 10   0  18   0  22 | -5  10  20  25  25 |  0   0   0   5  10 |  5   5   5  10  15
  0   0   0   0   5 |-10   0  10  15  15 |  0   0   0   5  10 |  0   0   0   5  10
  0   0   0   0   0 |-15  -5   0   5   5 |  0   0   5  12  18 |  0   0   0   5  10
  0   0   0   0   0 |-25 -15 -10  -5 -15 |  0   0   5  15  20 |  0   0   0   5   5
  0   0   0   0   0 |-35 -25 -20 -20 -20 |  0   0   5  15  22 | -5   0   0   5   5
"""
# How much a piece adds to an attack on the general.
PRESSURE = """
  0   0   0   1   1 |  0   1   2   2   1 |  3   3   2   1   1 |  3   3   3   4   4
  0   1   2   3   3 |  1   3   4   3   2 |  1   1   1   1   1 |  3   3   3   4   4
  0   1   2   3   3 |  2   3   4   4   3 |  1   1   1   1   3 |  2   3   3   4   4
  0   1   1   2   2 |  2   3   3   3   3 |  1   1   1   2   3 |  2   3   3   3   3
  0   0   1   1   1 |  1   2   2   2   2 |  1   1   1   2   3 |  2   2   2   3   3
  0   0   0   0   0 |  0   1   1   1   1 |  1   1   1   1   3 |  2   2   2   3   2
  0   0   0   0   0 |  0   0   0   0   0 |  0   0   0   1   2 |  1   2   1   2   1
  0   0   0   0   0 |  0   0   0   0   0 |  0   0   0   1   2 |  1   2   1   2   1
  0   0   0   0   0 |  0   0   0   0   0 |  0   0   0   1   2 |  1   1   1   2   1
  0   0   0   0   0 |  0   0   0   0   0 |  0   0   0   1   2 |  0   1   1   2   1
"""

_CHARTED = (SOLDIER, HORSE, CANNON, CHARIOT)

# The others have few points: (kind, file from the edge, rank) gives (opening, ending).
_AT_HOME = {
    (ADVISER, 4, 1): (14, 10),
    (ADVISER, 3, 2): (-12, 0),
    (ELEPHANT, 4, 2): (20, 14),
    (ELEPHANT, 0, 2): (-16, -10),
    (ELEPHANT, 2, 4): (-6, 2),
    (GENERAL, 3, 0): (-25, -8),
    (GENERAL, 4, 1): (-65, -5),
    (GENERAL, 3, 1): (-80, -15),
    (GENERAL, 4, 2): (-120, -15),
    (GENERAL, 3, 2): (-130, -25),
}


def _read(charts: str) -> dict[tuple[int, int, int], int]:
    return {
        (kind, file, rank): int(value)
        for rank, line in enumerate(reversed(charts.strip().splitlines()))
        for kind, row in zip(_CHARTED, line.split("|"), strict=True)
        for file, value in enumerate(row.split())
    }


def weights() -> Iterator[tuple[int, int, int, int, int, int]]:
    """Each side, kind and square, with its opening worth, its ending worth and its pressure."""
    opening, ending, pressure = _read(OPENING), _read(ENDING), _read(PRESSURE)
    for spot, bonuses in _AT_HOME.items():
        opening[spot], ending[spot] = bonuses
    for side, square in product((RED, BLACK), range(SQUARES)):
        file, rank = min(square % FILES, FILES - 1 - square % FILES), own_rank(side, square)
        for kind in range(KINDS):
            spot = (kind, file, rank)
            early = OPENING_WORTH[kind] + opening.get(spot, 0)
            late = ENDING_WORTH[kind] + ending.get(spot, 0)
            yield side, kind, square, early, late, pressure.get(spot, 0)
