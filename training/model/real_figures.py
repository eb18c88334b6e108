"""The figures on model-labelled real text. Each page is scored by a judge that was fitted without its repository."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from styleseam.engine import Engine
from styleseam.rules import style_change
from styleseam.rules.comparison import Comparison
from styleseam.rules.context import Context
from styleseam.rules.settings import Settings
from styleseam.voice.model import Model
from styleseam.voice.rater import JOB_COLUMNS, SCALE_COLUMNS
from styleseam.voice.scales import HIGHEST
from styleseam.voice.sensitivity import Sensitivity
from training import houses
from training.judge.cases import fold_of
from training.markdown import table
from training.model.shares import share
from training.real_pages import Flag, Outcomes, RealPage, contribution_outcomes, joined, page_outcomes
from training.scales.ratings import agreement, read_ratings


def real_pages(engines: Sequence[Engine], pages: Sequence[RealPage], sensitivity: Sensitivity) -> str:
    scored = ((page.source, _page(engines[fold_of(page.source)], page, Settings(sensitivity))) for page in pages)
    return _by_source(f"Real pages, at `{sensitivity}`", scored)


def _page(engine: Engine, labelled: RealPage, settings: Settings) -> Outcomes:
    page = engine.page(labelled.file)
    parts = [page_outcomes(labelled, _flags(style_change.changes(page, Context(settings))))]
    for run in labelled.contributions:
        earlier = engine.page(labelled.without(run))
        known = {_opening(found) for found in style_change.changes(earlier, Context(settings))}
        changes = style_change.changes(page, Context(settings, earlier=earlier))
        new = [found for found in changes if _opening(found) not in known or set(run) & set(found.passage.indices)]
        parts.append(contribution_outcomes(labelled, run, _flags(new)))
    return joined(parts)


def _opening(found: Comparison) -> str:
    return found.passage.paragraphs[0].text


def _flags(changes: Iterable[Comparison]) -> list[Flag]:
    return [
        Flag(range(found.passage.indices[0], found.passage.indices[-1] + 1), found.verdict.severity == "warning")
        for found in changes
    ]


def projects(title: str, models: Sequence[Model], trials: Sequence[houses.Trial]) -> Iterator[str]:
    """`models` has the model for each fold."""

    def scored(trial: houses.Trial) -> tuple[str, Outcomes]:
        judge = models[fold_of(trial.source)].house
        verdict = judge.verdict(trial.page, judge.voice(trial.house), "normal")
        return trial.source, house_outcomes(trial, verdict.severity)

    for kind in dict.fromkeys(trial.kind for trial in trials):
        yield _by_source(f"{title}: {kind}", (scored(trial) for trial in trials if trial.kind == kind))


def house_outcomes(trial: houses.Trial, severity: str | None) -> Outcomes:
    outcomes: Outcomes = {}
    if trial.truth == 1:
        outcomes = {"house_found": [bool(severity)], "found as a warning": [severity == "warning"]}
    elif not (trial.truth or trial.meant):
        outcomes = {"house_flagged": [bool(severity)], "house_warned": [severity == "warning"]}
    if severity and trial.kind in (houses.LABELLED, houses.FEW_PAGES):
        outcomes["house_precision"] = [trial.truth > 0]
    return outcomes


def scales(model: Model, data: Path) -> str:
    ratings = read_ratings(data, "dev")
    means = np.array([model.encoder.encode_texts(rating.paragraphs).means() for rating in ratings])
    correlations = agreement(ratings, means[:, SCALE_COLUMNS].clip(0, HIGHEST))
    right_jobs = float(np.mean(means[:, JOB_COLUMNS].argmax(1) == [rating.job for rating in ratings]))
    return table([*correlations, "job right"], [[*correlations.values(), right_jobs]], digits=2)


def _by_source(title: str, scored: Iterable[tuple[str, Outcomes]]) -> str:
    groups = defaultdict(list)
    for source, outcomes in scored:
        groups[source].append(outcomes)
    by_source = [joined(group) for group in groups.values()]
    figures = sorted({figure for outcomes in by_source for figure in outcomes})
    rows = [(figure, share(*(outcomes.get(figure, []) for outcomes in by_source))) for figure in figures]
    return table([title, "Share"], rows)
