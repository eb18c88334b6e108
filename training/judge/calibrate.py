"""Sets the thresholds and the probabilities, from judges that never saw the repositories that they score."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.isotonic import IsotonicRegression

from styleseam.voice.calibration import Calibration
from styleseam.voice.encoder import Encoder
from styleseam.voice.scorer import NAMED, Scorer
from styleseam.voice.search import find_cuts, weigh_breaks
from training.judge.cases import ONE_AUTHOR_KINDS, MadePage, fold_of
from training.real_pages import RealPage
from training.seams.cases import words
from training.thresholds import thresholds

_PROMISED_WORDS = 3000
"""The rates are promised for pages up to this long."""
_NAMED_STRICTNESS = 1.25
"""The ordinary search runs on a changed page too, and adds about one false alarm in a hundred."""
_SEAMED_SHARE = 0.2
"""The probabilities are those for a collection in which this share of the documents has a seam."""
_PAGES_FOR_PROBABILITIES = 1500

Numbers = NDArray[np.float64]


def calibrate(
    encoder: Encoder, scorers: Sequence[Scorer], real: Sequence[RealPage], made: Sequence[MadePage]
) -> Calibration:
    """`scorers` has, for each fold, the judge that was trained without it."""
    quiet_pages: list[float] = []
    quiet_contributions: list[float] = []
    for page in real:
        scorer, encoded = scorers[fold_of(page.source)], encoder.encode(page.paragraphs)
        if not page.clear:
            quiet_pages.append(weigh_breaks(scorer, encoded).strongest)
        in_voice = [run for run in page.contributions if page.should_be_found(run) is False]
        quiet_contributions += [scorer.weigh(encoded, run, verdict=NAMED) for run in in_voice]

    one_voice: dict[str, list[float]] = {kind: [] for kind in ONE_AUTHOR_KINDS}
    own_passages: list[float] = []
    for each in made:
        if each.case.kind in one_voice and words(each.case.paragraphs) <= _PROMISED_WORDS:
            scorer, encoded = scorers[fold_of(each.source)], each.encode(encoder)
            one_voice[each.case.kind].append(weigh_breaks(scorer, encoded).strongest)
            # The one-author pages also stand for new text by the page's own writer, from a paragraph upward.
            start = len(encoded) // 2
            run = range(start, min(start + 1 + len(own_passages) % 5, len(encoded)))
            own_passages.append(scorer.weigh(encoded, run, verdict=NAMED))

    searched = thresholds([quiet_pages, *one_voice.values()])
    raw, changed, weights = break_outcomes(encoder, scorers, made, searched["normal"].info)
    knots = np.concatenate([[0], 1 / (1 + np.exp(-np.arange(-7.0, 6.0))), [1]])
    observed = IsotonicRegression(out_of_bounds="clip").fit(raw, changed, weights).predict(knots)
    named = thresholds([quiet_contributions, own_passages], _NAMED_STRICTNESS)
    return Calibration(searched, named, knots.round(5).tolist(), observed.round(5).tolist())


def break_outcomes(
    encoder: Encoder, scorers: Sequence[Scorer], made: Sequence[MadePage], threshold: float
) -> tuple[Numbers, Numbers, Numbers]:
    """For every break of some pages: the judge's probability of a change, whether there is one, and its weight."""
    usable = [page for page in made if page.case.seams or page.case.kind == "clean"]
    used = usable[:: 1 + len(usable) // _PAGES_FOR_PROBABILITIES]
    seamed = sum(bool(page.case.seams) for page in used)
    weights = {True: _SEAMED_SHARE / seamed, False: (1 - _SEAMED_SHARE) / (len(used) - seamed)}
    rows = []
    for page in used:
        _, change = find_cuts(scorers[fold_of(page.source)], page.encode(encoder), threshold)
        changed = np.isin(np.arange(len(change)), page.case.seams)
        rows.append(np.stack([change, changed, np.full(len(change), weights[bool(page.case.seams)])])[:, 1:])
    probabilities, outcomes, shares = np.hstack(rows)
    return probabilities, outcomes, shares
