"""Writes a model's folder so that a run that is stopped never leaves half of one."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from styleseam.voice import files


def install(model: Path, destination: Path) -> None:
    """Puts a whole model in the place of another. The destination's other files, such as its word lists, stay."""
    files.verify(model)
    with draft_beside(destination) as draft:
        if destination.exists():
            shutil.copytree(destination, draft, dirs_exist_ok=True)
        for name in (*files.TRAINED, files.MANIFEST):
            shutil.copy(model / name, draft)
        if destination.exists():
            destination.rename(draft.with_name("replaced"))
        draft.rename(destination)


@contextmanager
def draft_beside(folder: Path) -> Iterator[Path]:
    """An empty folder on the same disk, which is deleted unless it is moved away."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=folder.parent) as scratch:
        draft = Path(scratch, folder.name)
        draft.mkdir()
        yield draft
