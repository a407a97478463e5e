"""Makes generations of a network: play, train, match, and keep or drop.

All that it has done lies in FOLDER, so after a kill the same command goes on where it stopped. The
strongest network so far is FOLDER/best.network.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.catalog import Catalog
from tools.training import selfplay, train
from tools.training.examples import FORESIGHT

SEEDS_APART = 100_000  # so that no two generations share a shard's seed


def run_generation(given: argparse.Namespace, number: int) -> dict[str, object]:
    """Each step leaves a file that tells a later run to skip it."""
    folder, best = given.folder / f"{number:03}", given.folder / "best.network"
    parent, child, verdict = (folder / name for name in ("parent", "child", "verdict.json"))
    if not verdict.exists():
        if not folder.exists():
            _begin(folder, best)
        _play(given, folder, number)
        if not child.exists():
            _train(given, folder).replace(child)
        figures = _match(given, child, parent)
        figures["kept"] = figures["score"] > given.needed
        if figures["kept"]:
            shutil.copyfile(child, draft := folder / "draft")
            draft.replace(best)
        (folder / "draft").write_text(json.dumps(figures), encoding="utf-8")
        (folder / "draft").replace(verdict)
    return dict(json.loads(verdict.read_bytes()))


def _begin(folder: Path, best: Path) -> None:
    draft = folder.with_suffix(".draft")
    draft.mkdir(exist_ok=True)
    if best.exists():
        shutil.copyfile(best, draft / "parent")
    draft.replace(folder)


def _if_parent(flag: str, folder: Path) -> list[str]:
    """The first generation of a game with no network has the hand-written evaluation as parent."""
    return [flag, str(folder / "parent")] if (folder / "parent").exists() else []


def _play(given: argparse.Namespace, folder: Path, number: int) -> None:
    words = [given.game, str(folder), "--variant", given.variant, *_if_parent("--network", folder)]
    words += ["--nodes", str(given.nodes), "--games", str(given.games)]
    first = given.seed + number * SEEDS_APART
    shards = [[*words, "--seeds", str(n), str(n + 1)] for n in range(first, first + given.shards)]
    with ProcessPoolExecutor(given.jobs) as pool:
        list(pool.map(selfplay.main, shards))


def _train(given: argparse.Namespace, folder: Path) -> Path:
    folders = [*given.also, *sorted(given.folder.glob("[0-9][0-9][0-9]"))[-given.window :]]
    words = [given.game, str(folder / "draft"), *map(str, folders), *_if_parent("--start", folder)]
    for flag in ("variant", "scale", "width", "epochs", "rate", "decay", "foresight", "surprise"):
        words += [f"--{flag}", str(getattr(given, flag))]
    train.main(words)
    return folder / "draft"


def _match(given: argparse.Namespace, child: Path, parent: Path) -> dict[str, float]:
    networks = (child, parent if parent.exists() else "none")
    command = [sys.executable, "-m", "game", "match", given.game, "--variant", given.variant]
    command += [f"grandmaster,network={each}" for each in networks]
    command += ["--nodes", str(given.match_nodes), "--games", str(given.match_games)]
    command += ["--adjudicate", "--hash", "1", "--json", "--save", str(child.parent / "match")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return dict(json.loads(done.stdout))


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--variant")
    parser.add_argument("--generations", type=int, default=1, help="that FOLDER is to hold")
    parser.add_argument("--start", type=Path, help="a network; else the game's own, if it has one")
    parser.add_argument("--jobs", type=int, default=1, help="processes that play")
    parser.add_argument("--seed", type=int, default=0, help="another for each machine or folder")
    parser.add_argument("--shards", type=int, default=40, help="for each generation")
    parser.add_argument("--games", type=int, default=250, help="in each shard")
    parser.add_argument("--nodes", type=int, default=500, help="for a move of self-play")
    parser.add_argument("--window", type=int, default=4, help="generations that are trained on")
    parser.add_argument("--also", type=Path, nargs="*", default=[], help="more folders of shards")
    parser.add_argument("--scale", type=float, required=True, help="a score that wins 73%%")
    parser.add_argument("--width", type=int, help=f"{train.WIDTH}, or the parent's if it is wider")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument("--decay", type=float, default=0.1)
    parser.add_argument("--foresight", type=float, default=FORESIGHT, help="of the labels")
    parser.add_argument("--surprise", type=float, default=train.SURPRISE, help="that is learnt")
    parser.add_argument("--match-games", type=int, default=400)
    parser.add_argument("--match-nodes", type=int, default=2000)
    parser.add_argument("--needed", type=float, default=0.52, help="the score that a keeper beats")
    given = parser.parse_args(words)
    game = Catalog.installed().game(given.game)
    given.variant = game.variant(given.variant).name
    best = given.folder / "best.network"
    if not given.folder.exists():
        given.folder.mkdir(parents=True)
        if start := given.start or game.networks.get(given.variant):
            shutil.copyfile(start, best)
    given.width = train.width_for(parser, given.width, best if best.exists() else None)
    for number in range(1, given.generations + 1):
        print(f"generation {number}: {json.dumps(run_generation(given, number))}", flush=True)


if __name__ == "__main__":
    main()
