"""Sets the thresholds and the probabilities on authors that the networks never saw."""

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binom
from sklearn.isotonic import IsotonicRegression

from styleseam.voice.calibration import Calibration
from styleseam.voice.network import Encoded, Network
from styleseam.voice.search import find_cuts, survey
from training.seams.cases import Case, CaseMaker, Text
from training.seams.material import Material

RATES = {
    "low": {"info": 0.01, "warning": 0.004},
    "normal": {"info": 0.05, "warning": 0.01},
    "high": {"info": 0.15, "warning": 0.03},
}
"""The share of one-author documents that may get a finding. Whole files, with template text, may get twice that."""
_CONFIDENCE = 0.999
"""Users' documents come from other repositories than the held-aside ones, so the thresholds leave room."""
_LENGTHS = [150, 350, 650, 1400, 3600]
_BRIEF = 650
_SEAMED_SHARE = 0.2
"""The probabilities are those for a collection in which this share of the documents has a seam."""

Numbers = NDArray[np.float64]


class Encodings:
    """Encodes each paragraph once, however many cases hold it."""

    def __init__(self, network: Network, texts: list[Text]) -> None:
        distinct = list(dict.fromkeys(paragraph for text in texts for paragraph in text))
        self._numbers = {paragraph: number for number, paragraph in enumerate(distinct)}
        self._all = network.encode(distinct)

    def __getitem__(self, text: Text) -> Encoded:
        return self._all[np.array([self._numbers[paragraph] for paragraph in text])]


def calibrate(network: Network, held: Material, cases: list[Case]) -> Calibration:
    maker = CaseMaker(held, seed=1)
    own = [document.paragraphs for document in held.documents]
    solid = list(map(_long_paragraphs, own))
    brief = [[maker.window(text, maker.random.uniform(100, 550)) for text in 2 * texts] for texts in (own, solid)]
    files = [document.paragraphs for document in held.files]
    encodings = Encodings(network, [*own, *files, *(case.paragraphs for case in cases)])

    def strongest(texts: list[Text]) -> tuple[Numbers, Numbers]:
        """The length and best score of each text. A long one is judged by its start, as the rates are promised."""
        starts = [e[: np.searchsorted(e.sizes.cumsum(), _LENGTHS[-1]) + 1] for e in (encodings[t] for t in texts)]
        return np.log([e.sizes.sum() for e in starts]), np.array([survey(network, e).strongest for e in starts])

    samples = [strongest(texts) for texts in (files, own, solid, *brief)]
    trend = _trend(*np.hstack(samples[1:]))
    in_files, *in_prose = (scores - np.interp(lengths, np.log(_LENGTHS), trend) for lengths, scores in samples)

    def thresholds(rate: float) -> list[float]:
        """Every kind of text must keep to the rate. The brief cuts have a say only at their own lengths."""
        margins = [_bound(in_files, 2 * rate, len(files)), *(_bound(excess, rate, len(own)) for excess in in_prose)]
        return [
            round(float(x), 3)
            for x in trend + np.where(np.less_equal(_LENGTHS, _BRIEF), max(margins), max(margins[:3]))
        ]

    table = {name: {level: thresholds(rate) for level, rate in rates.items()} for name, rates in RATES.items()}
    bare = Calibration(_LENGTHS, table, [0, 1], [0, 1])
    raw, changed, weights = break_outcomes(network, bare, encodings, cases)
    knots = np.concatenate([[0], 1 / (1 + np.exp(-np.arange(-7.0, 6.0))), [1]])
    observed = IsotonicRegression(out_of_bounds="clip").fit(raw, changed, weights).predict(knots)
    return Calibration(_LENGTHS, table, knots.round(5).tolist(), observed.round(5).tolist())


def break_outcomes(
    network: Network, calibration: Calibration, encodings: Encodings, cases: list[Case]
) -> tuple[Numbers, Numbers, Numbers]:
    """For every break of the cases: its probability of a change, whether there is one, and its weight."""
    used = [case for case in cases if case.seams or case.kind == "clean"]
    seamed = sum(bool(case.seams) for case in used)
    weights = {True: _SEAMED_SHARE / seamed, False: (1 - _SEAMED_SHARE) / (len(used) - seamed)}
    rows = []
    for case in used:
        paragraphs = encodings[case.paragraphs]
        threshold = calibration.threshold("normal", "info", paragraphs.sizes.sum())
        change = calibration.probabilities(find_cuts(network, paragraphs, threshold)[1])
        changed = np.isin(np.arange(len(change)), case.seams)
        rows.append(np.stack([change, changed, np.full(len(change), weights[bool(case.seams)])])[:, 1:])
    probabilities, outcomes, shares = np.hstack(rows)
    return probabilities, outcomes, shares


def _long_paragraphs(text: Text) -> Text:
    """The text as a writer would have it who uses no lists and no one-line links between paragraphs."""
    kept = [paragraph for paragraph in text if paragraph.count(" ") >= 12]
    return kept if len(kept) > 1 else text


def _trend(lengths: Numbers, scores: Numbers) -> Numbers:
    """How the top of the scores moves with length: at each length, a high quantile of the texts about that long."""
    weights = (np.exp(-(((lengths - np.log(length)) / 0.5) ** 2) / 2) for length in _LENGTHS)
    return np.array([np.quantile(scores, 0.95, weights=weight, method="inverted_cdf") for weight in weights])


def _bound(scores: Numbers, rate: float, documents: int) -> float:
    """A score that at most `rate` of such texts pass, allowing for how few documents they come from."""
    return float(np.quantile(scores, 1 - binom.ppf(1 - _CONFIDENCE, documents, rate) / documents))
