"""The kernels are compiled, and give the same results where they cannot be."""

import importlib
import json
import shutil
import subprocess
import sys

import pytest

from ai.search.techniques import EVERY_TECHNIQUE, Technique
from tests.ai.fixed_searches import node_counts
from tests.conftest import ROOT
from tools.kernels import PACKAGES, Project

KERNELS = [kernel.name for kernel in Project(ROOT).kernels()]
# A change that is meant to alter the search brings new counts, and a match that justifies it.
NODE_COUNTS = {
    "xiangqi ending": 23743,
    "xiangqi opening, by a network": 588,
    "english": 20249,
    "international, erring": 210,
}


@pytest.fixture(scope="module")
def uncompiled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("uncompiled")
    for package in (*PACKAGES, "assets", "tests/ai"):
        shutil.copytree(
            ROOT / package, folder / package, ignore=shutil.ignore_patterns("*.so", "*.pyd")
        )
    (folder / "tests" / "__init__.py").touch()
    return folder


def python(folder, *words):
    return subprocess.run(
        [sys.executable, *words], cwd=folder, capture_output=True, text=True, check=True
    )


@pytest.mark.parametrize("name", KERNELS)
def test_the_kernel_is_compiled(name):
    assert not importlib.import_module(name).__file__.endswith(".py")


def test_the_search_visits_the_pinned_nodes():
    assert node_counts() == NODE_COUNTS


def test_interpreted_it_visits_the_same_nodes(uncompiled):
    assert python(uncompiled, "-m", "tests.ai.fixed_searches").stdout.strip() == str(NODE_COUNTS)


@pytest.mark.parametrize("technique", list(EVERY_TECHNIQUE & ~Technique.TIME_MANAGEMENT), ids=repr)
def test_every_technique_bears_on_the_pinned_nodes(technique):
    assert node_counts(EVERY_TECHNIQUE & ~technique) != NODE_COUNTS


def test_interpreted_it_says_so_and_still_moves(uncompiled):
    done = python(
        uncompiled,
        "-m",
        "game",
        "best",
        "xiangqi",
        "--level",
        "beginner",
        "--time",
        "600",
        "--json",
    )
    answer = json.loads(done.stdout)
    assert "not compiled" in done.stderr
    assert answer["depth"] >= 1
