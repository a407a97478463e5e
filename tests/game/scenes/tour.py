"""A walk through every scene, in its fullest state. Each stop is a picture to check.

To add a scene, write a `@leg`: it starts at home, and yields a name whenever the screen is ready.
"""

import sys
from dataclasses import asdict, replace

import pygame

from game.api import Side, Text
from game.play.clock import TimeControl
from game.play.players import seat
from game.play.table import Terms
from game.scenes.library.job import JobScene
from game.storage.background import JobProgress
from game.storage.engines import SavedEngine
from game.ui.input.actions import Action
from tests.ai.games import quirky_engine
from tests.game.scenes import coach_tour
from tests.game.scenes.driver import Gamepad, Mouse

XIANGQI = str.split(
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6h9 g7h9 e2e6 c7e6 b2e2 b7e7 "
    "e2e6 d9e8 b0c2 a9b9"
)
CHECKERS = str.split("11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22 12-16 24-20 10-15 27-24 15-19")
NARROW = str.split("32-28 19-23 28x19 14x23 37-32 10-14")  # its board leaves the panel least room
CHASE_START = "3k5/9/9/9/c8/9/9/9/1R7/5K3 w - - 0 1"
CHASE = str.split("b1a1 a5b5 a1b1 b5a5 b1a1 a5b5 a1b1")  # the last move loses, once b5a5 follows
ANNOTATED = """[Event "Club night"] [Red "North"] [Black "South"] [Result "1-0"] [Date "2026.01.05"]
1. h2e2 {The central cannon aims at the middle soldier, and asks Black how it will be defended.}
h9g7 (1... h7e7 2. h0g2 (2. i0i1) h9g7) 2. h0g2 i9h9 3. i0h0 b9c7 4. c3c4 g6g5 1-0"""
LEGS = []


def leg(walk):
    LEGS.append(walk)
    return walk


def stops(walk, sitting, folder):
    """Yields the name of each stop while the screen shows it."""
    for name in walk(sitting, folder):
        sitting.send()
        sitting.redraw()
        yield name


class Halfway:
    def poll(self):
        return JobProgress(fraction=0.4, count=4200)

    def cancel(self):
        pass

    close = cancel


@leg
def setting_out(sitting, folder):
    arcade = sitting.arcade
    yield "home"
    for game in arcade.shelf.games:
        for hot_seat in (False, True):
            arcade.preferences.change(hot_seat=hot_seat, level="grandmaster")
            sitting.navigator.home()
            sitting.navigator.new_game(game)
            yield f"new-{game.name}-{'friend' if hot_seat else 'ai'}"
    Mouse(sitting).press("first_name")
    sitting.type("North")
    yield "keyboard"
    sitting.navigator.home()
    sitting.navigator.settings()
    yield "settings"


@leg
def xiangqi_table(sitting, folder):
    mouse, xiangqi = Mouse(sitting), sitting.game("xiangqi")
    sitting.navigator.start_game(
        xiangqi, Terms("standard", None, seat("grandmaster", Side.FIRST)), XIANGQI
    )
    sitting.redraw()
    mouse.point("c2")
    yield "xiangqi"
    mouse.point("c0")
    mouse.point("c1")
    yield "xiangqi-refused"
    facing = Terms("standard", None, seat(None, Side.FIRST), TimeControl(300), face_to_face=True)
    sitting.navigator.start_game(xiangqi, facing, XIANGQI[:13])
    yield "face-to-face"
    sitting.scene.table.agree_to_draw()
    sitting.wait(0.8)
    yield "draw"
    sitting.start("xiangqi", CHASE[:-1], CHASE_START)
    sitting.enter(CHASE[-1])
    yield "warning"
    mouse.press("yes")
    sitting.enter("b5a5")
    sitting.wait(0.8)
    yield "result"
    sitting.navigator.home()
    yield "home-continue"


