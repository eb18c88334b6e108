"""GitLab's Code Quality report."""

import hashlib
import json
import os
from collections.abc import Sequence
from typing import Any

from styleseam.output.hosts import located, unread
from styleseam.output.records import FileReport
from styleseam.project.files import Outcome

_SEVERITIES = {"warning": "major", "info": "minor", "hint": "info"}


def write(reports: Sequence[FileReport]) -> str:
    issues = [_unread_issue(name, outcome) for name, outcome in unread(reports)]
    for name, record, fingerprint in located(reports):
        lines = {"begin": record.place.line, "end": record.place.end_line}
        issues.append(_issue(record.rule, record.message, _SEVERITIES[record.severity], fingerprint, name, lines))
    return json.dumps(issues, indent=2) + "\n"


def _unread_issue(name: str, outcome: Outcome) -> dict[str, Any]:
    severity = "critical" if outcome.status == "error" else "major"
    fingerprint = hashlib.sha256(os.fsencode(name)).hexdigest()[:32]
    return _issue("not-checked", f"Not checked: {outcome.reason}", severity, fingerprint, name, {"begin": 1})


def _issue(
    check: str, message: str, severity: str, fingerprint: str, name: str, lines: dict[str, int]
) -> dict[str, Any]:
    return {
        "type": "issue",
        "check_name": check,
        "description": message,
        "categories": ["Style"],
        "severity": severity,
        "fingerprint": fingerprint,
        "location": {"path": name, "lines": lines},
    }
