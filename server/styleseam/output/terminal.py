"""The `text` and `concise` formats, and the summary of a run."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import get_args

import click

from styleseam.output.console import bold, dim, highlight, label, plural, printable
from styleseam.output.records import ExcerptLine, FileReport, PlacedAdvice, Record
from styleseam.project.discovery import Found
from styleseam.project.files import Outcome
from styleseam.rules.findings import Severity

_MOST_SLIPS = 6
_MOST_LISTED = 10
"""Of the files that were skipped for one kind of reason, unless the user asks for them all."""


def show_findings(reports: Iterable[FileReport], concise: bool, err: bool) -> None:
    for report in reports:
        for record in report.records:
            lines = [heading(report.outcome.name, record), *([] if concise else _details(record))]
            click.echo("\n".join(lines), err=err)


def heading(name: str, record: Record) -> str:
    place = f"{bold(record.place.path or name)}:{record.place.address}:{record.place.column}"
    return f"{place}: {label(record.severity, record.rule)}: {printable(record.message + record.quoted_opening)}"


def _details(record: Record) -> Iterator[str]:
    last_shown = record.excerpt[-1].number
    margin = " " * (len(str(last_shown)) + 2)
    for line in record.excerpt:
        yield f"{dim(f'{line.number:>{len(margin)}} |')} {marked(line)}"
    if record.passage.end_line > last_shown or record.passage.ends_elsewhere:
        yield dim(f"{margin} | … to {record.passage.end_label}")
    for topic, text in _advice(record.advice) if record.advice else ():
        yield f"{margin} {dim('=')} {bold(topic)}: {text}"
    yield ""


def _advice(advice: PlacedAdvice) -> Iterator[tuple[str, str]]:
    yield "distance", advice.distance_and_scales
    if advice.steps:
        yield "to do", advice.steps
    for sentence in advice.sentences:
        yield f"edit {sentence.place.label}", marked(sentence.quoted)
    if advice.slips:
        labels = list(dict.fromkeys(place.label for place in advice.slips))
        yield "likely slips", printable("; ".join(labels[:_MOST_SLIPS]) + "; …" * (len(labels) > _MOST_SLIPS))
    yield from (("habit", printable(habit)) for habit in advice.habits)
    if advice.typical:
        yield "aim for the voice of", printable(f"{advice.typical.path}:{advice.typical.address}")


def marked(line: ExcerptLine, mark: Callable[[str], str] = highlight) -> str:
    parts: list[str] = []
    done = 0
    for start, end in line.marks:
        parts += printable(line.text[done:start]), mark(line.text[start:end])
        done = end
    return "".join(parts) + printable(line.text[done:])


def show_summary(
    reports: Sequence[FileReport], remarks: Sequence[str], verbose: bool, err: bool, offer_fix: bool
) -> None:
    outcomes = [report.outcome for report in reports]
    show_skipped(outcomes, verbose, err)
    records = [record for report in reports for record in report.records]
    click.echo(bold(f"{', '.join([count_files(outcomes), *remarks])}: {count_findings(reports)}."), err=err)
    if offer_fix and (fixable := sum(record.fixable for record in records)):
        click.echo(f"Safe edits exist for {plural(fixable, 'finding')}: --diff shows them, --fix makes them.", err=err)
    if offer_fix and (suggested := sum(record.has_suggestion for record in records)):
        click.echo(f"Suggestions exist for {plural(suggested, 'finding')}: --diff --unsafe-fixes shows them.", err=err)


def count_findings(reports: Sequence[FileReport]) -> str:
    severities = Counter(record.severity for report in reports for record in report.records)
    found = ", ".join(
        f"{count:,} info" if severity == "info" else plural(count, severity)
        for severity in get_args(Severity)
        if (count := severities[severity])
    )
    hidden = sum(report.in_baseline for report in reports)
    return (found or "no findings") + f" ({hidden:,} in the baseline)" * bool(hidden)


def show_git_failure(found: Found) -> None:
    if found.git_failure:
        click.echo(dim(f"tracked pages that a .gitignore matches were not checked: {found.git_failure}"), err=True)


def show_passed_over(found: Found, verbose: bool, err: bool) -> None:
    if found.passed_over:
        kinds = ", ".join(sorted({path.suffix.lower() for path in found.passed_over}))
        count = plural(len(found.passed_over), "file")
        click.echo(dim(f"passed over {count} in formats that styleseam does not read: {kinds}"), err=err)
        for path in sorted(found.passed_over) if verbose else ():
            click.echo(dim(f"  {path.as_posix()}"), err=err)


def count_files(outcomes: Iterable[Outcome]) -> str:
    statuses = Counter(outcome.status for outcome in outcomes)
    failed = f", failed on {statuses['error']:,}" * bool(statuses["error"])
    return f"Checked {plural(statuses['checked'], 'file')}, skipped {statuses['skipped']:,}{failed}"


def show_skipped(outcomes: Iterable[Outcome], verbose: bool, err: bool) -> None:
    by_kind: dict[str, list[Outcome]] = {}
    for outcome in outcomes:
        if outcome.status == "skipped" and outcome.reason:
            by_kind.setdefault(outcome.reason.partition(":")[0], []).append(outcome)
    for kind, skipped in by_kind.items():
        listed = skipped if verbose else skipped[:_MOST_LISTED]
        for outcome in listed:
            click.echo(dim(f"skipped {outcome.name}: {outcome.reason}"), err=err)
        if rest := len(skipped) - len(listed):
            click.echo(dim(f"skipped {rest:,} more: {kind} (--verbose lists them)"), err=err)
