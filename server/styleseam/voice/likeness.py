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
_NEIGHBOURS = (1, 3)
_CLOSEST = 0.25
"""A cap on the cosine of two paragraphs, since the parallel items of a list say little about the writer."""

_WORDS, _USAGE, _PAIRS = range(3)
"""What is summed over pairs of paragraphs: shared words, shared usage, and pairs of tokens."""

Sums = NDArray[np.float64]
Runs = tuple[Indices, Indices]
"""Where some runs of paragraphs start, and where they end."""


class _PairSums:
    """Sums a few measures over every pair of paragraphs from two runs, by four look-ups in running totals."""

    def __init__(self, by_pair: Sums) -> None:
        """`by_pair` is (paragraphs, paragraphs, measures). A paragraph is not paired with itself."""
        self._side = len(by_pair) + 1
        padded = np.zeros((self._side, self._side, by_pair.shape[2]))
        padded[1:, 1:] = by_pair
        diagonal = np.arange(self._side)
        padded[diagonal, diagonal] = 0
        self._totals = padded.cumsum(0).cumsum(1).reshape(self._side**2, -1)

    def between(self, one: Runs, other: Runs) -> Sums:
        """(runs, measures)"""
        (start, end), (other_start, other_end) = one, other
        up_to_end = self._at(end, other_end) - self._at(end, other_start)
        up_to_start = self._at(start, other_end) - self._at(start, other_start)
        return up_to_end - up_to_start

    def _at(self, row: Indices, column: Indices) -> Sums:
        return self._totals.take(row * self._side + column, 0)


def likeness(paragraphs: Sequence[Codes], departures: Floats, rows: Indices) -> Floats:
    """(candidates, MEASURES): how alike two paragraphs are on opposite sides, within the passage, within the rest,
    across the seam and across the return. Then two summaries of usage."""
    sizes = np.array([len(codes) for codes in paragraphs])
    measures = _shared_words(paragraphs, sizes), _shared_usage(departures, sizes), sizes[:, None] * sizes
    sums = _PairSums(np.stack(measures, axis=2))

    left, start, end, right = rows.T
    passage, whole = (start, end), (left, right)
    inside = sums.between(passage, passage)
    across = sums.between(passage, whole) - inside
    outside = sums.between(whole, whole) - inside - 2 * across

    tokens_before = np.concatenate([[0], sizes.cumsum()])
    tokens_inside = tokens_before[end] - tokens_before[start]
    tokens_outside = tokens_before[right] - tokens_before[left] - tokens_inside

    at_breaks = _across_each_break(sums, len(paragraphs))
    columns = [
        _rates(across),
        _rates(inside),
        _rates(outside),
        at_breaks[seam_of(rows)],
        at_breaks[return_of(rows)],
        _usage_summaries(inside[:, _USAGE], across[:, _USAGE], outside[:, _USAGE], tokens_inside, tokens_outside),
    ]
    return np.hstack(columns).astype(np.float32)


def _across_each_break(sums: _PairSums, paragraphs: int) -> Sums:
    """(breaks, 4): the rates between the nearest paragraphs on the two sides of each break."""
    at = np.arange(paragraphs + 1)
    rates = []
    for reach in _NEIGHBOURS:
        before, after = (np.maximum(at - reach, 0), at), (at, np.minimum(at + reach, paragraphs))
        rates.append(_rates(sums.between(before, after)))
    return np.hstack(rates)


def _usage_summaries(inside: Sums, across: Sums, outside: Sums, here: Indices, there: Indices) -> Sums:
    """(candidates, 2): the squared distance between the two sides' usage, and their cosine. `here` and `there` are the
    sides' tokens, which stand in for what each paragraph shares with itself."""
    own = np.maximum(inside + here, 1)
    other = np.maximum(outside + there, 1)
    distance = (own * there / here + other * here / there - 2 * across) / (here + there)
    cosine = across / np.sqrt(own * other)
    return np.column_stack([5 * np.log(np.maximum(distance, 0.1)), 5 * cosine])


def _rates(sums: Sums) -> Sums:
    """Shared words and usage for each pair of tokens, drawn toward the usual where there are few, on a scale near 1."""
    pairs = sums[:, _PAIRS] + 1000
    words = np.log(500 * (sums[:, _WORDS] + 2) / pairs)
    usage = np.arcsinh(2000 * sums[:, _USAGE] / pairs)
    return np.column_stack([words, usage])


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
