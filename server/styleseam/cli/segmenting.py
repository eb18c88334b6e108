"""`styleseam segment`: each paragraph's voice and scales. Each file is printed as it comes, so memory stays level."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

from styleseam.cli import workers
from styleseam.formats.source import Source
from styleseam.output.console import bold, dim, printable, show_error
from styleseam.output.json import JSON_VERSION
from styleseam.project.files import Outcome, Target
from styleseam.project.workspace import Workspace
from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.rules import voices
from styleseam.voice.scales import SCALES

_SCALE_HEADINGS = " ".join(scale[:3] for scale in SCALES)


class _Segmented(NamedTuple):
    outcome: Outcome
    paragraphs: Sequence[dict[str, Any]] = ()
    scales: dict[str, float] | None = None


def run(workspace: Workspace, targets: Sequence[Target], as_json: bool, jobs: int | None) -> int:
    status = 0
    if as_json:
        click.echo(f'{{"version": {JSON_VERSION}, "files": [', nl=False)
    answers = workers.run(_segment, workspace, targets, jobs, progress=not sys.stdout.isatty())
    files = (file for answer in answers for file in ([_Segmented(answer)] if isinstance(answer, Outcome) else answer))
    for index, (outcome, paragraphs, scales) in enumerate(files):
        if outcome.status == "error":
            show_error(outcome.name, outcome.reason or "")
            status = 2
        if as_json:
            file = {**outcome.as_json(), "scales": scales, "paragraphs": paragraphs}
            click.echo(", " * bool(index) + json.dumps(file), nl=False)
        elif outcome.status != "error":
            click.echo("\n" * bool(index) + _table(outcome, paragraphs, scales))
    if as_json:
        click.echo("]}")
    return status


def _segment(workspace: Workspace, target: Target, source: Source) -> list[_Segmented]:
    """One for each file of a book."""
    page = workspace.engine.page(source)
    by_file: dict[Path, list[dict[str, Any]]] = {path: [] for path in target.paths}
    for segment in workspace.engine.segments(page, workspace.context_of(target)):
        place = source.place(segment.span)
        change = None if segment.change is None else round(segment.change, 4)
        by_file[Path(place.path or target.path)].append(
            {
                **({"cell": place.cell} if place.cell else {}),
                "line": place.line,
                "end_line": place.end_line,
                "text": segment.text,
                "change": change,
                "voice": segment.voice,
                "scales": segment.scales,
                "job": segment.job,
            }
        )
    prose: dict[Path, list[int]] = {path: [] for path in target.paths}
    for index, paragraph in enumerate(page.prose):
        prose[Path(source.place(paragraph.span).path or target.path)].append(index)
    read = [
        _Segmented(Outcome.of(path, page.skipped), paragraphs, voices.scales(page, prose[path]))
        for path, paragraphs in by_file.items()
    ]
    return read + [_Segmented(problem) for problem in target.problems]


def _table(outcome: Outcome, paragraphs: Sequence[dict[str, Any]], scales: dict[str, float] | None) -> str:
    rows = [bold(outcome.name) + dim(f" (skipped: {outcome.reason})") * bool(outcome.reason)]
    if scales:
        rows.append("  " + ", ".join(f"{scale} {value:.1f}" for scale, value in scales.items()))
    if paragraphs:
        place = "cell" if "cell" in paragraphs[0] else "line"
        rows.append(dim(f"{place:>6}  voice  change  {_SCALE_HEADINGS}  {'job':<11}  text"))
    for paragraph in paragraphs:
        change = "-" if paragraph["change"] is None else f"{paragraph['change']:.2f}"
        line = f"{paragraph['cell']}:{paragraph['line']}" if "cell" in paragraph else paragraph["line"]
        values = " ".join(f"{value:3.0f}" for value in (paragraph["scales"] or {}).values())
        rating = f"{values:<{len(_SCALE_HEADINGS)}}  {paragraph['job'] or '-':<11}"
        row = f"{line:>6}  {paragraph['voice'] or '-':>5}  {change:>6}  {rating}  {paragraph['text']}"
        rows.append(printable(_fit(row.replace(NEUTRAL_WORD, "[…]"))))
    return "\n".join(rows)


def _fit(row: str) -> str:
    """A terminal gets one line for each paragraph, and a pipe gets all the text."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else len(row)
    return row if len(row) <= width else row[: width - 1] + "…"
