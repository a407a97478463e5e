from ai.levels import LEVELS
from ai.limits import Limits
from ai.player import Player
from ai.position import SearchMethod
from game.api import Outcome
from plugins.checkers import GAME as CHECKERS


def test_the_ai_obeys_an_outcome_that_is_overridden_on_a_kernel_board():
    board = CHECKERS.board("english")

    class RaceToTheEdge(type(board)):
        def outcome(self):
            return Outcome.win(self.turn.other, "Edge") if "13" in self.pieces() else None

    assert board.position().search_method() is SearchMethod.KERNEL
    board.__class__ = RaceToTheEdge
    answer = Player(1).analyse(board.position(), LEVELS["grandmaster"], Limits(depth=2))[0]
    assert (answer.move, answer.win_in) == ("9-13", 1)
