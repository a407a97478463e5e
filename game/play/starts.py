"""The usual starts of a game: one for each number of seats and choice of options."""

from collections.abc import Sequence
from itertools import product

from game.api import Game


def with_options(game: Game, variant: str, fen: str | None, choices: Sequence[int]) -> str | None:
    """A start position with the choice of that index for each of the variant's options."""
    for option, choice in zip(game.variant(variant).options, choices, strict=True):
        if choice:
            fen = option.apply(game.board(variant, fen).fen(), choice)
    return fen


def is_usual_start(game: Game, variant: str, fen: str) -> bool:
    """`fen` is as a board writes it."""
    usual = game.starting_fen(variant, len(game.board(variant, fen).seats))
    ranges = (range(len(option.choices)) for option in game.variant(variant).options)
    starts = (with_options(game, variant, usual, choices) for choices in product(*ranges))
    return any(game.board(variant, start).fen() == fen for start in starts)
