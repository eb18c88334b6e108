"""Scores a model on cases, by the product's own search."""

from collections import defaultdict
from pathlib import Path

from styleseam.voice.seams import Model, Seam
from styleseam.voice.sensitivity import Sensitivity
from training.corpus import prose, read_records
from training.seams.calibrate import Encodings
from training.seams.cases import Case, CaseMaker
from training.seams.material import Material

_FULL_LENGTH = 1500
_MOST_BATCHES = 70
_FROM_BATCHES = ("join", "insert", "join-control", "insert-control", "pasted", "pasted-reverse", "pasted-twice")


def held_aside_cases(held: Material) -> list[Case]:
    maker = CaseMaker(held, seed=2)
    cases = [Case("clean", document.paragraphs) for document in held.documents]
    cases += [Case("novel-clean", stretch.paragraphs) for stretch in held.novels]
    cases += [case for rewrite in held.passages for case in maker.in_place(rewrite, 2 * _FULL_LENGTH)]
    cases += [case for rewrite in held.whole_rewrites for case in maker.both_ways(rewrite, _FULL_LENGTH)]
    for _ in range(min(_MOST_BATCHES, 1 + len(held.documents) // 20)):
        cases += [case for case in maker.batch(_FULL_LENGTH, 0).cases if case.kind in (*_FROM_BATCHES, "brief-clean")]
    return [case for case in cases if len(case.paragraphs) > 1 and case.kind != "original"]


def benchmark_cases(data: Path) -> list[Case]:
    """The cases of the seam benchmark that have one seam or none."""
    return [
        Case(
            record["kind"],
            [" ".join(prose(paragraph)) or paragraph for paragraph in record["paragraphs"]],
            ((seams[0], sum(seams[1:])),) if (seams := record["seams"]) else (),
        )
        for record in read_records(data / "seams-dev.jsonl.xz")
        if record["kind"] != "natural"
    ]


def findings(model: Model, cases: list[Case], sensitivity: Sensitivity = "normal") -> list[list[Seam]]:
    encodings = Encodings(model.network, [case.paragraphs for case in cases])
    return [model.segment(encodings[case.paragraphs], sensitivity).seams for case in cases]


def outcomes(cases: list[Case], found: list[list[Seam]]) -> dict[str, list[bool]]:
    """By figure, whether each case counts toward it. A seam is found by a finding within one paragraph of its start."""
    results = defaultdict(list)
    for case, seams in zip(cases, found, strict=True):
        right = [s for s in seams if any(abs(s.passage.start - start) <= 1 for start, _ in case.seams)][
            : len(case.seams)
        ]
        counted = right if case.seams else seams
        results[f"{case.kind} {'found' if case.seams else 'flagged'}"].append(bool(counted))
        if case.kind in ("clean", "voice"):
            results[f"{case.kind} warned"].append(any(seam.severity == "warning" for seam in counted))
        if case.seams:
            results["precision"] += [seam in right for seam in seams]
    return dict(sorted(results.items()))
