"""The comments of a game that is being read."""

from collections.abc import Sequence

from game.api.record import Node

UNREAD = "[?]"  # opens the comment that keeps what could not be played


class Comments:
    """Gathers each node's comments and joins them once, since a file may have any number."""

    def __init__(self, separator: str = " ") -> None:
        self._separator = separator
        self._parts: dict[Node, list[str]] = {}

    def add(self, node: Node, comment: str) -> None:
        if comment:
            self._parts.setdefault(node, [node.comment] if node.comment else []).append(comment)

    def add_unread(self, node: Node, words: Sequence[str]) -> None:
        self.add(node, " ".join([UNREAD, *words]))

    def attach(self) -> None:
        for node, parts in self._parts.items():
            node.comment = self._separator.join(parts)
