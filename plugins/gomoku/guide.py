"""How to play Gomoku."""

from game.api import GuidePage, Section, Text

PAGES = (
    GuidePage(
        Section.RULES,
        Text("Get five in a row"),
        Text(
            "Take turns to place a stone where two lines cross. Black begins, and stones never "
            "move. The first with five in a row, across, down or along a diagonal, wins. A full "
            "board is a draw."
        ),
        "first stone:f6,g7,h8,i9,g8,h10,j7,f9,i6 stone:e5,h7,i7,g9,i8,h9,f8,j9,g6",
        ("j10",),
    ),
    GuidePage(
        Section.QUESTIONS,
        Text("Does six in a row count?"),
        Text(
            "Yes. These are the free-style rules: five or more in a row wins, and no move is "
            "forbidden to either side."
        ),
        "first stone:e8,f8,g8,i8,j8 stone:d8,g7,h7,i9,f9",
        ("h8",),
        ("h8",),
    ),
    GuidePage(
        Section.STRATEGY,
        Text("Block an open three"),
        Text(
            "Three in a row with room at both ends becomes a four that cannot be stopped. Block it "
            "at once, unless you can make a four of your own."
        ),
        "second stone:g8,h8,i8 stone:h7,g9",
        ("i6", "j8", "k8", "f8"),
        ("f8", "j8"),
    ),
    GuidePage(
        Section.STRATEGY,
        Text("Make two threats at once"),
        Text(
            "One threat is easily blocked. Look for a point where two of your rows cross: your "
            "opponent can block only one of them."
        ),
        "first stone:f8,g8,h8,i9,i10 stone:e8,g7,h9,g10,h6",
        ("i8", "j8", "i7", "i6", "i11"),
        ("i8",),
    ),
)
