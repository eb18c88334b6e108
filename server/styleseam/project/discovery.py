"""From the paths on the command line to the documents that they stand for."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pathspec import GitIgnoreSpec
from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from styleseam.formats import format_for
from styleseam.project.config import Config, absolute, compile_patterns
from styleseam.project.files import STDIN, Target

_TOOL_FOLDERS = frozenset(
    {".git", ".hg", ".svn", ".venv", "venv", ".tox", ".nox", ".pytest_cache", "site-packages", "node_modules", "_build"}
)

_Ignores = tuple[tuple[Path, GitIgnoreSpec], ...]
"""The ignore files in force, each with its folder, from the outermost."""


def find_targets(
    config: Config, paths: Sequence[Path], stdin_filename: Path | None = None, force_exclude: bool = False
) -> list[Target]:
    """The documents in the order of the paths, each once. No path at all means the current folder."""
    targets: dict[Path, Target] = {}
    for path in paths or [STDIN if stdin_filename else Path()]:
        if path != STDIN and os.path.isdir(path):  # noqa: PTH112 (never raises)
            for found in _walk(path, config):
                targets.setdefault(absolute(found), Target(found, named=False))
            continue
        name, data = (stdin_filename or STDIN, sys.stdin.buffer.read()) if path == STDIN else (path, None)
        excluded = config.excludes(name) and force_exclude
        if data is not None or not excluded:
            targets[absolute(name)] = Target(name, True, data, excluded)
    return list(targets.values())


def repository_root(path: Path) -> Path | None:
    """The nearest folder at or above an absolute path that is a git checkout."""
    return next((folder for folder in (path, *path.parents) if os.path.lexists(folder / ".git")), None)


def _walk(top: Path, config: Config) -> list[Path]:
    """The documents in a folder, and the folders that cannot be listed. Links to folders are not followed."""
    found = []
    pending = [(top, _inherited_ignores(absolute(top)))]
    while pending:
        folder, ignores = pending.pop()
        place = absolute(folder)
        try:
            entries = list(os.scandir(folder))
        except OSError:
            found.append(folder)
            continue
        ignores += tuple(_read_ignores(place))
        for entry in entries:
            path = place / entry.name
            if entry.is_dir(follow_symlinks=False):
                if not (_is_tools(entry.name) or _ignored(path, "/", ignores) or config.excludes_folder(path)):
                    pending.append((folder / entry.name, ignores))
            elif _is_document(path) and not (_ignored(path, "", ignores) or config.excludes(path)):
                found.append(folder / entry.name)
    return sorted(found, key=lambda path: path.parts)


def _is_tools(folder_name: str) -> bool:
    return folder_name in _TOOL_FOLDERS or folder_name.endswith((".egg-info", ".dist-info"))


def _is_document(path: Path) -> bool:
    """Emacs's lock file `.#a.md` and macOS's `._a.md` only look like documents."""
    return format_for(path) is not None and not path.name.startswith((".#", "._"))


def _inherited_ignores(top: Path) -> _Ignores:
    """The ignore files above a folder. Those that ignore the folder itself give way, since the user named it."""
    root = repository_root(top) or top
    above = [folder for folder in reversed(top.parents) if folder.is_relative_to(root)]
    return tuple(ignore for folder in above for ignore in _read_ignores(folder) if not _ignored(top, "/", (ignore,)))


def _read_ignores(folder: Path) -> Iterator[tuple[Path, GitIgnoreSpec]]:
    for name in (".git/info/exclude", ".gitignore"):
        if os.path.isfile(folder / name):  # noqa: PTH113 (never raises)
            with suppress(OSError):
                lines = (folder / name).read_text("utf-8-sig", "surrogateescape").splitlines()
                yield folder, compile_patterns(filter(_is_pattern, lines))


def _is_pattern(line: str) -> bool:
    """Git passes over a line that it cannot read."""
    try:
        GitIgnoreSpecPattern.pattern_to_regex(line)
    except ValueError:
        return False
    return True


def _ignored(path: Path, suffix: str, ignores: _Ignores) -> bool:
    for folder, patterns in reversed(ignores):
        verdict = patterns.check_file("/".join(path.parts[len(folder.parts) :]) + suffix).include
        if verdict is not None:
            return verdict
    return False
