"""Makes dist/riverjump and an archive of it, and runs the smoke test on that archive."""

import argparse
import json
import os
import platform
import shutil
import struct
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from ai.position import COMPILED
from tools.packaging import licences, smoke
from tools.packaging.contents import ROOT

DIST, WORK = ROOT / "dist", ROOT / "build" / "package"
FOLDER = DIST / "riverjump"
LARGEST_ARCHIVE = 100_000_000  # bytes
ICON_SIZE = 256


def main() -> None:
    argparse.ArgumentParser("python run.py package", description=__doc__).parse_args()
    if not COMPILED:
        sys.exit("the kernels are not compiled; install a C compiler")
    WORK.mkdir(parents=True, exist_ok=True)
    _draw_icons()
    _freeze()
    binaries = list(map(Path, json.loads((WORK / "riverjump" / "binaries.json").read_text())))
    licences.gather(FOLDER / "licences", binaries)
    _strip()
    _add_extras()
    archive = _archive()
    whole = sum(path.lstat().st_size for path in FOLDER.rglob("*"))
    print(f"{FOLDER}: {whole / 1e6:.1f} MB\n{archive}: {archive.stat().st_size / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory() as elsewhere:
        shutil.unpack_archive(archive, elsewhere)
        smoke.test(Path(elsewhere, "riverjump", "riverjump"))
    if archive.stat().st_size > LARGEST_ARCHIVE:
        sys.exit(f"the archive is larger than {LARGEST_ARCHIVE / 1e6:.0f} MB")


def _draw_icons() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from game.ui.toolkit.shapes import logo

    pygame.image.save(logo(ICON_SIZE), WORK / "riverjump.png")
    picture = (WORK / "riverjump.png").read_bytes()
    # An .ico file with one PNG in it: a directory of 22 bytes, in which a size of 0 means 256.
    directory = struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(picture), 22)
    (WORK / "riverjump.ico").write_bytes(directory + picture)


def _freeze() -> None:
    recipe = Path(__file__).with_name("riverjump.spec")
    options = ["--noconfirm", "--clean", "--log-level=WARN", "--distpath", DIST, "--workpath", WORK]
    subprocess.run([sys.executable, "-m", "PyInstaller", *map(str, options), recipe], check=True)


def _strip() -> None:
    """Only Python's own libraries: `strip` can spoil those that patchelf has changed."""
    inside = FOLDER / "_internal"
    if sys.platform == "linux" and shutil.which("strip"):
        files = [*inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def _add_extras() -> None:
    from game.cli.desktop_entry import entry

    for name in ("docs", "examples"):
        shutil.copytree(ROOT / name, FOLDER / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "README.md", FOLDER)
    shutil.copy(WORK / "riverjump.png", FOLDER)
    if sys.platform == "linux":
        (FOLDER / "riverjump.desktop").write_text(entry(["riverjump"]), encoding="utf-8")


def _archive() -> Path:
    name = f"riverjump-{version('riverjump')}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, FOLDER.name))


if __name__ == "__main__":
    main()
