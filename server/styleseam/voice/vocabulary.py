"""Tokens as the numbers that the networks read: a word, the way that it is capitalised, and how it is set down."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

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


def _one_letter_away(word: str) -> Iterator[str]:
    """The spellings that a slip of the hand could have turned into this one. Such slips spare the first letter."""
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        yield head + tail
        yield head + tail[:1] + letter + tail[1:]
        yield from (head + other + letter + tail for other in ascii_lowercase)
        if letter in _CONFUSED_LETTERS:
            yield from (head + other + tail for other in _CONFUSED_LETTERS)


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.rows = {word: row for row, word in enumerate(words)}
        self._common = frozenset(words[:_COMMON_WORDS])
        self._packed = lru_cache(maxsize=1 << 16)(self._pack)

    def tokens(self, prose: str) -> Tokens:
        return np.frombuffer(b"".join(map(self._packed, own_voice(prose).split())), np.int32).reshape(-1, 2)

    def encode(self, prose: str) -> Codes:
        return self.tokens(prose)[:, 0]

    def _pack(self, chunk: str) -> bytes:
        numbers = array("i")
        for position, token in enumerate(split_chunk(chunk)):
            traits = ATTACHED * bool(position) + NEAR_MISS * self._is_near_miss(token)
            numbers.extend((self._look_up(token), traits))
        return numbers.tobytes()

    def _is_near_miss(self, token: str) -> bool:
        if token in self.rows or len(token) not in _NEAR_MISS_LENGTHS or not (token.isalpha() and token.islower()):
            return False
        is_plural = token.endswith("s") and token[:-1] in self.rows
        return not is_plural and not self._common.isdisjoint(_one_letter_away(token))

    def _look_up(self, token: str) -> int:
        word = _TYPESET.get(token) or token.lower()
        return (self.rows.get(word) or self.rows[word_class(word)]) * SHAPES + _shape(token)


def lay_out(paragraphs: Sequence[Codes]) -> tuple[Codes, NDArray[np.int64]]:
    """The paragraphs' codes, or tokens, in one row with gaps around them, and the index at which each starts."""
    gap = np.zeros((GAP, *paragraphs[0].shape[1:]), np.int32)
    row = np.concatenate([gap, *(part for codes in paragraphs for part in (codes, gap))])
    return row, np.cumsum([GAP, *(len(codes) + GAP for codes in paragraphs[:-1])])
