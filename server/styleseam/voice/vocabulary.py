"""Tokens as the numbers that the networks read: a word, the way that it is capitalised, and how it is set down."""

import struct
from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from operator import eq
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from styleseam.prose.memo import Table
from styleseam.prose.tokens import own_voice, split_chunk

Codes = NDArray[np.int32]
"""For each token, its word's row in the vocabulary times `SHAPES`, plus its shape."""
Tokens = NDArray[np.int32]
"""A row for each token: its code, and the sum of its traits."""

SHAPES = 4
ATTACHED, NEAR_MISS = 1, 2
"""A token's traits: no space stands before it, and it is an unknown word one letter away from a common one."""
TRAITS = 4
_CONFUSED_LETTERS = "aeiouycs"
_COMMON_WORDS = 12_000
_NEAR_MISS_LENGTHS = range(4, 17)
PLAIN_WORDS = 300
"""The vocabulary has the commonest words first, and this many of them say nothing of the topic."""
GAP = 3
"""No layer of the networks sees across this many zeros, so they keep the paragraphs of a batch apart."""
_SUFFIXES = ("ing", "ed", "ly", "ion", "ness", "ment", "ity", "ous", "able", "ive", "al", "er", "s")
_TYPESET = {"--": "–", "---": "—", "...": "…"}
"""Some formats turn these into one mark, and the same prose must read the same in all."""
_CLASSES = ("number", "digits", "symbol", "marks", "joined", "word")
SPECIAL = ("<gap>", *(f"<{name}>" for name in (*_CLASSES, *_SUFFIXES)))


def word_class(word: str) -> str:
    """What stands in for a word that the vocabulary lacks."""
    if word.isalpha():
        return f"<{next((suffix for suffix in _SUFFIXES if word.endswith(suffix)), 'word')}>"
    if any(map(str.isalpha, word)):
        return "<digits>" if any(map(str.isdigit, word)) else "<joined>"
    if any(map(str.isdigit, word)):
        return "<number>"
    return "<marks>" if word.isascii() else "<symbol>"


def _shape(token: str) -> int:
    if token == token.lower():
        return 0
    if token.istitle():
        return 1
    return 2 if token.isupper() else 3


def _one_letter_away(word: str, latest: int) -> list[str]:
    """The spellings that a slip of the hand, at no index past `latest`, could have turned into this one. Such slips
    spare the first letter."""
    spellings = []
    for at in range(1, min(latest + 1, len(word))):
        head, letter, tail, rest = word[:at], word[at], word[at + 1 :], word[at:]
        spellings += [head + tail, head + tail[:1] + letter + tail[1:]]
        spellings += [f"{head}{other}{rest}" for other in ascii_lowercase]
        if letter in _CONFUSED_LETTERS:
            spellings += [f"{head}{other}{tail}" for other in _CONFUSED_LETTERS]
    return spellings


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.rows = {word: row for row, word in enumerate(words)}
        self._common = frozenset(words[:_COMMON_WORDS])
        self._common_in_order = sorted(self._common)
        self._packed = Table(self._pack)
        self._packed_first = Table(partial(self._pack_token, 0))
        self._packed_attached = Table(partial(self._pack_token, ATTACHED))

    def tokens(self, prose: str) -> Tokens:
        packed = b"".join(map(self._packed.__getitem__, own_voice(prose).split()))
        return np.frombuffer(packed, np.int32).reshape(-1, 2)

    def encode(self, prose: str) -> Codes:
        return self.tokens(prose)[:, 0]

    def _pack(self, chunk: str) -> bytes:
        first, *attached = split_chunk(chunk)
        return self._packed_first[first] + b"".join(map(self._packed_attached.__getitem__, attached))

    def _pack_token(self, traits: int, token: str) -> bytes:
        return struct.pack("ii", self._look_up(token), traits + NEAR_MISS * self._is_near_miss(token))

    def _is_near_miss(self, token: str) -> bool:
        if token in self.rows or len(token) not in _NEAR_MISS_LENGTHS or not (token.isalpha() and token.islower()):
            return False
        is_plural = token.endswith("s") and token[:-1] in self.rows
        return not is_plural and not self._common.isdisjoint(_one_letter_away(token, self._letters_in_common(token)))

    def _letters_in_common(self, word: str) -> int:
        """The most letters that a common word opens with as this one does. No slip can lie further in."""
        at = bisect_left(self._common_in_order, word)
        nearest = self._common_in_order[max(at - 1, 0) : at + 1]
        return max(sum(takewhile(bool, map(eq, word, other))) for other in nearest)

    def _look_up(self, token: str) -> int:
        word = _TYPESET.get(token) or token.lower()
        return (self.rows.get(word) or self.rows[word_class(word)]) * SHAPES + _shape(token)


def lay_out(paragraphs: Sequence[Codes]) -> tuple[Codes, NDArray[np.int64]]:
    """The paragraphs' codes, or tokens, in one row with gaps around them, and the index at which each starts."""
    gap = np.zeros((GAP, *paragraphs[0].shape[1:]), np.int32)
    parts = [gap] * (2 * len(paragraphs) + 1)
    parts[1::2] = paragraphs
    with_gaps = np.fromiter(map(len, paragraphs), np.int64) + GAP
    return np.concatenate(parts), GAP + with_gaps.cumsum() - with_gaps
