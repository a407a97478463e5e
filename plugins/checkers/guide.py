"""How to play: the rules, common questions and strategy, each acted out on a small board.

A demonstration is written once for all variants, on a board lettered from the first player's left
corner, a1. A mirrored board shows its mirror image. That player's pieces come before the slash, and
that player moves first.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.api import GuidePage, Piece, Point, Section, Side, Text
from plugins.checkers.fen import compose_fen
from plugins.checkers.variants import FILES, FMJD, FMJD_64, KING, MAN, Rules

SQUARE = re.compile(r"[a-h][1-8]")


@dataclass(frozen=True)
class _Stage:
    """Makes the pages of one section. On 10x10, `far` puts them in the far corner."""

    rules: Rules
    section: Section
    far: bool = False

    def page(self, title: Text, body: Text, pieces: str, moves: str, marked: str = "") -> GuidePage:
        standing = {
            self._point(name[-2:]): Piece(side, KING if name[0] == "K" else MAN)
            for side, names in zip(Side, pieces.split("/"), strict=True)
            for name in names.split()
        }
        fen = compose_fen(self.rules, standing, Side.FIRST)
        return GuidePage(self.section, title, body, fen, self._spell(moves), self._spell(marked))

    def _spell(self, words: str) -> tuple[str, ...]:
        return tuple(SQUARE.sub(lambda square: self._point(square[0]), words).split())

    def _point(self, name: str) -> Point:
        shift = self.rules.size - len(FILES) if self.far else 0
        place = (FILES.index(name[0]) + shift, self.rules.size - int(name[1]) - shift)
        return next(point for point, each in self.rules.unmirrored.items() if each == place)


def guide_pages(rules: Rules) -> list[GuidePage]:
    stage = _Stage(rules, Section.RULES)
    return [
        *_men(stage),
        *_kings(stage),
        *_priorities(stage),
        *_endings(stage),
        *_questions(_Stage(rules, Section.QUESTIONS)),
        *_strategy(_Stage(rules, Section.STRATEGY)),
    ]


def _men(stage: _Stage) -> Iterator[GuidePage]:
    rules = stage.rules
    aim = Text(
        "Take all of your opponent's pieces, or leave them without a move. "
        "Play stays on the dark squares, and {side} moves first.",
        side=rules.sides[0],
    )
    yield GuidePage(Section.RULES, Text("The aim"), aim)
    if rules.mirrored:
        body = Text(
            "This board is the mirror image of the usual one. "
            "Each player has a dark corner on the right."
        )
        corners = tuple(rules.points(rules.long_diagonal & sum(rules.far_rows)))
        yield GuidePage(Section.RULES, Text("The board"), body, marked=corners)
    body = Text("A man steps one square diagonally forward, onto an empty square.")
    yield stage.page(Text("Moving"), body, "c3 / g7", "c3-d4 g7-h6 d4-c5", "b4 d4")
    body = Text(
        "Jump over an enemy piece next to yours, onto the empty square just behind it. "
        "The piece that you jump is taken."
    )
    yield stage.page(Text("Capturing"), body, "c3 / d4 b8", "c3xe5", "d4")
    body = Text(
        "If the same piece can jump again from where it lands, it must. "
        "It may turn between jumps, and they all count as one move."
    )
    yield stage.page(Text("Several jumps"), body, "c1 / d2 f4 f6 b8", "c1xe3xg5xe7", "d2 f4 f6")
    pieces = "a3 e1 h2 / b4 d6 Kg3 b8"
    if rules.breaks_ties or not rules.men_capture_kings:
        pieces = pieces.replace("K", "")
    if rules.takes_most and rules.breaks_ties:
        body = Text(
            "When you can capture, you must, and you must take as many pieces as you can. "
            "If two captures take as many, the kings decide."
        )
    elif rules.breaks_ties:
        body = Text("When you can capture, you must. Unless a king takes part, choose any capture.")
    elif rules.takes_most:
        body = Text(
            "When you can capture, you must, and you must take as many pieces as you can. "
            "A king counts no more than a man."
        )
    elif rules.capture_is_compulsory:
        body = Text(
            "When you can capture, you must. If there are several captures, choose any of them, "
            "even one that takes fewer pieces."
        )
    else:
        body = Text(
            "You may choose any capture, even one that takes fewer pieces, or none at all. "
            "A capture that you begin must be finished."
        )
    move = "a3xc5xe7" if rules.takes_most else "h2xf4"
    yield stage.page(Text("Choosing a capture"), body, pieces, move, "a3 h2")


def _kings(stage: _Stage) -> Iterator[GuidePage]:
    rules, far = stage.rules, replace(stage, far=True)
    body = Text("A man that ends its move on the far row is crowned. From then on it is a king.")
    yield far.page(Text("Crowning"), body, "c7 / h8", "c7-d8 h8-g7 d8-c7", "b8 d8")
    if not rules.kings_fly:
        body = Text("A king steps one square and jumps as a man does, but backward too.")
        if rules.men_capture_backward:  # a king that came up to the man would be taken
            yield stage.page(Text("Kings"), body, "Ke5 / d4 b8", "e5xc3 b8-a7 c3-b2", "e5")
        else:
            yield stage.page(Text("Kings"), body, "Kf6 / d4 b8", "f6-e5 b8-a7 e5xc3", "f6")
    else:
        body = Text(
            "A king flies along a diagonal, forward or backward, and captures from any distance. "
            "It may land on any empty square behind the piece, but must capture again if it can."
        )
        yield stage.page(Text("Kings"), body, "Ka1 / c3 f4 b8", "a1xe5xh2", "c3 f4")
        body = Text(
            "Jumped pieces leave the board only when the move ends. Until then they are in the "
            "way, and none can be jumped twice."
        )
        pieces = "Ka1 / d4 g5 g3 e3 b6"
        yield stage.page(Text("Taken pieces wait"), body, pieces, "a1xf6xh4xf2", "d4")

    title = Text("Passing the far row")
    if rules.crowns_in_passing:
        body = Text(
            "A man that jumps to the far row is crowned at once, and captures on as a king."
        )
        prey, landing = ("b6", "a5") if rules.kings_fly else ("c7", "b6")
        yield far.page(title, body, f"f6 / e7 {prey} h4", f"f6xd8x{landing}", "d8")
    elif rules.men_capture_backward:
        body = Text(
            "A man that jumps to the far row and can jump again must go on, and stays a man. "
            "It is crowned only if its move ends there."
        )
        yield far.page(title, body, "f6 / e7 c7 h4", "f6xd8xb6", "d8")
    else:
        body = Text(
            "A man that jumps to the far row is crowned, and its move ends. "
            "The new king may capture on its next turn."
        )
        yield far.page(title, body, "f6 / e7 c7 h4", "f6xd8 h4-g3 d8xb6", "d8")


def _priorities(stage: _Stage) -> Iterator[GuidePage]:
    rules = stage.rules
    if rules.king_captures_first:
        body = Text("If a man and a king have equal captures, you must capture with the king.")
        pieces = "a3 Kf6 / b4 g7 b8"
        yield stage.page(Text("The king captures"), body, pieces, "f6xh8", "a3 f6")
    if rules.takes_most_kings:
        body = Text("Of captures that are equal so far, you must play one that takes most kings.")
        yield stage.page(Text("Take the most kings"), body, "Kf6 / e7 Kg7 a7", "f6xh8", "e7 g7")
    if rules.takes_kings_early:
        body = Text(
            "If captures are still equal, you must play the one that meets a king first. "
            "If that does not decide, choose any of them."
        )
        pieces = "Ke1 / Kd2 b4 f2 Kf4"
        yield stage.page(Text("Take a king early"), body, pieces, "e1xc3xa5", "d2 f4")


def _endings(stage: _Stage) -> Iterator[GuidePage]:
    draws = stage.rules.draws
    body = Text("A player who cannot move has lost, even with pieces still on the board.")
    yield stage.page(Text("No move left"), body, "a1 c1 / a3", "a1-b2", "a3")
    body = Text(
        "The game is drawn when the same position arises {count} times, or after {moves} moves "
        "each with no capture and no man's move.",
        count=draws.repetitions,
        moves=draws.king_moves,
    )
    to_and_fro = "c1-d2 d8-c7 d2-c1 c7-d8 " * (draws.repetitions - 1)
    yield stage.page(Text("Draws"), body, "Kc1 a3 / Kd8 h8", to_and_fro)
    if draws.three_kings_on_diagonal:
        body = Text(
            "Once three kings have the long diagonal against a lone king, they must win within "
            "{moves} moves. Otherwise it is a draw.",
            moves=draws.three_kings_on_diagonal,
        )
        yield stage.page(Text("Three against one"), body, "Kc1 Ke1 Kg1 / Kb8", "c1-b2", "a1 h8")
    if draws not in (FMJD, FMJD_64) or not stage.rules.kings_fly:  # the rest is of these alone
        return
    if draws.against_three:
        body = Text(
            "Against a side with a king, a lone king draws after 16 moves each if it faces three "
            "pieces. It needs only 5 if it faces fewer, or has the long diagonal to itself."
        )
    else:
        body = Text(
            "Against a side with a king, a lone king draws after 5 moves each if it faces one or "
            "two pieces, or three while it has the long diagonal to itself. Three kings or more "
            "get 15 moves."
        )
    chase = "c1-d2 d8-c7 d2-e1 c7-b8 e1-h4 b8-a7 h4-g5 a7-b8 g5-h6 b8-c7"
    yield stage.page(Text("A lone king"), body, "Kc1 a3 / Kd8", chase, "d8")
    if draws.five_pieces:
        body = Text(
            "When both sides have a king, someone must capture or crown within 30 moves each with "
            "four or five pieces on the board, or 60 with six or seven. Otherwise it is a draw."
        )
        yield stage.page(Text("Long endings"), body, "Kc1 a3 / Kd8 h8", "a3-b4 h8-g7")


def _questions(stage: _Stage) -> Iterator[GuidePage]:
    rules = stage.rules
    title, pieces = Text("Must I capture?"), "c3 g1 / d4 f6 g7"
    if rules.capture_is_compulsory:
        body = Text(
            "Yes, even when it costs you. No other move is allowed, so a piece is never removed "
            "for missing a jump."
        )
        yield stage.page(title, body, pieces, "c3xe5 f6xd4", "c3")
    else:
        body = Text("No. Under this house rule you may play another move, with no penalty.")
        yield stage.page(title, body, pieces, "c3-b4", "c3")

    title, pieces = Text("Can men go backward?"), "e5 / d4 b8"
    if rules.men_capture_backward:
        body = Text("Only to capture. A man steps forward, but jumps in any direction.")
        yield stage.page(title, body, pieces, "e5xc3", "d4")
    else:
        body = Text("No, not even to capture. A piece that has passed your man is safe from it.")
        yield stage.page(title, body, pieces, "e5-f6", "d4")

    title, pieces = Text("Do kings fly?"), "Kb2 / a7"
    if rules.kings_fly:
        body = Text("Yes. A king crosses any number of empty squares along one diagonal.")
        yield stage.page(title, body, pieces, "b2-g7", "b2")
    else:
        body = Text(
            "No. Here a king steps one square. Kings fly in the international, Brazilian, "
            "Russian and Spanish games."
        )
        yield stage.page(title, body, pieces, "b2-c3", "b2")

    title, pieces = Text("Can a man take a king?"), "c3 / Kd4 b8"
    if rules.men_capture_kings:
        body = Text("Yes. Any piece can take any other, and a king is jumped just as a man is.")
        yield stage.page(title, body, pieces, "c3xe5", "d4")
    else:
        body = Text("No. Only a king can take a king, so a king may stand safely beside a man.")
        yield stage.page(title, body, pieces, "c3-b4", "d4")

    body = Text("No. One jump takes one piece, and you never jump your own.")
    pieces = "b2 c3 / d4 e5"
    yield stage.page(Text("Can I jump two at once?"), body, pieces, "c3-b4", "d4 e5")


def _strategy(stage: _Stage) -> Iterator[GuidePage]:
    rules = stage.rules
    if rules.capture_is_compulsory:
        body = Text(
            "Your opponent must capture, so use that. Offer one man as bait, where taking it "
            "lines up two for you."
        )
    else:
        body = Text(
            "Offer one man as bait, where taking it lines up two for you. Here your opponent may "
            "refuse, so make sure that the offer is safe."
        )
    pieces = "a1 b2 c3 e3 / c5 e5 h8"
    yield stage.page(Text("Two for one"), body, pieces, "c3-d4 e5xc3 b2xd4xb6", "c3")
    body = Text(
        "Men on your back row cannot be jumped, and they keep your opponent from crowning. "
        "Move the others first."
    )
    pieces = "c1 e1 g1 h4 / e3 b8"
    yield stage.page(Text("Hold the back row"), body, pieces, "h4-g5 e3-d2 c1xe3", "c1 e1 g1")
    body = Text(
        "A man cannot be jumped while the square behind it is filled. "
        "Move your men up together, and close each gap that you leave."
    )
    pieces = "b2 c3 d2 e3 / e5 f6 g7"
    yield stage.page(Text("Advance in blocks"), body, pieces, "e3-d4 g7-h6 d2-e3", "c3")
    body = Text("A man in the centre has two ways to go. A man on the edge has only one.")
    yield stage.page(Text("Take the centre"), body, "c3 / b6", "c3-d4 b6-a5", "d4 e5")
    body = Text(
        "The first king can attack men from behind while your opponent still has none. "
        "When a path opens, run for it."
    )
    far = replace(stage, far=True)
    yield far.page(Text("Crown first"), body, "b6 / g7 h6", "b6-c7 h6-g5 c7-d8", "b6")
    body = Text(
        "One extra man counts for more as the board empties. When you are ahead, trade one for "
        "one. When you are behind, avoid it."
    )
    pieces = "a1 b2 c3 / e5 b8"
    yield stage.page(Text("Trade when ahead"), body, pieces, "c3-d4 e5xc3 b2xd4", "c3")
    if rules.kings_fly:
        body = Text(
            "A king on the long diagonal cuts the board in two: a man that steps onto it "
            "unsupported can be taken."
        )
        yield stage.page(Text("The long diagonal"), body, "Kc1 / c5 a7", "c1-b2 c5-d4 b2xe5", "b2")
    else:
        body = Text(
            "A king is hardest to trap in a double corner, where it has two squares to step "
            "between. One king cannot drive it out. Two can."
        )
        moves = "g1-h2 e3-f4 h2-g1"
        yield stage.page(Text("The double corner"), body, "Kg1 / Ke3", moves, "g1 h2")
