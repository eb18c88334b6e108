"""From a score to a severity and a distance."""

from dataclasses import dataclass
from math import e, exp, log1p
from typing import Literal

_SOFTNESS = 3.0
"""How many points of score make one unit of distance, well above the threshold."""


@dataclass(frozen=True, slots=True)
class Verdict:
    distance: float
    """How far one text is from another. A finding starts at 1."""
    severity: Literal["warning", "info"] | None
    """None where there is no finding."""


@dataclass(frozen=True, slots=True)
class Thresholds:
    """The scores that a finding must pass."""

    info: float
    warning: float

    def verdict(self, score: float) -> Verdict:
        # A soft hinge: it is 1 at the threshold, nears 0 far below it, and grows evenly above it.
        excess = min((score - self.info) / _SOFTNESS, 100)
        distance = round(log1p((e - 1) * exp(excess)), 2)
        if score <= self.info:
            return Verdict(min(distance, 0.99), None)
        return Verdict(distance, "warning" if score > self.warning else "info")


BySensitivity = dict[str, Thresholds]
