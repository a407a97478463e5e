"""The parts of the search that can be switched off, so that a match can show what each is worth."""

from enum import IntFlag, auto


class Technique(IntFlag):
    ASPIRATION = auto()
    NULL_MOVE = auto()
    REDUCTIONS = auto()
    FUTILITY = auto()
    EXCHANGES = auto()
    CONTINUATIONS = auto()  # a move's history also goes by the moves before, and by its origin
    SINGULAR = auto()
    TIME_MANAGEMENT = auto()  # without it, every move gets an even share of the clock
    MATE_SEARCH = auto()  # a short win is looked for with no pruning
    CORRECTION = auto()  # of the static score, by its errors in like positions
    LATE_MOVES = auto()  # are skipped, by their rank and their history


EVERY_TECHNIQUE = ~Technique(0)
