"""Remembers a line of one seat's own moves, so that each after the first is played at once."""

from dataclasses import replace

from ai.answer import Answer
from ai.plain.situation import Situation


class Plan:
    def __init__(self) -> None:
        self._answers: dict[int, Answer] = {}  # by the key of the situation that each is for

    def adopt(self, now: Situation, answer: Answer) -> None:
        """In place of any earlier line."""
        self._answers = {}
        for move, following in zip(answer.pv, answer.pv[1:], strict=False):
            now = now.after(move)
            answer = replace(answer, move=following, pv=answer.pv[1:], nodes=0, seconds=0.0)
            if answer.win_in is not None:
                answer = replace(answer, score=answer.score + 1, win_in=answer.win_in - 1)
            self._answers[now.key()] = answer

    def answer(self, now: Situation) -> Answer | None:
        planned = self._answers.get(now.key())
        return planned if planned and planned.move in now.legal_moves() else None
