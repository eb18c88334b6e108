"""Asks git what has changed since a branch left a ref, and which findings that touches."""

import os
import re
import shutil
import subprocess
import tempfile
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from styleseam.formats import format_for
from styleseam.project.errors import ProjectError
from styleseam.prose.text import Span
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of

_HUNK = re.compile(r"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", re.MULTILINE)
_DEEPEN = (
    "this clone is shallow, so fetch its history: `git fetch --unshallow`, "
    "or `fetch-depth: 0` in GitHub's checkout step, or `GIT_DEPTH: 0` in GitLab"
)


@dataclass(frozen=True, slots=True)
class Change:
    """A file that was there at the merge base, perhaps under another name."""

    root: Path
    old_blob: str
    name: str

    def touched(self, findings: Sequence[Finding], page: Page) -> list[Finding]:
        """The findings with a change in their own text."""
        lines = self._lines() if findings else []

        def touches(span: Span) -> bool:
            place = page.source.place(span)
            index = bisect_left(lines, place.line)
            return index < len(lines) and lines[index] <= place.end_line

        return [finding for finding in findings if any(map(touches, rule_of(finding).own_text(finding, page)))]

    def _lines(self) -> list[float]:
        """The new and changed lines in order. A deletion lies half way between two lines."""
        options = ["-U0", "--inter-hunk-context=0", "--text", "--no-color", "--no-ext-diff", "--no-textconv"]
        patch = _git(self.root, "diff", *options, "--ignore-space-at-eol", self.old_blob, "--", self.name)
        lines: list[float] = []
        for first, count in _HUNK.findall(patch):
            lines += range(int(first), int(first) + int(count or 1)) or [int(first) + 0.5]
        return lines


class Changes:
    """The work tree, untracked files and all, against the merge base of a ref and HEAD."""

    def __init__(self, ref: str, start: Path) -> None:
        try:
            self._root = Path(_git(start, "rev-parse", "--show-toplevel").removesuffix("\n"))
        except ProjectError as error:
            raise ProjectError(f"--since needs a git repository: {error}") from error
        self._old_blobs = self._compare(self._merge_base(ref))
        self._tracked = set(_names(_git(self._root, "ls-files", "-z", "--recurse-submodules")))

    def unchanged(self, path: Path) -> bool:
        name = self._name(path)
        return name in self._tracked and name not in self._old_blobs

    def change(self, path: Path) -> Change | None:
        """None for a file that is new, where every finding counts."""
        name = self._name(path)
        blob = self._old_blobs.get(name)
        return Change(self._root, blob, name) if blob else None

    def _name(self, path: Path) -> str:
        real = Path(os.path.realpath(path))
        return (real.relative_to(self._root) if real.is_relative_to(self._root) else real).as_posix()

    def _merge_base(self, ref: str) -> str:
        shallow = _git(self._root, "rev-parse", "--is-shallow-repository").strip() == "true"
        try:
            commit = _git(self._root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}").strip()
        except ProjectError as error:
            advice = "check its spelling, and fetch it if it is a remote branch (`git fetch origin`, then origin/NAME)"
            raise ProjectError(f"--since: git does not know {ref!r}; {advice}{f'; {_DEEPEN}' * shallow}") from error
        try:
            return _git(self._root, "merge-base", commit, "HEAD").strip()
        except ProjectError as error:
            advice = _DEEPEN if shallow else "name the branch that this one was made from"
            raise ProjectError(f"--since: {ref!r} and HEAD have no commit in common; {advice}") from error

    def _compare(self, base: str) -> dict[str, str | None]:
        """For each file that differs, its content at the base.

        Git finds renames only among the files of an index, so the untracked documents are entered in a copy of it.
        """
        untracked = _names(_git(self._root, "ls-files", "-z", "--others", "--exclude-standard"))
        empty = _git(self._root, "hash-object", "--stdin").strip()
        entries = "".join(f"100644 {empty}\t{name}\0" for name in untracked if format_for(Path(name)))
        original = self._root / _git(self._root, "rev-parse", "--git-path", "index").removesuffix("\n")
        with tempfile.TemporaryDirectory() as folder:
            index = Path(folder, "index")
            if original.exists():
                shutil.copy2(original, index)
            _git(self._root, "update-index", "--no-split-index", "-z", "--index-info", index=index, feed=entries)
            listing = _git(self._root, "diff", "--raw", "-z", "--no-abbrev", "-M", "-l0", base, "--", index=index)
        fields = iter(_names(listing))
        blobs: dict[str, str | None] = {}
        for header in fields:
            _, _, blob, _, status = header.split()
            name = next(fields)
            blobs[next(fields) if status[0] in "RC" else name] = blob if status[0] in "MR" else None
        return blobs


def _names(listing: str) -> list[str]:
    return listing.split("\0")[:-1]


def _git(folder: Path, *arguments: str, index: Path | None = None, feed: str = "") -> str:
    environment = os.environ | {"GIT_LITERAL_PATHSPECS": "1", "GIT_OPTIONAL_LOCKS": "0", "GIT_DIFF_OPTS": ""}
    if index:
        environment["GIT_INDEX_FILE"] = str(index)
    try:
        run = subprocess.run(
            ["git", *arguments], cwd=folder, env=environment, input=os.fsencode(feed), capture_output=True, check=False
        )
    except OSError as error:
        raise ProjectError(f"git cannot be run ({error.strerror}); install it") from error
    if run.returncode:
        raise ProjectError(f"git says: {' '.join(os.fsdecode(run.stderr).split())}")
    return os.fsdecode(run.stdout)
