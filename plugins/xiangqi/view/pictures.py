"""The picture set, as SVG in a square of 100 units. Whatever is covered gets cut into the wood."""


def _solid(outline: str) -> str:
    return f'<path fill-rule="evenodd" d="{outline}"/>'


def _stroke(path: str, width: float) -> str:
    return f'<path fill="none" stroke="#000" stroke-width="{width}" d="{path}"/>'


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


PICTURES = {
    # A crown.
    "general": _solid("M24 66L14 32l21 14 15-25 15 25 21-14-10 34zM50 46l-6 8 6 8 6-8z")
    + _stroke("M27 76h46", 9)
    + _solid(_circle(50, 15, 7)),
    # A guard's shield.
    "adviser": _solid(
        "M50 10q15 11 32 11v24q0 31-32 46Q18 76 18 45V21q17 0 32-11z"
        "M46 26v15H33v8h13v25h8V49h13v-8H54V26z"
    ),
    "elephant": _solid(
        "M30 22q11-3 17 5 9-3 20-2 21 3 21 25v30H75V66q-10 3-20 0v14H41V59q-9-1-15-7-4 8-2 20"
        " 0 7-7 8-7 0-8-6 5-1 4-8-8-36 17-44z" + _circle(26, 37, 3) + "M44 31q10 14-5 22"
        " 22-3 9-23z"
    ),
    "horse": _solid(
        "M29 85q-1-17 20-34-7 1-12-1-6 4-10 10-10 2-14-8 6-8 14-21 4-6 11-9l1-14 10 10"
        "q36 4 31 67z" + _circle(37, 34, 3.4) + "M58 28q16 14 14 48 7-36-14-48z"
    ),
    # A spoked wheel.
    "chariot": _stroke(_circle(50, 50, 35), 10)
    + _stroke("M50 16v68M16 50h68M26 26l48 48M74 26L26 74", 5.5)
    + _solid(_circle(50, 50, 11)),
    "cannon": _solid(
        "M76 17l12 22-5 3-3-2-15 11a23 23 0 0 0-41 17Q13 68 12 58q-1-9 9-14l50-20 0-4z"
    )
    + _stroke(_circle(46, 67, 14.5), 7)
    + _solid(_circle(46, 67, 5)),
    # A foot soldier under a wide hat.
    "soldier": _solid(
        "M50 11L77 34H23zM38 38h24a12 13 0 0 1-24 0zM27 84q1-24 15-29l8 7 8-7q14 5 15 29z"
    ),
}
