"""Runs a network. It keeps the sums of the last position judged, and applies only the difference.

Positions that a search judges in a row are near kin, so few features change between them. Nothing
is done in `make` or `unmake`, and positions that are never judged cost nothing.
"""

from __future__ import annotations

import cython

from ai.memory import as_shorts, zeroed, zeros
from ai.network.vectors import apply_row, first_bit, has_avx2, weigh
from ai.network.weights import OUTPUT_BITS, PHASES, WORTH_BITS, Network
from ai.position import FEATURE_WORDS, Position


class Accumulator:
    def __init__(self, network: Network, portable: bool = False) -> None:
        self.network = network
        self.width, self.words = network.width, network.features // 64
        self.outputs_at, self.output_biases_at = network.outputs_at, network.output_biases_at
        self.worths_at = network.worths_at
        self.avx2 = has_avx2() and not portable
        weights = network.aligned
        views = zeroed(4 * network.width).cast("h")
        biases = weights[network.biases_at : network.outputs_at]
        views[: network.width] = views[network.width :] = biases
        self.memory = weights, views
        self.weights = as_shorts(weights)
        self.views = as_shorts(views)
        self.known = zeros(2, FEATURE_WORDS)
        self.worth = 0  # of the first side's features, less the second's

    def score_of(self, position: Position) -> int:
        if position is None:
            raise TypeError("there is no position")
        return self.score(position)

    def score(self, position: Position) -> int:
        phase: cython.int = min(position.mark_features(), PHASES - 1)
        self.catch_up(position, 0)
        self.catch_up(position, 1)
        width: cython.int = self.width
        mover: cython.int = position.side * width
        row: cython.int = self.outputs_at + 2 * width * phase
        total: cython.longlong = weigh(self.avx2, self.views, mover, self.weights, row, width)
        total += weigh(self.avx2, self.views, width - mover, self.weights, row + width, width)
        worth: cython.int = -self.worth if position.side else self.worth
        worth += self.weights[self.output_biases_at + phase]
        return (total >> OUTPUT_BITS) + (worth >> WORTH_BITS)

    def catch_up(self, position: Position, side: cython.int) -> None:
        """One loop visits every changed feature: a loop for each word would mispredict its end."""
        unsettled: cython.ulonglong = 0  # a bit for each word that differs
        word: cython.int
        for word in range(self.words):
            differs: cython.ulonglong = position.marks[side][word] != self.known[side][word]
            unsettled |= differs << word
        while unsettled:
            word = first_bit(unsettled)
            marked: cython.ulonglong = position.marks[side][word]
            bit: cython.int = first_bit(marked ^ self.known[side][word])
            self.known[side][word] ^= cython.cast(cython.ulonglong, 1) << bit
            unsettled ^= cython.cast(cython.ulonglong, marked == self.known[side][word]) << word
            self.apply(side, 64 * word + bit, 2 * cython.cast(cython.int, (marked >> bit) & 1) - 1)

    def apply(self, side: cython.int, feature: cython.int, sign: cython.int) -> None:
        """Adds one side's feature to both views, or with a `sign` of -1 takes it away."""
        width: cython.int = self.width
        own: cython.int = side * width
        row: cython.int = 2 * width * feature
        apply_row(self.avx2, self.views, own, width - own, self.weights, row, width, sign)
        self.worth += (1 - 2 * side) * sign * self.weights[self.worths_at + feature]
