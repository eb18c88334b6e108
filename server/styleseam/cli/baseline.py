"""The file of findings that a project has accepted for now."""

import json
import os
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from styleseam.cli.console import Refusal
from styleseam.cli.files import replacing
from styleseam.cli.records import FileReport, Record
from styleseam.cli.source import Source, around
from styleseam.rules.findings import Finding, Result

VERSION = 1
_LIKENESS = 0.6
"""The share of its opening words that a paragraph must keep to count as the same one."""


class Entry(NamedTuple):
    """A style change is known by its opening words, and a convention by its name and its number of minority forms."""

    rule: str
    opening: str = ""
    convention: str = ""
    forms: int = 0


class Baseline:
    def __init__(self, path: Path, missing_ok: bool = False) -> None:
        self.path = path
        self._folder = os.path.realpath(path.parent)
        self._files = _load(path, missing_ok)

    def entries(self, document: Path) -> Sequence[Entry]:
        return self._files.get(self._key(document), ())

    def rewrite(self, reports: Iterable[FileReport]) -> None:
        """Saves the reports' findings. A file that exists but was not read in this run keeps its entries."""
        files = {key: entries for key, entries in self._files.items() if os.path.lexists(Path(self._folder, key))}
        for report in reports:
            if report.outcome.status != "error":
                files[self._key(report.outcome.path)] = [_entry(record) for record in report.records]
        listed = {
            key: [{field: value for field, value in entry._asdict().items() if value} for entry in sorted(entries)]
            for key, entries in sorted(files.items())
            if entries
        }
        content = json.dumps({"version": VERSION, "files": listed}, indent=2, ensure_ascii=False) + "\n"
        try:
            with replacing(self.path) as stream:
                stream.write(content.encode(errors="backslashreplace"))
        except OSError as error:
            raise Refusal(f"{self.path}: cannot be written: {error.strerror}") from error

    def _key(self, document: Path) -> str:
        """The path from the baseline's folder, so that it holds in any checkout and from any working folder."""
        place = Path(os.path.realpath(document.parent), document.name)
        return Path(os.path.relpath(place, self._folder)).as_posix()


def unknown(result: Result, source: Source, entries: Sequence[Entry]) -> list[Finding]:
    """The findings that no entry stands for. An entry stands for one finding at most."""
    allowed = {entry.convention: entry.forms for entry in entries if entry.convention}
    openings = [entry.opening for entry in entries if entry.opening]
    changes = [finding for finding in result.findings if not finding.convention]
    changes = [finding for finding in changes if not _take(openings, source.opening(finding.span))]
    # A small edit can move an uncertain seam by one paragraph, which does not make it new.
    new = {
        finding.span
        for finding in changes
        if not any(_take(openings, source.opening(span)) for span in around(result.segments, finding.span) if span)
    }
    return [
        finding
        for finding in result.findings
        if (
            1 + len(finding.related) > allowed.get(finding.convention, 0) if finding.convention else finding.span in new
        )
    ]


def _take(openings: list[str], opening: str) -> bool:
    """Removes the known opening that is most like this one, if any is alike enough."""
    if opening not in openings:
        matcher = SequenceMatcher(b=opening.split())

        def likeness(known: str) -> float:
            matcher.set_seq1(known.split())
            return matcher.ratio() if matcher.quick_ratio() >= _LIKENESS else 0

        best, opening = max(((likeness(known), known) for known in openings), default=(0, ""))
        if best < _LIKENESS:
            return False
    openings.remove(opening)
    return True


def _entry(record: Record) -> Entry:
    if record.convention:
        return Entry(record.rule, convention=record.convention, forms=1 + len(record.related))
    return Entry(record.rule, record.opening)


def _load(path: Path, missing_ok: bool) -> dict[str, list[Entry]]:
    try:
        if missing_ok and not (path.is_file() and path.stat().st_size):
            return {}
        content = json.loads(path.read_bytes())
        if content["version"] != VERSION:
            raise Refusal(
                f"{path}: version is {content['version']!r}, but this release reads {VERSION}; upgrade styleseam"
            )
        files = {key: [Entry(**fields) for fields in entries] for key, entries in content["files"].items()}
        if any(list(map(type, entry)) != [str, str, str, int] for entries in files.values() for entry in entries):
            raise TypeError
        return files
    except FileNotFoundError as error:
        raise Refusal(f"{path}: no such baseline; make it with `styleseam check --write-baseline {path}`") from error
    except OSError as error:
        raise Refusal(f"{path}: cannot be opened: {error.strerror}") from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        where = f" ({error})" if isinstance(error, json.JSONDecodeError) else ""
        raise Refusal(f"{path}: not a styleseam baseline{where}; mend it, or delete it and write a new one") from error
