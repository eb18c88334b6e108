"""What both front ends drive: the engine, with the settings and the houses of the pages that it checks."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from styleseam.engine import Engine
from styleseam.formats.source import Source
from styleseam.project.config import DEFAULTS, Config, absolute
from styleseam.project.files import Target
from styleseam.project.houses import Project
from styleseam.rules.context import Context
from styleseam.rules.house import House
from styleseam.rules.page import SKIPPED, Fact, Page
from styleseam.rules.registry import RULES
from styleseam.rules.settings import Settings


class Workspace:
    """For one thread at a time. Its methods raise `ConfigError` for settings that cannot be used."""

    def __init__(self, engine: Engine, defaults: Settings = DEFAULTS, folders: Sequence[Path] = ()) -> None:
        self.engine = engine
        self.config = Config(defaults)
        self.folders = folders
        """Those named on the command line or open in the editor. Each is a project, where nothing else marks one."""
        self._projects: dict[Path, Project] = {}
        self._listed_under: dict[Path, object] = {}
        """For each project, the settings that its pages were listed under."""
        self._fully_read: dict[tuple[Path, str | None], House] = {}

    def context(self, path: Path, earlier: Source | None = None, wait: bool = True) -> Context:
        """Without `wait`, the house is the last one that `read_house` finished, so the check reads no other page."""
        settings, root = self.config.settings(path), self.root(path)
        earlier_page = self.engine.page(earlier) if earlier else None
        if root is None:
            return Context(settings, earlier=earlier_page)
        name = absolute(path).relative_to(root).as_posix()
        if wait:
            return Context(settings, name, partial(self.house, root, settings.house), earlier_page)
        return Context(settings, name, partial(self._fully_read.get, (root, settings.house)), earlier_page)

    def context_of(self, target: Target, earlier: Source | None = None) -> Context:
        """A book has the settings of its first file, and a house that lacks its files."""
        context = self.context(target.path, earlier)
        root = self.root(target.path) if target.binding else None
        if root is None:
            return context

        def house_around() -> House:
            own = {Path(os.path.relpath(path, root)).as_posix() for path in target.paths}
            whole = self.house(root, context.settings.house)
            pages = self.houses(root).get(whole.name, set())
            sample = [member for member in whole.sample if member.name not in own]
            return House(root, whole.name, pages - own, sample)

        return replace(context, find_house=house_around)

    def houses(self, root: Path) -> Mapping[str | None, set[str]]:
        """All the pages of each house that has any, by their paths from the root."""
        return self.project(root).pages(self.config)

    def root(self, path: Path) -> Path | None:
        """The folder of a page's project, if it has one."""
        return self.root_of_folder(absolute(path).parent)

    def root_of_folder(self, folder: Path) -> Path | None:
        if marked := self.config.project_root(folder):
            return marked
        holding = [named for named in map(absolute, self.folders) if folder.is_relative_to(named)]
        return max(holding, default=None)

    def house(self, root: Path, name: str | None) -> House:
        return self.project(root).house(self.config, name)

    def project(self, root: Path) -> Project:
        project = self._projects.setdefault(root, Project(self.engine, root))
        table = self.config.nearest(root).table
        if self._listed_under.setdefault(root, table) != table:
            self._listed_under[root] = table
            project.changed()
        return project

    def read_house(self, path: Path) -> Iterator[tuple[int, int]]:
        """Reads what the rules need of a page's house, one page at each step, and gives the pages done and in all."""
        settings, root = self.config.settings(path), self.root(path)
        facts = _house_facts(settings)
        if root is None or not facts:
            return
        house = self.house(root, settings.house)
        unread = [page for page in self.project(root).sample(settings.house) if not page.knows(facts)]
        for done, page in enumerate(unread, 1):
            for fact in facts:
                page.fact(fact)
            yield done, len(unread)
        self._fully_read[root, settings.house] = house

    def reread_settings(self, defaults: Settings | None = None) -> None:
        self.config = Config(defaults or self.config.defaults)

    def changed(self, path: Path) -> None:
        """Takes note that a file was saved, made or deleted."""
        path = absolute(path)
        for root, project in self._projects.items():
            if path.is_relative_to(root):
                project.changed(path)

    def forget_files(self) -> None:
        """Takes note that any file may have changed, as when another branch is checked out."""
        for project in self._projects.values():
            project.changed()

    @contextmanager
    def reading_ahead(self, sources: Sequence[tuple[Path, Source]]) -> Iterator[None]:
        """Takes some pages through each stage together, for the checks within to reuse. That is quicker than taking
        each page through all the stages, since a stage's code and tables stay in the processor's caches."""
        pages = [(path, self.engine.page(source)) for path, source in sources]
        # Whatever goes wrong here will do so again in its own page's check, which reports it.
        with suppress(Exception):
            new: dict[Settings, list[Page]] = {}
            for path, page in pages:
                page.fact(SKIPPED)
                # A page that had to be parsed for its first fact is not in the cache, so all its work lies ahead.
                if page.is_parsed:
                    new.setdefault(self.config.settings(path), []).append(page)
            for settings, alike in new.items():
                for rule in RULES.values():
                    if rule.enabled(settings):
                        rule.read_ahead(alike, settings)
        yield

    def prepare_to_share(self, paths: Iterable[Path]) -> None:
        """Readies the workspace to be copied into the processes that will check these pages, so that none of them
        reads a house again."""
        for path in {(self.root(path), self.config.settings(path)): path for path in paths}.values():
            for _ in self.read_house(path):
                pass
        if self.engine.cache:
            self.engine.cache.close()


def _house_facts(settings: Settings) -> list[Fact[Any]]:
    return [fact for rule in RULES.values() if rule.enabled(settings) for fact in rule.house_facts]
