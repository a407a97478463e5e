"""Which kernels run.py compiles. A stand-in takes the compiler's place."""

import pytest

import run

FILES = {
    "setup.py": "",
    "ai/sizes.py": "ROOM = 8\n",
    "ai/base.pxd": 'cdef extern from "ai/base.h":\n    int count()\ncdef class Base:\n    pass',
    "ai/base.h": "",
    "ai/base.py": "import cython\nfrom ai.sizes import ROOM\n",
    "ai/apart.pxd": "cimport cython",
    "ai/apart.py": "import cython",
    "plugins/one/between.pxd": "from ai.base cimport Base\ncdef int twice(int number)",
    "plugins/one/rules.pxd": "cimport cython",
    "plugins/one/rules.py": "import cython\nfrom plugins.one.between import twice",
}


@pytest.fixture
def build(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "STAMPS", tmp_path / "stamps.json")

    def build(failing=()):
        asked = []

        def compile_kernels(*_, kernels):
            asked.extend(kernels)
            for kernel in set(kernels) - set(failing):
                (tmp_path / f"{kernel.replace('.', '/')}.cpython.so").touch()
            return b""

        monkeypatch.setattr(run, "run_step", compile_kernels)
        run.build_kernels()
        return asked

    return build


@pytest.mark.parametrize(
    ("changed", "stale"),
    [
        ("ai/other.py", []),
        ("ai/base.py", ["ai.base"]),
        ("ai/base.h", ["ai.base", "plugins.one.rules"]),
        ("plugins/one/between.pxd", ["plugins.one.rules"]),
        ("setup.py", ["ai.apart", "ai.base", "plugins.one.rules"]),
    ],
)
def test_only_stale_kernels_are_compiled(build, changed, stale):
    assert len(build()) == 3
    with (run.ROOT / changed).open("a") as file:
        file.write("\n# edited")
    assert (build(), build()) == (stale, [])


def test_a_changed_constant_reaches_every_kernel_that_may_use_it(build):
    build()
    (run.ROOT / "ai/sizes.py").write_text("ROOM = 9\n")
    assert build() == ["ai.base", "plugins.one.rules"]


def test_a_launch_of_an_unchanged_tree_parses_no_kernel(build, monkeypatch):
    build()
    monkeypatch.delattr(run, "Project")
    assert build() == []


def test_a_lost_binary_is_made_again_and_an_orphan_goes(build):
    build()
    (run.ROOT / "ai/base.cpython.so").unlink()
    (run.ROOT / "ai/apart.pxd").unlink()
    assert build() == ["ai.base"]
    assert not (run.ROOT / "ai/apart.cpython.so").exists()


def test_without_a_compiler_it_tries_only_once(build):
    build(failing=["ai.apart", "ai.base", "plugins.one.rules"])
    assert build() == []


def test_one_kernel_that_fails_stops_the_run_and_is_tried_again(build):
    with pytest.raises(SystemExit):
        build(failing=["ai.base"])
    assert build() == ["ai.base"]
