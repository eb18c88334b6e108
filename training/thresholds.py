"""From the scores of texts that should get no finding to the thresholds that keep the promised rates."""

from collections.abc import Sequence
from math import sqrt

from scipy.stats.mstats import hdquantiles

from styleseam.voice.verdicts import BySensitivity, Thresholds

RATES = {"low": (0.01, 0.004), "normal": (0.05, 0.01), "high": (0.15, 0.03)}
"""For each sensitivity, the share of such texts that may get a finding, and that may get a warning."""
_MARGIN = 0.7
"""Users' pages are not those of the sample, so each threshold aims this many standard errors below its rate."""


def threshold(scores: Sequence[float], rate: float) -> float:
    """A score that a little under `rate` of the texts pass.

    Few texts lie near a small rate, so the Harrell-Davis estimate takes a weighted mean of those that do.
    """
    aim = max(rate - _MARGIN * sqrt(rate * (1 - rate) / len(scores)), rate / 4)
    return round(float(hdquantiles(scores, 1 - aim)[0]), 3)


def thresholds(samples: Sequence[Sequence[float]], strictness: float = 1.0) -> BySensitivity:
    """Each sample is one kind of text, and every kind must keep to the rates, divided by `strictness`."""

    def strictest(rate: float) -> float:
        return max(threshold(scores, rate / strictness) for scores in samples if scores)

    return {sensitivity: Thresholds(*map(strictest, rates)) for sensitivity, rates in RATES.items()}
