"""A project's houses: which pages each has, and the sample of them that is read."""

import hashlib
import heapq
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.project import files
from styleseam.project.config import Config, ConfigError
from styleseam.project.discovery import is_document
from styleseam.project.listing import Listing
from styleseam.rules.house import House
from styleseam.rules.page import Fact, Page

T = TypeVar("T")

SAMPLE_PAGES = 100
_OPENING_CHARACTERS = 16_000
"""Of a longer page only this much is read, which is about 2,500 words."""
_FEW_PAGES = 25
"""A house of no more pages than this, such as a book's, has the time to read four times as much of each."""
_LARGEST_FILE_BYTES = 5 * 1024 * 1024
"""A larger file, such as a notebook full of pictures, counts as empty: every check of any page would read it."""
_MOST_WALKED_ENTRIES = 100_000
"""A settings file in a home folder must not make each check walk the whole disk."""


class SampledPage:
    """Reads its file once, so that its digest, facts and text agree even if the file is then fixed or deleted."""

    def __init__(self, engine: Engine, root: Path, name: str, most_characters: int) -> None:
        self.name = name
        self.most_characters = most_characters
        self._engine, self._path = engine, root / name
        self._stamp = _stamp(self._path)
        self._content: bytes | Source = _sampled_bytes(self._path, root)
        """The file's bytes until they are needed, and then only its opening."""
        self.digest = hashlib.sha256(ascii((self._path.suffixes, most_characters)).encode() + self._content).digest()
        self._facts: dict[str, Any] = {}
        self._opening: Page | None = None

    def __getstate__(self) -> dict[str, Any]:
        """A spawned worker parses the text again, if it needs more than the facts."""
        return self.__dict__ | {"_opening": None}

    @property
    def outdated(self) -> bool:
        return _stamp(self._path) != self._stamp

    def knows(self, facts: Iterable[Fact[Any]]) -> bool:
        return all(fact.name in self._facts for fact in facts)

    def fact(self, fact: Fact[T]) -> T:
        if fact.name not in self._facts:
            # The key is of the file's bytes, so that a known page need not even be unpacked.
            key = self.digest, fact.name
            self._facts[fact.name] = self._engine.remember(key, fact.shape, lambda: self.opening().fact(fact))
        known: T = self._facts[fact.name]
        return known

    def opening(self) -> Page:
        if self._opening is None:
            try:
                self._opening = self._parsed_opening()
            except Exception:  # The page's own check reports this, be it the file's fault or ours. No other may fail.
                self._opening = self._engine.page(Source("", FORMATS["text"]))
            self._content = self._opening.source
        return self._opening

    def _parsed_opening(self) -> Page:
        source = self._content
        if isinstance(source, bytes):
            source = _cut_short(files.decode(self._path, source), self.most_characters)
        page = self._engine.page(source)
        _ = page.document
        return page


class Project:
    """Lists its pages once. The houses are made again after `changed`, from the sampled pages that are still good."""

    def __init__(self, engine: Engine, root: Path) -> None:
        self._engine, self._root = engine, root
        self._pages: dict[str | None, set[str]] | None = None
        self._houses: dict[str | None, House] = {}
        self._samples: dict[str | None, list[SampledPage]] = {}

    def house(self, config: Config, name: str | None) -> House:
        if name not in self._houses:
            pages = self.pages(config).get(name, set())
            self._samples[name] = self._sample(pages, self._samples.get(name, []))
            self._houses[name] = House(self._root, name, pages, self._samples[name])
        return self._houses[name]

    def sample(self, name: str | None) -> list[SampledPage]:
        """That of the last `house` of this name."""
        return self._samples[name]

    def pages(self, config: Config) -> dict[str | None, set[str]]:
        """By the name of their house."""
        if self._pages is None:
            self._pages = self._list(config)
        return self._pages

    def changed(self, path: Path | None = None) -> None:
        """Takes note that a file was saved, made or deleted or, without a path, that any may have been."""
        name = path.relative_to(self._root).as_posix() if path else None
        listed = any(name in pages for pages in (self._pages or {}).values())
        if not (path and listed and path.is_file()):
            self._pages = None
            self._houses.clear()
        for house, sample in self._samples.items():
            if any(page.name == name and page.outdated for page in sample):
                self._houses.pop(house, None)

    def _list(self, config: Config) -> dict[str | None, set[str]]:
        def enters(folder: Path) -> bool:
            try:
                return not config.why_excluded(folder, is_folder=True) and config.project_root(folder) == own_root
            except ConfigError:  # Settings further down, good or bad, begin another project.
                return False

        own_root, settings_file = config.project_root(self._root), config.nearest(self._root)
        selection = settings_file.selection
        pages: dict[str | None, set[str]] = {}
        for name in Listing(self._root, files.EXTENSIONS, enters, _MOST_WALKED_ENTRIES).names:
            if is_document(name) and not (selection.why_excluded(name) or (self._root / name).is_symlink()):
                pages.setdefault(settings_file.house(name), set()).add(name)
        return pages

    def _sample(self, pages: set[str], earlier: list[SampledPage]) -> list[SampledPage]:
        """The pages whose names hash lowest: the same for everyone, and a new page displaces one at most."""
        most = _OPENING_CHARACTERS * (4 if len(pages) <= _FEW_PAGES else 1)
        kept = {page.name: page for page in earlier if page.most_characters == most and not page.outdated}
        names = heapq.nsmallest(SAMPLE_PAGES, pages, key=lambda name: hashlib.sha256(os.fsencode(name)).digest())
        return [kept.get(name) or SampledPage(self._engine, self._root, name, most) for name in sorted(names)]


def _sampled_bytes(path: Path, root: Path) -> bytes:
    """Nothing, for a file that cannot be read, is very large, or leads out of the project."""
    with suppress(OSError, files.Unreadable):
        if files.lies_in(path, root) and path.stat().st_size <= _LARGEST_FILE_BYTES:
            return files.read_bytes(path)
    return b""


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        info = path.stat()
    except OSError:
        return ()
    return info.st_ino, info.st_size, info.st_mtime_ns, info.st_ctime_ns


def _cut_short(source: Source, most: int) -> Source:
    """The source up to a line end. Each line end counts as one character, so every checkout has the same opening."""
    counted = end = 0
    for line in source.text[: 2 * most + 2].splitlines(keepends=True):
        counted += len(line.strip("\ufeff\r\n")) + 1
        if counted > most:
            return source.revised(source.text[: end or most])
        end += len(line)
    return source
