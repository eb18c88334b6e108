"""Lists the files in a folder. In a work tree git says which those are, and elsewhere the folder is walked."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from styleseam.project import git
from styleseam.project.patterns import Exclusions, parse

_TOOL_FOLDERS = frozenset(
    {".git", ".hg", ".svn", ".venv", "venv", ".tox", ".nox", ".pytest_cache", "site-packages", "node_modules", "_build"}
    | {".ipynb_checkpoints"}
)
_SUBMODULE_MODE = "160000"
_CLOSED_FOLDER = re.compile(r"^warning: could not open directory '(.+)/': ", re.MULTILINE)

_Ignores = tuple[tuple[Path, Exclusions], ...]
"""The ignore files in force, each with its folder, from the outermost."""


class Listing:
    """Names are paths from the top folder, with forward slashes. Links to folders are not followed."""

    def __init__(
        self, top: Path, endings: tuple[str, ...], enters: Callable[[Path], bool], most_entries: float = float("inf")
    ) -> None:
        """Lists the files with one of the `endings`, in any letter case, in the folders that `enters` allows.

        Outside git, the walk goes level by level, and stops at the folder in which it passes `most_entries`.
        """
        self.names: list[str] = []
        self.closed: list[str] = []
        """The folders that cannot be listed."""
        self.git_failure: str | None = None
        """Why a work tree had to be walked instead."""
        self._top, self._endings, self._enters, self._entries_left = top, endings, enters, most_entries
        self._reaches = cache(self._can_reach)
        if not self._ask_git(""):
            self._walk("", _inherited_ignores(top))

    def _can_reach(self, folder: str) -> bool:
        return not folder or (self._reaches(folder.rpartition("/")[0]) and self._enters(self._top / folder))

    def _ask_git(self, prefix: str) -> bool:
        """Lists a folder, given as "" or with its final slash, if git knows of it."""
        folder = Path(os.path.realpath(self._top / prefix))
        root = git.work_tree(folder)
        try:
            # The user named this folder, so the rules that ignore it as a whole give way.
            if root is None or (root != folder and _git_ignores(root, folder)):
                return False
            done = git.run(folder, "ls-files", "-z", "-t", "--stage", "--others", "--exclude-standard")
        except git.GitError as error:
            self.git_failure = str(error)
            return False
        for name, is_repository in dict(_entries(os.fsdecode(done.stdout), self._endings)).items():
            if is_repository:
                self._add_repository(prefix + name)
            elif self._reaches((prefix + name).rpartition("/")[0]) and os.path.lexists(f"{folder}/{name}"):
                self.names.append(prefix + name)
        for name in _CLOSED_FOLDER.findall(os.fsdecode(done.stderr)):
            closed = os.path.relpath(root / name, folder).replace(os.sep, "/")
            if not _in_tool_folder(f"{closed}/") and self._reaches(prefix + closed):
                self.closed.append(prefix + closed)
        return True

    def _add_repository(self, name: str) -> None:
        checked_out = os.path.lexists(self._top / name / ".git")
        if checked_out and self._reaches(name) and not self._ask_git(f"{name}/"):
            self._walk(f"{name}/", ())

    def _walk(self, start: str, inherited: _Ignores) -> None:
        pending = deque([(start, inherited)])
        while pending and self._entries_left > 0:
            prefix, ignores = pending.popleft()
            folder = self._top / prefix
            try:
                entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            except OSError:
                self.closed.append(prefix.removesuffix("/"))
                continue
            if prefix != start and any(entry.name == ".git" for entry in entries) and self._ask_git(prefix):
                continue
            self._entries_left -= len(entries)
            ignores += tuple(_read_ignores(folder))
            for entry in entries:
                name = prefix + entry.name
                if not entry.is_dir(follow_symlinks=False):
                    if name.lower().endswith(self._endings) and not _ignored(entry.path, False, ignores):
                        self.names.append(name)
                elif not (_is_tool_folder(entry.name) or _ignored(entry.path, True, ignores)) and self._reaches(name):
                    pending.append((f"{name}/", ignores))


def _git_ignores(root: Path, folder: Path) -> bool:
    name = f"./{folder.relative_to(root).as_posix()}"
    return git.run(root, "check-ignore", "--quiet", "--no-index", "--", name, statuses=(0, 1)).returncode == 0


def _entries(listing: str, endings: tuple[str, ...]) -> Iterator[tuple[str, bool]]:
    """Each wanted file and each repository inside this one, with whether it is a repository."""
    for line in git.names(listing):
        tracked = not line.startswith("?")
        name = line.partition("\t")[2] if tracked else line[2:]
        is_repository = line.startswith(_SUBMODULE_MODE, 2) if tracked else name.endswith("/")
        if (is_repository or name.lower().endswith(endings)) and (tracked or not _in_tool_folder(name)):
            yield name.removesuffix("/"), is_repository


def _in_tool_folder(name: str) -> bool:
    return any(map(_is_tool_folder, name.split("/")[:-1]))


def _is_tool_folder(name: str) -> bool:
    return name in _TOOL_FOLDERS or name.endswith((".egg-info", ".dist-info"))


def _inherited_ignores(top: Path) -> _Ignores:
    """The ignore files between the root of the work tree and a folder, but for those that ignore the folder."""
    root = git.work_tree(top) or top
    above = [folder for folder in reversed(top.parents) if folder.is_relative_to(root)]
    return tuple(
        ignore for folder in above for ignore in _read_ignores(folder) if not _ignored(str(top), True, (ignore,))
    )


def _read_ignores(folder: Path) -> Iterator[tuple[Path, Exclusions]]:
    for name in (".git/info/exclude", ".gitignore"):
        if os.path.isfile(folder / name):  # noqa: PTH113 (never raises)
            with suppress(OSError):
                lines = (folder / name).read_text("utf-8-sig", "surrogateescape").splitlines()
                yield folder, Exclusions(filter(_is_pattern, lines))


def _is_pattern(line: str) -> bool:
    """Git passes over a line that it cannot read."""
    try:
        parse(line)
    except ValueError:
        return False
    return True


def _ignored(path: str, is_folder: bool, ignores: _Ignores) -> bool:
    for folder, exclusions in reversed(ignores):
        if pattern := exclusions.decider("/".join(Path(path).parts[len(folder.parts) :]), is_folder):
            return not pattern.takes_back
    return False
