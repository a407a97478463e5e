"""How to play Chinese checkers."""

from game.api import GuidePage, Section, Text

PAGES = (
    GuidePage(
        Section.RULES,
        Text("Step or hop"),
        Text(
            "Race your ten marbles to the opposite corner. On your turn, one marble steps to the "
            "next hole in any direction, or hops over a neighbour into the empty hole beyond."
        ),
        moves=("d1-e6", "n4-m8", "c3-e7"),
    ),
    GuidePage(
        Section.RULES,
        Text("Hop again and again"),
        Text(
            "After a hop, the same marble may hop on, turning as it likes, and stop where it "
            "likes. It may hop over any colour, and nothing is ever taken."
        ),
        "first marble:a1,b1,b2,c1,c2,c3,d3,d4,f6,h5 marble:q1,p1,p2,o1,o2,o3,n1,n2,n4,j5",
        ("c3-k5",),
        ("c3",),
    ),
    GuidePage(
        Section.RULES,
        Text("Fill the far corner"),
        Text(
            "The first to fill the opposite corner wins, and the others are ranked by how far they "
            "have to go. Two, three, four or six can play. If the same position comes up three "
            "times, the game is a draw."
        ),
        "first marble:q1,p1,p2,o1,o2,o3,n1,n2,n3,m8 marble:a1,b1,b2,c1,c2,c3,d1,d2,f6,g6",
        ("m8-n4",),
    ),
    GuidePage(
        Section.QUESTIONS,
        Text("Can I block by staying at home?"),
        Text(
            "No. A corner counts as filled when every hole has a marble and at least one of them "
            "has come from the other side. A marble that stays behind only helps your opponent."
        ),
        "first marble:p1,p2,o1,o2,o3,n1,n2,n3,m8,i5 marble:q1,b1,b2,c1,c2,c3,d1,d2,f6,g6",
        ("m8-n4",),
        ("q1",),
    ),
    GuidePage(
        Section.STRATEGY,
        Text("Leave nobody behind"),
        Text(
            "Space your marbles like the rungs of a ladder, and send the last ones up it first. A "
            "marble that is left alone has to walk the whole way."
        ),
        "first marble:a1,b1,c2,c3,d1,d2,d4,f6,h5,j5 marble:q1,p1,p2,o1,o2,o3,n1,n2,m8,l7",
        ("a1-k5",),
        ("a1",),
    ),
)
