"""The paper's network on the seam benchmark, beside the shipped model."""

from itertools import pairwise
from math import nan
from statistics import fmean

import numpy as np

from styleseam.engine import Engine
from training import corpus
from training.markdown import table
from training.model import evaluate
from training.papers import breaks, pairs, roundtrip
from training.papers.breaks import Floats, Labelled
from training.papers.folders import Folders
from training.real_pages import Flag
from training.seams.material import grouped
from training.seams.rewrites import SAME

_CLEAN_FLAGGED = 0.05
_RUN = 4
"""Paragraphs by one author in a splice, about as many as a posting to the RISKS Digest has."""


def run(folders: Folders) -> str:
    """Score the paper's network on the seam benchmark, beside the shipped model."""
    cases = evaluate.benchmark_cases(folders.data)
    test = [Labelled(case.paragraphs, [0] * (len(case.paragraphs) - 1)) for case in cases]
    found: dict[str, list[list[Flag]]] = {}
    for name, split in {"Usenet": breaks.load(folders, "usenet"), "our corpus": _own_corpus(folders)}.items():
        held, outputs = pairs.papers_network(split._replace(test=test), folders.cache)
        by_case = np.split(outputs, np.cumsum([len(document.changes) for document in test])[:-1])
        peaks = [own.max() for case, own in zip(cases, by_case, strict=True) if case.kind == "clean"]
        thresholds = {
            "best F": breaks.best_threshold(breaks.labels(split.held), held),
            "5% of clean": float(np.quantile(peaks, 1 - _CLEAN_FLAGGED)),
        }
        found |= {f"Paper's, on {name}, {aim}": [_flags(own, at) for own in by_case] for aim, at in thresholds.items()}
    found["styleseam"] = evaluate.findings(Engine().model, cases)
    columns = [evaluate.outcomes(cases, seams) for seams in found.values()]
    figures = [figure for figure in columns[-1] if "warned" not in figure]
    rows = [[figure, *(fmean(column[figure] or [nan]) for column in columns)] for figure in figures]
    return table(["Figure", *found], rows, digits=2)


def _flags(outputs: Floats, threshold: float) -> list[Flag]:
    return [Flag(range(at + 1, at + 2)) for at in np.flatnonzero(outputs > threshold)]


def _own_corpus(folders: Folders) -> breaks.Split:
    """What the shipped model learns from, as pairs: rewrites in their places, and runs by colleagues end to end."""
    documents = [
        _spliced([(SAME, r["before"][-1:]), (r["voice"], r["rewritten"]), (SAME, r["after"][:1])])
        for r in corpus.read_records(folders.data / "rewrites-train.jsonl.xz")
    ]
    for colleagues in grouped(roundtrip.corpus_sample(folders), lambda document: document.source).values():
        middles = [(d.author, d.paragraphs[len(d.paragraphs) // 2 :][:_RUN]) for d in colleagues]
        documents.append(_spliced(middles))
    return breaks.divide([document for document in documents if document.changes], [])


def _spliced(runs: list[tuple[str, list[str]]]) -> Labelled:
    voices = [voice for voice, paragraphs in runs for _ in paragraphs]
    changes = [int(one != other) for one, other in pairwise(voices)]
    return Labelled([paragraph for _, paragraphs in runs for paragraph in paragraphs], changes)
