"""Asks git what a page was like before a change, and which of its findings the change answers for."""

import os
import re
import tempfile
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.project import books, files, git
from styleseam.project.config import Config, ConfigError, absolute, read_if_file
from styleseam.project.discovery import is_document
from styleseam.project.errors import ProjectError
from styleseam.project.files import Target
from styleseam.project.known import entry_for, unknown
from styleseam.project.work_tree import TreeComparison, empty_object, merge_base, repository_of_ref
from styleseam.project.workspace import Workspace
from styleseam.prose.text import Span
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of
from styleseam.rules.settings import Settings

_HUNK = re.compile(rb"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", re.MULTILINE)


def committed(path: Path) -> Source | None:
    """A page as it is at HEAD, if git has it and it can be read."""
    real = Path(os.path.realpath(path))
    return _stored(real.parent, f"HEAD:./{real.name}", path)


@dataclass(frozen=True, slots=True)
class Earlier:
    """A page as it was, and as it was checked, at the merge base."""

    source: Source
    settings: Settings
    house_root: Path | None = None
    """The project that it was in, if it has since moved to another house."""

    def answered_for(
        self, findings: Sequence[Finding], page: Page, context: Context, workspace: Workspace
    ) -> list[Finding]:
        """The findings that the change brought about or made worse, and those whose own text it edited."""
        if not findings or context.earlier is None:
            return list(findings)
        old_findings = workspace.engine.findings(context.earlier, self._context(context, workspace))
        new = unknown(findings, page, [entry_for(finding, context.earlier) for finding in old_findings])
        edited = _edited_lines(context.earlier.source, page.source) if len(new) < len(findings) else []

        def touches(span: Span) -> bool:
            first, last = (page.source.lines.position(offset)[0] + 1 for offset in span)
            index = bisect_left(edited, first)
            return index < len(edited) and edited[index] <= last

        return [each for each in findings if each in new or any(map(touches, rule_of(each).own_text(each, page)))]

    def _context(self, present: Context, workspace: Workspace) -> Context:
        """The old text is set against today's house, unless the page has moved to another one."""
        if self.house_root is None:
            return replace(present, settings=self.settings, earlier=None)
        return Context(self.settings, None, partial(workspace.house, self.house_root, self.settings.house))


