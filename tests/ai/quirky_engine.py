"""An engine of one protocol with the habits of real ones. Its arguments: the protocol, then habits.

It answers with the next move of `SCRIPT`, so that each answer shows which position it is for.
"""

import sys
import time
from pathlib import Path

SCRIPT = ["h2e2", "h9g7", "h0g2", "i9h9"]
GREETINGS = {
    "uci": """option name Threads type spin default 1 min 1 max 8
option name Hash type spin default 64 min 4 max 1024
option name Clear Hash type button
option name MultiPV type spin default 1 min 1 max 500
option name Skill Level type spin default 20 min 0 max 20
option name EvalFile type string default my default.nnue
option name OwnBook type check default true
option name Style type combo default Solid var Solid var Very Wild
uciok""",
    "ucci": """option usemillisec type check default true
option usebook type check default true
option hashsize type spin min 16 max 1024 default 16
option pruning type combo var none var large default large
ucciok""",
    "hub": """param name=variant value=normal type=enum values="normal killer"
param name=book value=true type=bool
param name=threads value=1 type=int min=1 max=16
param name=tt-size value=24 type=int min=16 max=30
param name=eval value="" type=string
wait""",
}

protocol, habits = sys.argv[1], dict(word.partition("=")[::2] for word in sys.argv[2:])


def act(moment):
    """`MOMENT-says=LINE`, `MOMENT-mutters=LINE`, `MOMENT-awaits=FILE`, `MOMENT-exits=CODE`."""
    if f"{moment}-says" in habits:
        print(habits[f"{moment}-says"], flush=True)
    if f"{moment}-mutters" in habits:
        print(habits[f"{moment}-mutters"], file=sys.stderr, flush=True)
    while not Path(habits.get(f"{moment}-awaits", __file__)).exists():
        time.sleep(0.005)
    if f"{moment}-exits" in habits:
        sys.exit(int(habits[f"{moment}-exits"]))


act("start")
played = []
for line in sys.stdin:
    command = line.split()[0]
    if "log" in habits:
        with Path(habits["log"]).open("a", encoding="utf-8") as log:
            log.write(line)
    if command == protocol:
        print(GREETINGS[protocol])
    elif command in ("isready", "init"):
        act("load")
        print("ready" if protocol == "hub" else "readyok")
    elif command == "ping":
        print("pong")
    elif command == "position":
        played = line.partition(" moves ")[2].split()
    elif command == "stop":  # as ElephantEye does when it has already moved
        print("done" if protocol == "hub" else "nobestmove")
    elif command == "go":
        act("go")
        if played and "calls-it-a-draw" in habits:
            print("nobestmove")
        else:
            move = habits.get("move", SCRIPT[len(played)])
            print("done move=32-28" if protocol == "hub" else f"bestmove {move}")
    sys.stdout.flush()
