"""GitLab's Code Quality report."""

import json
from collections.abc import Sequence

from styleseam.output.hosts import located
from styleseam.output.records import FileReport

_SEVERITIES = {"warning": "major", "info": "minor", "hint": "info"}


def write(reports: Sequence[FileReport]) -> str:
    issues = [
        {
            "type": "issue",
            "check_name": record.rule,
            "description": record.message,
            "categories": ["Style"],
            "severity": _SEVERITIES[record.severity],
            "fingerprint": fingerprint,
            "location": {"path": name, "lines": {"begin": record.place.line, "end": record.place.end_line}},
        }
        for name, record, fingerprint in located(reports)
    ]
    return json.dumps(issues, indent=2) + "\n"
