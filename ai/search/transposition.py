"""The transposition table: what earlier searches found, shared by all threads without a lock.

An entry is one word of fields, stored beside its exclusive-or with the position's key. A pair that
two threads have torn matches no key. In place of its 64-bit move an entry keeps a 16-bit tag, by
which the picker knows the move among those that it generates: so no stored move is ever illegal.
"""

from __future__ import annotations

import cython

from ai.memory import as_words, prefetch, wipe, zeroed
from ai.scores import WIN

NO_TAG = 0
NO_BOUND, UPPER, LOWER, EXACT = range(4)
ENTRY_WORDS = 2
BUCKET_WORDS = 8  # one cache line
FIELD = 0xFFFF
MIDDLE = 0x8000  # added to a score, to store it without a sign
SCORE_AT, STATIC_AT, DEPTH_AT, PRINCIPAL_AT, BOUND_AT, AGE_AT = 16, 32, 48, 55, 56, 58
DEPTHS = 128
AGES = 64

MAX_MEGABYTES = 16384


def entry_tag(entry: cython.ulonglong) -> int:
    return entry & FIELD


def entry_score(entry: cython.ulonglong, ply: cython.int) -> int:
    """A win is stored as seen from its own position, and read as seen from the root."""
    score: cython.int = cython.cast(cython.int, (entry >> SCORE_AT) & FIELD) - MIDDLE
    if score >= WIN:
        return max(score - ply, WIN)
    return min(score + ply, -WIN) if score <= -WIN else score


def entry_static(entry: cython.ulonglong) -> int:
    return cython.cast(cython.int, (entry >> STATIC_AT) & FIELD) - MIDDLE


def entry_depth(entry: cython.ulonglong) -> int:
    return (entry >> DEPTH_AT) % DEPTHS


def entry_bound(entry: cython.ulonglong) -> int:
    return (entry >> BOUND_AT) & EXACT


def entry_was_principal(entry: cython.ulonglong) -> bool:
    """Whether the position has been on a best line."""
    return (entry >> PRINCIPAL_AT) & 1 != 0


def entry_cuts_off(entry: cython.ulonglong, score: cython.int, beta: cython.int) -> bool:
    """Whether the entry's score tells on which side of `beta` the truth lies."""
    return entry_bound(entry) & (LOWER if score >= beta else UPPER) != 0


class TranspositionTable:
    def __init__(self, megabytes: int) -> None:
        if not 1 <= megabytes <= MAX_MEGABYTES:
            raise ValueError(f"a table has from 1 to {MAX_MEGABYTES} MB")
        self.memory = zeroed(megabytes << 20).cast("Q")
        self.words = as_words(self.memory)
        self.buckets = len(self.memory) // BUCKET_WORDS
        self.age = 0

    def forget(self) -> None:
        wipe(self.memory)
        self.age = 0

    def grow_older(self) -> None:
        """Call it before each search: entries of earlier ones give way first."""
        self.age = (self.age + 1) % AGES

    def bucket(self, key: cython.ulonglong) -> int:
        return (((key >> 32) * self.buckets) >> 32) * BUCKET_WORDS

    def expect(self, key: cython.ulonglong) -> None:
        """Starts fetching a bucket from memory."""
        prefetch(self.words, self.bucket(key))

    def find(self, key: cython.ulonglong) -> int:
        """The position's entry, or 0."""
        first: cython.size_t = self.bucket(key)
        index: cython.size_t
        for index in range(BUCKET_WORDS // ENTRY_WORDS):
            entry: cython.ulonglong = self.words[first + index * ENTRY_WORDS]
            if entry ^ self.words[first + index * ENTRY_WORDS + 1] == key:
                return entry
        return 0

    def place_for(self, key: cython.ulonglong) -> int:
        """The position's own entry, or else the shallowest and oldest of its bucket."""
        first: cython.size_t = self.bucket(key)
        place: cython.size_t = first
        least: cython.int = DEPTHS
        index: cython.size_t
        for index in range(BUCKET_WORDS // ENTRY_WORDS):
            at: cython.size_t = first + index * ENTRY_WORDS
            entry: cython.ulonglong = self.words[at]
            if entry == 0 or entry ^ self.words[at + 1] == key:
                return at
            staleness: cython.int = (self.age + AGES - (entry >> AGE_AT)) % AGES
            worth: cython.int = entry_depth(entry) - 4 * staleness
            if worth < least:
                place, least = at, worth
        return place

    def store(
        self,
        key: cython.ulonglong,
        tag: cython.int,
        score: cython.int,
        static: cython.int,
        depth: cython.int,
        bound: cython.int,
        ply: cython.int,
        principal: cython.bint,
    ) -> None:
        place: cython.size_t = self.place_for(key)
        old: cython.ulonglong = self.words[place]
        if old ^ self.words[place + 1] == key:
            if bound != EXACT and depth + 4 <= entry_depth(old) and old >> AGE_AT == self.age:
                return
            if tag == NO_TAG:
                tag = entry_tag(old)
        if abs(score) >= WIN:
            score += ply if score > 0 else -ply
        entry: cython.ulonglong = (
            cython.cast(cython.ulonglong, tag)
            | cython.cast(cython.ulonglong, score + MIDDLE) << SCORE_AT
            | cython.cast(cython.ulonglong, static + MIDDLE) << STATIC_AT
            | cython.cast(cython.ulonglong, min(depth, DEPTHS - 1)) << DEPTH_AT
            | cython.cast(cython.ulonglong, principal) << PRINCIPAL_AT
            | cython.cast(cython.ulonglong, bound) << BOUND_AT
            | self.age << AGE_AT
        )
        self.words[place] = entry
        self.words[place + 1] = entry ^ key
