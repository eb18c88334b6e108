"""The file of findings that a project has accepted for now."""

import heapq
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Struct

from styleseam.formats.book import Book
from styleseam.formats.limits import TooLarge
from styleseam.formats.source import Source
from styleseam.project.errors import ProjectError
from styleseam.project.files import Unreadable, read_file, replacing
from styleseam.project.known import Entry, entry_for, match, unknown
from styleseam.prose.paragraph import Paragraph
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page

VERSION = 2
_SKETCH_SIZE = 12
_SKETCH_KEPT = 0.6
"""The share of its sketch that a page must still hold to be known under another name."""

Legacy = set[tuple[str, Entry]]
"""Entries of pages that have left their names, each with its file's name."""


class Accepted(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One page's part of a baseline."""

    findings: list[Entry]
    sketch: str = ""
    """The hashes of a few of the page's phrases, by which it is known after it is renamed."""

    def sketches(self, phrases: set[str]) -> bool:
        """Whether the page with these phrases is, but for edits, the one that this was written for."""
        sketch = self.sketch.split()
        return bool(sketch) and len(phrases.intersection(sketch)) >= _SKETCH_KEPT * len(sketch)

    def joined(self, other: "Accepted | None") -> "Accepted":
        more = [entry for entry in other.findings if entry not in self.findings] if other else []
        return Accepted([*self.findings, *more], self.sketch)


class _Version1Entry(Struct, forbid_unknown_fields=True):
    rule: str
    opening: str = ""
    convention: str = ""
    forms: int = 0


def accept(findings: Sequence[Finding], page: Page) -> Accepted:
    entries = [entry_for(finding, page) for finding in findings]
    entries.sort(key=lambda entry: (entry.rule, entry.name, entry.opening))
    # The lowest hashes are a fair sample of the phrases, and one that an edit seldom changes.
    sketch = heapq.nsmallest(_SKETCH_SIZE, _phrase_hashes(page.source, page.paragraphs)) if entries else []
    return Accepted(entries, " ".join(sketch))


class Baseline:
    def __init__(self, path: Path, missing_ok: bool = False) -> None:
        self.path = path
        self._folder = os.path.realpath(path.parent)
        pages = _load(path, missing_ok)
        self._pages = {key: page for key, page in pages.items() if os.path.lexists(Path(self._folder, key))}
        self._gone = {key: page for key, page in pages.items() if key not in self._pages}
        self._handed_on: Legacy = set()
        self._displaced: dict[str, bool] = {}

    def unknown(self, document: Path, findings: Sequence[Finding], page: Page) -> tuple[list[Finding], Legacy]:
        """The findings that the baseline does not list, under the page's name or under one that it may have had.

        With them come the entries that it takes over from those other names.
        """
        key = self._key(document)
        own = self._pages.get(key) or self._gone.get(key)
        left, taken = unknown(findings, page, own.findings if own else []), Legacy()
        for name, former in self._former_selves(key, left, page) if left else ():
            free = [entry for entry in former.findings if (name, entry) not in self._handed_on]
            left, used = match(left, page, free)
            taken.update((name, entry) for entry in used)
        return left, taken

    def _former_selves(self, key: str, findings: Sequence[Finding], page: Page) -> Iterator[tuple[str, Accepted]]:
        """The parts of the baseline that were this page's, under names that are gone or now belong to other pages."""
        phrases = _phrase_hashes(page.source, page.paragraphs)
        for name, gone in self._gone.items():
            if name != key and _was(gone, phrases, findings, page):
                yield name, gone
        if isinstance(page.source, Book):  # Its files share one sketch, which none of them holds alone.
            return
        for name in sorted({name for phrase in phrases for name in self._names_by_phrase.get(phrase, ())} - {key}):
            if self._pages[name].sketches(phrases) and self._is_displaced(name):
                yield name, self._pages[name]

    @cached_property
    def _names_by_phrase(self) -> dict[str, list[str]]:
        """The files whose sketches have each hash, so that a page need not be set against every other."""
        names: dict[str, list[str]] = {}
        for name, accepted in self._pages.items():
            for phrase in accepted.sketch.split():
                names.setdefault(phrase, []).append(name)
        return names

    def _is_displaced(self, name: str) -> bool:
        """The file is read once, however many copies of it ask."""
        if name not in self._displaced:
            self._displaced[name] = _is_another_page(Path(self._folder, name), self._pages[name])
        return self._displaced[name]

    def hand_on(self, legacy: Legacy) -> bool:
        """Keeps these entries from any later page. False, with nothing done, if an earlier page has one of them."""
        if self._handed_on & legacy:
            return False
        self._handed_on |= legacy
        return True

    def rewrite(self, checked: Mapping[Path, Accepted]) -> None:
        """Saves these pages' findings. A page that exists but was not read in this run keeps its entries."""
        pages = self._pages | {self._key(document): accepted for document, accepted in checked.items()}
        listed = {key: msgspec.to_builtins(pages[key]) for key in sorted(pages) if pages[key].findings}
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


def _phrase_hashes(source: Source, paragraphs: Sequence[Paragraph]) -> set[str]:
    """One for each three words in a row."""
    words = [word for paragraph in paragraphs for word in paragraph.text.split()] or source.text.split()
    phrases = (" ".join(words[start : start + 3]) for start in range(len(words)))
    return {f"{crc32(phrase.encode(errors='replace')):08x}" for phrase in phrases}


def _is_another_page(path: Path, accepted: Accepted) -> bool:
    """Whether a file now holds something else than the page that was accepted under its name."""
    try:
        source = read_file(path)
        return not accepted.sketches(_phrase_hashes(source, source.parse().paragraphs))
    except (Unreadable, TooLarge):
        return False


def _was(gone: Accepted, phrases: set[str], findings: Sequence[Finding], page: Page) -> bool:
    """Whether a page that no longer exists was this one. Without a sketch, only a passage's opening words can tell."""
    if gone.sketch:
        return gone.sketches(phrases)
    return len(unknown(findings, page, [entry for entry in gone.findings if entry.opening])) < len(findings)


def _load(path: Path, missing_ok: bool) -> dict[str, Accepted]:
    try:
        if missing_ok and not (path.is_file() and path.stat().st_size):
            return {}
        content = json.loads(path.read_bytes())
        version = content["version"]
        if version == 1:
            return {key: _from_version_1(entries) for key, entries in content["files"].items()}
        if version == VERSION:
            return {key: msgspec.convert(page, Accepted) for key, page in content["files"].items()}
        raise ProjectError(f"{path}: version is {version!r}, but this release reads 1 and {VERSION}; upgrade styleseam")
    except FileNotFoundError as error:
        remedy = f"make it with `styleseam check --write-baseline {path}`"
        raise ProjectError(f"{path}: no such baseline; {remedy}") from error
    except OSError as error:
        raise ProjectError(f"{path}: cannot be opened: {error.strerror}") from error
    except (ValueError, LookupError, TypeError, AttributeError, msgspec.ValidationError) as error:
        where = f" ({error})" if isinstance(error, json.JSONDecodeError) else ""
        remedy = "mend it, or delete it and write a new one"
        raise ProjectError(f"{path}: not a styleseam baseline{where}; {remedy}") from error


def _from_version_1(entries: object) -> Accepted:
    """Those entries have no severity, and a passage has no size."""
    old = msgspec.convert(entries, list[_Version1Entry])
    return Accepted([Entry(each.rule, name=each.convention, opening=each.opening, size=each.forms) for each in old])