@leg
def checkers_table(sitting, folder):
    pad, checkers = Gamepad(sitting), sitting.game("checkers")
    names = seat(None, Side.FIRST, ("North", "A very long name, indeed"))
    terms = Terms("english", None, tuple(replace(p, points=10.5) for p in names), TimeControl(3600))
    sitting.navigator.start_game(checkers, terms, CHECKERS)
    sitting.redraw()
    pad.do(Action.LEFT)
    yield "checkers"
    pad.do(Action.MENU)
    yield "pause"
    pad.press("draw")
    yield "draw-offer"
    pad.press("no")
    sitting.type("24x")
    yield "typing"
    sitting.key(pygame.K_ESCAPE)
    for variant in checkers.variants:
        sitting.navigator.variants(checkers, variant.name)
        yield f"compare-{variant.name}"
        sitting.scene.close()
    fen, players = "W:WK46,27,28,33,38:BK5,12,13,17,19", seat("grandmaster", Side.FIRST)
    sitting.navigator.start_game(checkers, Terms("international", fen, players, TimeControl(600)))
    yield "international"
    sitting.scene.table.resign(Side.FIRST)
    sitting.wait(0.8)
    yield "international-result"


@leg
def records(sitting, folder):
    arcade, mouse = sitting.arcade, Mouse(sitting)
    sitting.navigator.library()
    yield "library-empty"
    sitting.start("checkers", CHECKERS)
    sitting.start("xiangqi", XIANGQI)
    sitting.start("xiangqi", XIANGQI[:4])
    sitting.navigator.open_text(ANNOTATED)
    sitting.key(pygame.K_PAGEDOWN)
    yield "study"
    mouse.press("menu")
    yield "study-menu"
    mouse.press("copy")
    yield "copy"
    sitting.navigator.home()
    sitting.navigator.library()
    sitting.redraw()
    mouse.press(("delete", 1))
    yield "library"
    arcade.stack.push(
        JobScene(sitting.navigator.context, Text("Importing"), "collection.pdn", Halfway, print)
    )
    yield "import"
    sitting.navigator.home()
    (folder / "Tournaments").mkdir()
    (folder / "象棋.PGN").touch()
    arcade.preferences.change(folder=str(folder))
    sitting.navigator.choose_file()
    yield "picker"


@leg
def editor_and_guide(sitting, folder):
    mouse = Mouse(sitting)
    for game, point in ((sitting.game("checkers"), "1"), (sitting.game("xiangqi"), "e4")):
        sitting.navigator.home()
        sitting.navigator.editor(game, game.variants[0].name, None)
        sitting.redraw()
        mouse.press(("tool", sitting.board().view.emblem(Side.SECOND)))
        mouse.point(point)
        yield f"editor-{game.name}"
        sitting.navigator.home()
        sitting.navigator.guide(game, game.variants[0].name)
        sitting.scene.turn_to(4)
        yield f"guide-{game.name}"


@leg
def own_engines(sitting, folder):
    arcade, mouse = sitting.arcade, Mouse(sitting)
    sitting.navigator.settings()
    sitting.redraw()
    mouse.press("engines")
    yield "engines-empty"
    engine = SavedEngine("A very long name, indeed", "xiangqi", "standard", sys.executable, "--uci")
    arcade.preferences.change(engines=[asdict(engine)], engine=engine.name)
    yield "engines"
    mouse.press(("engine", 0))
    sitting.scene.trial.verdict = Text("It does not work: {cause}", cause="the engine has ended")
    yield "engine"
    program, *words = quirky_engine("uci")
    words = " ".join(f'"{word}"' for word in words)
    tunable = replace(engine, program=program, arguments=words, options={"Hash": "256"})
    sitting.navigator.engine_options(tunable, print)
    sitting.until(lambda: sitting.scene.options)
    yield "engine-options"
    sitting.navigator.new_game(sitting.game("xiangqi"))
    yield "new-engine"
    sitting.start("xiangqi", players=seat("club", Side.SECOND, engine="Gone"))
    yield "failure"


@leg
def learning(sitting, folder):
    yield from coach_tour.learning(sitting, "checkers")
    yield from coach_tour.learning(sitting, "xiangqi")


@leg
def coaching(sitting, folder):
    yield from coach_tour.reviewing(sitting, "checkers", NARROW, "international")
    yield from coach_tour.reviewing(sitting, "xiangqi", XIANGQI)
    yield from coach_tour.helped(sitting, "xiangqi", XIANGQI[:14])
