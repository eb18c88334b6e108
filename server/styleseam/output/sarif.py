"""SARIF 2.1.0, for code scanning."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from styleseam.formats.source import Place
from styleseam.output.hosts import located, repository_name
from styleseam.output.records import FileReport, Record
from styleseam.project.files import Outcome
from styleseam.rules.registry import RULES

_ESCAPES = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})
_MOST_RELATED = 50


def write(reports: Sequence[FileReport]) -> str:
    from importlib.metadata import version

    rules = [
        {
            "id": rule.name,
            "shortDescription": {"text": rule.summary},
            "fullDescription": {"text": rule.description},
            "help": {"text": rule.description},
        }
        for rule in RULES.values()
    ]
    notifications = [
        {
            "level": _notification_level(report.outcome),
            "message": _message(report.outcome.reason),
            "locations": [_location(repository_name(report.outcome.path))],
        }
        for report in reports
        if report.outcome.reason
    ]
    succeeded = all(report.outcome.status != "error" for report in reports)
    run = {
        "tool": {"driver": {"name": "styleseam", "version": version("styleseam"), "rules": rules}},
        "invocations": [{"executionSuccessful": succeeded, "toolExecutionNotifications": notifications}],
        "columnKind": "unicodeCodePoints",
        "results": [_result(*finding) for finding in located(reports)],
    }
    schema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _notification_level(outcome: Outcome) -> str:
    if outcome.status == "error":
        return "error"
    return "warning" if outcome.unread else "note"


def _result(name: str, record: Record, fingerprint: str) -> dict[str, Any]:
    return {
        "ruleId": record.rule,
        "ruleIndex": list(RULES).index(record.rule),
        "level": "warning" if record.severity == "warning" else "note",
        "message": _message(record.message),
        "locations": [_location(name, record.place)],
        "relatedLocations": [
            {"id": number, **_location(repository_name(Path(place.path)) if place.path else name, place)}
            for number, place in enumerate(record.related[:_MOST_RELATED])
        ],
        # GitHub reads only `primaryLocationLineHash`, which its upload step works out, and warns of any other value.
        "partialFingerprints": {"styleseam/v1": fingerprint},
    }


def _message(text: str) -> dict[str, str]:
    """In SARIF, square brackets make a link and braces a placeholder."""
    return {"text": text.translate(_ESCAPES)}


def _location(name: str, place: Place | None = None) -> dict[str, Any]:
    uri = Path(name).as_uri() if Path(name).is_absolute() else quote(name, errors="surrogateescape")
    location: dict[str, Any] = {"artifactLocation": {"uri": uri}}
    if place:
        location["region"] = {
            "startLine": place.line,
            "startColumn": place.column,
            "endLine": place.end_line,
            "endColumn": place.end_column,
        }
    return {"physicalLocation": location}
