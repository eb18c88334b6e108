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

Sums = NDArray[np.float64]


def likeness(paragraphs: Sequence[Codes], departures: Floats, rows: Indices) -> Floats:
    """For each candidate, the mean likeness of two paragraphs: on opposite sides, within the passage, within the rest,
    and across its seam and its return. Then two summaries of usage."""
    count = len(paragraphs)
    sizes = np.array([len(codes) for codes in paragraphs])
    at = np.arange(count + 1)
    # Sums over both axes make the total for any two runs of paragraphs a matter of four look-ups.
    tables = np.zeros((count + 1, count + 1, 3))
    tables[1:, 1:, 0] = _shared_words(paragraphs, sizes)
    tables[1:, 1:, 1] = _shared_usage(departures, sizes)
    tables[1:, 1:, 2] = sizes[:, None] * sizes
    tables[at, at] = 0
    totals = tables.cumsum(0).cumsum(1).reshape(-1, 3)

    def between(a: Indices, b: Indices, c: Indices, d: Indices) -> Sums:
        a, b = a * (count + 1), b * (count + 1)
        sums: Sums = totals.take(b + d, 0) - totals.take(a + d, 0) - totals.take(b + c, 0) + totals.take(a + c, 0)
        return sums

    left, start, end, right = rows.T
    inside = between(start, end, start, end)
    across = between(start, end, left, right) - inside
    outside = between(left, right, left, right) - inside - 2 * across
    breaks = np.hstack([_rates(between(np.maximum(at - n, 0), at, at, np.minimum(at + n, count))) for n in _NEIGHBOURS])

    tokens = np.concatenate([[0], sizes.cumsum()])
    here = tokens[end] - tokens[start]
    there = tokens[right] - tokens[left] - here
    own, other = np.maximum(inside[:, 1] + here, 1), np.maximum(outside[:, 1] + there, 1)
    distance = (own * there / here + other * here / there - 2 * across[:, 1]) / (here + there)
    summaries = 5 * np.log(np.maximum(distance, 0.1)), 5 * across[:, 1] / np.sqrt(own * other)
    sides = map(_rates, (across, inside, outside))
    return np.column_stack([*sides, breaks[seam_of(rows)], breaks[return_of(rows)], *summaries]).astype(np.float32)


def _rates(sums: Sums) -> Sums:
    """Shared words and usage for each pair of tokens, drawn toward the usual where there are few, on a scale near 1."""
    pairs = sums[:, 2] + 1000
    return np.column_stack([np.log(500 * (sums[:, 0] + 2) / pairs), np.arcsinh(2000 * sums[:, 1] / pairs)])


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
