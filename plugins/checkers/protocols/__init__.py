"""The engine protocol of checkers: Hub, as Scan speaks it."""

from game.api.protocols import Protocol
from plugins.checkers.protocols.driver import HubDriver
from plugins.checkers.protocols.server import HubServer

PROTOCOLS = (Protocol("Hub", HubServer, HubDriver),)
