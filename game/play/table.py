"""A game in progress: it checks each move, keeps the clock and the score, and saves itself."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any

from game.api import (
    Game,
    IllegalMoveError,
    InputError,
    Move,
    Node,
    Outcome,
    Record,
    Result,
    Route,
    Side,
    Text,
)
from game.play.clock import Clock, TimeControl
from game.play.players import LEVEL_NAMES, Participant
from game.play.starts import is_usual_start
from game.play.tree import MoveTree
from game.storage.library import Slot, StoredGame

STATE_VERSION = 1
NEWER = Text("it was saved by a newer version of Riverjump")
HINTS, TAKE_BACKS = "hints", "take-backs"
EVENT_WITH_HELP = "Riverjump, with help"


@dataclass(frozen=True)
class Terms:
    """What is agreed before a game."""

    variant: str
    fen: str | None
    players: tuple[Participant, Participant]
    time: TimeControl | None = None
    face_to_face: bool = False


class Table:
    def __init__(self, game: Game, terms: Terms, slot: Slot, today: date) -> None:
        self.game = game
        self.terms = terms
        self.slot = slot
        self.tree = MoveTree.starting(game, terms.variant, terms.fen)
        self.sides = game.variant(terms.variant).sides
        self.clock = Clock(terms.time) if terms.time else None
        self.outcome = self.tree.board.outcome()
        self.saved = True
        self.aids: set[str] = set()  # the kinds of help that were taken
        self.is_set_up = not is_usual_start(game, terms.variant, self.tree.record.fen)
        self.is_counted = False  # in the person's progress
        second = terms.players[Side.SECOND]
        self.flipped = second.level is None and second.number != 2  # who asked sits below
        self._tags = {"Event": "Riverjump", "Date": f"{today:%Y.%m.%d}"}
        self._name_players()
        self._readings: list[list[float]] = []  # the clock before each move, for undo
        self._ending: str | None = None

    @classmethod
    def resume(cls, game: Game, stored: StoredGame, slot: Slot, today: date) -> "Table":
        """Raises `InputError` if this version cannot go on with the game."""
        record, state = stored.record, stored.table or {}
        try:
            if state["version"] > STATE_VERSION:
                raise InputError(NEWER)
            first, second = (Participant(**player) for player in state["players"])
            if any(each.level not in (*LEVEL_NAMES, None) for each in (first, second)):
                raise InputError(NEWER)
            time = TimeControl(**state["time"]) if state["time"] else None
            terms = Terms(record.variant, record.fen, (first, second), time, state["face_to_face"])
            table = cls(game, terms, slot, today)
            table._replay(record.moves(), state["undone"])
            table.flipped, table._tags = state["flipped"], record.tags
            table._readings = state["readings"]
            table.aids = set(map(str, state.get("aids", ())))
            table.is_set_up |= bool(state.get("set_up"))
            table.is_counted = bool(state.get("counted"))
            if table.clock:
                table.clock.left = [float(state["left"][side]) for side in Side]
        except InputError:
            raise
        except (KeyError, IndexError, TypeError, ValueError) as error:
            raise InputError(Text("its players and clocks cannot be read")) from error
        return table

    @property
    def turn(self) -> Side:
        return self.tree.board.turn

    @property
    def to_move(self) -> Participant:
        return self.terms.players[self.turn]

    @property
    def person(self) -> Side | None:
        """The side of the one who plays the AI; None in a hot-seat game."""
        people = [side for side in Side if self.terms.players[side].level is None]
        return people[0] if len(people) == 1 else None

    @property
    def clock_runs(self) -> bool:
        """It starts with the first move, so that nobody loses time while sitting down."""
        return bool(self.clock and self.tree.steps and not self.outcome)

    @property
    def can_undo(self) -> bool:
        return bool(self._ending) or any(self._is_person(step.mover) for step in self.tree.steps)

    @property
    def can_redo(self) -> bool:
        return bool(self.tree.node.children) and not self.outcome

    def points(self, side: Side) -> float:
        """The running score, with this game once it has ended."""
        earlier = self.terms.players[side].points
        if self.outcome is None:
            return earlier
        winner = self.outcome.result.winner
        return earlier + (0.5 if winner is None else winner is side)

    def play(self, move: Move, route: Route | None = None) -> None:
        """The one way in for a move, a person's or the AI's."""
        if self.outcome or move not in self.tree.board.legal_moves():
            raise IllegalMoveError(Text("{move} is not a legal move here", move=move))
        mover, running = self.turn, self.clock_runs
        self.tree.play(move, route, branch=False)
        if self.clock:
            self._readings.append(self.clock.left[:])
            if running:
                self.clock.press(mover)
        self.outcome = self.tree.board.outcome()
        self.save()

    def set_up(self, moves: Sequence[Move]) -> None:
        """Begins after legal moves that were made elsewhere. They cost and earn no time."""
        for move in moves:
            self.tree.play(move)
            if self.clock:
                self._readings.append(self.clock.left[:])
        self.is_set_up |= bool(moves)
        self.outcome = self.tree.board.outcome()
        self.save()

    def undo(self) -> None:
        """Takes back a resignation or the like, or else goes back to a person's last turn."""
        if not self.can_undo:
            return
        self.aids.add(TAKE_BACKS)
        ending, self._ending, self.outcome = self._ending, None, None
        if ending in (None, "time forfeit"):
            while self.tree.steps:
                self.tree.back()
                if self.clock and self._readings:
                    self.clock.left = self._readings.pop()
                if self._is_person(self.turn):
                    break
        self.save()

    def redo(self) -> None:
        while self.can_redo:
            self.play(self.tree.node.children[0].move)
            if self._is_person(self.turn):
                break

    def flip(self) -> None:
        self.flipped = not self.flipped

    def take_hint(self) -> None:
        if HINTS not in self.aids:
            self.aids.add(HINTS)
            self.save()

    def run_clock(self, elapsed: float) -> None:
        if self.clock and self.clock_runs:
            self.clock.run(self.turn, elapsed)
            if self.clock.left[self.turn] <= 0:
                text = Text("{side} ran out of time", side=self.sides[self.turn])
                self._end(Result.win_for(self.turn.other), "time forfeit", text)

    def resign(self, side: Side) -> None:
        text = Text("{side} resigned", side=self.sides[side])
        self._end(Result.win_for(side.other), "resignation", text)

    def agree_to_draw(self) -> None:
        self._end(Result.DRAW, "agreement", Text("The players agreed to a draw"))

    def replace_engine(self, level: str) -> None:
        """Our own AI takes over from a person's engine."""
        first, second = (
            replace(each, level=level, engine="") if each.engine else each
            for each in self.terms.players
        )
        self.terms = replace(self.terms, players=(first, second))
        self.is_set_up = True  # our AI did not play the moves so far
        self._name_players()
        self.save()

    def rematch(self) -> Terms:
        """The same again, with sides swapped and the score carried over."""
        first, second = (replace(self.terms.players[s], points=self.points(s)) for s in Side)
        return replace(self.terms, players=(second, first))

    def record(self) -> Record:
        """The game as it stands, without the moves that were taken back."""
        start = self.tree.record
        tags = {**self._tags, "Termination": self._ending} if self._ending else dict(self._tags)
        if self.aids:
            tags |= {"Event": EVENT_WITH_HELP, "Help": ", ".join(sorted(self.aids))}
        result = self.outcome.result if self.outcome else None
        record = Record(start.game, start.variant, start.fen, tags=tags, result=result)
        node = record.root
        for move in self.tree.moves():
            node.children.append(node := Node(move))
        return record

    def save(self) -> None:
        if self.tree.record.root.children:  # a table at which nobody has moved is no game yet
            self.saved = self.slot.save(self.record(), self.state(), self.outcome is not None)

    def state(self) -> dict[str, Any]:
        return {
            "version": STATE_VERSION,
            "players": [asdict(player) for player in self.terms.players],
            "time": asdict(self.terms.time) if self.terms.time else None,
            "left": self.clock.left[:] if self.clock else None,
            "readings": [[round(left, 1) for left in pair] for pair in self._readings],
            "face_to_face": self.terms.face_to_face,
            "flipped": self.flipped,
            "aids": sorted(self.aids),
            "set_up": self.is_set_up,
            "counted": self.is_counted,
            "undone": [node.move for node in self.tree.node.line()],
        }

    def _name_players(self) -> None:
        names = [player.recorded_name for player in self.terms.players]
        self._tags.update(zip(self.game.player_tags(self.terms.variant), names, strict=True))

    def _replay(self, moves: Sequence[Move], undone: Sequence[Move]) -> None:
        for move in (*moves, *undone):
            self.tree.play(self.tree.board.parse(move))
        for _ in undone:
            self.tree.back()
        self.outcome = self.tree.board.outcome()

    def _is_person(self, side: Side) -> bool:
        return self.terms.players[side].level is None

    def _end(self, result: Result, ending: str, text: Text) -> None:
        if self.outcome is None:
            self.outcome, self._ending = Outcome(result, ending, text), ending
            self.save()
