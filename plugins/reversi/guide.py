"""How to play Reversi."""

from game.api import GuidePage, Section, Text

PAGES = (
    GuidePage(
        Section.RULES,
        Text("Trap a row and turn it over"),
        Text(
            "Place a disc so that it traps a straight row of the other colour against a disc of "
            "yours. Every trapped disc turns over. Black begins."
        ),
        moves=("f5", "d6", "c3"),
    ),
    GuidePage(
        Section.RULES,
        Text("Every direction at once"),
        Text(
            "One disc can trap rows across, down and along the diagonals. You must turn them all. "
            "Discs that turn do not trap others."
        ),
        "first disc:g4,d7,g7 disc:e4,f4,d5,d6,e5,f6,c6",
        ("d4",),
        ("d4",),
    ),
    GuidePage(
        Section.RULES,
        Text("Passing, and the end"),
        Text(
            "If you can trap nothing, you pass; otherwise you must play. When neither side can "
            "move, the one with more discs wins."
        ),
        "second disc:a1,a2,a3 disc:b1,c1",
        ("pass", "d1"),
    ),
    GuidePage(
        Section.STRATEGY,
        Text("Win the corners"),
        Text(
            "A disc in a corner can never be turned. Keep away from the squares next to an empty "
            "corner, because they let your opponent in."
        ),
        "second disc:c3,d4,f6,e4 disc:e5,d5",
        ("b2", "a1"),
        ("b2",),
    ),
    GuidePage(
        Section.STRATEGY,
        Text("Few discs, many moves"),
        Text(
            "Only the last count matters. Early on, turn few discs and stay near the middle. An "
            "opponent who runs out of good moves has to make a bad one."
        ),
        moves=("f5", "d6", "c3", "d3", "c4"),
    ),
)
