"""What a review says in words and figures: of one move, and of each side."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.api import Board, Side, Text
from game.api.coach import Coach
from game.api.view import View
from game.coach.annotation import percentages
from game.coach.verdicts import GLYPHS, TITLES, Judgement, accuracy
from game.play.tree import MoveTree
from game.ui.box import Box
from game.ui.coach import advice, chances
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import XS, S

ACCURACY_HEIGHT = 44
LINE, COUNT = 22, 24


@contextmanager
def before_last_move(tree: MoveTree) -> Iterator[Board]:
    """The tree's own board, taken back for a moment without anyone being told."""
    tree.board.pop()
    try:
        yield tree.board
    finally:
        tree.board.push(tree.node.move)


def comment(
    coach: Coach, tree: MoveTree, judgement: Judgement, notation: str, hides_best: bool
) -> Text:
    """The move that the tree has just made; after an error, the answer and the better move."""
    board, after = tree.board, judgement.after
    answer = None
    if after.moves and board.turn is not judgement.mover:
        answer = board.notate(after.moves[0], notation), coach.reason(board, after, None)
    with before_last_move(tree):
        played, best = (board.notate(move, notation) for move in (judgement.move, judgement.best))
        reason = coach.reason(board, judgement.before, None)
    lines = [Text("{move} · {chances}", move=played, chances=percentages(judgement))]
    if judgement.is_forced:
        lines.append(Text("The only move"))
    elif judgement.move == judgement.best:
        lines += filter(None, [reason])
    elif judgement.verdict in GLYPHS:
        if answer and answer[1]:
            lines.append(_with(Text("It allows {move}", move=answer[0]), answer[1]))
        if not hides_best:
            lines.append(_with(Text("Best was {move}", move=best), reason))
    words = lines[0]
    for line in lines[1:]:
        words = Text("{upper}\n{lower}", upper=words, lower=line)
    return words


def _with(words: Text, reason: Text | None) -> Text:
    return Text("{move} · {reason}", move=words, reason=reason) if reason else words


def draw_verdict_line(canvas: Canvas, room: Box, judgement: Judgement) -> Box:
    """Returns the room below it."""
    line, room = room.cut_top(LINE, XS)
    badge, words = line.cut_left(LINE, S)
    advice.draw_verdict(canvas, badge, judgement.verdict)
    canvas.text(TITLES[judgement.verdict], words, theme.LABEL, advice.COLOURS[judgement.verdict])
    return room


def draw_accuracies(canvas: Canvas, view: View, box: Box, judgements: Sequence[Judgement]) -> None:
    canvas.plate(box, theme.PANEL, theme.EDGE)
    room = box.inset(S, XS)
    size, gap = (28, XS + 2) if room.width > 160 else (18, XS)
    first, room = room.cut_left(size, gap)
    second, room = room.cut_right(size, gap)
    figures, caption = (room, room) if room.width > 180 else room.cut_top(21)
    canvas.text(Text("Accuracy"), caption, theme.SMALL, theme.MUTED, "centre")
    for side, emblem, cell in zip(Side, (first, second), figures.columns(2, XS), strict=True):
        chances.draw_emblem(canvas, view, side, emblem)
        share = accuracy(judgements, side)
        words = "–" if share is None else f"{share:.0f}%"
        canvas.text(words, cell, theme.HEADING, align="right" if side else "left")


def draw_errors(canvas: Canvas, view: View, box: Box, judgements: Sequence[Judgement]) -> None:
    """How many of each kind each side made."""
    head, *rows = box.centred(height=4 * 32).rows(4)
    for side, cell in zip(Side, head.cut_right(2 * COUNT + XS)[0].columns(2, XS), strict=True):
        chances.draw_emblem(canvas, view, side, cell)
    for verdict, row in zip(GLYPHS, rows, strict=True):
        counts, words = row.cut_right(2 * COUNT + XS, XS)
        if words.width > 110:
            badge, words = words.cut_left(LINE, S)
            advice.draw_verdict(canvas, badge.centred(height=LINE), verdict)
        canvas.text(TITLES[verdict], words)
        for side, cell in zip(Side, counts.columns(2, XS), strict=True):
            count = sum(each.mover is side and each.verdict is verdict for each in judgements)
            colour = advice.COLOURS[verdict] if count else theme.MUTED
            canvas.text(str(count), cell, theme.LABEL, colour, "centre")
