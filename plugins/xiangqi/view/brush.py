"""The characters of the pieces and the river, written stroke by stroke in regular script.

A stroke is a letter for its kind, and the two to four points of a Bézier curve in a square of 100
units. The kind says how hard the brush presses along the way.
"""

from functools import cache
from itertools import pairwise

PRESSURES = {
    "h": (1.0, 0.78, 0.72, 0.78, 1.05),  # across
    "v": (1.3, 1.08, 1.05, 1.1, 1.15),  # down
    "n": (1.35, 1.15, 1.15, 1.05, 0.2),  # down, to a needle's point
    "p": (1.3, 1.1, 0.95, 0.65, 0.15),  # a sweep or a hook, which lifts off
    "a": (0.45, 0.8, 1.15, 1.55, 1.5, 0.15),  # the falling stroke, which spreads to a foot
    "d": (0.45, 1.05, 1.35, 1.35),  # a dot
    "b": (1.05, 1.05),  # a bend
}
RADIUS = 4.3  # of the brush
SLANT = 0.22  # how far its tip is drawn out along the diagonal
RISE = 0.085  # of level strokes, toward the right
SAMPLES = 10
MIDDLE = 50 + 50j

_PERSON = "p29,10,23,32,5,52 v20,37,20,90"
_WATER = "d12,12,23,22 d5,37,16,46 p11,86,26,58"
_WRAP = (
    "p59,7,54,27,42,41 h55,26,85,26 v85,26,85,50,80,65 p80,65,71,61 h51,43,69,43 v69,43,67,57"
    " h51,58,67,58 b50,43,50,78 b50,78,50,90,64,90 b64,90,82,92,91,89 p91,89,93,72"
)
STROKES = {
    "士": "h9,46,91,46 v50,12,50,82 h26,84,74,84",
    "仕": f"{_PERSON} h35,48,95,48 v64,13,64,82 h44,84,86,84",
    "車": "h27,19,73,19 v26,34,30,63 h27,34,74,34 v74,34,70,63 h31,48,68,48 h31,62,69,62"
    " h7,77,93,77 n50,4,50,102",
    "俥": f"{_PERSON} h43,20,85,20 v42,35,45,63 h43,35,84,35 v84,35,81,63 h46,49,79,49"
    " h46,62,80,62 h32,77,96,77 n63,5,63,102",
    "馬": "v29,11,29,58 h31,12,75,12 h31,27,70,27 h31,42,70,42 v52,13,52,56 h29,58,86,58"
    " v86,58,86,80,77,95 p77,95,62,88 d17,69,10,87 d30,71,34,84 d45,70,50,81 d61,68,67,77",
    "傌": f"{_PERSON} v44,12,44,58 h46,13,86,13 h46,28,82,28 h46,43,82,43 v65,14,65,57"
    " h44,59,92,59 v92,59,92,80,85,95 p85,95,72,89 d38,70,33,86 d48,72,51,84 d60,71,64,81"
    " d72,69,77,77",
    "兵": "p68,9,52,19,32,21 v31,21,32,63 h33,39,78,39 v62,40,60,64 h6,66,94,66"
    " p38,77,30,88,13,94 d61,76,79,93",
    "卒": "d44,3,54,12 h20,23,80,23 p35,31,29,47,14,56 d33,41,43,50 p67,31,63,44,52,53"
    " d65,41,81,54 h6,69,94,69 n50,57,50,102",
    "相": "h6,34,43,34 v28,8,28,92 p27,37,20,57,3,71 d31,47,42,57 v54,22,54,86 h55,22,86,22"
    " v86,22,86,91 h56,43,78,43 h56,62,78,62 h56,83,84,83",
    "象": "p43,3,36,16,20,25 h41,12,63,12 p63,12,52,28 v24,29,28,45 h25,29,76,29 v76,29,72,45"
    " h29,44,72,44 p52,30,44,53,12,61 b42,52,60,62,60,85,53,97 p53,97,38,91 p47,60,36,70,14,75"
    " p53,70,38,84,9,89 p78,53,59,66 a58,63,72,83,98,89",
    "炮": f"d8,34,10,51 p40,29,30,44 p24,10,25,55,23,72,4,87 d25,62,36,76 {_WRAP}",
    "砲": f"h7,23,39,23 p24,25,18,51,2,66 v15,52,17,79 h16,52,35,52 v35,52,33,76 h18,75,34,75"
    f" {_WRAP}",
    "帥": "p29,5,19,22 v13,23,13,82 h14,23,37,23 v37,23,35,43 h14,43,36,43 h14,58,38,58"
    " v38,58,36,79 h14,79,37,79 v52,33,52,72 h53,33,88,33 v88,33,88,74 p88,74,77,67"
    " n69,6,69,103",
    "將": "v13,16,13,40 h13,41,32,41 v33,6,33,94 h4,58,32,58 p18,59,18,77,5,88"
    " p63,5,56,20,43,28 h62,15,86,15 p86,15,75,43,45,54 d60,24,66,30 d49,34,55,41"
    " h43,63,96,63 v77,49,77,96 p77,96,62,89 d51,72,59,81",
    "楚": "h12,18,45,18 v30,4,30,43 p29,20,22,32,7,39 d33,26,42,32 h53,19,88,19 v67,4,67,43"
    " p66,21,60,32,47,39 a69,23,77,35,95,41 h16,53,82,53 p82,53,72,65 v50,54,50,85 h51,69,72,69"
    " p31,63,26,81,6,91 a29,74,48,88,66,95,98,98",
    "河": f"{_WATER} h34,20,96,20 v79,21,79,93 p79,93,62,85 v40,40,42,66 h41,40,63,40"
    " v63,40,61,62 h43,62,62,62",
    "漢": f"{_WATER} h33,15,92,15 v48,4,50,29 v75,4,73,29 h50,29,73,29 v39,40,41,54 h40,40,84,40"
    " v84,40,82,53 h42,53,82,53 h41,65,83,65 h32,76,93,76 p61,30,62,72,60,88,29,97"
    " a63,77,75,93,99,99",
    "界": "v24,9,28,44 h25,9,76,9 v76,9,72,44 h29,26,70,26 h29,42,71,42 v50,10,50,42"
    " p47,45,32,63,3,70 a53,46,72,66,99,72 p39,66,39,85,23,96 n62,66,62,102",
}


