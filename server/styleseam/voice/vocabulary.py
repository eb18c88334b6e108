"""Tokens as the numbers that the network reads: a word, and the way that it is capitalised."""

from array import array
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from styleseam.prose.tokens import own_voice, split_chunk

Codes = NDArray[np.int32]

SHAPES = 4
PLAIN_WORDS = 300
"""The vocabulary has the commonest words first, and this many of them say nothing of the topic."""
GAP = 3
"""The network sees this many tokens to each side. As many zeros between paragraphs keep them apart."""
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


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.rows = {word: row for row, word in enumerate(words)}
        self._packed = lru_cache(maxsize=1 << 16)(self._pack)

    def encode(self, prose: str) -> Codes:
        """The codes of a paragraph's tokens: a word's row times `SHAPES`, plus its shape."""
        return np.frombuffer(b"".join(map(self._packed, own_voice(prose).split())), np.int32)

    def _pack(self, chunk: str) -> bytes:
        return array("i", map(self._look_up, split_chunk(chunk))).tobytes()

    def _look_up(self, token: str) -> int:
        word = _TYPESET.get(token) or token.lower()
        return (self.rows.get(word) or self.rows[word_class(word)]) * SHAPES + _shape(token)


def lay_out(paragraphs: Sequence[Codes]) -> tuple[Codes, NDArray[np.int64]]:
    """The paragraphs in one row with gaps around them, and the index at which each starts."""
    gap = np.zeros(GAP, np.int32)
    row = np.concatenate([gap, *(part for codes in paragraphs for part in (codes, gap))])
    return row, np.cumsum([GAP, *(len(codes) + GAP for codes in paragraphs[:-1])])
