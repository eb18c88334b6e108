"""The figures of the model card."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

import numpy as np

from styleseam.engine import Engine
from styleseam.voice.model import Model
from styleseam.voice.seams import segment
from styleseam.voice.sensitivity import Sensitivity
from training import houses
from training.corpus import english_prose, single_author_records
from training.judge.calibrate import break_outcomes
from training.judge.cases import MadePage, fold_of
from training.markdown import table
from training.model import real_figures
from training.model.evaluate import benchmark_cases, findings, flags, outcomes
from training.model.shares import share
from training.model.stages import Build
from training.projects import own_projects
from training.real_pages import Flag, Outcomes, change_of, read_real_pages
from training.seams.cases import Case, Text, opening, words
from training.seams.material import books, stretches_of

_LENGTHS = [(100, 600), (600, 1200), (1200, 3000)]
_MANUSCRIPT_WORDS, _MANUSCRIPT_TRIALS = 100_000, 8
_FAR_PARAGRAPHS = 5


def figures(build: Build) -> Iterator[str]:
    data, model = build.data, Model(build.model())
    engines = [Engine(folder) for folder in build.fold_models()]
    folds = [engine.model for engine in engines]
    for fold in folds:
        fold.encoder = model.encoder  # They differ only in their judges.

    pages = read_real_pages(data)
    yield from (real_figures.real_pages(engines, pages, level) for level in get_args(Sensitivity))
    yield from real_figures.projects("Houses", folds, houses.trials(model.encoder, data, build.material))
    others = list(houses.labelled_trials(model.encoder, own_projects(data), random.Random(0)))
    yield from real_figures.projects("Other houses", [model] * len(folds), others)
    yield real_figures.scales(model, data)

    benchmark = benchmark_cases(data)
    for title, cases in (("Benchmark", benchmark), ("Reading levels", benchmark_cases(data, "seams-levels"))):
        yield _shares(title, outcomes(cases, findings(model, cases)))
    found = [flags(folds[fold_of(page.source)], page.encode(model.encoder)) for page in build.made]
    yield _shares("Held-aside authors", outcomes([page.case for page in build.made], found))

    yield from _one_author(model, data)
    novels = list(books(data / "reference" / "books-austen.jsonl.xz"))
    essays = [e.paragraphs for e in books(data / "reference" / "books-federalist.jsonl.xz") if " " not in e.author]
    chapters = [stretch.paragraphs for novel in novels for stretch in stretches_of(novel, 35)]
    sets = {"Federalist essays": essays, "Austen, 35 paragraphs": chapters}
    yield _false_alarms({name: findings(model, [Case("", text) for text in texts]) for name, texts in sets.items()})
    manuscripts = [opening(novel.paragraphs, _MANUSCRIPT_WORDS) for novel in novels]
    technical = [case.paragraphs for case in benchmark if case.kind == "clean"]
    yield _manuscripts(model, manuscripts, {"technical prose": technical, "a Federalist essay": essays})
    yield _returns(model, benchmark)
    yield _flicker(model, [case for case in benchmark if case.kind in ("clean", "voice", "pasted", "join")])
    yield _reliability(model, folds, build.made)


def _shares(title: str, results: Outcomes) -> str:
    return table([title, "Share"], [(figure, share(cases)) for figure, cases in results.items()])


def _one_author(model: Model, data: Path) -> Iterator[str]:
    """Whole files by the `dev` authors, with their headings and their template text."""
    lengths, polish, found = [], [], []
    for record in single_author_records(data, "dev"):
        paragraphs = english_prose(record["text"], record["format"])
        length = words([paragraph.text for paragraph in paragraphs])
        if len(paragraphs) > 1 and length >= 100:
            encoded = model.encoder.encode(paragraphs)
            lengths.append(length)
            polish.append(encoded.scales()["polish"])
            found.append(flags(model, encoded))
    sizes, rough = np.array(lengths), np.array(polish) <= np.quantile(polish, 0.2)
    short = sizes < _LENGTHS[-1][1]
    sets = {
        **{f"{low} to {high} words": (low <= sizes) & (sizes < high) for low, high in _LENGTHS},
        "All of these": short,
        "The roughest fifth": short & rough,
        "The others": short & ~rough,
    }
    yield _false_alarms({name: [found[index] for index in np.flatnonzero(chosen)] for name, chosen in sets.items()})
    in_long = sum(len(found[index]) for index in np.flatnonzero(~short))
    yield f"Findings in longer one-author files: {in_long} in {sizes[~short].sum():,} words"


def _false_alarms(sets: dict[str, list[list[Flag]]]) -> str:
    rows = [
        (name, share([bool(each) for each in found]), share([any(flag.warning for flag in each) for each in found]))
        for name, found in sets.items()
    ]
    return table(["One author", "Any finding", "A warning"], rows)


def _manuscripts(model: Model, manuscripts: list[Text], guests: dict[str, list[Text]]) -> str:
    false = sum(map(len, findings(model, [Case("novel", text) for text in manuscripts])))
    lines = [f"Findings in Austen's novels: {false} in {sum(map(words, manuscripts)):,} words"]
    for name, texts in guests.items():
        chance, cases = random.Random(0), []
        for text in manuscripts:
            for _ in range(_MANUSCRIPT_TRIALS):
                at, guest = chance.randrange(1, len(text)), opening(chance.choice(texts), 250)
                cases.append(Case("manuscript", text[:at] + guest + text[at:], ((at, at + len(guest)),)))
        found = outcomes(cases, findings(model, cases))["manuscript found"]
        lines.append(f"250 words of {name} put into one, found: {share(found)}")
    return "\n".join(lines)


def _returns(model: Model, benchmark: list[Case]) -> str:
    grouped = []
    for case in benchmark:
        if case.seams and case.seams[0][1]:
            found = segment(model, model.encoder.encode_texts(case.paragraphs))
            if any(abs(change_of(seam.passage) - case.seams[0][0]) <= 1 for seam in found.seams):
                grouped.append(found.voices[0] == found.voices[-1] and len(found.seams) == 1)
    return f"Found passages that return, given as A B A with one finding: {share(grouped)}"


def _flicker(model: Model, cases: list[Case]) -> str:
    """Cuts the last five words from one paragraph, and looks at the findings elsewhere."""
    chance, changed = random.Random(0), []
    for case in cases:
        at, edited = chance.randrange(len(case.paragraphs)), list(case.paragraphs)
        edited[at] = edited[at].rsplit(" ", 5)[0] + "."
        before, after = (
            {flag.passage.start for flag in found} for found in findings(model, [case, Case(case.kind, edited)])
        )
        changed.append(any(abs(start - at) > _FAR_PARAGRAPHS for start in before ^ after))
    return f"Edits after which a finding over {_FAR_PARAGRAPHS} paragraphs away came, went or moved: {share(changed)}"


def _reliability(model: Model, folds: Sequence[Model], made: Sequence[MadePage]) -> str:
    threshold = model.calibration.searched["normal"].info
    raw, changed, weights = break_outcomes(model.encoder, [fold.scorer for fold in folds], made, threshold)
    given = model.calibration.probabilities(raw)
    edges = [0, 0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 1]
    bins = np.digitize(given, edges[1:-1])
    rows = []
    for number in np.unique(bins):
        chosen = bins == number
        means = (float(np.average(values[chosen], weights=weights[chosen])) for values in (given, changed))
        rows.append((f"{edges[number]} to {edges[number + 1]}", chosen.sum(), *means))
    return table(["Probability", "Breaks", "Mean given", "Share that are changes"], rows)