@cache
def written(character: str) -> str:
    """As SVG, in a square of 100 units."""
    paths = []
    for stroke in STROKES[character].split():
        numbers = [float(each) for each in stroke[1:].split(",")]
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        points = [complex(x, y - RISE * (x - 50)) for x, y in pairs]
        corners = (MIDDLE + (each - MIDDLE) * 0.9 for each in _outline(points, stroke[0]))
        path = "L".join(f"{each.real:.1f} {each.imag:.1f}" for each in corners)
        paths.append(f'<path d="M{path}z"/>')
    return "".join(paths)


def _outline(points: list[complex], kind: str) -> list[complex]:
    """Out along one side of a stroke, round its end, and back along the other."""
    pressures, sides = PRESSURES[kind], []
    for step in range(SAMPLES + 1):
        along, curve = step / SAMPLES, points
        while len(curve) > 2:  # de Casteljau, down to the tangent
            curve = [a + (b - a) * along for a, b in pairwise(curve)]
        heading = curve[1] - curve[0]
        index, share = divmod(along * (len(pressures) - 1), 1)
        near = pressures[int(index) :][:2]
        radius = RADIUS * (near[0] + (near[-1] - near[0]) * share)
        sides.append((curve[0] + heading * along, -1j * radius * heading / abs(heading)))
    back = [(at, -reach) for at, reach in reversed(sides)]
    rim = []
    for side in (sides, back):
        at, reach = side[-1]
        rim += side + [(at, reach * 1j ** (turn / 3)) for turn in range(1, 6)]
    return [at + reach + SLANT * complex(reach.imag, reach.real) for at, reach in rim]
