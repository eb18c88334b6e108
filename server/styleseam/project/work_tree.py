"""How a repository's work tree differs from a commit, and which commit a ref stands for."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from styleseam.project import git
from styleseam.project.config import FILE_NAMES, absolute
from styleseam.project.discovery import is_document
from styleseam.project.errors import ProjectError

_DEEPEN = (
    "this clone is shallow, so fetch its history: `git fetch --unshallow`, "
    "or `fetch-depth: 0` in GitHub's checkout step, or `GIT_DEPTH: 0` in GitLab"
)


class TreeComparison:
    """One repository's work tree against a commit."""

    def __init__(self, root: Path, base: str) -> None:
        self.root, self.base = root, base
        self.tracked = set(git.names(git.ask(root, "ls-files", "-z")))
        self.origins: dict[str, str | None] = {}
        """For each file that differs, its name at the base. None for a new file."""
        self.replaced: set[str] = set()
        """The names at the base of the files that were edited, renamed or deleted."""
        with _index_with_untracked(root) as index:
            changes = list(self._changes(index))
            for status, old_name, name in changes:
                self.origins[name] = old_name if status in "MR" else None
                if status in "MRD":
                    self.replaced.add(old_name)
            if {"A", "M"} <= {status for status, _, name in changes if is_document(name)}:
                self._follow_displaced_pages(index)
        self.touches_settings = any(Path(name).name in FILE_NAMES for name in (*self.origins, *self.replaced))

    def old_name(self, name: str) -> str | None:
        return self.origins.get(name, name if name in self.tracked else None)

    def _follow_displaced_pages(self, index: Path) -> None:
        """A page that moves may leave a stub or another page under its name. With `-B`, git calls that a copy."""
        for status, old_name, name in self._changes(index, "-B"):
            if status == "C" and self.origins.get(name) is None:
                self.origins[name] = old_name

    def _changes(self, index: Path, *more_options: str) -> Iterator[tuple[str, str, str]]:
        """For each file that differs: git's letter for how, its name at the base, and its name."""
        options = ["--name-status", "-z", "-M", "-l0", "--ignore-submodules", *more_options]
        fields = iter(git.names(git.ask(self.root, "diff", *options, self.base, "--", index=index)))
        for status in fields:
            old_name = next(fields)
            yield status[0], old_name, next(fields) if status[0] in "RC" else old_name


@contextmanager
def _index_with_untracked(root: Path) -> Iterator[Path]:
    """Git finds renames only among the files of an index, so the untracked ones are entered in a copy of it."""
    untracked = git.names(git.ask(root, "ls-files", "-z", "--others", "--exclude-standard"))
    wanted = [name for name in untracked if is_document(name) or Path(name).name in FILE_NAMES]
    empty = empty_object(root, "blob")
    entries = "".join(f"100644 {empty}\t{name}\0" for name in wanted)
    original = root / git.ask(root, "rev-parse", "--git-path", "index")
    with tempfile.TemporaryDirectory() as folder:
        index = Path(folder, "index")
        if original.exists():
            shutil.copy2(original, index)
        git.ask(root, "update-index", "--no-split-index", "-z", "--index-info", index=index, feed=entries)
        yield index


def repository_of_ref(first: Path) -> Path:
    """That of the path, unless it is a submodule of the one that the user is in."""
    own, current = git.work_tree(absolute(first)), git.work_tree(Path.cwd())
    if own and current and own.is_relative_to(current) and git.outermost(own) == git.outermost(current):
        return current
    return own or Path()


def merge_base(root: Path, ref: str) -> str:
    if ref == "HEAD" and git.head(root) is None:
        return empty_object(root, "tree")  # Before the first commit, everything is new.
    shallow = git.ask(root, "rev-parse", "--is-shallow-repository") == "true"
    try:
        commit = git.ask(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    except git.GitError as error:
        advice = "check its spelling, and fetch it if it is a remote branch (`git fetch origin`, then origin/NAME)"
        raise ProjectError(f"--since: git does not know {ref!r}; {advice}{f'; {_DEEPEN}' * shallow}") from error
    try:
        return git.ask(root, "merge-base", commit, "HEAD")
    except git.GitError as error:
        advice = _DEEPEN if shallow else "name the branch that this one was made from"
        raise ProjectError(f"--since: {ref!r} and HEAD have no commit in common; {advice}") from error


def empty_object(root: Path, kind: str) -> str:
    return git.ask(root, "hash-object", "-t", kind, "--stdin")
