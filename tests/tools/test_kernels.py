import pytest

from tools.kernels import KernelError, Project

SOURCE = """import cython
from ai.other import (
    LIMIT,
    plain,
    typed,
)
Move = int
LOW, HIGH = range(2)
ROOM = 2 * LIMIT + HIGH
MASK = 0xFFFFFFFFFFFFFFFF
SHARE = 1 / 2
TABLE = zeros(ROOM, 2)
print(ROOM)
"""


@pytest.fixture
def kernel(tmp_path):
    def kernel(header="ctypedef long Move\ncdef int TABLE[ROOM][2]"):
        files = {
            "other.py": "LIMIT = 4",
            "other.pxd": "cdef int typed(int plain) noexcept nogil",
            "one.py": SOURCE,
            "one.pxd": header,
        }
        (tmp_path / "ai").mkdir()
        for name, text in files.items():
            (tmp_path / "ai" / name).write_text(text)
        (found,) = Project(tmp_path).kernels()
        return found

    return kernel


def test_whole_numbers_that_fit_c_become_constants(kernel):
    assert kernel().constants == {"LIMIT": 4, "LOW": 0, "HIGH": 1, "ROOM": 9}


def test_only_what_a_header_declares_is_cimported(kernel):
    assert "from ai.other cimport typed\n" in kernel().include


def test_every_other_line_keeps_its_number(kernel):
    lines = enumerate(kernel().staged.splitlines(), 1)
    assert {number: line for number, line in lines if line not in ("", "pass")} == {
        1: "import cython",
        2: "from ai.other import plain",
        10: "MASK = 0xFFFFFFFFFFFFFFFF",
        11: "SHARE = 1 / 2",
        13: "print(ROOM)",
    }


def test_an_array_of_another_size_in_the_header_is_an_error(kernel):
    with pytest.raises(KernelError, match=r"one.py:12: its header has no TABLE\[ROOM\]\[2\]"):
        kernel("cdef int TABLE[ROOM][3]").ingredients()
