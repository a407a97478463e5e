"""How to play banqi."""

from game.api import GuidePage, Section, Text

ALL_UP = "down='' red=0"
PAGES = (
    GuidePage(
        Section.RULES,
        Text("Turn a piece over"),
        Text(
            "All 32 pieces begin face down. On your turn, turn one over or move one of yours. The "
            "first piece turned gives its colour to the player who turned it."
        ),
        moves=("d2", "傌", "f3", "象"),
    ),
    GuidePage(
        Section.RULES,
        Text("The higher rank takes"),
        Text(
            "Every piece moves one square, across or down. It takes a face-up enemy of its own "
            "rank or lower. From the top, the ranks are general (7), adviser (6), elephant (5), "
            "chariot (4), horse (3), cannon (2) and soldier (1)."
        ),
        "first general:a1/adviser:b1/elephant:c1/chariot:d1/horse:e1/cannon:f1/soldier:g1 "
        f"general:a4/adviser:b4/elephant:c4/chariot:d4/horse:d3/cannon:f4/soldier:g4 {ALL_UP}",
        ("d1-d2", "g4-g3", "d2xd3"),
    ),
    GuidePage(
        Section.RULES,
        Text("A soldier takes the general"),
        Text("The lowest piece can take the highest, and the general cannot take a soldier."),
        f"first soldier:d2 general:e2/horse:g4 {ALL_UP}",
        ("d2xe2",),
    ),
    GuidePage(
        Section.RULES,
        Text("The cannon jumps"),
        Text(
            "A cannon takes an enemy of any rank, at any distance along a row or a column, by "
            "jumping over exactly one piece. That piece may be anyone's, or face down. A cannon "
            "cannot take its neighbour."
        ),
        "first cannon:b2 general:g2/soldier:c4 nobody:back:d2 down='s' red=0",
        ("b2xg2",),
        ("d2",),
    ),
    GuidePage(
        Section.RULES,
        Text("Winning and drawing"),
        Text(
            "You win when your opponent has no piece left, or no move. After 50 moves in a row, 25 "
            "each, with nothing taken or turned over, the game is a draw."
        ),
        f"second chariot:b2 horse:a1 {ALL_UP}",
        ("a1-a2", "b2xa2"),
    ),
    GuidePage(
        Section.STRATEGY,
        Text("Choose where you turn"),
        Text(
            "A piece that you turn over can be taken at once. Turn pieces beside a weak enemy, or "
            "two squares from a strong one, where a cannon of yours would aim at it."
        ),
        "first horse:a4 adviser:f2 nobody:back:d2,e2,f1,f3,g2 down='CSShs' red=0",
        ("d2", "炮", "f3", "卒", "d2xf2"),
        ("d2",),
    ),
)
