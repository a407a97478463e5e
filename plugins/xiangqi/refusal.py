"""Why a piece may not go where a player sends it. The kernel decides; this only explains."""

from game.api import Remark, Text
from plugins.xiangqi.kernel.geometry import (
    ADVISER,
    CANNON,
    CHARIOT,
    ELEPHANT,
    FILES,
    GENERAL,
    HORSE,
    SOLDIER,
    can_stand,
    own_rank,
    steps,
)
from plugins.xiangqi.kernel.position import XiangqiPosition
from plugins.xiangqi.names import POINTS, Men

_HOW_IT_MOVES = {
    SOLDIER: Text("A soldier moves one point at a time, along a line"),
    ADVISER: Text("An adviser moves one point diagonally"),
    ELEPHANT: Text("An elephant moves two points diagonally"),
    HORSE: Text("A horse moves one point straight, then one diagonally"),
    CANNON: Text("A cannon moves along a rank or a file"),
    CHARIOT: Text("A chariot moves along a rank or a file"),
    GENERAL: Text("The general moves one point along a line"),
}
_BOUNDS = {
    SOLDIER: Text("A soldier moves sideways only after crossing the river"),
    ADVISER: Text("An adviser cannot leave the palace"),
    ELEPHANT: Text("An elephant cannot cross the river"),
    GENERAL: Text("The general cannot leave the palace"),
}
_BLOCKED = {
    ELEPHANT: Text("The elephant's eye is blocked"),
    HORSE: Text("The horse's leg is blocked"),
}


def explain(kernel: XiangqiPosition, origin: int, target: int) -> Remark | None:
    """Why a piece of the side to move cannot make this move, or None if it can."""
    men = kernel.men()
    side, kind = men[origin]
    why_not = _why_no_slide if kind in (CANNON, CHARIOT) else _why_no_step
    if remark := why_not(men, origin, target):
        return remark
    if target in men and men[target][0] == side:
        return _remark(Text("Your own piece stands there"), target)
    return _why_unsafe(kernel, origin, target)


def _remark(text: Text, *squares: int) -> Remark:
    return Remark(text, tuple(POINTS[square] for square in squares))


def _why_no_step(men: Men, origin: int, target: int) -> Remark | None:
    side, kind = men[origin]
    gate = steps(kind, origin).get(target)
    if kind == SOLDIER and own_rank(side, target) < own_rank(side, origin):
        return _remark(Text("A soldier never moves backward"), target)
    if gate is None:
        return _remark(_HOW_IT_MOVES[kind], target)
    if not can_stand(side, kind, target):
        return _remark(_BOUNDS[kind], target)
    return _remark(_BLOCKED[kind], gate) if gate in men else None


def _why_no_slide(men: Men, origin: int, target: int) -> Remark | None:
    side, kind = men[origin]
    along_file = origin % FILES == target % FILES
    if not along_file and origin // FILES != target // FILES:
        return _remark(_HOW_IT_MOVES[kind], target)
    stride = (FILES if along_file else 1) * (1 if target > origin else -1)
    between = [square for square in range(origin + stride, target, stride) if square in men]
    if kind == CHARIOT:
        return _remark(Text("A piece blocks the way"), between[0]) if between else None
    if target not in men:
        return _remark(Text("A cannon jumps only to capture"), *between) if between else None
    if men[target][0] == side or len(between) == 1:
        return None
    if between:
        return _remark(Text("A cannon jumps exactly one screen"), *between)
    return _remark(Text("A cannon needs a screen to capture"), target)


def _why_unsafe(kernel: XiangqiPosition, origin: int, target: int) -> Remark | None:
    attackers = kernel.checks(origin, target)
    if not attackers:
        return None
    men = kernel.men()
    general = next(square for square, man in men.items() if man == (kernel.side, GENERAL))
    if general == origin:
        general = target
    if men[attackers[0]][1] == GENERAL:
        return _remark(Text("The generals may not face each other"), attackers[0], general)
    if kernel.checks():
        return _remark(Text("Your general would still be in check"), *attackers, general)
    return _remark(Text("That would put your general in check"), *attackers, general)
