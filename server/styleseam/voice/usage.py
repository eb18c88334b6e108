"""How a paragraph's use of common words, and of common pairs of words, departs from the average writer's.

Colleagues differ in thousands of small rates, which a narrow network cannot hold. This wide, linear path keeps them.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from styleseam.voice import files
from styleseam.voice.candidates import Indices
from styleseam.voice.vocabulary import GAP, PLAIN_WORDS, SHAPES, Codes, lay_out

Floats = NDArray[np.float32]

WORDS = 800
PAIRS = (PLAIN_WORDS + 2) ** 2
NUISANCES = 16
"""The number of ways, such as genre, in which one writer's documents differ and which are taken out."""
FEATURE = np.dtype([("key", "<i4"), ("rate", "<f4"), ("weight", "<f4"), ("nuisance", "<f4", NUISANCES)])


def keys(paragraphs: Sequence[Codes]) -> tuple[Indices, Indices]:
    """A key for each word and each pair of neighbours, and the paragraph that it is in. In a pair, all but the plain
    words are alike, save for a capital."""
    row, starts = lay_out(paragraphs)
    owners = np.repeat(np.arange(len(starts)), [len(codes) + GAP for codes in paragraphs])
    words = row // SHAPES
    blurred = np.where(words < PLAIN_WORDS, words, PLAIN_WORDS + (row > words * SHAPES))
    both = np.empty((2, len(owners)), np.int64)
    both[0] = blurred[GAP - 1 : -1] * (PLAIN_WORDS + 2) + blurred[GAP:]
    both[1] = ((PAIRS + words) * ((words > 0) & (words < WORDS)))[GAP:]
    # The pair that opens a paragraph has a gap before it, and the pair of two gaps has the key 0.
    found = both.ravel().nonzero()[0]
    return both.take(found), owners.take(found, mode="wrap")


class Usage:
    def __init__(self, features: NDArray[np.void]) -> None:
        self.features = features
        self._weights, self._nuisances = features["weight"].copy(), features["nuisance"].copy()
        average = features["rate"] * self._weights
        self._taken_out = np.vstack([average - self._nuisances @ (average @ self._nuisances), self._nuisances.T])
        self._columns = np.full(PAIRS + WORDS, -1)
        self._columns[features["key"]] = np.arange(len(features))

    @classmethod
    def load(cls, folder: Path) -> "Usage":
        return cls(np.load(folder / files.USAGE))

    def save(self, folder: Path) -> None:
        np.save(folder / files.USAGE, self.features)

    def uses(self, paragraphs: Sequence[Codes]) -> Floats:
        """A row for each paragraph, with the square root of each feature's count: a repeat says less than a first."""
        found, owners = keys(paragraphs)
        columns = self._columns[found]
        cells = (owners * len(self.features) + columns)[columns >= 0]
        uses = np.zeros(len(paragraphs) * len(self.features), np.float32)
        np.add.at(uses, cells, np.float32(1))
        uses[cells] = np.sqrt(uses[cells])
        return uses.reshape(len(paragraphs), -1)

    def departures(self, paragraphs: Sequence[Codes]) -> Floats:
        """A row for each paragraph: its uses less the average, weighed by how well each feature tells writers apart."""
        rows = self.uses(paragraphs)
        rows *= self._weights
        # The average and the nuisances are taken out together, in one pass over the rows.
        sizes = np.fromiter(map(len, paragraphs), np.float32)
        rows -= np.column_stack([sizes, rows @ self._nuisances]) @ self._taken_out
        return rows
