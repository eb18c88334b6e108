"""Chooses a paragraph of the other text for the writer to imitate."""

from collections.abc import Sequence

import numpy as np

from styleseam.rules.advice.diagnosis import is_a_merit
from styleseam.rules.comparison import Excerpt
from styleseam.rules.findings import Difference, Typical
from styleseam.voice.encoded import CODE, ENDS_SENTENCE, IN_LIST, Encoded
from styleseam.voice.rater import POLISH_COLUMN, SCALE_COLUMNS
from styleseam.voice.scales import SCALES
from styleseam.voice.usage import Floats

_TOKENS = 45, 130
"""Enough to hear a voice in, and little enough to read at a glance."""
_WEIGHT_OF_A_DIFFERENCE = 3.0
_POLISHED = 8.0


def choose(
    others: Sequence[Excerpt], paragraphs: Encoded, aim: Sequence[float], differences: Sequence[Difference]
) -> Typical:
    """The paragraph nearest to the scales aimed for, among those fit to be a model. `paragraphs` are the `others`."""
    costs = _distances(paragraphs, aim, differences) + _unfitness(paragraphs)
    excerpt, index = [(other, index) for other in others for index in other.indices][int(costs.argmin())]
    span = excerpt.page.prose[index].span
    return Typical(excerpt.name, span, excerpt.page.source.place(span))


def _distances(paragraphs: Encoded, aim: Sequence[float], differences: Sequence[Difference]) -> Floats:
    kept = {each.scale: each.here for each in differences if is_a_merit(each)}
    aims = [kept.get(scale, value) for scale, value in zip(SCALES, aim, strict=True)]
    gaps = paragraphs.table[:, SCALE_COLUMNS] - np.array(aims, np.float32)
    # However rough the page, nobody should imitate its slips, so the more polish the better.
    gaps[:, POLISH_COLUMN] = np.minimum(paragraphs.table[:, POLISH_COLUMN] - _POLISHED, 0)
    named = ["polish", *(difference.scale for difference in differences)]
    weights = np.array([_WEIGHT_OF_A_DIFFERENCE if scale in named else 1 for scale in SCALES], np.float32)
    distances: Floats = np.sqrt(gaps**2 @ weights)
    return distances


def _unfitness(paragraphs: Encoded) -> Floats:
    """A model is a whole paragraph of a fair length, and mostly words. Each fault counts in points of a scale."""
    table, sizes = paragraphs.table, paragraphs.sizes
    wrong_length = np.abs(np.log2(sizes / sizes.clip(*_TOKENS)))
    voiceless = paragraphs.voiceless()
    fragmentary = 1 - table[:, ENDS_SENTENCE] + table[:, IN_LIST] / 2
    return np.asarray(2 * wrong_length + 3 * voiceless + 8 * table[:, CODE] + fragmentary, np.float32)
