"""Enters a finished game in the person's progress, and says what it did to their rating."""

from game.api import Text
from game.coach import ladder
from game.coach.tracker import ProgressTracker
from game.play.table import Table
from game.storage.progress import ProgressFile

SHORTEST_GAME = 2  # plies; before them, giving up is only leaving


def count_game(progress: ProgressFile, table: Table) -> Text | None:
    """A game counts once, as it first ended: taking a loss back does not undo it."""
    person, outcome = table.person, table.outcome
    if person is None or outcome is None or len(table.seats) != 2:
        return None
    opponent = table.terms.players[person.other]
    unrated = Text("With help: not rated") if table.aids else Text("Not rated")
    is_game = (
        sum(not step.by_chance for step in table.tree.steps) >= SHORTEST_GAME
        and not opponent.engine
    )
    if table.is_counted or opponent.level is None or not is_game:
        return unrated
    tracker = ProgressTracker(progress, table.game, table.terms.variant)
    before = round(ladder.game_rating(tracker.progress).value)
    winner, rated = outcome.result.winner, not (table.aids or table.is_set_up)
    tracker.count_game(opponent.level, 1 if winner is None else 2 * (winner is person), rated)
    table.is_counted = True
    table.save()
    after = round(ladder.game_rating(tracker.progress).value)
    return Text("Rating {rating}", rating=with_change(after, after - before)) if rated else unrated


def with_change(rating: int, change: int) -> str:
    return f"{rating} ({change:+})".replace("-", "−") if change else str(rating)
