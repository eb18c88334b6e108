"""From the paragraphs of a document to its voices and the seams between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from styleseam.voice.candidates import FEWEST_TOKENS
from styleseam.voice.encoded import Encoded
from styleseam.voice.model import Model
from styleseam.voice.scorer import Scorer
from styleseam.voice.search import find_cuts
from styleseam.voice.sensitivity import Sensitivity
from styleseam.voice.verdicts import Thresholds, Verdict
from styleseam.voice.voices import Stretch, stretches

_LARGEST_OPENING = 1 / 3
"""The voice that a document opens in is the odd one if it has less than this share of the document."""

Members = dict[int, list[int]]
"""The paragraphs in each voice."""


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
    members = {voice: np.flatnonzero(voices == voice).tolist() for voice in np.unique(voices).tolist()}

    changes = [(old.voice, new) for old, new in pairwise(found)]
    seams: list[Seam] = []
    if _opens_oddly(paragraphs, found, members):
        odd, usual = found[0].voice, found[1].voice
        seams += _in_opening_voice(model.scorer, paragraphs, found, members[usual], thresholds)
        # What follows a passage in the odd voice departs from the usual voice, if from any.
        changes = [(usual if left == odd else left, new) for left, new in changes if new.voice != odd]
    for left, new in changes:
        if new.score is not None and new.voice != left:
            seams.append(Seam(new.paragraphs, members[left], thresholds.verdict(new.score)))
    seams.sort(key=lambda seam: seam.passage.start)
    return Segmentation(seams, voices.tolist(), model.calibration.probabilities(change).tolist())


def _opens_oddly(paragraphs: Encoded, found: list[Stretch], members: Members) -> bool:
    if len(found) < 2:
        return False
    opening, following = (paragraphs[members[stretch.voice]].tokens for stretch in found[:2])
    return opening < min(_LARGEST_OPENING * paragraphs.tokens, following)


def _in_opening_voice(
    scorer: Scorer, paragraphs: Encoded, found: list[Stretch], usual: list[int], thresholds: Thresholds
) -> Iterator[Seam]:
    """An odd opening's voice may come back, as a greeting's does in a sign-off. The search weighed those passages
    together, so the longest takes its score, and each of the others must differ enough by itself."""
    opening, following = found[:2]
    assert following.score is not None
    passages = [stretch.paragraphs for stretch in found if stretch.voice == opening.voice]
    longest = max(passages, key=lambda passage: paragraphs.sizes[passage].sum())
    for passage in passages:
        if passage == longest:
            yield Seam(passage, usual, thresholds.verdict(following.score))
        elif paragraphs.sizes[passage].sum() >= FEWEST_TOKENS:
            verdict = thresholds.verdict(scorer.weigh(paragraphs, passage, usual))
            if verdict.severity:
                yield Seam(passage, usual, verdict)