class Changes:
    """The work tree, untracked files and submodules and all, against the merge base of a ref and HEAD."""

    def __init__(self, ref: str, first: Path, config: Config) -> None:
        """`first` is the first path that is checked."""
        try:
            root = Path(git.ask(repository_of_ref(first), "rev-parse", "--show-toplevel"))
        except git.GitError as error:
            raise ProjectError(f"--since needs a git repository: {error}") from error
        self._comparisons = {root: TreeComparison(root, merge_base(root, ref))}
        self._config = config
        self._old_config = Config(config.defaults, self._old_settings_file)

    def narrow(self, targets: Sequence[Target]) -> list[Target]:
        """The documents that the change matters to."""
        return [
            replace(target, edited=self._edited(target.path))
            for target in targets
            if any(map(self._matter_to, [*target.paths, *(problem.path for problem in target.problems)]))
        ]

    def _edited(self, path: Path) -> bool:
        """Whether the file is new, or has another name or content."""
        comparison, name = self._locate(path)
        if comparison is None or self._is_new_link(path):
            return True
        return name in comparison.origins or name not in comparison.tracked

    def _is_new_link(self, path: Path) -> bool:
        """Whether the change made a symbolic link, or turned one, to a file that is not checked under its own name."""
        if not path.is_symlink():
            return False
        real = Path(os.path.realpath(path))
        if is_document(real.name) and not self._config.excludes(real):
            return False
        comparison, name = self._locate_unfollowed(Path(os.path.realpath(path.parent), path.name))
        return comparison is not None and comparison.origins.get(name, "") in (None, name)

    def _matter_to(self, path: Path) -> bool:
        """Whether a page was edited, or is checked under other settings than it was."""
        if self._edited(path):
            return True
        any_settings = any(comparison.touches_settings for comparison in self._comparisons.values())
        return any_settings and self._old_settings(path, path) != self._config.settings(path)

    def earlier(self, workspace: Workspace, target: Target) -> Earlier | None:
        """None for a page that was not there or was not checked, where every finding counts."""
        path = target.path
        old_path = self._old_path(path)
        settings = self._old_settings(old_path or path, path)
        if settings and target.binding:
            return Earlier(books.read(workspace, target, self._old_chapter), settings)
        if not (settings and old_path and (source := self._at_base(old_path))):
            return None
        old_house = workspace.root(old_path), settings.house
        moved = old_house != (workspace.root(path), self._config.settings(path).house)
        return Earlier(source, settings, old_house[0] if moved else None)

    def _old_path(self, path: Path) -> Path | None:
        comparison, name = self._locate(path)
        if comparison is None or self._is_new_link(path) or (old_name := comparison.old_name(name)) is None:
            return None
        return path if old_name == name else comparison.root / old_name

    def _at_base(self, old_path: Path) -> Source | None:
        comparison, name = self._locate(old_path)
        return _stored(comparison.root, f"{comparison.base}:{name}", old_path) if comparison else None

    def _old_chapter(self, path: Path) -> Source:
        return self._at_base(self._old_path(path) or path) or Source("", FORMATS["latex"])

    def _old_settings(self, old_path: Path, path: Path) -> Settings | None:
        """None for a page that was left out then, and is not now."""
        try:
            if self._old_config.excludes(old_path) and not self._config.excludes(path):
                return None
            return self._old_config.settings(old_path)
        except ConfigError:  # The change mends the settings, which says nothing about any page.
            return self._config.settings(path)

    def _old_settings_file(self, path: Path) -> bytes | None:
        comparison, name = self._locate(path)
        if comparison and name in comparison.replaced:
            return git.run(comparison.root, "cat-file", "blob", f"{comparison.base}:{name}").stdout
        return None if comparison and name in comparison.origins else read_if_file(path)

    def _locate(self, path: Path) -> tuple[TreeComparison | None, str]:
        return self._locate_unfollowed(Path(os.path.realpath(absolute(path))))

    def _locate_unfollowed(self, real: Path) -> tuple[TreeComparison | None, str]:
        comparison = self._comparison(git.work_tree(real.parent))
        return comparison, real.relative_to(comparison.root).as_posix() if comparison else ""

    def _comparison(self, root: Path | None) -> TreeComparison | None:
        """None outside the repository. A submodule is compared with the commit that its parent had for it."""
        if root is None:
            return None
        if root in self._comparisons:
            return self._comparisons[root]
        outer = self._comparison(git.work_tree(root.parent)) if root != root.parent else None
        if outer is None:
            return None
        try:
            commit = git.ask(outer.root, "rev-parse", f"{outer.base}:{root.relative_to(outer.root).as_posix()}")
            base = git.ask(root, "rev-parse", "--verify", f"{commit}^{{commit}}")
        except git.GitError:
            base = empty_object(root, "tree")
        return self._comparisons.setdefault(root, TreeComparison(root, base))


def _stored(folder: Path, blob: str, path: Path) -> Source | None:
    try:
        return files.decode(path, git.run(folder, "cat-file", "blob", blob).stdout)
    except (git.GitError, files.Unreadable):
        return None


def _edited_lines(old: Source, new: Source) -> list[float]:
    """The new and changed lines of the text in order, from 1. A deletion lies half way between two lines.

    Git compares copies with plain line ends, since it takes a file with CR alone for one line. difflib would take
    quadratic time.
    """
    with tempfile.TemporaryDirectory() as folder:
        for name, source in (("old", old), ("new", new)):
            lines = map(source.lines.line, range(len(source.lines.starts)))
            Path(folder, name).write_bytes("\n".join(lines).removeprefix("\ufeff").encode(errors="replace"))
        options = ["--no-index", "-U0", "--inter-hunk-context=0", "--text", "--ignore-space-at-eol"]
        plain = ["--no-color", "--no-ext-diff", "--no-textconv"]
        patch = git.run(Path(folder), "diff", *options, *plain, "old", "new", statuses=(0, 1)).stdout
    edited: list[float] = []
    for first, count in _HUNK.findall(patch):
        edited += range(int(first), int(first) + int(count or 1)) or [int(first) + 0.5]
    return edited
