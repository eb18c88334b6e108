"""Tells when an editor has loaded a file again, for which the protocol has no message."""

from pathlib import Path

from styleseam.project.files import Target, Unreadable, read


class DiskCopy:
    """An open document's file. It is read again only when it has changed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._stamp: tuple[int, int] | None = None
        self._hash = 0

    def holds(self, text: str) -> bool:
        try:
            info = self._path.stat()
            if (stamp := (info.st_mtime_ns, info.st_size)) != self._stamp:
                self._hash, self._stamp = _hash(read(Target(self._path, named=True)).text), stamp
        except (OSError, Unreadable):
            return False
        return _hash(text) == self._hash


def _hash(text: str) -> int:
    """Editors drop a BOM, even out the line ends, and add a last one."""
    return hash(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n"))
