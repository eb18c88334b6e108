"""From the paragraphs of a document to its voices and the seams between them."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from styleseam.voice.candidates import Indices
from styleseam.voice.encoded import Encoded
from styleseam.voice.model import Model
from styleseam.voice.search import find_cuts
from styleseam.voice.sensitivity import Sensitivity
from styleseam.voice.verdicts import Thresholds, Verdict
from styleseam.voice.voices import Stretch, stretches

_LARGEST_OPENING = 1 / 3
"""An opening in a voice of its own is the odd passage if it is less than this share of the document."""


@dataclass(frozen=True, slots=True)
class Seam:
    passage: range
    """The paragraphs in the odd voice."""
    others: list[int]
    """The paragraphs in the voice that the passage departs from, in order."""
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Segmentation:
    seams: list[Seam]
    voices: list[int]
    change: list[float]


def segment(model: Model, paragraphs: Encoded, sensitivity: Sensitivity = "normal") -> Segmentation:
    thresholds = model.calibration.searched[sensitivity]
    cuts, change = find_cuts(model.scorer, paragraphs, thresholds.info)
    found = stretches(model.scorer, paragraphs, cuts)
    voices = np.repeat([stretch.voice for stretch in found], [len(stretch.paragraphs) for stretch in found])
    seams = _seams(paragraphs, found, voices, thresholds)
    return Segmentation(seams, voices.tolist(), model.calibration.probabilities(change).tolist())


def _seams(paragraphs: Encoded, found: list[Stretch], voices: Indices, thresholds: Thresholds) -> list[Seam]:
    tokens_by_voice = np.bincount(voices, paragraphs.sizes)
    members = {voice: np.flatnonzero(voices == voice).tolist() for voice in np.unique(voices).tolist()}
    seams = []
    for before, stretch in pairwise(found):
        if stretch.score is None:
            continue
        opening_tokens = tokens_by_voice[before.voice]
        opening_is_odd = (
            before is found[0]
            and len(members[before.voice]) == len(before.paragraphs)
            and opening_tokens < min(_LARGEST_OPENING * paragraphs.tokens, tokens_by_voice[stretch.voice])
        )
        odd, usual = (before, stretch) if opening_is_odd else (stretch, before)
        seams.append(Seam(odd.paragraphs, members[usual.voice], thresholds.verdict(stretch.score)))
    return seams
