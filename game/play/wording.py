"""The words for results, forced wins and recorded names, which a screen can translate."""

from collections.abc import Callable, Sequence

from game.api import Board, Move, Result, Text
from game.play.players import LEVEL_NAMES, Participant

NUMBERS = (Text("one"), Text("two"), Text("three"), Text("four"), Text("five"))


class _BriefSide(Text):
    """A side's name in a set phrase, where Chinese drops its last character: 紅方, but 紅勝."""

    def __init__(self, side: Text) -> None:
        super().__init__(side.message, **side.values)

    def render(self, translate: Callable[[str], str]) -> str:
        return super().render(translate).removesuffix("方")


def result_words(result: Result, sides: Sequence[Text]) -> Text:
    if result.winner is None:
        return Text("Drawn game")
    return Text("{side} won", side=_BriefSide(sides[result.winner]))


def ends_in_mate(board: Board, moves: Sequence[Move]) -> bool:
    """The board is left as it was."""
    for move in moves:
        board.push(move)
    outcome = board.outcome()
    for _ in moves:
        board.pop()
    return outcome is not None and outcome.reason == "checkmate"


def forced_win(winner: Text, moves: int, is_mate: bool) -> Text:
    side = _BriefSide(winner)
    if is_mate:
        return Text("{side} mates in {count}", side=side, count=moves)
    return Text("{side} wins in {count}", side=side, count=moves)


def task_to_win(solver: Text, moves: int, is_mate: bool) -> Text:
    side, count = _BriefSide(solver), NUMBERS[moves - 1] if moves <= len(NUMBERS) else moves
    if is_mate:
        return Text("{side} to play and mate in {count}.", side=side, count=count)
    return Text("{side} to play and win in {count}.", side=side, count=count)


def shown_name(recorded: str) -> Text | str:
    """The names that Riverjump itself gives to players are stored in English."""
    ours = {Participant().recorded_name: Text("Player")}
    for number in (1, 2):
        ours[Participant(number=number).recorded_name] = Text("Player {number}", number=number)
    for level, name in LEVEL_NAMES.items():
        ours[Participant(level=level).recorded_name] = Text("Riverjump {level}", level=name.title)
    return ours.get(recorded, recorded)
