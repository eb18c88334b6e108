"""Weighs a whole page against the other pages of its house. It works on a few numbers, so it needs no library."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import median

from styleseam.voice.verdicts import BySensitivity, Verdict

FEWEST_PAGES = 3
"""In a house, with the page that is weighed."""
FEWEST_WORDS = 150
_USUAL_PAGES = 12
"""What is usual across projects counts for as much as this many of a house's own pages."""
_DEVIATIONS_IN_MAD = 1.4826
_FREE_DEVIATIONS = 0.5
"""A page may lie this far from the house's middle at no cost."""


@dataclass(frozen=True, slots=True)
class Profile:
    """A page's voice in a few numbers, from which none of its words could be told."""

    words: int
    scales: list[float]
    """In the order of `SCALES`."""
    jobs: list[float]
    """The share of the page that does each of `JOBS`."""


@dataclass(frozen=True, slots=True)
class HouseVoice:
    """The middle of a house, by medians, so that a few odd pages do not shift it."""

    pages: int
    scales: list[float]
    spreads: list[float]
    """For each scale, how far the pages usually lie from the middle, as a standard deviation."""
    jobs: list[float]


@dataclass(frozen=True, eq=False)
class HouseJudge:
    usual_spreads: list[float]
    """For each scale, its spread in a typical project."""
    noises: list[float]
    """For each scale, how far 100 words of a page lie from the rest of it."""
    weights: list[float]
    """For each value of `evidence`."""
    thresholds: BySensitivity

    def voice(self, pages: Sequence[Profile]) -> HouseVoice:
        middles, spreads = [], []
        for values, usual in zip(zip(*(page.scales for page in pages), strict=True), self.usual_spreads, strict=True):
            middle = median(values)
            own = _DEVIATIONS_IN_MAD * median(abs(value - middle) for value in values)
            own_share = (len(pages) - 1) / (len(pages) - 1 + _USUAL_PAGES)
            middles.append(middle)
            spreads.append(sqrt(own_share * own**2 + (1 - own_share) * usual**2))
        jobs = [median(shares) for shares in zip(*(page.jobs for page in pages), strict=True)]
        return HouseVoice(len(pages), middles, spreads, jobs)

    def deviations(self, page: Profile, house: HouseVoice, allow_for_length: bool = True) -> list[float]:
        """For each scale, how far the page lies above the middle, in units of what chance and the house allow."""
        # The middle of a few pages is itself uncertain.
        widening = sqrt(1 + 4 / house.pages)
        shortness = sqrt(100 / page.words) if allow_for_length else 0
        return [
            (value - middle) / hypot(widening * spread, noise * shortness)
            for value, middle, spread, noise in zip(page.scales, house.scales, house.spreads, self.noises, strict=True)
        ]

    def evidence(self, page: Profile, house: HouseVoice) -> list[float]:
        """How far the page lies below the house on each scale, how far above, and how much more it does of each job."""
        deviations = self.deviations(page, house)
        below = [max(-deviation - _FREE_DEVIATIONS, 0) for deviation in deviations]
        above = [max(deviation - _FREE_DEVIATIONS, 0) for deviation in deviations]
        other_jobs = [4 * max(own - usual, 0) for own, usual in zip(page.jobs, house.jobs, strict=True)]
        return below + above + other_jobs

    def verdict(self, page: Profile, house: HouseVoice, sensitivity: str) -> Verdict:
        return self.thresholds[sensitivity].verdict(self.score(page, house))

    def score(self, page: Profile, house: HouseVoice) -> float:
        return sum(weight * value for weight, value in zip(self.weights, self.evidence(page, house), strict=True))
