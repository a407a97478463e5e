"""The files that hold games of xiangqi."""

from collections.abc import Sequence

from game.api import Game, RecordFormat
from game.api.records import PositionFormat
from plugins.xiangqi.records.ccbridge.binary import CcBridge
from plugins.xiangqi.records.ccbridge.cbf import CcBridgeXml
from plugins.xiangqi.records.dhtmlxq import DhtmlXq
from plugins.xiangqi.records.pgn import FEN, Pgn
from plugins.xiangqi.records.xqf import Xqf


def formats(game: Game) -> Sequence[RecordFormat]:
    positions = PositionFormat(game, FEN, lambda fen: [game.variant().name])
    return Pgn(game), Xqf(game), DhtmlXq(game), CcBridge(game), CcBridgeXml(game), positions
