"""What the coach knows of xiangqi: threats, mates, words for a move, lessons and puzzles."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.api import Board, Move, Point, Side, Text
from game.api.coach import Coach, Comment, Line, wait_after
from game.api.coach.challenges import Challenge, read_challenges
from game.api.coach.drills import Drill, read_drills
from game.api.coach.finish import Finish, Pattern
from game.api.coach.lessons import Lesson, read_lessons
from game.api.coach.puzzles import Puzzle, read_puzzles
from game.api.coach.trades import (
    capture_sizes,
    fresh_gain,
    lasting_gain,
    left_to_be_taken,
    loses_nothing,
    missed_gain,
    needless_loss,
)
from plugins.xiangqi import fen
from plugins.xiangqi.coach import comments
from plugins.xiangqi.coach.mates import explain_mate
from plugins.xiangqi.coach.patterns import PATTERNS, name_mate
from plugins.xiangqi.rules import XiangqiBoard

DATA = Path(__file__).parents[1] / "data"
LONGEST_THREAT = 5  # plies of a mate that counts as threatened
LONGEST_NAMED = 5  # moves of a mate that a review puts before any loss of material

WORTH = {
    "soldier": 2,
    "adviser": 4,
    "elephant": 4,
    "horse": 9,
    "cannon": 9,
    "chariot": 18,
    "general": 0,  # it is never taken, and captures only what is unprotected
}
WINS = {
    "horse": Text("Wins a horse"),
    "cannon": Text("Wins a cannon"),
    "chariot": Text("Wins a chariot"),
}
# By the victim's side. The two sides' pieces of these kinds have different names in Chinese.
WINS_FROM = {
    Side.FIRST: WINS
    | {
        "soldier": Text("Wins a red soldier"),
        "adviser": Text("Wins a red adviser"),
        "elephant": Text("Wins a red elephant"),
    },
    Side.SECOND: WINS
    | {
        "soldier": Text("Wins a black soldier"),
        "adviser": Text("Wins a black adviser"),
        "elephant": Text("Wins a black elephant"),
    },
}
SAVES = {
    "horse": Text("Saves the horse"),
    "cannon": Text("Saves the cannon"),
    "chariot": Text("Saves the chariot"),
}


class XiangqiCoach(Coach):
    lead = 390  # fitted by tools.chances

    def passed(self, board: Board) -> Board | None:
        if board.check():
            return None
        placement, side, *_ = board.fen().split()
        return XiangqiBoard(f"{placement} {'b' if side == 'w' else 'w'} - - 0 1")

    def threatened(self, board: Board) -> tuple[Point, ...]:
        """Those that are unprotected, or attacked by a cheaper piece."""
        theirs = self.passed(board)
        if theirs is None:
            return ()
        pieces = theirs.pieces()
        captures = [move for move in theirs.legal_moves() if move[2:] in pieces]
        victims = {
            move[2:]
            for move in captures
            if WORTH[pieces[move[:2]].kind] < WORTH[pieces[move[2:]].kind]
            or not _can_be_retaken(theirs, move)
        }
        return tuple(sorted(victims))

    def reason(self, board: Board, line: Line, threat: Line | None) -> Text | None:
        if line.win_in is not None:
            return _mate(board, line) if line.win_in > 0 else None
        if trade := lasting_gain(board, line.moves, WORTH):
            return WINS_FROM[board.turn.other].get(
                comments.prize(trade, WORTH), Text("Wins material")
            )
        theirs = self.passed(board)
        if threat is None or theirs is None:
            return None
        if 0 < (threat.win_in or 0) <= LONGEST_THREAT:
            return Text("Stops mate")
        loss = lasting_gain(theirs, threat.moves, WORTH)
        if loss and loses_nothing(board, line.moves, WORTH):
            return SAVES.get(comments.prize(loss, WORTH))
        return None

    def fault(self, board: Board, move: Move, best: Line, reply: Line | None) -> Comment | None:
        answer = reply.moves if reply else ()
        played, after = (move, *answer), wait_after(board, move, reply) or 0
        if after < 0 <= (best.win_in or 0) and (count := _short_mate(board, played)):
            return Comment(comments.allows_mate(count), answer)
        if after <= 0 < (best.win_in or 0) and (count := _short_mate(board, best.moves)):
            return Comment(comments.misses_mate(count))
        if after > 0:
            return None
        if trade := needless_loss(board, played, best.moves, WORTH):
            return Comment(comments.loses(trade, board.turn, WORTH), answer)
        if trade := missed_gain(board, played, best.moves, WORTH):
            is_fresh = fresh_gain(board, best.moves, WORTH)
            return Comment(
                comments.misses(trade, WORTH) if is_fresh else Text("This fails to take back")
            )
        if proven := super().fault(board, move, best, reply):
            return proven
        if gift := left_to_be_taken(board, played, best.moves):
            return Comment(comments.leaves(next(iter(gift)), board.turn), answer)
        return None

    def merit(self, board: Board, move: Move, best: Line, reply: Line | None) -> Comment | None:
        played, after = (move, *(reply.moves if reply else ())), wait_after(board, move, reply) or 0
        if after > 0 and (count := comments.mate_length(board, played)):
            if count == 1 and (pattern := self._pattern_after(board, move)):
                return Comment(Text("Checkmate · {pattern}", pattern=pattern.name))
            is_given = count > 1 and played[1][2:] == move[2:]
            pieces = board.pieces()
            price = WORTH[pieces[move[2:]].kind] if move[2:] in pieces else 0
            return Comment(
                comments.forces_mate(count, is_given and WORTH[pieces[move[:2]].kind] > price)
            )
        if after:
            return super().merit(board, move, best, reply)
        if trade := fresh_gain(board, played, WORTH):
            return Comment(comments.wins(trade, board.turn, WORTH))
        is_rescue = move[:2] in self.threatened(board) and not any(capture_sizes(board, played[:2]))
        if is_rescue and loses_nothing(board, played, WORTH):
            words = comments.saves(board.pieces()[move[:2]].kind)
            return Comment(words) if words else None
        return None

    def finish(self, board: Board) -> Finish | None:
        outcome = board.outcome()
        if outcome is None or outcome.reason not in ("checkmate", "stalemate"):
            return None
        finish = explain_mate(fen.set_up(fen.read(board.fen())))
        return replace(finish, pattern=name_mate(board, finish))

    def patterns(self) -> Sequence[Pattern]:
        return PATTERNS

    def lessons(self) -> Sequence[Lesson]:
        return [*read_lessons(DATA / "lessons.toml"), *read_lessons(DATA / "club" / "lessons.toml")]

    def challenges(self) -> Sequence[Challenge]:
        return read_challenges(DATA / "challenges.toml", "standard")

    def drills(self) -> Sequence[Drill]:
        return read_drills(DATA / "drills.toml")

    def puzzles(self) -> Sequence[Puzzle]:
        return read_puzzles(DATA / "puzzles.tsv")

    def _pattern_after(self, board: Board, move: Move) -> Pattern | None:
        board.push(move)
        finish = self.finish(board)
        board.pop()
        return finish.pattern if finish else None


def _short_mate(board: Board, moves: Sequence[Move]) -> int | None:
    count = comments.mate_length(board, moves)
    return count if count and count <= LONGEST_NAMED else None


def _can_be_retaken(board: Board, capture: Move) -> bool:
    board.push(capture)
    retaken = any(reply[2:] == capture[2:] for reply in board.legal_moves())
    board.pop()
    return retaken


def _mate(board: Board, line: Line) -> Text:
    """A win by stalemate or by the repetition rules is not called a mate."""
    if count := comments.mate_length(board, line.moves):
        return Text("Checkmate") if count == 1 else Text("Mates in {count} moves", count=count)
    return Text("Wins the game") if line.win_in == 1 else Text("Forces a win")
