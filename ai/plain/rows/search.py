"""Searches a game of rows in its compiled model, and checks each line against the real rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from ai.answer import Answer, Listener
from ai.plain.chances import unproven
from ai.plain.rows.model import NO_POINT
from ai.plain.rows.position import WIDTH, RowPosition
from ai.plain.situation import Situation

ROOT_WIDTH = 24
SURE_PLIES = range(-2, 4)  # an end so near is forced by threats alone, which are never left out


class ModelMismatchError(Exception):
    """There is no model, or the rules did something here that it does not foresee."""


def search_rows(
    start: Situation,
    search: Callable[..., list[Answer]],
    seed: int,
    lines: int,
    only: Sequence[str],
    report: Listener | None,
) -> list[Answer]:
    """`search` takes a kernel, `only` and `report`. Raises `ModelMismatchError`."""
    position = start.as_rows()
    if position is None or start.shares is not None:
        raise ModelMismatchError
    moves = start.root_moves(only, lines)
    Random(seed ^ position.key).shuffle(moves)  # so that games differ where moves are equal
    reader = _LineReader(start, position, moves)
    asked = list(dict.fromkeys(map(reader.points.__getitem__, moves)))
    try:
        chosen = position.hottest(asked)[: max(ROOT_WIDTH, lines)]
    except ValueError:
        raise ModelMismatchError from None
    # With a move to bar, the search knows that its result is not the position's own.
    barred = [point for point in reader.points.values() if point not in chosen][:1]
    try:
        position.begin_with(chosen + barred)
    except ValueError:
        position.begin_with(chosen)

    def relay(answers: Sequence[Answer]) -> None:
        real = list(map(reader.read, answers))
        if report is not None:
            report(real)

    return list(map(reader.read, search(position, only=list(map(str, chosen)), report=relay)))


class _LineReader:
    """Turns the model's points into the game's own moves."""

    def __init__(self, start: Situation, position: RowPosition, asked: Sequence[str]) -> None:
        self._start, self._size = start, len(position.model.supports)
        self._stones = sum(map(len, position.start[0]))
        self._is_narrowed = position.model.supports.count(NO_POINT) > WIDTH
        self.points: dict[str, int] = {}  # of the moves at the root
        for move in start.legal_moves():
            if (point := start.point_of(move)) is None:
                raise ModelMismatchError
            self.points[move] = point
        self._spellings = {self.points[move]: move for move in (*self.points, *asked)}

    def read(self, answer: Answer) -> Answer:
        now, moves = self._start, list[str]()
        for point in map(int, answer.pv):
            if now.shares is not None:
                raise ModelMismatchError
            moves.append(self._move_to(point, now))
            now = now.after(moves[-1])
        if answer.win_in is not None and len(moves) == abs(answer.win_in):
            if not now.is_won_by(self._start.turn ^ (answer.win_in < 0)):
                raise ModelMismatchError
        elif now.shares is not None and self._stones + len(moves) < self._size:
            raise ModelMismatchError
        answer = replace(answer, move=moves[0], pv=tuple(moves))
        is_whole = not self._is_narrowed or self._size - self._stones <= WIDTH
        return answer if is_whole and not self._start.has_advice else unproven(answer, SURE_PLIES)

    def _move_to(self, point: int, now: Situation) -> str:
        legal, likely = now.legal_moves(), self._spellings.get(point)
        for move in [likely, *legal] if likely is not None and likely in legal else legal:
            if now.point_of(move) == point:
                return move
        raise ModelMismatchError
