"""The engine protocols of xiangqi. Both count ranks 0-9, as Pikafish and ElephantEye do."""

from game.api.protocols import Protocol
from plugins.xiangqi.protocols.driver import UcciDriver, UciDriver
from plugins.xiangqi.protocols.server import UcciServer, UciServer

PROTOCOLS = (Protocol("UCI", UciServer, UciDriver), Protocol("UCCI", UcciServer, UcciDriver))
