"""Counts one thread's nodes, and says when it must stop."""

from __future__ import annotations

from collections.abc import Callable

import cython

NODES_BETWEEN_POLLS = 1024 if cython.compiled else 8  # about a millisecond either way


class NodeCounter:
    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self.nodes = 0
        self.stopped = False
        self.error: BaseException | None = None
        self.limit(None, bool)

    def limit(self, nodes: int | None, must_stop: Callable[[], bool]) -> None:
        self.node_limit = 2**62 if nodes is None else min(nodes, 2**62)
        self.must_stop = must_stop
        self.next_poll = min(self.nodes + NODES_BETWEEN_POLLS, self.node_limit)

    def poll(self) -> None:
        """Call it once `nodes` reaches `next_poll`, and after any slow work."""
        with cython.gil:
            self.next_poll = min(self.nodes + NODES_BETWEEN_POLLS, self.node_limit)
            try:
                if self.nodes >= self.node_limit or self.must_stop():
                    self.stopped = True
            except BaseException as error:  # such as Ctrl-C; raised again once the tree is unwound
                self.error = error
                self.stopped = True
