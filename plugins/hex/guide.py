"""How to play Hex. The pages fit a board of any size."""

from game.api import Grid, GuidePage, Section, Text

CHAIN = ("d1", "d2", "e2", "e3", "d4", "c5", "c6", "d6", "d7", "e7", "e8", "d9", "d10", "c11")
RIVAL = ("e4", "d5", "f4", "d3", "g3", "b5", "c7", "e6", "g6", "d8", "b4", "h5", "f9")


def pages(board: Grid) -> list[GuidePage]:
    last = next(point for point in CHAIN if point in board.rows[-1])
    chain = CHAIN[: CHAIN.index(last)]
    rival = RIVAL[: len(chain)]
    return [
        GuidePage(
            Section.RULES,
            Text("Join your two edges"),
            Text(
                "Take turns to place a stone on any empty hexagon. Stones never move. The first to "
                "join the two edges of their colour with a chain of stones wins."
            ),
            f"first stone:{','.join(chain)} stone:{','.join(rival)}",
            (last,),
        ),
        GuidePage(
            Section.RULES,
            Text("The swap"),
            Text(
                "Moving first is a great help. So instead of replying to the first stone, Blue may "
                "swap: the stone is mirrored, and becomes Blue's. Open with a stone that is "
                "neither very good nor very bad."
            ),
            moves=("e3", "swap"),
        ),
        GuidePage(
            Section.QUESTIONS,
            Text("Can it be a draw?"),
            Text(
                "Never. The only way to block every path is to finish a chain of your own, so a "
                "good defence is also an attack. Each corner counts for both colours."
            ),
        ),
        GuidePage(
            Section.STRATEGY,
            Text("Build bridges"),
            Text(
                "Two stones that share two empty neighbours are as good as joined. If your "
                "opponent takes one of the two, you take the other."
            ),
            "second stone:d3,c5 stone:f4",
            ("c4", "d4"),
            ("c4", "d4"),
        ),
    ]
