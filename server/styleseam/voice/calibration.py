"""What the judge's scores mean, as measured on repositories that it never saw."""

from dataclasses import dataclass

import numpy as np

from styleseam.voice.search import Odds
from styleseam.voice.verdicts import BySensitivity


@dataclass(frozen=True)
class Calibration:
    searched: BySensitivity
    """For the strongest passage that a search of a page finds."""
    named: BySensitivity
    """For a passage that is known to be new."""
    raw: list[float]
    observed: list[float]
    """How often there was a change where the judge gave the probabilities in `raw`."""

    def probabilities(self, raw: Odds) -> Odds:
        return np.asarray(np.interp(raw, self.raw, self.observed))
