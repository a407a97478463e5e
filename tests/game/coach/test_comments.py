"""A review's words, from the lines that a real search gives."""

from collections import Counter

import pytest

from ai.limits import Limits
from ai.search.engine import Engine
from game.api import Side
from game.api.coach import Coach, Line
from game.api.coach.trades import Trade
from plugins.xiangqi.coach import WORTH, comments
from tests.game.coach.sitting import CHECKERS, XIANGQI, tree_of

TWO_CANNONS = "2bakab2/9/n8/9/9/4C4/9/1C7/9/3AKA3"
SHOT = "B:W18,19,20,21,23,24,27,29,30,31:B1,2,3,4,6,9,10,11,12,13"


def line_of(board):
    if board.outcome():
        return None
    answer = Engine(1).think(board.position(), Limits(nodes=15_000))[0]
    return Line(answer.pv, answer.score, answer.win_in, 0.5)


def comment(judge, game, fen, moves):
    """On the last of the moves."""
    *earlier, move = moves.split()
    board = tree_of(game, fen, " ".join(earlier)).board
    move, before, best = board.parse(move), board.fen(), line_of(board)
    found = judge(board, move, best, line_of(tree_of(game, fen, moves).board))
    assert board.fen() == before
    return found


def coach_of(game):
    return game.coach(game.variant().name)


@pytest.mark.parametrize(
    ("game", "fen", "moves", "words", "reply"),
    [
        (XIANGQI, None, "h2h5 h9g7 a3a4 i9h9 i3i4 h7i7 d0e1", "This loses your cannon", "h9h5"),
        (XIANGQI, f"{TWO_CANNONS} b", "a7b5", "This allows checkmate", "b2e2"),
        (XIANGQI, f"{TWO_CANNONS} w", "b2b3", "This misses checkmate", None),
        (XIANGQI, None, "h2h9 a9a8", "This fails to take back", None),
        (CHECKERS, "B:W22,29,30,31:B1,2,11,12,14", "14-18", "This allows a double jump", "22x15x8"),
        (CHECKERS, SHOT, "1-5", "This misses a shot that gives 1 and takes 2", None),
    ],
)
def test_a_poor_move_is_told_what_it_does(game, fen, moves, words, reply):
    found = comment(coach_of(game).fault, game, fen, moves)
    assert str(found.text) == words
    assert reply is None or found.reply[0] == reply


@pytest.mark.parametrize(
    ("game", "fen", "moves", "words"),
    [
        (XIANGQI, None, "h2h5 h9g7 a0a1 i9h9 a1a2 h7i7 a2a1 h9h5", "This wins a cannon"),
        (XIANGQI, f"{TWO_CANNONS} w", "b2e2", "Checkmate · Double cannon mate"),
        (
            XIANGQI,
            "3aka3/R8/6N2/p8/8r/9/9/1C5C1/9/3K5 w",
            "a8e8",
            "This sacrifice forces a mate in 2",
        ),
        (CHECKERS, SHOT, "10-15", "A fine shot: this gives 1 and takes 2"),
        (CHECKERS, "B:W20,21:B1,28", "28-32", "This crowns a king"),
    ],
)
def test_a_good_move_is_praised_for_what_it_does(game, fen, moves, words):
    assert str(comment(coach_of(game).merit, game, fen, moves).text) == words


@pytest.mark.parametrize(
    ("game", "moves"),
    [(XIANGQI, "h2e2"), (XIANGQI, "h2h9 i9h9"), (CHECKERS, "11-15 22-18 15x22 25x18")],
)
def test_a_quiet_move_or_taking_back_wins_nothing(game, moves):
    assert comment(coach_of(game).merit, game, None, moves) is None


@pytest.mark.parametrize(
    ("kind", "article"), [("soldier", "a"), ("adviser", "an"), ("elephant", "an"), ("horse", "a")]
)
def test_a_piece_is_yours_and_not_your_colours(kind, article):
    prize, nothing = Counter([kind]), Counter()
    lost = comments.loses(Trade(nothing, prize, Side.SECOND), Side.FIRST, WORTH)
    won = comments.wins(Trade(prize, nothing, Side.FIRST), Side.FIRST, WORTH)
    assert (str(lost), str(won)) == (f"This loses your {kind}", f"This wins {article} {kind}")
    assert [str(each.values["sided"]) for each in (lost, won)] == [
        f"Red's {kind}",
        f"Black's {kind}",
    ]


@pytest.mark.parametrize(
    ("game", "earlier", "played", "best", "words"),
    [
        (
            CHECKERS,
            "10-14 22-17 14-18 23x14 9x18 26-22",
            "18-23 27x18 11-15 18x11",
            "12-16",
            "This lets a man be taken",
        ),
        (XIANGQI, "e3e4 e6e5", "a3a4 e5e4 a4a5", "e4e5", "This lets your soldier be taken"),
    ],
)
def test_a_line_too_short_for_a_trade_still_names_what_is_taken(game, earlier, played, best, words):
    board = tree_of(game, None, earlier).board
    move, *answer = played.split()
    best, reply = (Line(tuple(moves), 0, None, 0.5) for moves in (best.split(), answer))
    assert str(coach_of(game).fault(board, move, best, reply).text) == words
    assert coach_of(game).fault(board, move, Line((move, *answer), 0, None, 0.5), reply) is None


def test_a_coach_that_knows_nothing_still_tells_a_forced_end():
    words = [
        str(comment(judge, XIANGQI, f"{TWO_CANNONS} {side}", move).text)
        for judge, side, move in [(Coach().fault, "b", "a7b5"), (Coach().merit, "w", "b2e2")]
    ]
    assert words == ["This loses by force", "This wins the game"]


def test_a_blockade_shows_the_stuck_men_and_what_stops_them():
    finish = coach_of(CHECKERS).finish(tree_of(CHECKERS, "B:W13:B5,6", "5-9").board)
    assert (finish.trapped, finish.blocked, finish.pattern.key) == (("13",), ("9",), "blockade")


@pytest.mark.parametrize(
    ("last_rank", "words"), [("3aka3", "Wins a chariot"), ("2baka3", None)], ids=["free", "guarded"]
)
def test_a_line_that_stops_at_a_capture_wins_the_piece_unless_it_can_be_answered(last_rank, words):
    board = tree_of(XIANGQI, f"{last_rank}/9/r8/3N5/9/9/9/9/9/3K5 w").board
    reason = coach_of(XIANGQI).reason(board, Line(("d6c8", "e9e8", "c8a7"), 0, None, 0.5), None)
    assert (reason and str(reason)) == words
