"""Annotations for GitHub Actions, and the job's summary."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import get_args

from styleseam.output.console import printable
from styleseam.output.hosts import located, unread
from styleseam.output.records import FileReport, PlacedAdvice
from styleseam.output.terminal import count_files, count_findings
from styleseam.rules.findings import Severity

_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _DATA | str.maketrans({":": "%3A", ",": "%2C"})
_MARKDOWN = re.compile(r"[^\w ]|_")
_MOST_SUMMARY_BYTES = 900_000
"""GitHub drops a summary of over 1 MiB."""


def write(reports: Sequence[FileReport]) -> str:
    """GitHub shows ten annotations of each level, and logs only the message of the rest. So each message says where
    it is, and the summary lists them all."""
    _add_to_job_summary(reports)
    commands = [
        _command(
            "error" if outcome.status == "error" else "warning",
            printable(f"{name}: not checked: {outcome.reason}"),
            file=name,
            title="styleseam",
        )
        for name, outcome in unread(reports)
    ]
    for name, record, _ in located(reports):
        place = record.place
        # GitHub takes columns only within one line, and counts the last one in.
        columns = {"col": place.column, "endColumn": place.end_column - 1} if place.line == place.end_line else {}
        advice = _advice(record.advice) if record.advice else ()
        commands.append(
            _command(
                "warning" if record.severity == "warning" else "notice",
                "\n".join(map(printable, [f"{name}:{place.line}: {record.message}", *advice])),
                file=name,
                line=place.line,
                endLine=place.end_line,
                **columns,
                title=f"styleseam ({record.rule})",
            )
        )
    return "".join(commands)


def _advice(advice: PlacedAdvice) -> Iterator[str]:
    if advice.steps:
        yield advice.steps
    if advice.sentences:
        yield "Edit first: " + "; ".join(dict.fromkeys(sentence.place.label for sentence in advice.sentences))
    yield from advice.habits
    if advice.typical:
        yield f"Aim for the voice of {advice.typical.path}, {advice.typical._replace(path=None).label}"
    yield f"Distance: {advice.distance_and_scales}"


def _add_to_job_summary(reports: Sequence[FileReport]) -> None:
    if summary_file := os.environ.get("GITHUB_STEP_SUMMARY"):
        # The annotations and the exit status stand without it.
        with suppress(OSError), Path(summary_file).open("a", encoding="utf-8") as stream:
            stream.writelines(f"{line}\n" for line in _summary(reports))


def _summary(reports: Sequence[FileReport]) -> Iterator[str]:
    yield from (
        "### styleseam",
        "",
        f"{count_files(report.outcome for report in reports)}: {count_findings(reports)}.",
        "",
    )
    rows = [(name, "not checked", "", outcome.reason or "") for name, outcome in unread(reports)]
    strongest_first = sorted(located(reports), key=lambda found: get_args(Severity).index(found[1].severity))
    rows += [(f"{name}:{each.place.line}", each.severity, each.rule, each.message) for name, each, _ in strongest_first]
    if rows:
        yield from ("| Place | Severity | Rule | Message |", "| --- | --- | --- | --- |")
    room = _MOST_SUMMARY_BYTES
    for shown, row in enumerate(rows):
        line = f"| {' | '.join(map(_as_text, row))} |"
        room -= len(line.encode()) + 1
        if room < 0:
            yield from ("", f"The log has the other {len(rows) - shown:,}.")
            return
        yield line


def _as_text(words: str) -> str:
    return _MARKDOWN.sub(lambda mark: f"&#{ord(mark[0])};", printable(words))


def _command(level: str, message: str, **properties: object) -> str:
    listed = ",".join(f"{key}={printable(str(value).translate(_PROPERTY))}" for key, value in properties.items())
    return f"::{level} {listed}::{message.translate(_DATA)}\n"
