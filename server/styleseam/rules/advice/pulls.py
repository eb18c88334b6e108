"""How hard each token pulls a passage away from the text that it is compared with."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from styleseam.voice.rater import HAND_COLUMNS, OUTPUTS, POLISH_COLUMN, SCALE_COLUMNS
from styleseam.voice.scales import SCALES
from styleseam.voice.usage import Floats

_HAND_WEIGHT = 0.3
"""The small habits of a hand, beside the scales. They count for more where the scales hardly differ."""
_LEAST_GAP = 0.4
_SET_BY_WORDS = {("formality", -1), *((scale, 1) for scale in SCALES if scale not in ("polish", "density"))}
"""A text is less personal or terser for what it leaves out, and its densest words are those of its subject."""


@dataclass(frozen=True)
class Pull:
    """A direction among the rater's outputs, measured from the other text's mean in units of a scale's noise."""

    origin: Floats
    direction: Floats

    def of(self, outputs: Floats) -> Floats:
        """For each row, of a token or of a paragraph."""
        pulls: Floats = (outputs[:, :OUTPUTS] - self.origin) @ self.direction
        return pulls


class Gap:
    """From the other text's mean outputs to those of the passage."""

    def __init__(self, here: Floats, other: Floats, noises: Sequence[float]) -> None:
        self._origin = other[:OUTPUTS]
        self._gap = here[:OUTPUTS] - self._origin
        self._noises = np.array(noises, np.float32)
        # Polish is never a fault, so no sentence is picked out for having it.
        self._gap[POLISH_COLUMN] = min(self._gap[POLISH_COLUMN], 0)

    def overall(self) -> Pull:
        """Along every scale, and the hand."""
        direction = np.zeros(OUTPUTS, np.float32)
        direction[SCALE_COLUMNS] = self._gap[SCALE_COLUMNS] / self._noises**2
        direction[HAND_COLUMNS] = _HAND_WEIGHT * self._gap[HAND_COLUMNS]
        return Pull(self._origin, direction)

    def in_words(self, scales: Collection[str]) -> Pull:
        """Along those of some scales on which the choice of a word can set a text apart."""
        gaps = self._gap[SCALE_COLUMNS]
        counts = [
            scale in scales and abs(gap) >= _LEAST_GAP and (scale, np.sign(gap)) in _SET_BY_WORDS
            for scale, gap in zip(SCALES, gaps.tolist(), strict=True)
        ]
        deviations = gaps / self._noises * counts
        direction = np.zeros(OUTPUTS, np.float32)
        direction[SCALE_COLUMNS] = deviations / (np.linalg.norm(deviations) or 1) / self._noises
        return Pull(self._origin, direction)
