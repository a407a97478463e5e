"""Every page of "How to play" is played through, and what it says is checked on the board."""

import pytest

from game.api import Section, Side
from plugins.checkers import GAME
from plugins.checkers.variants import RULES


class Demonstration:
    """A page's boards: before its first move, and after each."""

    def __init__(self, variant, page):
        self.rules, self.page, self.moves = RULES[variant], page, page.moves
        self.boards = []
        for played in range(len(page.moves) + 1):
            self.boards.append(GAME.board(variant, page.fen))
            for move in page.moves[:played]:
                assert self.boards[-1].outcome() is None
                self.boards[-1].push(move)
        self.start, self.end = self.boards[0], self.boards[-1]
        self.reason = (outcome := self.end.outcome()) and outcome.reason

    def says(self, words):
        return words in str(self.page.body)

    def count(self, board, side, kind=None):
        pieces = board.pieces().values()
        return sum(piece.side == side and kind in (None, piece.kind) for piece in pieces)

    def lost(self):
        return tuple(self.count(self.start, side) - self.count(self.end, side) for side in Side)

    def kings(self):
        return tuple(self.count(self.end, side, "king") for side in Side)

    def rises(self, ply):
        """By how many rows a move ends above where it began."""
        route = self.boards[ply].routes(self.moves[ply])[0]
        return self.rules.squares[route[0]][1] - self.rules.squares[route[-1]][1]

    def choices(self, ply=0):
        """How many pieces each legal move takes."""
        board = self.boards[ply]
        return {len(board.captured(move)) for move in board.legal_moves()}


def choosing(show):
    if show.says("as many pieces as you can"):
        return show.choices() == {2}
    return show.lost() == (0, 1) and show.choices() == ({0, 1, 2} if show.says("none") else {1, 2})


def kings(show):
    if show.says("flies"):  # every first landing square is the one from which it goes on
        landings = {show.start.routes(move)[0][1] for move in show.start.legal_moves()}
        return show.lost() == (0, 2) and len(landings) == 1 < len(show.start.legal_moves())
    return (show.rises(0), show.rises(2), show.lost()) == (-1, -2, (0, 1))


def far_row(show):
    taken = len(show.start.captured(show.moves[0]))
    crowned = show.count(show.boards[1], Side.FIRST, "king")
    expected = (2, 1) if show.says("at once") else (2, 0) if show.says("stays a man") else (1, 1)
    return (taken, crowned) == expected and show.lost() == (0, 2)


def lone_king(show):
    draws = show.rules.draws
    longest = draws.against_three or draws.against_three_kings
    in_time = len(show.moves) == 2 * draws.against_two == 2 * draws.on_long_diagonal == 10
    return show.reason == "lone_king" and in_time and show.says(f"{longest} moves")


def outranked(words):
    """The page's move is the only one, and the board gives the page's rule as the reason."""
    return lambda show: (
        show.start.legal_moves() == [show.moves[0]] and words in str(show.start.duty().text)
    )


def three_kings(show):
    diagonal = set(show.rules.points(show.rules.long_diagonal))
    takes_it = not diagonal & show.start.pieces().keys() and diagonal & show.end.pieces().keys()
    return takes_it and show.kings() == (3, 1) and show.says("12 moves")


CLAIMS = {
    "The board": lambda show: {show.rules.squares[p] for p in show.page.marked} == {(0, 0), (7, 7)},
    "The king captures": outranked("with a king"),
    "Take the most kings": outranked("most kings"),
    "Take a king early": outranked("as early"),
    "Three against one": three_kings,
    "The aim": lambda show: show.says(f"{show.rules.sides[show.start.turn]} moves first"),
    "Moving": lambda show: [show.rises(ply) for ply in range(3)] == [1, -1, 1],
    "Capturing": lambda show: show.start.captured(show.moves[0]) == show.page.marked,
    "Several jumps": lambda show: show.lost() == (0, 3) and show.choices() <= {0, 3},
    "Choosing a capture": choosing,
    "Crowning": lambda show: show.kings() == (1, 0) and show.rises(2) == -1,
    "Kings": kings,
    "Taken pieces wait": lambda show: max(show.choices()) == 3 and show.count(show.end, 1) == 2,
    "Passing the far row": far_row,
    "No move left": lambda show: show.reason == "no_moves",
    "Draws": lambda show: (
        show.reason == "repetition" and show.says(f"{show.rules.draws.king_moves}")
    ),
    "A lone king": lone_king,
    "Long endings": lambda show: (
        show.says(f"{show.rules.draws.five_pieces} moves")
        and show.says(f"or {show.rules.draws.seven_pieces} with")
    ),
    "Must I capture?": lambda show: show.choices() == ({1} if show.says("Yes") else {0, 1}),
    "Can men go backward?": lambda show: show.choices() == ({0} if show.says("No") else {1}),
    "Do kings fly?": lambda show: (len(show.start.legal_moves()) > 4) == show.says("Yes"),
    "Can a man take a king?": lambda show: (
        show.lost() == (0, 1) and show.kings() == (0, 0)
        if show.says("Yes")
        else show.choices() == {0}
    ),
    "Can I jump two at once?": lambda show: show.choices() == {0},
    "Two for one": lambda show: (
        show.lost() == (1, 2) and (len(show.boards[1].legal_moves()) == 1) == show.says("must")
    ),
    "Hold the back row": lambda show: show.lost() == (0, 1) and show.kings() == (0, 0),
    "Advance in blocks": lambda show: all(show.choices(ply) == {0} for ply in range(4)),
    "Take the centre": lambda show: len(show.end.legal_moves()) == 2,
    "Crown first": lambda show: show.kings() == (1, 0),
    "Trade when ahead": lambda show: (
        show.lost() == (1, 1) and show.count(show.end, 0) == 2 * show.count(show.end, 1)
    ),
    "The long diagonal": lambda show: (
        show.lost() == (0, 1) and show.page.marked[0] in show.rules.points(show.rules.long_diagonal)
    ),
    "The double corner": lambda show: show.lost() == (0, 0) and show.choices(3) == {0},
}
PAGES = [
    pytest.param(variant, page, id=f"{variant}: {page.title}")
    for variant in RULES
    for page in GAME.guide(variant)
]


@pytest.mark.parametrize(("variant", "page"), PAGES)
def test_a_page_is_short_and_shows_what_it_says(variant, page):
    assert len(str(page.title)) <= 24
    assert len(str(page.body).split()) <= 45
    assert CLAIMS[str(page.title)](Demonstration(variant, page))


@pytest.mark.parametrize("variant", RULES)
def test_the_sections_come_in_order(variant):
    sections = [page.section for page in GAME.guide(variant)]
    assert sections == sorted(sections, key=list(Section).index)
    assert set(sections) == set(Section)
