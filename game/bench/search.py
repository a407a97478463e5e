"""How fast the search is: nodes a second in four positions of one game, with 16 MB of table."""

from collections.abc import Iterable

from ai.answer import Answer
from ai.limits import Limits
from ai.search.engine import Engine
from game.api import Game, Move
from game.bench._peers import MEGABYTES, peer_of
from game.catalog import Catalog

PLIES = (0, 10, 20, 30)
LIMITS = Limits(seconds=0.5)


def measure(peer: str | None = None) -> dict[str, float]:
    figures = {}
    for game in Catalog.installed().games():
        for benchmark in game.benchmarks:
            name, variant = f"{game.name}_{benchmark.variant}", benchmark.variant
            lines = sample_lines(game, variant)
            one, two = (_own_speed(game, variant, lines, threads) for threads in (1, 2))
            figures[f"{name}_nodes_per_second"] = one
            figures[f"{name}_two_threads_times_one"] = two / one
            with peer_of(game, benchmark, peer) as driver:
                if driver is not None:
                    speed = _speed(driver.choose(None, moves, LIMITS) for moves in lines)
                    figures[f"{name}_peer_nodes_per_second"] = speed
                    figures[f"{name}_times_peer"] = one / max(speed, 1)
    return figures


def sample_lines(game: Game, variant: str) -> list[tuple[Move, ...]]:
    """Beginnings of a quick game of self-play, each ending where there is a choice."""
    engine, board = Engine(1), game.board(variant)
    moves: list[Move] = []
    lines: list[tuple[Move, ...]] = []
    while len(lines) < len(PLIES) and not board.outcome():
        if len(moves) >= PLIES[len(lines)] and len(board.legal_moves()) > 1:
            lines.append(tuple(moves))
        best = engine.think(game.position(variant, None, moves), Limits(nodes=2000))[0]
        moves.append(board.play(best.move))
    return lines


def _own_speed(game: Game, variant: str, lines: list[tuple[Move, ...]], threads: int) -> float:
    engine = Engine(MEGABYTES, threads)
    return _speed(engine.think(game.position(variant, None, moves), LIMITS)[0] for moves in lines)


def _speed(answers: Iterable[Answer]) -> float:
    found = list(answers)
    return sum(answer.nodes for answer in found) / sum(answer.seconds for answer in found)
