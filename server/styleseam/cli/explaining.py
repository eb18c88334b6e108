"""`styleseam explain`: the whole table of habits for a finding, with examples."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from os.path import lexists
from pathlib import Path

import click

from styleseam.cli import workers
from styleseam.formats.source import Source
from styleseam.output.console import (
    Refusal,
    bold,
    dim,
    highlight,
    in_colour,
    per_thousand,
    plural,
    printable,
    show_error,
)
from styleseam.output.records import record
from styleseam.output.terminal import heading, show_skipped
from styleseam.project.books import bind
from styleseam.project.discovery import find_targets
from styleseam.project.files import Outcome, Target
from styleseam.project.workspace import Workspace
from styleseam.prose.text import Span
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of

_LOCATION = re.compile(r"(.+?):((?:cell ?)?\d{1,9}(?::\d{1,9}){0,2}):?")
"""As `check` prints it: a column may follow the line, and in a notebook a cell comes before it."""
_EXAMPLES = 3
_OTHER_EXAMPLES = 2
_FORMS = 50


def run(workspace: Workspace, location: str, stdin_filename: Path | None, show_all: bool) -> int:
    match = None if lexists(location) else _LOCATION.fullmatch(location)
    path, address = (Path(match[1]), match[2]) if match else (Path(location), None)
    if path.is_dir():
        raise Refusal(f"{path} is a folder; explain takes one file, and `styleseam check {path}` lists the findings")
    (target,) = bind(workspace, find_targets(workspace.config, [path], stdin_filename))
    answer = workers.attempt(_analyse, workspace, target)
    if isinstance(answer, Outcome):
        if answer.status == "error":
            show_error(answer.name, answer.reason or "")
            return 2
        show_skipped([answer], verbose=True, err=False)
        return 0

    page, findings = answer
    source = page.source
    show_skipped([Outcome.of(target.path, page.skipped)], verbose=True, err=False)
    if not findings:
        click.echo(printable(f"{target.name}: no findings."))
        return 0
    line = source.span_at([int(number) for number in re.findall(r"\d+", address)]) if address else None
    chosen = [finding for finding in findings if address is None or (line and _covers(finding, line))]
    if not chosen:
        lines = ", ".join(source.place(finding.span).address for finding in findings)
        unit = "" if lines.startswith("cell") else "line "
        raise Refusal(f"{target.name}: no finding covers {unit}{address}; try {unit}{lines}")
    explanations = ("\n".join(_explanation(target.name, finding, page, show_all)) for finding in chosen)
    click.echo("\n\n".join(explanations))
    return 0


def _analyse(workspace: Workspace, target: Target, source: Source) -> tuple[Page, Sequence[Finding]]:
    page = workspace.engine.page(source)
    return page, workspace.engine.findings(page, workspace.context_of(target))


def _covers(finding: Finding, line: Span) -> bool:
    return any(start <= line.end and line.start <= end for start, end in (finding.passage, *finding.related))


def _explanation(name: str, finding: Finding, page: Page, show_all: bool) -> Iterator[str]:
    source = page.source
    examples = partial(_examples, source, show_all)
    yield heading(name, record(finding, page, Path(name), Context()))
    if rule_of(finding).scope == "words":
        yield ""
        yield from examples("", (finding.span, *finding.related), _FORMS)
    if finding.habits:
        passage, first = source.place(finding.passage), finding.habits[0]
        yield ""
        yield (
            f"{passage.extent.capitalize()} have {plural(first.words, 'word')}, "
            f"and are compared with {first.other_words:,} others. The strongest difference is first."
        )
        yield ""
        yield from _table(finding)
    for habit in finding.habits:
        yield ""
        yield f"{bold(habit.phrase)}: {printable(habit.detail)}"
        yield from examples("here", habit.examples, _EXAMPLES)
        yield from examples("elsewhere", habit.other_examples, _OTHER_EXAMPLES)
    if titles := [fix.title for fix in finding.fixes if source.form.editable]:
        yield ""
        yield "Suggestions, which `styleseam check --diff --unsafe-fixes` shows:"
        yield from (f"  {printable(title)}" for title in titles)


def _table(finding: Finding) -> Iterator[str]:
    """The counts are of the habit's `name`, which the phrase may turn round: more sentences are shorter ones."""
    rows = [
        (
            printable(habit.phrase),
            printable(habit.name),
            f"{habit.count:,}",
            f"{habit.other_count:,}",
            f"{per_thousand(habit.count, habit.words)} / {per_thousand(habit.other_count, habit.other_words)}",
        )
        for habit in finding.habits
    ]
    rows.insert(0, ("habit", "counted", "here", "elsewhere", "in 1,000 words"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        cells = (f"{cell:{side}{width}}" for cell, side, width in zip(row, "<<>>>", widths, strict=True))
        yield "  " + (str if number else dim)("  ".join(cells))


def _examples(source: Source, show_all: bool, where: str, spans: Sequence[Span], most: int) -> Iterator[str]:
    shown = spans if show_all else spans[:most]
    for number, span in enumerate(shown):
        line, before, example, after = source.snippet(span)
        marked = highlight(example) if in_colour() else f"[{printable(example)}]"
        yield dim(f"  {'' if number else where:<9} {line:>5} | ") + printable(before) + marked + printable(after)
    if len(spans) > len(shown):
        yield dim(f"  {'':<15} | and {len(spans) - len(shown):,} more")
