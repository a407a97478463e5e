"""The plugin contract: what a game gives the arcade, and the parts to build one from.

Importing it does not import pygame. What draws is in `game.api.view`.
"""

from game.api.benchmark import Benchmark
from game.api.board import Board, KernelBoard
from game.api.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    InputError,
    InvalidMoveError,
    InvalidPositionError,
    MoveError,
    PluginError,
    UnknownNameError,
)
from game.api.guide import GuidePage, Section
from game.api.loading import load_game
from game.api.plugin import API_VERSION, Game, Notation, PieceSet, RuleOption, Setup, Variant
from game.api.record import BadRecord, Node, Record, RecordFormat, WritableFormat
from game.api.seats import NOBODY, SEATS, Seat, Side
from game.api.simple.game import SimpleGame
from game.api.simple.kinds import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    WHITE,
    YELLOW,
    Colour,
    Kind,
    Picture,
    Stone,
    Token,
)
from game.api.simple.layouts import (
    DIAGONAL,
    HEXAGONAL,
    STRAIGHT,
    Graph,
    Grid,
    Hexagons,
    Intersections,
    Layout,
    Squares,
)
from game.api.simple.state import State
from game.api.text import Text
from game.api.values import (
    HAND,
    HIDDEN,
    Choice,
    Die,
    Move,
    Outcome,
    Piece,
    Point,
    Remark,
    Result,
    Route,
)

__all__ = [
    "API_VERSION",
    "BLACK",
    "BLUE",
    "DIAGONAL",
    "GREEN",
    "HAND",
    "HEXAGONAL",
    "HIDDEN",
    "NOBODY",
    "RED",
    "SEATS",
    "STRAIGHT",
    "WHITE",
    "YELLOW",
    "AmbiguousMoveError",
    "BadRecord",
    "Benchmark",
    "Board",
    "Choice",
    "Colour",
    "Die",
    "Game",
    "Graph",
    "Grid",
    "GuidePage",
    "Hexagons",
    "IllegalMoveError",
    "InputError",
    "Intersections",
    "InvalidMoveError",
    "InvalidPositionError",
    "KernelBoard",
    "Kind",
    "Layout",
    "Move",
    "MoveError",
    "Node",
    "Notation",
    "Outcome",
    "Picture",
    "Piece",
    "PieceSet",
    "PluginError",
    "Point",
    "Record",
    "RecordFormat",
    "Remark",
    "Result",
    "Route",
    "RuleOption",
    "Seat",
    "Section",
    "Setup",
    "Side",
    "SimpleGame",
    "Squares",
    "State",
    "Stone",
    "Text",
    "Token",
    "UnknownNameError",
    "Variant",
    "WritableFormat",
    "load_game",
]
