"""What the coach knows of checkers: threats, words for a move, lessons and puzzles."""

from collections.abc import Sequence
from pathlib import Path

from game.api import Board, Move, Point, Side, Text
from game.api.coach import Coach, Comment, Line, wait_after
from game.api.coach.challenges import Challenge, read_challenges
from game.api.coach.drills import Drill, read_drills
from game.api.coach.finish import Finish, Pattern
from game.api.coach.lessons import Lesson, read_lessons
from game.api.coach.puzzles import Puzzle, read_puzzles
from game.api.coach.trades import (
    Trade,
    capture_sizes,
    fresh_gain,
    lasting_gain,
    left_to_be_taken,
    loses_nothing,
    missed_gain,
    needless_loss,
)
from plugins.checkers.coach import comments
from plugins.checkers.fen import compose_fen, read_fen
from plugins.checkers.rules import CheckersBoard
from plugins.checkers.variants import KING, MAN, Rules

DATA = Path(__file__).parents[1] / "data"
TAUGHT = "english"  # the variant whose data files have the plain names
LESSON_FOLDERS = {TAUGHT: ("", "club"), "international": ("international", "international-club")}
SAME_DRILLS = {"brazilian": "russian"}
# Fitted by tools.chances.
LEADS = {"english": 125, "casual": 160, "international": 145, "brazilian": 150, "russian": 150}
BLOCKADE = Pattern("blockade", Text("Blockade"))
SOON = 6  # plies within which a crowning or a jump is put down to the move before them


class CheckersCoach(Coach):
    lead = 150  # for rules that have not been fitted

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.lead = LEADS.get(rules.name, self.lead)
        self._worth = {MAN: 2, KING: 6 if rules.kings_fly else 3 if rules.men_capture_kings else 4}

    def passed(self, board: Board) -> CheckersBoard | None:
        if not board.legal_moves():
            return None
        fen = compose_fen(self._rules, board.pieces(), board.turn.other)
        return CheckersBoard(self._rules, read_fen(self._rules, fen))

    def threatened(self, board: Board) -> tuple[Point, ...]:
        """Those that could be jumped, even in an exchange."""
        theirs = self.passed(board)
        if theirs is None:
            return ()
        return tuple(sorted({at for move in theirs.legal_moves() for at in theirs.captured(move)}))

    def reason(self, board: Board, line: Line, threat: Line | None) -> Text | None:
        if line.win_in is not None:
            return super().reason(board, line, threat)
        if trade := lasting_gain(board, line.moves, self._worth):
            return _gain(trade, is_bait=trade.first_capturer is not board.turn)
        if not loses_nothing(board, line.moves, self._worth):
            return None
        theirs = self.passed(board)
        if threat and theirs and lasting_gain(theirs, threat.moves, self._worth):
            # With no piece to be jumped, the loss may come only from having passed.
            return Text("Saves a piece") if self.threatened(board) else None
        return Text("Crowns a king") if _crowns(board, line) else None

    def fault(self, board: Board, move: Move, best: Line, reply: Line | None) -> Comment | None:
        answer, worth, them = reply.moves if reply else (), self._worth, board.turn.other
        played = (move, *answer)
        if (wait_after(board, move, reply) or 0) > 0:
            return None
        if trade := needless_loss(board, played, best.moves, worth):
            sizes = capture_sizes(board, played[:SOON])
            is_shot = trade.first_capturer is not them and not sizes[0]
            return Comment(comments.loses(trade, sizes[1], is_shot), answer)
        if trade := missed_gain(board, played, best.moves, worth):
            if not fresh_gain(board, best.moves, worth):
                return Comment(Text("This fails to take back"))
            return Comment(comments.misses(trade, is_shot=trade.first_capturer is them))
        if proven := super().fault(board, move, best, reply):
            return proven
        crowns = comments.crowning_ply(board, played[: SOON + 1], them) is not None
        if (
            crowns
            and len(best.moves) > SOON
            and comments.crowning_ply(board, best.moves, them) is None
        ):
            return Comment(Text("This lets a man through to be crowned"), answer)
        if gift := left_to_be_taken(board, played, best.moves):
            return Comment(comments.leaves(gift), answer)
        return None

    def merit(self, board: Board, move: Move, best: Line, reply: Line | None) -> Comment | None:
        played, after = (move, *(reply.moves if reply else ())), wait_after(board, move, reply) or 0
        if after < 0 or after == 1:
            return super().merit(board, move, best, reply)
        if trade := fresh_gain(board, played, self._worth):
            return Comment(comments.wins(trade, is_shot=trade.first_capturer is not board.turn))
        if comments.crowning_ply(board, played[:2], board.turn) == 0:
            return Comment(Text("This crowns a king"))
        return super().merit(board, move, best, reply)

    def finish(self, board: Board) -> Finish | None:
        """Only a blockade leaves anything to show."""
        outcome = board.outcome()
        if outcome is None or outcome.reason != "no_moves":
            return None
        pieces, places = board.pieces(), self._rules.squares
        point_at = {place: point for point, place in places.items()}
        trapped = tuple(point for point, piece in pieces.items() if piece.side is board.turn)
        forward = -1 if board.turn is Side.FIRST else 1
        ways = (
            point_at.get((places[point][0] + across, places[point][1] + down))
            for point in trapped
            for down in ((-1, 1) if pieces[point].kind == KING else (forward,))
            for across in (-1, 1)
        )
        blocked = dict.fromkeys(way for way in ways if way and way not in trapped)
        return Finish(trapped, blocked=tuple(blocked), pattern=BLOCKADE)

    def patterns(self) -> Sequence[Pattern]:
        return (BLOCKADE,)

    def lessons(self) -> Sequence[Lesson]:
        folders = LESSON_FOLDERS.get(self._rules.name, ())
        return [each for name in folders for each in read_lessons(DATA / name / "lessons.toml")]

    def drills(self) -> Sequence[Drill]:
        path = DATA / "drills" / f"{SAME_DRILLS.get(self._rules.name, self._rules.name)}.toml"
        return read_drills(path) if path.exists() else ()

    def challenges(self) -> Sequence[Challenge]:
        return read_challenges(DATA / "challenges.toml", self._rules.name)

    def puzzles(self) -> Sequence[Puzzle]:
        name = self._rules.name
        path = DATA / ("puzzles.tsv" if name == TAUGHT else f"puzzles-{name}.tsv")
        return read_puzzles(path) if path.exists() else ()


def _gain(trade: Trade, is_bait: bool) -> Text:
    taken, given = trade.taken.total(), trade.given.total()
    if is_bait and (taken, given) == (2, 1):
        return Text("Forces a two-for-one")
    if taken > given > 0:
        return Text("Takes {taken} pieces for {given}", taken=taken, given=given)
    if given:
        return Text("Wins material")
    if taken > 1:
        return Text("Wins {count} pieces", count=taken)
    return Text("Wins a king") if trade.taken[KING] else Text("Wins a man")


def _crowns(board: Board, line: Line) -> bool:
    route = board.routes(line.moves[0])[0]
    before = board.pieces()[route[0]]
    board.push(line.moves[0])
    after = board.pieces()[route[-1]]
    board.pop()
    return before != after
