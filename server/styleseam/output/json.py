"""Our own JSON."""

import json
from collections.abc import Sequence

from styleseam.output.records import FileReport

JSON_VERSION = 1


def write(reports: Sequence[FileReport]) -> str:
    files = [
        {**report.outcome.as_json(), "findings": [each.as_json() for each in report.records]} for report in reports
    ]
    return json.dumps({"version": JSON_VERSION, "files": files}) + "\n"
