"""Searches whose node counts change with any change to the search.

`python -m tests.ai.fixed_searches` prints the counts. No shipped network takes part, so a new one
leaves them as they are.
"""

from ai.limits import Limits
from ai.search.engine import Engine
from ai.search.fallibility import Fallibility
from ai.search.techniques import EVERY_TECHNIQUE
from tests.ai.games import checkers, random_network, xiangqi

CHARIOT_AND_HORSE = "3akab2/9/4b4/p3r4/2p6/6P2/P2R5/2N1B4/4A4/3AK4 w"


def node_counts(techniques=EVERY_TECHNIQUE):
    def count(position, depth, *, network=False, fallibility=None):
        position.network = random_network(position.feature_count) if network else None
        engine = Engine(1, techniques=techniques)
        return engine.think(position, Limits(depth=depth), fallibility=fallibility)[0].nodes

    return {
        "xiangqi ending": count(xiangqi(CHARIOT_AND_HORSE), 10),
        "xiangqi opening, by a network": count(xiangqi(moves="h2e2 h9g7"), 4, network=True),
        "english": count(checkers(moves="11-15 23-19"), 10),
        "international, erring": count(
            checkers(variant="international"), 5, network=True, fallibility=Fallibility(3, 0.1, 20)
        ),
    }


if __name__ == "__main__":
    print(node_counts())
