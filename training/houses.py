"""Fits and calibrates the judge of whole pages, on labelled projects and on the corpus with pages planted in it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from styleseam.prose.tokens import count_words
from styleseam.voice.encoder import Encoder
from styleseam.voice.house import FEWEST_PAGES, FEWEST_WORDS, HouseJudge, Profile
from styleseam.voice.scales import JOBS, SCALES
from training.corpus import Document
from training.judge.cases import FOLDS, fold_of
from training.projects import Projects, given_projects
from training.seams.cases import Text, halves, opening
from training.seams.material import Material, grouped
from training.thresholds import thresholds

LABELLED, FEW_PAGES, ONE_AUTHOR, COLLECTION, PLANTED = "labelled", "few pages", "one author", "collection", "planted"
_WEIGHTS = {LABELLED: 1.0, FEW_PAGES: 0.2, ONE_AUTHOR: 0.1, COLLECTION: 0.03, PLANTED: 0.05}
_PLANTED_VOICES = ("chatty", "marketing", "legalistic", "rambling", "press-release", "old-fashioned", "second-language")
_PAGES_IN_COLLECTION = 40
_WORDS_IN_PAGE = 1200
_FAINT_TRUTH = 0.35
_SIMPLICITY = 1.0
_STRICTNESS = 1.35
"""The threshold is set on eleven labelled projects, and the rate differs much from one project to the next."""


@dataclass(frozen=True)
class Trial:
    """One page against one house."""

    kind: str
    source: str
    page: Profile
    house: list[Profile]
    truth: float
    """1 where it clearly departs, 0 where it belongs or is meant to differ, and between for a faint departure."""
    meant: bool = False


def profile(encoder: Encoder, text: Text) -> Profile | None:
    words = sum(map(count_words, text))
    return encoder.encode_texts(text).profile(words) if words >= FEWEST_WORDS else None


def trials(encoder: Encoder, data: Path, material: Material) -> list[Trial]:
    chance = random.Random(0)
    found = list(labelled_trials(encoder, given_projects(data), chance))
    guests = [profile(encoder, text) for text in _guests(material)]
    for source, documents in grouped(material.documents, lambda document: document.source).items():
        pages = _profiles(encoder, chance.sample(documents, min(len(documents), _PAGES_IN_COLLECTION)))
        if len(pages) >= FEWEST_PAGES:
            found += [Trial(COLLECTION, source, page, others, 0) for page, others in _each_against_the_rest(pages)]
            planted = filter(None, chance.sample(guests, min(len(guests), 4)))
            found += [Trial(PLANTED, source, guest, pages, 1) for guest in planted]
    prolific = [own for own in grouped(material.documents, lambda d: d.source + d.author).values() if len(own) >= 4]
    for own in chance.sample(prolific, min(len(prolific), 150)):
        pages = _profiles(encoder, own[:8])
        if len(pages) >= FEWEST_PAGES:
            found += [Trial(ONE_AUTHOR, own[0].source, page, rest, 0) for page, rest in _each_against_the_rest(pages)]
    return found


def _profiles(encoder: Encoder, documents: Sequence[Document]) -> list[Profile]:
    return [page for each in documents if (page := profile(encoder, opening(each.paragraphs, _WORDS_IN_PAGE)))]


def _each_against_the_rest(pages: list[Profile]) -> Iterator[tuple[Profile, list[Profile]]]:
    return ((page, pages[:index] + pages[index + 1 :]) for index, page in enumerate(pages))


def _guests(material: Material) -> Iterator[Text]:
    """Pages wholly in a voice that no project's manual has, each made of two rewritten passages."""
    for voice in _PLANTED_VOICES:
        passages = [rewrite.rewritten for rewrite in material.passages if rewrite.voice == voice]
        yield from (first + second for first, second in zip(passages[::2], passages[1::2], strict=False))


