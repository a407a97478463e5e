"""How far a reader has got in a file, which is less than how far it has read ahead."""

import io


class GaugedFile(io.BufferedReader):
    """A reader that reads ahead sets `used` at each game."""

    used = 1.0  # of what has been read, the share that lies behind that game

    def position(self) -> float:
        return self.tell() * self.used
