"""`styleseam report`: writes each document's part as it comes and the overview last, so that memory stays level."""

import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import BinaryIO

import click

from styleseam.cli import workers
from styleseam.formats import format_for
from styleseam.formats.source import Source
from styleseam.output import report
from styleseam.output.console import Refusal, printable, show_error
from styleseam.output.report.view import Summary
from styleseam.output.terminal import count_files
from styleseam.project.files import STDIN, Outcome, Target, replacing
from styleseam.project.workspace import Workspace


def run(workspace: Workspace, targets: Sequence[Target], output: Path, jobs: int | None) -> int:
    if format_for(output):
        raise Refusal(f"{output} is a document's name; give the report one that ends with .html")
    try:
        with nullcontext(sys.stdout.buffer) if output == STDIN else replacing(output) as stream:
            outcomes = _write(stream, workspace, targets, jobs)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refusal(f"{output}: cannot be written: {error.strerror}") from error
    failed = [outcome for outcome in outcomes if outcome.status == "error"]
    for outcome in failed:
        show_error(outcome.name, outcome.reason or "")
    if output != STDIN:
        click.echo(printable(f"{count_files(outcomes)}. Wrote {output}."))
    return 2 if failed else 0


def _write(stream: BinaryIO, workspace: Workspace, targets: Sequence[Target], jobs: int | None) -> list[Outcome]:
    stream.write(report.head([target.name for target in targets]))
    summaries = []
    for answer in workers.run(_part, workspace, targets, jobs, read_ahead=True):
        summary, html = (Summary(answer), b"") if isinstance(answer, Outcome) else answer
        stream.write(html)
        summaries.append(summary)
    summaries += [Summary(problem) for target in targets for problem in target.problems]
    stream.write(report.overview(summaries))
    return [summary.outcome for summary in summaries]


def _part(workspace: Workspace, target: Target, source: Source) -> tuple[Summary, bytes]:
    engine, context = workspace.engine, workspace.context_of(target)
    page = engine.page(source)
    outcome = Outcome.of(target.path, page.skipped)
    return report.document(outcome, page, engine.segments(page, context), engine.findings(page, context))
