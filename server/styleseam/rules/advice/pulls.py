"""How hard each paragraph, sentence and token pulls a passage away from the text that it is compared with.

Both networks give a text the mean of their outputs for its tokens, so a gap between two texts is shared out exactly.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from operator import add

import numpy as np

from styleseam.rules.advice.readings import Reading, sentence_styles
from styleseam.rules.page import Page
from styleseam.voice.encoded import Encoded
from styleseam.voice.rater import POLISH_COLUMN, SCALE_COLUMNS
from styleseam.voice.scales import SCALES
from styleseam.voice.usage import Floats

_WEIGHT_OF_SCALES = 0.5
"""Beside the small habits, in the distance of a passage. A page is set beside its house by the scales alone."""
_LEAST_GAP = 0.4
_SET_BY_WORDS = {("formality", -1), *((scale, 1) for scale in SCALES if scale not in ("polish", "density"))}
"""A text is less personal or terser for what it leaves out, and its densest words are those of its subject."""
_NEVER_MISSED = [SCALES.index("promotion"), SCALES.index("tentativeness")]
_TINY = 1e-6


@dataclass(frozen=True)
class Pull:
    """A direction among a network's outputs, from the mean of the other text."""

    origin: Floats
    direction: Floats

    def of(self, sums: Floats, sizes: Sequence[int] | Floats | int = 1) -> Floats:
        """For each row of outputs, which may be summed over several tokens."""
        return np.asarray(sums @ self.direction - np.multiply(sizes, self.origin @ self.direction))


class Gap:
    def __init__(
        self, here: Encoded, other: Encoded, noises: Sequence[float], house: Sequence[float] | None, scales_differ: bool
    ) -> None:
        """For a whole page, the scales of its house stand for those of the other text."""
        self._here, self._noises = here, np.array(noises, np.float32)
        self._usual = np.array(house, np.float32) if house else other.means()[SCALE_COLUMNS]
        self._gaps = here.means()[SCALE_COLUMNS] - self._usual
        # No sentence is picked out for having polish, or for lacking praise or doubt.
        self._gaps[POLISH_COLUMN] = min(self._gaps[POLISH_COLUMN], 0)
        self._gaps[_NEVER_MISSED] = self._gaps[_NEVER_MISSED].clip(min=0)
        direction = np.asarray(np.tanh(self._gaps / self._noises) / self._noises, np.float32)
        weight = 1 if house else _WEIGHT_OF_SCALES * scales_differ
        self._scales = _with_total(weight, self._usual, self._gaps, direction)
        self._style = None if house else _style_pull(_style_sums(here).sum(0) / here.tokens, other)

    def shares_of_paragraphs(self) -> Floats:
        """Of the gap. A long paragraph has more sentences to share it among, so its length counts only in part."""
        sizes = self._here.sizes.astype(np.float32)
        by_token = self._scales.of(self._here.table[:, SCALE_COLUMNS])
        if self._style:
            by_token = by_token + self._style.of(_style_sums(self._here), sizes) / sizes
        return np.asarray(by_token * np.sqrt(sizes))

    def shares_of_sentences(self, page: Page, readings: Sequence[Reading]) -> Iterator[list[float]]:
        """For each reading, those of its sentences."""
        styles = sentence_styles(page, readings) if self._style else []
        for number, reading in enumerate(readings):
            by_token = self._scales.of(reading.outputs[:, SCALE_COLUMNS]).tolist()
            shares = [sum(by_token[sentence.start : sentence.stop]) for sentence in reading.sentences]
            if self._style:
                by_style = self._style.of(styles[number], list(map(len, reading.sentences))).tolist()
                shares = list(map(add, shares, by_style))
            yield shares

    def in_words(self, scales: Collection[str]) -> Pull:
        """Along those of some scales on which the choice of a word can set a text apart, in units of their noise."""
        counts = [
            scale in scales and abs(gap) >= _LEAST_GAP and (scale, 1 if gap > 0 else -1) in _SET_BY_WORDS
            for scale, gap in zip(SCALES, self._gaps.tolist(), strict=True)
        ]
        deviations = self._gaps / self._noises * counts
        return Pull(self._usual, deviations / (np.linalg.norm(deviations) + _TINY) / self._noises)


def _style_sums(paragraphs: Encoded) -> Floats:
    return np.array(list(paragraphs.style_sums))


def _style_pull(mean: Floats, other: Encoded) -> Pull:
    """An output counts for less the more that it varies among the other text's own paragraphs."""
    sums = _style_sums(other)
    usual = sums.sum(0) / other.tokens
    spreads = (sums / other.sizes[:, None].astype(np.float32)).std(0)
    return _with_total(1, usual, mean - usual, (mean - usual) / (spreads + spreads.mean() + _TINY) ** 2)


def _with_total(weight: float, origin: Floats, gaps: Floats, direction: Floats) -> Pull:
    """Scaled so that the passage's mean token pulls by this weight."""
    return Pull(origin, weight * direction / (float(gaps @ direction) + _TINY))
