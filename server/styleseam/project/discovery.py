"""From the paths on the command line to the documents that they stand for."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from styleseam.project.config import Config, absolute
from styleseam.project.errors import ProjectError
from styleseam.project.files import EXTENSIONS, STDIN, Target
from styleseam.project.listing import Listing

_UNREAD_EXTENSIONS = (
    ".doc",
    ".docm",
    ".odt",
    ".rtf",
    ".pages",
    ".org",
    ".textile",
    ".mediawiki",
    ".wiki",
    ".pod",
    ".rdoc",
    ".dita",
    ".texi",
    ".texinfo",
    ".mdown",
    ".mkd",
)
"""People write documents in these formats, which have no reader. HTML and PDF are left out, being mostly built."""
# Emacs's lock file, macOS's metadata and Word's lock file only look like documents.
_SHADOW_PREFIXES = (".#", "._", "~$")


@dataclass(slots=True)
class Found:
    targets: list[Target] = field(default_factory=list)
    passed_over: set[Path] = field(default_factory=set)
    """The files in the walked folders that look like documents, in formats that have no reader."""
    excluded: list[Path] = field(default_factory=list)
    """The documents and folders that the settings left out of a walk."""
    forced_out: int = 0
    """How many named files `--force-exclude` left out."""
    git_failure: str | None = None


def discover(
    config: Config, paths: Sequence[Path], stdin_filename: Path | None = None, force_exclude: bool = False
) -> Found:
    """The documents in the order of the paths, each once. No path at all means the current folder."""
    found = Found()
    targets: dict[Path, Target] = {}
    for path in paths or [STDIN if stdin_filename else Path()]:
        if path != STDIN and os.path.isdir(path):  # noqa: PTH112 (never raises)
            for document in _walk(path, config, found):
                targets.setdefault(absolute(document), Target(document, named=False))
            continue
        name, data = (stdin_filename or STDIN, sys.stdin.buffer.read()) if path == STDIN else (path, None)
        excluded = config.excludes(name) and force_exclude
        found.forced_out += excluded
        if data is not None or not excluded:
            targets[absolute(name)] = Target(name, True, data, excluded)
    found.targets = list(targets.values())
    return found


def find_targets(config: Config, paths: Sequence[Path], stdin_filename: Path | None = None) -> list[Target]:
    """At least one document."""
    found = discover(config, paths, stdin_filename)
    if not found.targets:
        raise nothing_found(config, paths, found)
    return found.targets


def nothing_found(config: Config, paths: Sequence[Path], found: Found) -> ProjectError:
    """The error for a run without a document, which would otherwise pass for ever."""
    where = ", ".join(map(str, paths)) or "this folder"
    if found.excluded:
        example = min(found.excluded, key=lambda path: (path.is_dir(), path))
        cause = f"all are left out, such as {example.as_posix()}, {config.why_excluded(example, example.is_dir())}"
    elif found.passed_over:
        cause = f"{min(found.passed_over).as_posix()} is in a format that styleseam does not read"
    else:
        cause = f"no file's name ends with one of {' '.join(EXTENSIONS)}, or git ignores all that do"
    return ProjectError(f"no document to check in {where}: {cause}")


def is_document(name: str) -> bool:
    return name.lower().endswith(EXTENSIONS) and not _is_shadow(name)


def _is_shadow(name: str) -> bool:
    return name.rpartition("/")[2].startswith(_SHADOW_PREFIXES)


def _walk(top: Path, config: Config, found: Found) -> list[Path]:
    """The documents in a folder, and the folders that cannot be listed. All else is noted in `found`."""
    place = absolute(top)

    def enters(folder: Path) -> bool:
        if excluded := config.why_excluded(folder, is_folder=True):
            found.excluded.append(top / folder.relative_to(place))
        return not excluded

    listing = Listing(place, EXTENSIONS + _UNREAD_EXTENSIONS, enters)
    found.git_failure = found.git_failure or listing.git_failure
    documents = [top / name for name in listing.closed]
    for name in listing.names:
        if is_document(name):
            (found.excluded if config.excludes(place / name) else documents).append(top / name)
        elif not (_is_shadow(name) or config.excludes(place / name)):
            found.passed_over.add(top / name)
    return sorted(documents, key=lambda path: path.parts)
