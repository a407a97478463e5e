"""How much a game file may hold. Each limit is far above any real collection."""

from game.api.errors import InputError
from game.api.text import Text

MAX_FILE_SIZE = 1_000_000_000  # bytes
MAX_GAME_SIZE = 4_000_000  # characters of text, or bytes of a binary file
MAX_NESTING = 4096  # variations within variations; no line has more plies than this
MAX_FAULTS = 2000  # in one game of text, each of which costs far more than a move


def game_too_large() -> InputError:
    return InputError(Text("one game may take at most {limit} MB", limit=MAX_GAME_SIZE // 10**6))
