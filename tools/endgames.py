"""Solves every English position of up to five pieces, and writes the endgame tables."""

import argparse
from pathlib import Path

import numpy as np
from tqdm import tqdm

from plugins.checkers.kernel.endgames import STORED, blocks_of, file_of
from plugins.checkers.kernel.numbering import NUMBERS
from plugins.checkers.kernel.retrograde import Retrograde


def packable(solver: Retrograde) -> bytes:
    """A result that is never looked up repeats the one before it, which costs least to store."""
    results = np.asarray(solver.verdicts)[:STORED]
    needed = np.asarray(solver.needed)[:STORED]
    return results[np.maximum.accumulate(np.arange(STORED, dtype=np.int32) * needed)].tobytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    solver = Retrograde()
    for _ in tqdm(solver.solve(max(map(sum, NUMBERS))), unit=" endings", disable=None):
        pass
    out.write_bytes(file_of(list(tqdm(blocks_of(packable(solver)), unit=" blocks", disable=None))))


if __name__ == "__main__":
    main()
