"""The one place that runs git."""

import os
import subprocess
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from styleseam.project.errors import ProjectError

# A hook has these set for its own folder and repository, and we ask about others too.
_PLACE_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX")
# A repository's own settings can name any program as its file monitor.
_COMMAND = ("git", "-c", "core.fsmonitor=false")


class GitError(ProjectError):
    """Git is missing, or it refused."""


def work_tree(path: Path) -> Path | None:
    """The nearest folder at or above an absolute path that is a git checkout."""
    return next((folder for folder in (path, *path.parents) if os.path.lexists(folder / ".git")), None)


@cache
def outermost(checkout: Path) -> Path:
    """The checkout itself or, if it is a submodule, the repository at the top."""
    outer = work_tree(checkout.parent)
    with suppress(GitError):
        if outer and ask(checkout, "rev-parse", "--show-superproject-working-tree"):
            return outermost(outer)
    return checkout


def head(folder: Path) -> str | None:
    """The commit that is checked out, if there is one."""
    try:
        return ask(folder, "rev-parse", "--verify", "HEAD")
    except GitError:
        return None


def ask(folder: Path, *arguments: str, index: Path | None = None, feed: str = "") -> str:
    """Git's answer, without its last line end."""
    return os.fsdecode(run(folder, *arguments, index=index, feed=feed).stdout).removesuffix("\n")


def names(listing: str) -> list[str]:
    """The parts of an answer that was asked for with `-z`."""
    return listing.split("\0")[:-1]


def run(
    folder: Path, *arguments: str, index: Path | None = None, feed: str = "", statuses: Collection[int] = (0,)
) -> subprocess.CompletedProcess[bytes]:
    environment = {name: value for name, value in os.environ.items() if name not in _PLACE_VARIABLES}
    environment |= {"GIT_OPTIONAL_LOCKS": "0", "GIT_DIFF_OPTS": "", "LC_ALL": "C"}
    if index:
        environment["GIT_INDEX_FILE"] = str(index)
    try:
        done = subprocess.run(
            [*_COMMAND, *arguments], cwd=folder, env=environment, input=os.fsencode(feed), capture_output=True
        )
    except OSError as error:
        raise GitError(f"git cannot be run ({error.strerror}); install it") from error
    if done.returncode not in statuses:
        raise GitError(f"git says: {' '.join(os.fsdecode(done.stderr).split())}")
    return done
