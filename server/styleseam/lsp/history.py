"""Keeps a document's text as it is at git's HEAD, against which its new paragraphs are found."""

from contextlib import suppress
from pathlib import Path

from styleseam.formats.source import Source
from styleseam.project import git
from styleseam.project.errors import ProjectError
from styleseam.project.since import committed

# Git locks HEAD to move it, or its branch, which changes the time of one of these in its folder.
_TOUCHED_WITH_HEAD = (".", "logs/HEAD", "reftable")


class History:
    def __init__(self, path: Path) -> None:
        self.committed: Source | None = None
        self._path = path
        self._work_tree: Path | None = None
        self._git_folder: Path | None = None
        self._stamp: list[int] | None = None
        self._head: str | None = None

    def update(self) -> bool:
        """Says whether HEAD has moved. Git is run only if its folder has changed, so this can be called often."""
        work_tree = git.work_tree(self._path.parent)
        if work_tree != self._work_tree:
            self._work_tree, self._git_folder = work_tree, _git_folder(work_tree)
        stamp = _stamp(self._git_folder)
        if stamp == self._stamp:
            return False
        self._stamp, head = stamp, git.head(work_tree) if work_tree else None
        if head == self._head:
            return False
        self._head = head
        try:
            self.committed = committed(self._path) if head else None
        except ProjectError:
            self.committed = None
        return True


def _git_folder(work_tree: Path | None) -> Path | None:
    try:
        return Path(git.ask(work_tree, "rev-parse", "--absolute-git-dir")) if work_tree else None
    except git.GitError:
        return None


def _stamp(git_folder: Path | None) -> list[int]:
    stamp: list[int] = []
    if git_folder:
        for name in _TOUCHED_WITH_HEAD:
            with suppress(OSError):
                info = (git_folder / name).stat()
                stamp += info.st_mtime_ns, info.st_size
    return stamp
