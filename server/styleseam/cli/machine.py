"""The formats that programs read: our JSON, GitHub's annotations, GitLab's Code Quality report, and SARIF."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from styleseam.cli.console import printable
from styleseam.cli.discovery import repository_root
from styleseam.cli.records import SHOWN_HABITS, FileReport, Record
from styleseam.cli.source import Place
from styleseam.project.config import absolute

JSON_VERSION = 1

_GITLAB_SEVERITIES = {"warning": "major", "info": "minor", "hint": "info"}
_GITHUB_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_GITHUB_PROPERTY = _GITHUB_DATA | str.maketrans({":": "%3A", ",": "%2C"})
_SARIF_TEXT = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})
_MOST_RELATED = 50
_RULES = {
    "style-change": (
        "The writing changes voice",
        "A passage differs from the rest of its document in habits such as contractions, function words and "
        "punctuation. Edit it toward the rest, or put a `styleseam: ignore` comment before it if the change is meant.",
    ),
    "mixed-convention": (
        "The document uses two forms of one convention",
        "The document mixes two spellings, dash styles, quote styles or comma styles. `styleseam check --fix` changes "
        "the minority form where that is safe.",
    ),
}


def _json(reports: Sequence[FileReport]) -> str:
    files = [
        {**report.outcome.as_json(), "findings": [each.as_json() for each in report.records]} for report in reports
    ]
    return json.dumps({"version": JSON_VERSION, "files": files}) + "\n"


def _github(reports: Sequence[FileReport]) -> str:
    commands = [
        _command("error", report.outcome.reason or "", file=_repository_name(report), title="styleseam")
        for report in reports
        if report.outcome.status == "error"
    ]
    for name, record, _ in _findings(reports):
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
    listed = ",".join(f"{key}={printable(str(value).translate(_GITHUB_PROPERTY))}" for key, value in properties.items())
    return f"::{level} {listed}::{message.translate(_GITHUB_DATA)}\n"


def _gitlab(reports: Sequence[FileReport]) -> str:
    issues = [
        {
            "type": "issue",
            "check_name": record.rule,
            "description": record.message,
            "categories": ["Style"],
            "severity": _GITLAB_SEVERITIES[record.severity],
            "fingerprint": fingerprint,
            "location": {"path": name, "lines": {"begin": record.place.line, "end": record.place.end_line}},
        }
        for name, record, fingerprint in _findings(reports)
    ]
    return json.dumps(issues, indent=2) + "\n"


def _sarif(reports: Sequence[FileReport]) -> str:
    from importlib.metadata import version

    rules = [
        {"id": rule, "shortDescription": {"text": short}, "fullDescription": {"text": full}, "help": {"text": full}}
        for rule, (short, full) in _RULES.items()
    ]
    notifications = [
        {
            "level": "error" if report.outcome.status == "error" else "note",
            "message": _sarif_message(report.outcome.reason),
            "locations": [_sarif_location(_repository_name(report))],
        }
        for report in reports
        if report.outcome.reason
    ]
    succeeded = all(report.outcome.status != "error" for report in reports)
    run = {
        "tool": {"driver": {"name": "styleseam", "version": version("styleseam"), "rules": rules}},
        "invocations": [{"executionSuccessful": succeeded, "toolExecutionNotifications": notifications}],
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(*finding) for finding in _findings(reports)],
    }
    schema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _sarif_result(name: str, record: Record, fingerprint: str) -> dict[str, Any]:
    return {
        "ruleId": record.rule,
        "ruleIndex": list(_RULES).index(record.rule),
        "level": "warning" if record.severity == "warning" else "note",
        "message": _sarif_message(record.message),
        "locations": [_sarif_location(name, record.place)],
        "relatedLocations": [
            {"id": number, **_sarif_location(name, place)}
            for number, place in enumerate(record.related[:_MOST_RELATED])
        ],
        "partialFingerprints": {"styleseam/v1": fingerprint},
    }


def _sarif_message(text: str) -> dict[str, str]:
    """In SARIF, square brackets make a link and braces a placeholder."""
    return {"text": text.translate(_SARIF_TEXT)}


def _sarif_location(name: str, place: Place | None = None) -> dict[str, Any]:
    uri = Path(name).as_uri() if Path(name).is_absolute() else quote(name, errors="surrogateescape")
    location: dict[str, Any] = {"artifactLocation": {"uri": uri}}
    if place:
        location["region"] = dict(zip(("startLine", "startColumn", "endLine", "endColumn"), place, strict=True))
    return {"physicalLocation": location}


def _findings(reports: Sequence[FileReport]) -> Iterator[tuple[str, Record, str]]:
    for report in reports:
        if report.records:
            name = _repository_name(report)
            for record, fingerprint in zip(report.records, report.fingerprints(name), strict=True):
                yield name, record, fingerprint


def _repository_name(report: FileReport) -> str:
    """Hosts want the path from the root of the repository, whichever folder the command ran in."""
    path = absolute(report.outcome.path)
    root = repository_root(path.parent) or Path.cwd()
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


WRITERS: dict[str, Callable[[Sequence[FileReport]], str]] = {
    "json": _json,
    "github": _github,
    "gitlab": _gitlab,
    "sarif": _sarif,
}
