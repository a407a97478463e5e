"""Released functions that the project no longer uses. moves.txt says where each used to be."""

from ai.memory import zeros


def grid(rows: int, columns: int) -> list[list[int]]:
    return zeros(rows, columns)
