"""Settings that libraries read from the environment as they are imported."""

import os


def prepare_imports() -> None:
    """Call it before pygame and NumPy are imported."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads cost memory and power
