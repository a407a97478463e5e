"""The starts of a match's games. Each is played once from every seat."""

from dataclasses import replace
from pathlib import Path
from random import Random

from ai.levels import LEVELS
from game.api import InputError, Move, MoveError, Text
from game.match.entrants import Conditions, OwnLevel

MADE_PLIES = 6
LARGEST_FILE = 10_000_000  # bytes


def read_openings(path: Path, conditions: Conditions, seed: int) -> list[list[Move]]:
    """The lines of a file, one opening each, in an order that follows from the seed."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        cause = Text("{file} cannot be read: {cause}", file=path, cause=error.strerror)
        raise InputError(cause) from error
    if len(content) > LARGEST_FILE:
        raise InputError(Text("{file} is too large", file=path))
    wide = content.startswith((b"\xff\xfe", b"\xfe\xff"))
    lines = content.decode("utf-16" if wide else "utf-8-sig", "replace").splitlines()
    openings = []
    for number, line in enumerate(lines, start=1):
        if words := line.partition("#")[0].split():
            board = conditions.board()
            try:
                openings.append([board.play(word) for word in words])
            except MoveError as error:
                where = Text(
                    "{file}, line {line}: {cause}", file=path, line=number, cause=error.text
                )
                raise InputError(where) from None
    if not openings:
        raise InputError(Text("{file} holds no opening", file=path))
    Random(seed).shuffle(openings)
    return openings


class OpeningMaker:
    """Varied, sensible starts where no file gives any: a few moves by a fallible level."""

    def __init__(self, conditions: Conditions) -> None:
        self._conditions = Conditions(conditions.game, conditions.variant, fen=conditions.fen)
        self._mover = OwnLevel(self._conditions, replace(LEVELS["club"], blur=100), ())

    def opening(self, seed: int) -> list[Move]:
        board = self._conditions.board()
        if board.has_chance():  # which varies the games by itself
            return []
        self._mover.new_game(seed)
        moves: list[Move] = []
        while len(moves) < MADE_PLIES and not board.outcome():
            moves.append(board.play(self._mover.move(moves, board.turn)))
        return moves
