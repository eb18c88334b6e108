"""Annotations for GitHub Actions."""

from collections.abc import Sequence

from styleseam.output.console import printable
from styleseam.output.hosts import located, repository_name
from styleseam.output.records import SHOWN_HABITS, FileReport

_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _DATA | str.maketrans({":": "%3A", ",": "%2C"})


def write(reports: Sequence[FileReport]) -> str:
    commands = [
        _command("error", report.outcome.reason or "", file=repository_name(report), title="styleseam")
        for report in reports
        if report.outcome.status == "error"
    ]
    for name, record, _ in located(reports):
        place = record.place
        # GitHub takes columns only within one line, and counts the last one in.
        columns = {"col": place.column, "endColumn": place.end_column - 1} if place.line == place.end_line else {}
        habits = [f"{habit['phrase']}: {habit['detail']}" for habit in record.habits[:SHOWN_HABITS]]
        commands.append(
            _command(
                "warning" if record.severity == "warning" else "notice",
                "\n".join(map(printable, [record.message, *habits])),
                file=name,
                line=place.line,
                endLine=place.end_line,
                **columns,
                title=f"styleseam ({record.rule})",
            )
        )
    return "".join(commands)


def _command(level: str, message: str, **properties: object) -> str:
    listed = ",".join(f"{key}={printable(str(value).translate(_PROPERTY))}" for key, value in properties.items())
    return f"::{level} {listed}::{message.translate(_DATA)}\n"
