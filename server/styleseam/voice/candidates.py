"""The passages that might be in another voice, each with the text that it is weighed against.

A candidate is a row of four paragraph indices, `left, start, end, right`. The passage is `start:end`, and the rest is
`left:start` with `end:right`. An *excursion* has text on both sides. A *step* has it on one side only: it says that the
voice changes and stays changed, and its passage is the shorter side. The rest reaches a bounded way, so that the work
is linear in the text and an edit moves no score far from it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]

CONTEXT_TOKENS = 1400
CONTEXT_PARAGRAPHS = 50
FEWEST_TOKENS = 35
LONGEST_EXCURSION = 20
"""In paragraphs. A longer one is found as two steps."""
LONGEST_EXCURSION_TOKENS = 900


def candidates(sizes: Indices, breaks: range | None = None) -> Indices:
    """The candidates among paragraphs of these numbers of tokens, for a seam at any break or at the given ones."""
    breaks = range(1, len(sizes)) if breaks is None else breaks
    first = max(breaks.start - CONTEXT_PARAGRAPHS - 1, 0)
    nearby = sizes[first : breaks.stop + LONGEST_EXCURSION + CONTEXT_PARAGRAPHS]
    return _candidates(nearby, np.arange(breaks.start, breaks.stop) - first) + first


def _candidates(sizes: Indices, seam: Indices) -> Indices:
    count = len(sizes)
    total = np.concatenate([[0], np.cumsum(sizes)])

    def reach_back(at: Indices) -> Indices:
        by_tokens: Indices = np.searchsorted(total, total[at] - CONTEXT_TOKENS, "right") - 1
        return np.maximum(by_tokens, np.maximum(at - CONTEXT_PARAGRAPHS, 0))

    def reach_on(at: Indices) -> Indices:
        by_tokens: Indices = np.searchsorted(total, total[at] + CONTEXT_TOKENS)
        return np.minimum(by_tokens, np.minimum(at + CONTEXT_PARAGRAPHS, count))

    left, right = reach_back(seam), reach_on(seam)
    opening = (left == 0) & (total[seam] < total[right] - total[seam])
    steps = np.stack([left, np.where(opening, left, seam), np.where(opening, seam, right), right], axis=1)

    ends = seam[:, None] + np.arange(1, LONGEST_EXCURSION + 1)
    fits = (ends < count) & (total[np.minimum(ends, count)] - total[seam, None] <= LONGEST_EXCURSION_TOKENS)
    which, end = np.nonzero(fits)[0], ends[fits]
    excursions = np.stack([left[which], seam[which], end, reach_on(end)], axis=1)

    rows = np.concatenate([steps, excursions])
    inside = total[rows[:, 2]] - total[rows[:, 1]]
    outside = total[rows[:, 3]] - total[rows[:, 0]] - inside
    enough: Indices = rows[np.minimum(inside, outside) >= FEWEST_TOKENS]
    return enough


def surroundings(sizes: Indices, passage: range, others: Sequence[int]) -> tuple[Indices, Indices, Indices]:
    """What is weighed of a passage that is already known: the others before it, its own paragraphs, and those after."""
    indices = np.array(others, np.int64)
    before = within_reach(sizes, indices[indices < passage.start][::-1])[::-1]
    after = within_reach(sizes, indices[indices >= passage.stop])
    return before, within_reach(sizes, np.arange(passage.start, passage.stop)), after


def within_reach(sizes: Indices, indices: Indices) -> Indices:
    """The first of these paragraphs: as many as stand on one side of a candidate."""
    indices = indices[:CONTEXT_PARAGRAPHS]
    return indices[: np.searchsorted(np.cumsum(sizes[indices]), CONTEXT_TOKENS) + 1]


def seam_of(rows: Indices) -> Indices:
    """The paragraph at which each candidate first changes voice."""
    return np.where(rows[:, 0] == rows[:, 1], rows[:, 2], rows[:, 1])


def return_of(rows: Indices) -> Indices:
    """The paragraph at which each excursion returns to the voice that it left, and 0 for a step."""
    return np.where((rows[:, 0] < rows[:, 1]) & (rows[:, 2] < rows[:, 3]), rows[:, 2], 0)
