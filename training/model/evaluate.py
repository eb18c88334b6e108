"""Scores findings on cases whose seams are known."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from styleseam.voice.encoded import Encoded
from styleseam.voice.model import Model
from styleseam.voice.seams import segment
from styleseam.voice.sensitivity import Sensitivity
from training.corpus import prose, read_records
from training.real_pages import Flag, Outcomes, change_of
from training.seams.cases import Case


def benchmark_cases(data: Path, name: str = "seams-dev") -> list[Case]:
    """The cases of a seam benchmark that have one seam or none."""
    return [
        Case(
            record["kind"],
            [" ".join(prose(paragraph)) or paragraph for paragraph in record["paragraphs"]],
            ((seams[0], sum(seams[1:])),) if (seams := record["seams"]) else (),
        )
        for record in read_records(data / f"{name}.jsonl.xz")
        if record["kind"] != "natural"
    ]


def flags(model: Model, paragraphs: Encoded, sensitivity: Sensitivity = "normal") -> list[Flag]:
    seams = segment(model, paragraphs, sensitivity).seams
    return [Flag(seam.passage, seam.verdict.severity == "warning") for seam in seams]


def findings(model: Model, cases: Sequence[Case], sensitivity: Sensitivity = "normal") -> list[list[Flag]]:
    return [flags(model, model.encoder.encode_texts(case.paragraphs), sensitivity) for case in cases]


def outcomes(cases: Sequence[Case], found: Sequence[Sequence[Flag]]) -> Outcomes:
    """A seam is found by a flag within one paragraph of its start.

    A flag at its return is right too, but finds nothing. Each edge of a passage makes at most one flag right.
    """
    results = defaultdict(list)
    for case, flagged in zip(cases, found, strict=True):
        at_starts = _matched(flagged, [start for start, _ in case.seams])
        rest = [flag for flag in flagged if flag not in at_starts]
        at_returns = _matched(rest, [end for _, end in case.seams if end])
        counted = at_starts if case.seams else flagged
        results[f"{case.kind} {'found' if case.seams else 'flagged'}"].append(bool(counted))
        if case.kind in ("clean", "voice", "voice-sentences"):
            results[f"{case.kind} warned"].append(any(flag.warning for flag in counted))
        if case.seams:
            results["precision"] += [flag in at_starts or flag in at_returns for flag in flagged]
    return dict(sorted(results.items()))


def _matched(flagged: Sequence[Flag], edges: list[int]) -> list[Flag]:
    matched: list[Flag] = []
    for edge in edges:
        near = [flag for flag in flagged if abs(change_of(flag.passage) - edge) <= 1 and flag not in matched]
        matched += near[:1]
    return matched
