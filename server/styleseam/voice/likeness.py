"""How alike a passage and its surroundings are, in their usage and in their subject.

Shared subject words help the scorer to place a seam. Usage tells it a new subject in the same voice from a new voice.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from styleseam.voice.candidates import Indices, return_of, seam_of
from styleseam.voice.usage import Floats
from styleseam.voice.vocabulary import PLAIN_WORDS, SHAPES, Codes

MEASURES = 16
_NEIGHBOURS = np.array([[1], [3]])
_CLOSEST = 0.25
"""A cap on the cosine of two paragraphs, since the parallel items of a list say little about the writer."""

_WORDS, _USAGE, _PAIRS = range(3)
"""What is summed over pairs of paragraphs: shared words, shared usage, and pairs of tokens."""

Sums = NDArray[np.float64]
Runs = tuple[Indices, Indices]
"""Where some runs of paragraphs start, and where they end."""


class _PairSums:
    """Sums a few measures over every pair of paragraphs from two runs, by four look-ups in running totals."""

    def __init__(self, by_pair: Sequence[NDArray[np.number]]) -> None:
        """Each measure is (paragraphs, paragraphs). A paragraph is not paired with itself."""
        self._side = len(by_pair[0]) + 1
        padded = np.zeros((len(by_pair), self._side, self._side))
        for square, measure in zip(padded, by_pair, strict=True):
            square[1:, 1:] = measure
        self._totals = padded.reshape(len(by_pair), -1)
        self._totals[:, :: self._side + 1] = 0
        padded.cumsum(1, out=padded).cumsum(2, out=padded)

    def between(self, one: Runs, other: Runs) -> Sums:
        """(measures, *the shape of the runs)"""
        corners = self._totals.take(np.array(one)[:, None] * self._side + np.array(other), 1)
        up_to = corners[:, :, 1] - corners[:, :, 0]
        return up_to[:, 1] - up_to[:, 0]


def likeness(paragraphs: Sequence[Codes], departures: Floats, rows: Indices) -> Floats:
    """(candidates, MEASURES): how alike two paragraphs are on opposite sides, within the passage, within the rest,
    across the seam and across the return. Then two summaries of usage."""
    sizes = np.fromiter(map(len, paragraphs), np.int64)
    sums = _PairSums([_shared_words(paragraphs, sizes), _shared_usage(departures, sizes), sizes[:, None] * sizes])

    # Three sums in one look-up: the passage with the whole, the passage with itself, and the whole with itself.
    left, start, end, right = rows.T
    first = np.array([start, start, left]), np.array([end, end, right])
    second = np.array([left, start, left]), np.array([right, end, right])
    by_side = sums.between(first, second)
    across, inside, outside = by_side.swapaxes(0, 1)
    across -= inside
    outside -= inside
    outside -= 2 * across

    tokens_before = np.concatenate([[0], sizes.cumsum()])
    tokens_inside = tokens_before[end] - tokens_before[start]
    tokens_outside = tokens_before[right] - tokens_before[left] - tokens_inside

    at_breaks = _across_each_break(sums, len(paragraphs))
    measures = [
        _rates(by_side),
        at_breaks.take(seam_of(rows), 1),
        at_breaks.take(return_of(rows), 1),
        _usage_summaries(inside[_USAGE], across[_USAGE], outside[_USAGE], tokens_inside, tokens_outside),
    ]
    return np.ascontiguousarray(np.concatenate(measures, dtype=np.float32).T)


def _across_each_break(sums: _PairSums, paragraphs: int) -> Sums:
    """(4, breaks): the rates between the nearest paragraphs on the two sides of each break."""
    at = np.arange(paragraphs + 1) + np.zeros_like(_NEIGHBOURS)
    before, after = (np.maximum(at - _NEIGHBOURS, 0), at), (at, np.minimum(at + _NEIGHBOURS, paragraphs))
    return _rates(sums.between(before, after))


def _usage_summaries(inside: Sums, across: Sums, outside: Sums, here: Indices, there: Indices) -> Sums:
    """(2, candidates): the squared distance between the two sides' usage, and their cosine. `here` and `there` are the
    sides' tokens, which stand in for what each paragraph shares with itself."""
    own = np.maximum(inside + here, 1)
    other = np.maximum(outside + there, 1)
    distance = (own * there / here + other * here / there - 2 * across) / (here + there)
    cosine = across / np.sqrt(own * other)
    return np.array([5 * np.log(np.maximum(distance, 0.1)), 5 * cosine])


def _rates(sums: Sums) -> Sums:
    """Shared words and usage for each pair of tokens, drawn toward the usual where there are few, on a scale near 1.

    From (measures, kinds, runs), two rows for each kind."""
    pairs = sums[_PAIRS] + 1000
    words = np.log(500 * (sums[_WORDS] + 2) / pairs)
    usage = np.arcsinh(2000 * sums[_USAGE] / pairs)
    return np.stack([words, usage], axis=1).reshape(-1, sums.shape[2])


def _shared_words(paragraphs: Sequence[Codes], sizes: Indices) -> Floats:
    """For each two paragraphs, the words in both. A rarer word counts for more."""
    words = np.concatenate(paragraphs) // SHAPES
    telling = words >= PLAIN_WORDS
    distinct, column = np.unique(words[telling], return_inverse=True)
    holds = np.zeros((len(sizes), len(distinct)), np.float32)
    holds[np.repeat(np.arange(len(sizes)), sizes)[telling], column] = np.sqrt(np.log(distinct / 100))[column]
    return holds @ holds.T


def _shared_usage(departures: Floats, sizes: Indices) -> Sums:
    products = departures @ departures.T
    lengths, roots = np.sqrt(products.diagonal()) + 1e-9, np.sqrt(sizes)
    return np.asarray(np.minimum(products / lengths / lengths[:, None], _CLOSEST) * roots * roots[:, None])
