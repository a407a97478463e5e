"""The rules of banqi, as it is played in Taiwan.

Nobody knows what a face-down piece is, so it is chance that says so when it is turned over. The
note `down` lists the pieces that are still face down, by their `LETTERS`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.api import (
    BLACK,
    NOBODY,
    RED,
    GuidePage,
    InvalidPositionError,
    Move,
    Outcome,
    PieceSet,
    Route,
    Seat,
    Side,
    SimpleGame,
    State,
    Text,
)
from plugins.banqi.army import BOARD, FINDS, FOUND, FULL_SET, KINDS, LETTERS, PREY, victims
from plugins.banqi.evaluation import lead
from plugins.banqi.guide import PAGES

QUIET_LIMIT = 50  # moves of both sides, with nothing taken or turned over
UNDECIDED = -1


class Banqi(SimpleGame):
    name = "banqi"
    title = Text("Banqi")
    tagline = Text("Turn them over, and hunt them down")
    layout = BOARD
    kinds = KINDS
    colours = (RED, BLACK)
    piece_sets = (PieceSet("ranks", Text("With ranks")), PieceSet("plain", Text("Characters only")))
    can_flip = False
    locale_folder = Path(__file__).parent / "locale"

    def setup(self, state: State) -> None:
        state.notes = {"down": FULL_SET, "turning": "", "red": UNDECIDED, "quiet": 0}
        for point in BOARD.points:
            state.put(point, "back", NOBODY)

    def colour_played(self, state: State, seat: Seat) -> Seat:
        red = state.notes["red"]
        return NOBODY if red == UNDECIDED else Side.FIRST if seat == red else Side.SECOND

    def odds(self, state: State) -> dict[Move, int] | None:
        if not state.notes["turning"]:
            return None
        return Counter(map(FINDS.__getitem__, str(state.notes["down"])))

    def moves(self, state: State) -> Iterator[Move]:
        colour = self.colour_played(state, state.turn)
        own = [] if colour is NOBODY else sorted(state.owned(colour))
        for origin in own:
            yield from (f"{origin}x{target}" for target in victims(state, origin))
        for origin in own:
            yield from (
                f"{origin}-{to}" for to in BOARD.neighbours[origin] if to not in state.pieces
            )
        yield from sorted(state.owned(NOBODY))

    def play(self, state: State, move: Move) -> None:
        notes = state.notes
        if move in BOARD.places:
            notes.update(turning=move, quiet=0)
            return
        if move in FOUND:
            colour, kind = LETTERS[FOUND[move]]
            state.put(str(notes["turning"]), kind, colour)
            notes.update(turning="", down=str(notes["down"]).replace(FOUND[move], "", 1))
            if notes["red"] == UNDECIDED:
                notes["red"] = int(state.turn if colour is Side.FIRST else state.turn.other)
        else:
            state.move(move[:2], move[3:])
            notes["quiet"] = 0 if move[2] == "x" else int(notes["quiet"]) + 1
        state.end_turn()

    def outcome(self, state: State) -> Outcome | None:
        colour = self.colour_played(state, state.turn)
        if colour is not NOBODY and not state.owned(colour):
            if all(LETTERS[letter].side is not colour for letter in str(state.notes["down"])):
                return Outcome.win(state.turn.other, Text("Every piece is taken"))
        elif not state.notes["down"] and not any(self.moves(state)):
            return Outcome.win(state.turn.other, Text("No piece can move"))
        if int(state.notes["quiet"]) >= QUIET_LIMIT:
            return Outcome.draw(Text("Fifty moves with nothing taken or turned"))
        return None

    def validate(self, state: State) -> None:
        notes, backs = state.notes, state.owned(NOBODY)
        shown = Counter(piece for piece in state.pieces.values() if piece != (NOBODY, "back"))
        pieces = shown + Counter(LETTERS.get(letter) for letter in str(notes["down"]))
        if pieces - Counter(map(LETTERS.get, FULL_SET)) or state.beneath:
            raise InvalidPositionError(Text("these are not the pieces of one set"))
        if len(str(notes["down"])) != len(backs) or notes["turning"] not in ("", *backs):
            raise InvalidPositionError(Text("the notes do not fit the face-down pieces"))
        if notes["red"] not in ((0, 1) if shown or not backs else (0, 1, UNDECIDED)):
            raise InvalidPositionError(Text("the note 'red' must say which seat is Red: 0 or 1"))

    def evaluate(self, state: State) -> float:
        colour = self.colour_played(state, state.turn)
        return 0 if colour is NOBODY else lead(state, colour)

    def refusal(self, state: State, taps: Route) -> Text | None:
        piece, other = state.pieces.get(taps[0]), state.pieces.get(taps[-1])
        if len(taps) < 2 or not piece or (other and other.side is piece.side):
            return None
        if other and other.side is NOBODY:
            return Text("A face-down piece cannot be taken")
        if other and piece.kind == "cannon":
            return Text("A cannon takes by jumping over exactly one piece")
        if not other or taps[-1] not in BOARD.neighbours[taps[0]]:
            return Text("A piece moves one square, across or down")
        if (piece.kind, other.kind) == ("general", "soldier"):
            return Text("A general cannot take a soldier")
        return None if other.kind in PREY[piece.kind] else Text("That piece outranks yours")

    def status_line(self, state: State) -> Text | None:
        if state.notes["red"] == UNDECIDED:
            return Text("The first piece turned decides the colours")
        left = QUIET_LIMIT - int(state.notes["quiet"])
        return Text("Moves until a draw: {count}", count=left) if left <= 20 else None

    def guide(self, variant: str) -> Sequence[GuidePage]:
        return PAGES
