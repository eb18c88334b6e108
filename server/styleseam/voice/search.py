"""Finds any number of seams: take the strongest, set its passage aside, and look again."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from styleseam.voice.candidates import CONTEXT_TOKENS, LONGEST_EXCURSION, Indices, candidates, return_of, seam_of
from styleseam.voice.encoded import Encoded
from styleseam.voice.scorer import Scorer

Odds = NDArray[np.float64]

_SMALLEST_BLOCK, _LARGEST_BLOCK = 48, 128
"""In breaks that are scored in one run of the scorer."""
_FEWEST_TO_SPLIT_AGAIN = 400
"""In tokens. The halves of a shorter passage differ by chance."""
_ROUNDS = 12
"""Each round takes every seam that is out of reach of a stronger one, so this bounds only how closely seams crowd."""


@dataclass(frozen=True, slots=True)
class Cut:
    start: int
    returns: int | None
    """The paragraph at which the earlier voice comes back, for an excursion."""
    score: float


@dataclass(frozen=True)
class BreakOdds:
    """The candidates of a run of paragraphs, weighed."""

    odds: Odds
    """A row for each break: the odds of a step there, then of an excursion of one paragraph, of two, and so on."""

    @cached_property
    def at(self) -> Odds:
        """For each break, the odds of a seam there."""
        return np.asarray(self.odds.sum(1))

    @cached_property
    def near(self) -> Odds:
        """For each break, the odds of a seam there or one paragraph away, since a seam is seldom sharp."""
        padded = np.concatenate([[0], self.at, [0]])
        return np.asarray(padded[:-2] + self.at + padded[2:])

    @property
    def strongest(self) -> float:
        return float(np.log(self.near.max() + 1e-30))


def weigh_breaks(scorer: Scorer, paragraphs: Encoded) -> BreakOdds:
    edges = [1, *_block_starts(paragraphs), len(paragraphs)]
    odds = np.zeros((len(paragraphs), 1 + LONGEST_EXCURSION))
    for first, stop in pairwise(edges):
        rows = candidates(paragraphs.sizes, range(first, stop))
        if len(rows):
            seams = seam_of(rows)
            odds[seams, np.maximum(return_of(rows) - seams, 0)] = np.exp(scorer.score(paragraphs, rows).clip(-80, 80))
    return BreakOdds(odds)


def _block_starts(paragraphs: Encoded) -> list[int]:
    """Blocks start where the text says, so after an edit or a cut the others are as they were, with known scores."""
    starts = [0]
    for start in [*np.flatnonzero(paragraphs.fingerprints % 32 == 0).tolist(), len(paragraphs)]:
        starts += range(starts[-1] + _LARGEST_BLOCK, start, _LARGEST_BLOCK)
        if starts[-1] + _SMALLEST_BLOCK <= start <= len(paragraphs) - _SMALLEST_BLOCK:
            starts.append(start)
    return starts[1:]


def find_cuts(scorer: Scorer, paragraphs: Encoded, threshold: float) -> tuple[list[Cut], Odds]:
    """The seams that score over the threshold, and the judge's probability of a change before each paragraph."""
    cuts: list[Cut] = []
    change = np.zeros(len(paragraphs))
    runs: list[Indices] = [np.arange(len(paragraphs))]
    for round_number in range(_ROUNDS):
        later: list[Indices] = []
        for run in runs:
            weighed = weigh_breaks(scorer, paragraphs[run])
            total = np.cumsum(paragraphs.sizes[run])
            peaks = _peaks(weighed, total, threshold)
            if peaks or not round_number:
                change[run] = np.maximum(change[run], _probabilities(weighed, total))
            if peaks:
                later += _take(weighed, peaks, run, cuts)
        runs = [run for run in later if paragraphs.sizes[run].sum() >= _FEWEST_TO_SPLIT_AGAIN]
    return sorted(cuts, key=lambda cut: cut.start), change


def _peaks(weighed: BreakOdds, total: Indices, threshold: float) -> list[int]:
    """The breaks that pass the threshold and have no stronger one within reach, in order."""
    near = weighed.near
    passing = np.flatnonzero(near > np.exp(threshold)).tolist()
    if not passing:
        return []
    lows, highs = _reach(total, 2 * CONTEXT_TOKENS)
    peaks = []
    for index in passing:
        if lows[index] + near[lows[index] : highs[index]].argmax() == index:
            low = max(index - 1, 0)
            peaks.append(int(low + weighed.at[low : index + 2].argmax()))
    return sorted(set(peaks))


def _take(weighed: BreakOdds, peaks: list[int], run: Indices, cuts: list[Cut]) -> list[Indices]:
    """Adds a cut for each peak, and gives the runs of paragraphs that are left in one voice each."""
    near = weighed.near
    voice = np.zeros(len(run), np.int64)
    for number, peak in enumerate(peaks, 1):
        length = int(weighed.odds[peak].argmax())
        voice[peak : peak + length if length else None] = number
        score = float(np.log(near[max(peak - 1, 0) : peak + 2].max()))
        cuts.append(Cut(int(run[peak]), int(run[peak + length]) if length else None, score))
    order = np.argsort(voice, kind="stable")
    return np.split(run[order], np.flatnonzero(np.diff(voice[order])) + 1)


def _probabilities(weighed: BreakOdds, total: Indices) -> Odds:
    """Each candidate competes with the others in its reach, and with there being no seam."""
    lows, highs = _reach(total, CONTEXT_TOKENS)
    rivals = np.add.reduceat(np.append(weighed.at, 0), np.stack([lows, highs], axis=1).ravel())[::2]
    shares = weighed.odds / (1 + rivals[:, None])
    change = shares.sum(1)
    for length in range(1, min(LONGEST_EXCURSION + 1, len(change))):
        change[length:] += shares[:-length, length]
    return np.asarray(np.minimum(change, 1.0))


def _reach(total: Indices, tokens: int) -> tuple[Indices, Indices]:
    """For each break, the range of breaks within so many tokens of it."""
    position = np.concatenate([[0], total[:-1]])
    return np.searchsorted(position, position - tokens), np.searchsorted(position, position + tokens, "right")