def labelled_trials(encoder: Encoder, projects: Projects, chance: random.Random) -> Iterator[Trial]:
    """Each page against the rest of its project, and against a few pages of it."""
    for project, pages in projects.items():
        labelled = [(page, departs) for text, departs in pages if (page := profile(encoder, text))]
        if len(labelled) < FEWEST_PAGES:
            continue
        pairs = _each_against_the_rest([page for page, _ in labelled])
        for (page, others), (_, departs) in zip(pairs, labelled, strict=True):
            meant = bool(departs and departs["meant"])
            truth = 0 if meant or not departs else 1 if departs["strength"] >= 2 else _FAINT_TRUTH
            yield Trial(LABELLED, project, page, others, truth, meant)
            few = chance.sample(others, min(len(others), chance.randint(FEWEST_PAGES - 1, 7)))
            yield Trial(FEW_PAGES, project, page, few, truth, meant)


def fit_house_judges(encoder: Encoder, material: Material, found: Sequence[Trial]) -> list[HouseJudge]:
    """For each fold, a judge that was fitted without it, and last the one that was fitted on all."""
    bare = HouseJudge(_usual_spreads(found), _noises(encoder, material.documents), [], {})
    evidence = np.array([bare.evidence(trial.page, bare.voice(trial.house)) for trial in found])
    folds = np.array([fold_of(trial.source) for trial in found])
    truths = np.array([trial.truth for trial in found])
    weights = np.array([_WEIGHTS[trial.kind] for trial in found])
    fitted = [_fit(evidence[folds != fold], truths[folds != fold], weights[folds != fold]) for fold in range(FOLDS + 1)]

    scores = (evidence * np.array(fitted)[folds]).sum(1)
    belonging = [
        [score for score, t in zip(scores.tolist(), found, strict=True) if t.kind == kind and not (t.truth or t.meant)]
        for kind in (LABELLED, FEW_PAGES, ONE_AUTHOR)
    ]
    levels = thresholds(belonging if any(belonging) else [scores[truths == 0].tolist()], _STRICTNESS)
    return [replace(bare, weights=each, thresholds=levels) for each in fitted]


def _fit(evidence: np.ndarray, truths: np.ndarray, weights: np.ndarray) -> list[float]:
    """A logistic model in which lying farther out on a scale never lowers the score, nor another job raises it."""
    inputs = np.column_stack([evidence, np.ones(len(evidence))])
    penalised = np.append(np.ones(evidence.shape[1]), 0)

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        odds = inputs @ values
        misfit = -(weights * (truths * log_expit(odds) + (1 - truths) * log_expit(-odds))).sum()
        gradient = inputs.T @ (weights * (expit(odds) - truths)) + 2 * _SIMPLICITY * penalised * values
        return misfit + _SIMPLICITY * (penalised * values**2).sum(), gradient

    bounds = [(0.1, None)] * (2 * len(SCALES)) + [(None, 0)] * len(JOBS) + [(None, None)]
    values = minimize(loss, np.zeros(inputs.shape[1]), jac=True, bounds=bounds).x
    return [round(value, 4) for value in values[:-1].tolist()]


def _usual_spreads(found: Sequence[Trial]) -> list[float]:
    houses = {trial.source: trial.house for trial in found if trial.kind == COLLECTION}
    spreads = [np.std([page.scales for page in house], axis=0) for house in houses.values()]
    return [round(spread, 3) for spread in np.maximum(np.median(spreads, axis=0), 0.05).tolist()]


def _noises(encoder: Encoder, documents: Sequence[Document]) -> list[float]:
    """From how far the two halves of a page lie from each other."""
    squares = []
    for document in documents[:: 1 + len(documents) // 400]:
        first, second = (profile(encoder, half) for half in halves(opening(document.paragraphs, _WORDS_IN_PAGE)))
        if first and second:
            squares.append(np.subtract(first.scales, second.scales) ** 2 / (100 / first.words + 100 / second.words))
    return [round(noise, 3) for noise in np.sqrt(np.mean(squares, axis=0)).tolist()]
