"""From the paragraphs of a document to its voices and the seams between them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from styleseam.voice.calibration import Calibration
from styleseam.voice.candidates import CONTEXT_TOKENS, Indices
from styleseam.voice.network import Encoded, Network
from styleseam.voice.search import find_cuts
from styleseam.voice.sensitivity import Sensitivity
from styleseam.voice.voices import Stretch, stretches


@dataclass(frozen=True, slots=True)
class Seam:
    passage: range
    """The paragraphs in the new voice."""
    others: list[int]
    """The nearest paragraphs in the voice that the passage leaves."""
    returns: bool
    severity: Literal["warning", "info"]


@dataclass(frozen=True, slots=True)
class Segmentation:
    seams: list[Seam]
    voices: list[int]
    change: list[float]


@dataclass(frozen=True)
class Model:
    network: Network
    calibration: Calibration

    @classmethod
    def load(cls, folder: Path) -> "Model":
        return cls(Network(folder), Calibration.load(folder))

    def segment(self, paragraphs: Encoded, sensitivity: Sensitivity = "normal") -> Segmentation:
        tokens = int(paragraphs.sizes.sum())
        likely, strong = (self.calibration.threshold(sensitivity, level, tokens) for level in ("info", "warning"))
        cuts, change = find_cuts(self.network, paragraphs, likely)
        found = stretches(self.network, paragraphs, cuts)
        voices = np.repeat([stretch.voice for stretch in found], [len(stretch.paragraphs) for stretch in found])
        seams = [
            Seam(
                stretch.paragraphs,
                _others(paragraphs, voices, stretch),
                returns=stretch.paragraphs.stop < len(paragraphs),
                severity="warning" if stretch.score > strong else "info",
            )
            for stretch in found
            if stretch.score is not None
        ]
        return Segmentation(seams, voices.tolist(), self.calibration.probabilities(change).tolist())


def _others(paragraphs: Encoded, voices: Indices, stretch: Stretch) -> list[int]:
    start, end = stretch.paragraphs.start, stretch.paragraphs.stop
    same = np.flatnonzero(voices == voices[start - 1])
    nearest = same[np.argsort(np.maximum(start - same, same - end + 1), kind="stable")]
    enough = np.searchsorted(np.cumsum(paragraphs.sizes[nearest]), 2.5 * CONTEXT_TOKENS) + 1
    return sorted(nearest[:enough].tolist())
