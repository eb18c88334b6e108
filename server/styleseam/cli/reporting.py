"""`styleseam report`: the overview needs every document, so their parts wait in a temporary file, not in memory."""

import sys
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

import click

from styleseam.cli import workers
from styleseam.formats import format_for
from styleseam.formats.source import Source
from styleseam.output import report
from styleseam.output.console import Refusal, printable, show_error
from styleseam.output.report.document import DocumentView, HouseName, Summary
from styleseam.output.report.overview import Surveyed
from styleseam.output.terminal import count_files
from styleseam.project.files import STDIN, Outcome, Target, replacing
from styleseam.project.workspace import Workspace
from styleseam.rules.findings import Result
from styleseam.rules.survey import survey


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
    """Gives the outcome of each file, and so of each chapter of a book."""
    summaries, outcomes = [], list[Outcome]()
    with TemporaryFile() as documents:
        answers = workers.run(_part, workspace, targets, jobs, read_ahead=True)
        for target, answer in zip(targets, answers, strict=True):
            summary, html = (Summary(answer), b"") if isinstance(answer, Outcome) else answer
            documents.write(html)
            summaries.append(summary)
            outcomes += [answer] if isinstance(answer, Outcome) else _of_each_file(summary.outcome, target)
        problems = [problem for target in targets for problem in target.problems]
        summaries += map(Summary, problems)
        houses = {} if report.is_one_document(summaries) else _houses(workspace, summaries)
        documents.seek(0)
        stream.writelines(report.whole(summaries, houses, documents))
    return outcomes + problems


def _of_each_file(outcome: Outcome, target: Target) -> list[Outcome]:
    return [replace(outcome, path=path) for path in target.paths]


def _part(workspace: Workspace, target: Target, source: Source) -> tuple[Summary, bytes]:
    engine, context = workspace.engine, workspace.context_of(target)
    page = engine.page(source)
    result = Result(engine.segments(page, context), engine.findings(page, context), page.skipped)
    view = DocumentView(Outcome.of(target.path, page.skipped), page, context, result)
    return view.summary, report.part(view)


def _houses(workspace: Workspace, summaries: Sequence[Summary]) -> dict[HouseName, Surveyed]:
    houses = {}
    for name in dict.fromkeys(summary.house for summary in summaries if summary.house):
        pages = (summary.outcome.path for summary in summaries if summary.house == name)
        house, declared = workspace.house(*name), workspace.config.declared_for_all(pages)
        houses[name] = Surveyed(house, survey(house, workspace.engine.model.house), declared)
    return houses
