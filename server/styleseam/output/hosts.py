"""What the formats for code hosts share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from styleseam.output.records import FileReport, Record
from styleseam.project import git
from styleseam.project.config import absolute
from styleseam.project.files import Outcome


def located(reports: Sequence[FileReport]) -> Iterator[tuple[str, Record, str]]:
    for report in reports:
        if report.records:
            name = repository_name(report.outcome.path)
            for record, fingerprint in zip(report.records, report.fingerprints(name), strict=True):
                yield name, _in_file(record), fingerprint


def _in_file(record: Record) -> Record:
    """A host knows only a file's own lines, so the message names a notebook's cell or a Word file's paragraph."""
    if record.place_in_file == record.place:
        return record
    message = f"{record.place._replace(path=None).label.capitalize()}{record.quoted_opening}: {record.message}"
    return replace(record, place=record.place_in_file, message=message, related=[])


def repository_name(given: Path) -> str:
    """Hosts want the path from the root of the repository, whichever folder the command ran in."""
    path = absolute(given)
    checkout = git.work_tree(path.parent)
    root = git.outermost(checkout) if checkout else Path.cwd()
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def unread(reports: Sequence[FileReport]) -> Iterator[tuple[str, Outcome]]:
    """The files whose text could not be checked."""
    for report in reports:
        if report.outcome.unread or report.outcome.status == "error":
            yield repository_name(report.outcome.path), report.outcome
