"""Runs Riverjump from a checkout: `python run.py ARGS` is `riverjump ARGS`.

The first run makes `.venv`. Every run rebuilds the kernels whose source has changed, because a
stale compiled module would hide the edited file. `python run.py test [PYTEST ARGS]` runs the
checks, and `python run.py package` makes a build that needs no Python.
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from tools.kernels import PACKAGES, KernelError, Project

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
STAMPS = VENV / "stamps.json"  # for each thing that was made, a digest of what it was made from
EXTRAS = ("test", "package")
OLDEST_PYTHON = (3, 11)


def say(message: str) -> None:
    print(f"riverjump: {message}", file=sys.stderr, flush=True)


def find(*patterns: str) -> list[Path]:
    folders = [ROOT / package for package in PACKAGES]
    return sorted(path for each in patterns for folder in folders for path in folder.rglob(each))


def digest(paths: Iterable[Path], *words: str) -> str:
    content = hashlib.sha256(" ".join(words).encode(errors="replace"))
    for path in sorted(paths):
        content.update(path.read_bytes())
    return content.hexdigest()


def stamps() -> dict[str, str]:
    try:
        return dict(json.loads(STAMPS.read_bytes()))
    except (OSError, ValueError):
        return {}


def stamp(news: dict[str, str]) -> None:
    STAMPS.write_text(json.dumps({**stamps(), **news}, indent=0), encoding="utf-8")


def run_step(what: str, *command: str | Path, kernels: Iterable[str] = ("none",)) -> bytes:
    """Runs one step of the set-up, and shows its output only if it fails."""
    environment = {**os.environ, "RIVERJUMP_KERNELS": " ".join(kernels)}
    done = subprocess.run(
        command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if done.returncode:
        give_up(what, done.stdout)
    return done.stdout


def give_up(what: str, output: bytes) -> None:
    sys.stderr.buffer.write(output)
    say(f"could not {what}")
    sys.exit(1)


def install(extra: str | None) -> None:
    state = digest([ROOT / "pyproject.toml"], str(ROOT))  # a moved checkout is installed again
    target = f".[{extra}]" if extra else "."
    if PYTHON.exists() and stamps().get(target) == state:
        return
    say("installing dependencies into .venv")
    if not (PYTHON.exists() and shutil.which("pip", path=BIN)):
        run_step("make .venv", sys.executable, "-m", "venv", "--clear", VENV)
    pip = (PYTHON, "-m", "pip", "install", "setuptools>=77", "--editable", target)
    run_step("install the dependencies", *pip, *(["--no-compile"] if extra else []))
    stamp({target: state, ".": state})


def binaries(kernel: str) -> list[Path]:
    place = ROOT.joinpath(*kernel.split("."))
    return [path for end in ("so", "pyd") for path in place.parent.glob(f"{place.name}.*{end}")]


def compiler() -> str:
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    return f"{shutil.which(os.environ.get('CC', 'cc'))} {has_headers}"


def tree_state() -> str:
    """Changes whenever any kernel could be stale. It parses nothing, so every launch can ask."""
    sources, names = [ROOT / "setup.py", *ROOT.glob("tools/kernels.py")], [compiler()]
    for path in find("*.*"):
        if path.suffix in (".py", ".pxd", ".h"):
            sources.append(path)
        if path.suffix in (".py", ".pxd", ".h", ".so", ".pyd"):
            names.append(str(path))
    return digest(sources, *names)


def kernel_states() -> dict[str, str]:
    """By name, as in `ai.position`. One that is not compiled is stale once a compiler comes."""
    states, at_hand = {}, compiler()
    for kernel in Project(ROOT).kernels():
        built = [path.name for path in binaries(kernel.name)]
        texts = [*kernel.ingredients(), *(built or [at_hand])]
        states[kernel.name] = digest([ROOT / "setup.py"], *texts)
    return states


def build_kernels() -> None:
    if stamps().get("tree") != tree_state():
        stamp({"tree": "unfinished"})  # a build that fails may have deleted kernels
        build_stale_kernels()
        stamp({"tree": tree_state()})


def build_stale_kernels() -> None:
    states, made = kernel_states(), stamps()
    stale = [kernel for kernel, state in states.items() if made.get(kernel) != state]
    wanted = {path for kernel in states.keys() - stale for path in binaries(kernel)}
    for path in set(find("*.so", "*.pyd")) - wanted:
        path.unlink()
    if not stale:
        return
    say(f"compiling {len(stale)} of {len(states)} kernels")
    for kernel in stale:  # or setuptools would copy it back, if compiling fails
        for path in ROOT.glob(f"build/lib*/{kernel.replace('.', '/')}.*"):
            path.unlink()
    build = (PYTHON, "setup.py", "build_ext", "--inplace")
    output = run_step("compile the kernels", *build, kernels=stale)
    missing = [kernel for kernel in states if not binaries(kernel)]
    stamp(kernel_states())
    if 0 < len(missing) < len(states):  # compiled and interpreted kernels cannot work together
        stamp(dict.fromkeys(missing, "failed"))
        give_up(f"compile {', '.join(missing)}", output)


def check(pytest_arguments: list[str]) -> int:
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports", "--no-logo"],
        ["pytest", *(pytest_arguments or ["-q", "-n", "auto"])],
    ]
    failed = [tool for tool, *rest in checks if subprocess.call([BIN / tool, *rest], cwd=ROOT)]
    if failed:
        say(f"failed: {', '.join(failed)}")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        say("needs Python {}.{} or later".format(*OLDEST_PYTHON))
        return 1
    # Without bytecode, which is built here like the kernels, every launch takes twice as long.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    extra = arguments[0] if arguments and arguments[0] in EXTRAS else None
    install(extra)
    try:
        build_kernels()
    except (KernelError, SyntaxError) as error:
        say(str(error))
        return 1
    if extra == "test":
        return check(arguments[1:])
    if extra == "package":
        return subprocess.call([PYTHON, "-m", "tools.packaging.build", *arguments[1:]], cwd=ROOT)
    command = [str(PYTHON), "-P", "-m", "game", *arguments]
    if os.name != "nt":  # on Windows, exec returns to the shell at once
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
