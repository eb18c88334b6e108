"""The figures of the model card."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

import numpy as np
from matplotlib.figure import Figure
from scipy.stats import binomtest

from styleseam.voice.seams import Model
from styleseam.voice.search import survey
from styleseam.voice.sensitivity import Sensitivity
from training.corpus import single_author_records, whole_files, without_templates
from training.markdown import table
from training.papers.report import save
from training.seams.calibrate import Encodings, break_outcomes
from training.seams.cases import Case, Text, opening, words
from training.seams.evaluate import benchmark_cases, findings, held_aside_cases, outcomes
from training.seams.material import Material, books, stretches_of

_LENGTHS = [(100, 600), (600, 1200), (1200, 3000)]
_PLOTTED = ("voice", "voice-short", "pasted", "join", "insert")
_MANUSCRIPT_WORDS, _MANUSCRIPT_TRIALS = 100_000, 8
_FAR_PARAGRAPHS = 5


def figures(model: Model, data: Path, held: Material, plot: Path) -> Iterator[str]:
    aside, benchmark = held_aside_cases(held), benchmark_cases(data)
    for title, cases in (("Held-aside authors", aside), ("Benchmark", benchmark)):
        yield table([title, "Share"], [(k, _share(v)) for k, v in outcomes(cases, findings(model, cases)).items()])
    files = whole_files(single_author_records(data, "dev"))
    own = [d.paragraphs for d in without_templates(files)]
    novels = list(books(data / "reference" / "books-austen.jsonl.xz"))
    essays = [e for e in books(data / "reference" / "books-federalist.jsonl.xz") if " " not in e.author]
    one_voice = {
        **{f"Own prose, {a} to {b} words": [t for t in own if a <= words(t) < b] for a, b in _LENGTHS},
        "Own prose, up to 3000 words": [text for text in own if words(text) < 3000],
        "Whole files": [file.paragraphs for file in files],
        "Federalist essays": [essay.paragraphs for essay in essays],
        "Austen, 35 paragraphs": [s.paragraphs for novel in novels for s in stretches_of(novel, 35)],
    }
    yield _false_alarms(model, one_voice)
    yield _sensitivities(model, one_voice["Own prose, up to 3000 words"], benchmark)
    manuscripts = [opening(novel.paragraphs, _MANUSCRIPT_WORDS) for novel in novels]
    yield _long_texts(model, {"Documents": [text for text in own if words(text) >= 3000], "Austen": manuscripts})
    yield _manuscripts(model, manuscripts, [*own, *(essay.paragraphs for essay in essays)])
    yield _returns(model, benchmark)
    yield _flicker(model, [case for case in benchmark if case.kind in ("clean", "voice", "pasted", "join")])
    yield _reliability(model, benchmark)
    yield save(_curves(model, aside), plot)


def _share(results: Sequence[bool]) -> str:
    low, high = binomtest(sum(results), len(results)).proportion_ci(method="wilson")
    return f"{np.mean(results):.3f} ({low:.3f} to {high:.3f}) of {len(results):,}"


def _clean(texts: list[Text]) -> list[Case]:
    return [Case("clean", text) for text in texts if len(text) > 1 and words(text) >= 100]


def _false_alarms(model: Model, sets: dict[str, list[Text]]) -> str:
    results = {name: outcomes(cases, findings(model, cases)) for name, t in sets.items() for cases in [_clean(t)]}
    rows = [(name, _share(r["clean flagged"]), _share(r["clean warned"])) for name, r in results.items()]
    return table(["One voice", "Any finding", "A warning"], rows)


def _sensitivities(model: Model, own: list[Text], benchmark: list[Case]) -> str:
    cases = _clean(own) + [case for case in benchmark if case.seams]
    columns = ["clean flagged", "clean warned", "voice found", "pasted found", "join found"]
    results = {level: outcomes(cases, findings(model, cases, level)) for level in get_args(Sensitivity)}
    return table(["Sensitivity", *columns], [(k, *(np.mean(r[c]) for c in columns)) for k, r in results.items()])


def _long_texts(model: Model, sets: dict[str, list[Text]]) -> str:
    counts = {name: (sum(map(words, t)), sum(map(len, findings(model, _clean(t))))) for name, t in sets.items()}
    rows = [(name, f"{total:,}", found, 20_000 * found / total) for name, (total, found) in counts.items()]
    return table(["Long, one author", "Words", "Findings", "In 20,000 words"], rows, digits=2)


def _manuscripts(model: Model, manuscripts: list[Text], guests: list[Text]) -> str:
    chance, cases = random.Random(0), []
    for text in manuscripts * _MANUSCRIPT_TRIALS:
        at, guest = chance.randrange(1, len(text)), opening(chance.choice(guests), 250)
        cases.append(Case("manuscript", text[:at] + guest + text[at:], ((at, at + len(guest)),)))
    found = outcomes(cases, findings(model, cases))["manuscript found"]
    return f"250 words by another writer in a manuscript of {_MANUSCRIPT_WORDS:,} words, found: {_share(found)}"


def _returns(model: Model, benchmark: list[Case]) -> str:
    cases = [case for case in benchmark if case.seams and case.seams[0][1]]
    encodings, grouped = Encodings(model.network, [case.paragraphs for case in cases]), []
    for case in cases:
        found = model.segment(encodings[case.paragraphs])
        if any(abs(seam.passage.start - case.seams[0][0]) <= 1 for seam in found.seams):
            grouped.append(found.voices[0] == found.voices[-1] and len(found.seams) == 1)
    return f"Found passages that return, given as A B A with one finding: {_share(grouped)}"


def _flicker(model: Model, cases: list[Case]) -> str:
    """Cuts the last five words from one paragraph, and looks at the findings elsewhere."""
    chance = random.Random(0)
    places = [chance.randrange(len(case.paragraphs)) for case in cases]
    edited = [
        Case(case.kind, [p.rsplit(" ", 5)[0] + "." if n == at else p for n, p in enumerate(case.paragraphs)])
        for case, at in zip(cases, places, strict=True)
    ]
    changed = [
        any(abs(start - at) > _FAR_PARAGRAPHS for start in {s.passage.start for s in a} ^ {s.passage.start for s in b})
        for at, a, b in zip(places, findings(model, cases), findings(model, edited), strict=True)
    ]
    return f"Edits after which a finding over {_FAR_PARAGRAPHS} paragraphs away came, went or moved: {_share(changed)}"


def _reliability(model: Model, cases: list[Case]) -> str:
    encodings = Encodings(model.network, [case.paragraphs for case in cases])
    given, changed, weights = break_outcomes(model.network, model.calibration, encodings, cases)
    edges = [0, 0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 1]
    bins = np.digitize(given, edges[1:-1])
    rows = [
        (f"{edges[n]} to {edges[n + 1]}", (bins == n).sum(), *(_mean(x, weights, bins == n) for x in (given, changed)))
        for n in np.unique(bins)
    ]
    return table(["Probability", "Breaks", "Mean given", "Share that are changes"], rows)


def _mean(values: np.ndarray, weights: np.ndarray, chosen: np.ndarray) -> float:
    return float(np.average(values[chosen], weights=weights[chosen]))


def _curves(model: Model, cases: list[Case]) -> Figure:
    """Recall against false alarms, as every threshold moves by the same amount."""
    encodings = Encodings(model.network, [case.paragraphs for case in cases])

    def margin(case: Case) -> float:
        paragraphs = encodings[case.paragraphs]
        weighed = survey(model.network, paragraphs)
        if case.seams and abs(weighed.near.argmax() - case.seams[0][0]) > 1:
            return -np.inf
        return weighed.strongest - model.calibration.threshold("normal", "info", paragraphs.sizes.sum())

    margins = {kind: np.array([margin(c) for c in cases if c.kind == kind]) for kind in ("clean", *_PLOTTED)}
    rates = np.geomspace(0.003, 0.3, 60)
    shifts = np.quantile(margins["clean"], 1 - rates)
    figure = Figure((7, 4.2), layout="constrained")
    axes = figure.subplots()
    for kind, dashes in zip(_PLOTTED, ("-", "--", "-.", ":", (0, (5, 4))), strict=True):
        axes.plot(100 * rates, 100 * (margins[kind][:, None] > shifts).mean(0), linestyle=dashes, label=kind)
    axes.axvline(100 * (margins["clean"] > 0).mean(), color="grey", linewidth=1, label="default")
    axes.set(xscale="log", ylim=(0, 100), xlabel="One-author documents with a finding (%)", ylabel="Seams found (%)")
    axes.set_xticks([0.5, 1, 2, 5, 10, 20], ["0.5", "1", "2", "5", "10", "20"])
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right", ncols=2)
    return figure
