"""The file of findings that a project has accepted for now."""

import json
import os
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from styleseam.project.errors import ProjectError
from styleseam.project.files import replacing
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of
from styleseam.rules.rule import Identity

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

    def rewrite(self, found: Mapping[Path, Sequence[Entry]]) -> None:
        """Saves the documents' entries. A file that exists but was not read in this run keeps its entries."""
        files = {key: entries for key, entries in self._files.items() if os.path.lexists(Path(self._folder, key))}
        files |= {self._key(document): list(entries) for document, entries in found.items()}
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
            raise ProjectError(f"{self.path}: cannot be written: {error.strerror}") from error

    def _key(self, document: Path) -> str:
        """The path from the baseline's folder, so that it holds in any checkout and from any working folder."""
        place = Path(os.path.realpath(document.parent), document.name)
        return Path(os.path.relpath(place, self._folder)).as_posix()


def unknown(findings: Sequence[Finding], page: Page, entries: Sequence[Entry]) -> list[Finding]:
    """The findings that no entry stands for. An entry stands for one finding at most."""
    allowed = {entry.convention: entry.forms for entry in entries if entry.convention}
    openings = [entry.opening for entry in entries if entry.opening]

    def known(identity: Identity) -> bool:
        return identity.size <= allowed.get(identity.name, 0) if identity.name else _take(openings, identity.opening)

    left = [(finding, list(rule_of(finding).identities(finding, page))) for finding in findings]
    left = [(finding, others) for finding, (own, *others) in left if not known(own)]
    return [finding for finding, others in left if not any(map(known, others))]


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


def entry_for(finding: Finding, page: Page) -> Entry:
    identity = next(iter(rule_of(finding).identities(finding, page)))
    return Entry(finding.rule, identity.opening, identity.name, identity.size if identity.name else 0)


def _load(path: Path, missing_ok: bool) -> dict[str, list[Entry]]:
    try:
        if missing_ok and not (path.is_file() and path.stat().st_size):
            return {}
        content = json.loads(path.read_bytes())
        if content["version"] != VERSION:
            raise ProjectError(
                f"{path}: version is {content['version']!r}, but this release reads {VERSION}; upgrade styleseam"
            )
        files = {key: [Entry(**fields) for fields in entries] for key, entries in content["files"].items()}
        if any(list(map(type, entry)) != [str, str, str, int] for entries in files.values() for entry in entries):
            raise TypeError
        return files
    except FileNotFoundError as error:
        raise ProjectError(
            f"{path}: no such baseline; make it with `styleseam check --write-baseline {path}`"
        ) from error
    except OSError as error:
        raise ProjectError(f"{path}: cannot be opened: {error.strerror}") from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        where = f" ({error})" if isinstance(error, json.JSONDecodeError) else ""
        raise ProjectError(
            f"{path}: not a styleseam baseline{where}; mend it, or delete it and write a new one"
        ) from error
