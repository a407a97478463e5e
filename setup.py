"""Compiles the kernels, which tools/kernels.py finds and prepares."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

sys.path.insert(0, str(Path(__file__).parent))  # pip leaves it out

from tools.kernels import STAGE, Project

DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "auto_pickle": False,
}
# Never -march=native: a build must run on machines other than the one that made it.
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0", "-fno-semantic-interposition"]
CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def kernels(project: Project) -> list[Extension]:
    """run.py names the stale ones in RIVERJUMP_KERNELS, or none while it installs."""
    wanted = os.environ.get("RIVERJUMP_KERNELS")
    return [
        Extension(
            kernel.name,
            [(STAGE / kernel.path).as_posix()],
            include_dirs=["."],
            extra_compile_args=FLAGS,
        )
        for kernel in project.kernels()
        if wanted is None or kernel.name in wanted.split()
    ]


if __name__ == "__main__":  # where processes are spawned, Cython's helpers import this file again
    project = Project(Path())
    project.prepare()
    # Both steps are forced, since they go by dates, which a checkout or a copy can turn back.
    extensions = cythonize(
        kernels(project),
        compiler_directives=DIRECTIVES,
        nthreads=CORES if CORES > 1 else 0,
        force=True,
    )
    for extension in extensions:
        extension.optional = True  # without a C compiler the same files run interpreted
    setup(ext_modules=extensions, options={"build_ext": {"parallel": CORES, "force": True}})
