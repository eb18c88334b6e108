"""What the formats for code hosts share."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from styleseam.output.records import FileReport, Record
from styleseam.project.config import absolute
from styleseam.project.discovery import repository_root


def located(reports: Sequence[FileReport]) -> Iterator[tuple[str, Record, str]]:
    for report in reports:
        if report.records:
            name = repository_name(report)
            for record, fingerprint in zip(report.records, report.fingerprints(name), strict=True):
                yield name, record, fingerprint


def repository_name(report: FileReport) -> str:
    """Hosts want the path from the root of the repository, whichever folder the command ran in."""
    path = absolute(report.outcome.path)
    root = repository_root(path.parent) or Path.cwd()
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
