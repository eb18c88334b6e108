"""Reads documents, and replaces files without ever leaving one half written."""

import os
import secrets
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import FileIO
from pathlib import Path
from typing import BinaryIO, Literal

from styleseam.formats import FORMATS, Format, format_for
from styleseam.formats.limits import OLD_WORD_FILE, Damaged, TooLarge, check_file_size, is_too_large
from styleseam.formats.notebook import source as notebook
from styleseam.formats.source import Source

Status = Literal["checked", "skipped", "error"]
STDIN = Path("-")
EXTENSIONS = tuple(extension for form in FORMATS.values() for extension in form.extensions)


@dataclass(frozen=True, slots=True)
class Binding:
    """How several files make a book."""

    chapters: tuple[Path, ...]
    roots: frozenset[Path]
    """The LaTeX chapters, which are read with the files that they input."""
    given: Mapping[Path, Path]
    """The files that the user named or walked: by absolute path, each as it was spelled."""
    paths: tuple[Path, ...] = ()
    """Every file of the book."""
    problems: tuple["Outcome", ...] = ()
    """The inputs that had to be left out."""


@dataclass(frozen=True, slots=True)
class Target:
    """A document to look at."""

    path: Path
    named: bool
    """The user named it, so a file that is not text is an error rather than something to skip."""
    data: bytes | None = None
    """The content, where it came from standard input."""
    excluded: bool = False
    """Standard input that the settings exclude is still a target, because `--fix` must hand it back."""
    edited: bool = False
    """The change under review touches it, so it must be text as well."""
    binding: Binding | None = None
    """Where the document is the first file of a book, and stands for the whole."""

    @property
    def paths(self) -> tuple[Path, ...]:
        return self.binding.paths if self.binding else (self.path,)

    @property
    def problems(self) -> tuple["Outcome", ...]:
        return self.binding.problems if self.binding else ()

    @property
    def name(self) -> str:
        return self.path.as_posix()

    @property
    def size(self) -> int:
        try:
            return sum(path.stat().st_size for path in self.paths) if self.data is None else len(self.data)
        except OSError:
            return 0


@dataclass(frozen=True, slots=True)
class Outcome:
    """How far a file got."""

    path: Path
    status: Status
    reason: str | None = None
    unread: bool = False
    """It should have been checked, but its text could not be had. No format may pass over that in silence."""

    @classmethod
    def of(cls, path: Path, skipped: str | None) -> "Outcome":
        return cls(path, "skipped" if skipped else "checked", skipped, unread=is_too_large(skipped))

    @property
    def name(self) -> str:
        return self.path.as_posix()

    def as_json(self) -> dict[str, str]:
        return {"path": self.name, "status": self.status} | ({"reason": self.reason} if self.reason else {})


class Unreadable(Exception):
    def __init__(self, status: Status, reason: str) -> None:
        super().__init__(reason)
        self.status = status

    def outcome(self, target: Target) -> Outcome:
        return Outcome(target.path, self.status, str(self), unread=self.status == "error" or is_too_large(str(self)))


class NotText(Unreadable):
    """A file that is not what its name says. A walk goes on, unless the change under review touches the file."""

    def __init__(self, reason: str) -> None:
        super().__init__("error", reason)

    def outcome(self, target: Target) -> Outcome:
        return Outcome(target.path, "error" if target.named or target.edited else "skipped", str(self), unread=True)


class LeftOut(Unreadable):
    """A part of a book that is not read, which is no fault of the document but must be said."""

    def __init__(self, reason: str) -> None:
        super().__init__("skipped", reason)

    def outcome(self, target: Target) -> Outcome:
        return Outcome(target.path, self.status, str(self), unread=True)


def read_file(path: Path) -> Source:
    return decode(path, read_bytes(path))


def read(target: Target) -> Source:
    if target.excluded:
        raise Unreadable("skipped", "excluded by the settings")
    return read_file(target.path) if target.data is None else decode(target.path, target.data)


def decode(path: Path, data: bytes) -> Source:
    """The source that a file of this name holds."""
    form = FORMATS["markdown"] if path == STDIN else format_for(path)
    try:
        check_file_size(len(data), _is_packed(form))
        if path.suffix.lower() == ".doc":
            raise Damaged(OLD_WORD_FILE)
        if form is FORMATS["word"]:
            from styleseam.formats.word import source as word  # python-docx takes a tenth of a second to load

            return word.load(data)
        text = _text(data)
        if form is None:
            raise Unreadable("skipped", f"unknown format: the name must end with one of {' '.join(EXTENSIONS)}")
        return notebook.load(text) if form is FORMATS["notebook"] else Source(text, form)
    except TooLarge as error:
        raise Unreadable("skipped", str(error)) from error
    except Damaged as error:
        raise NotText(str(error)) from error


def _is_packed(form: Format | None) -> bool:
    return form is not None and not form.is_text


def _text(data: bytes) -> str:
    if b"\0" in data:
        raise NotText("not UTF-8 text: it holds NUL bytes, as binary and UTF-16 files do")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        reason = f"not UTF-8 text: byte 0x{data[error.start]:02X} on line {line}; save the file as UTF-8"
        raise NotText(reason) from error


def read_bytes(path: Path) -> bytes:
    try:
        info = path.stat()
        if stat.S_ISDIR(info.st_mode):
            os.scandir(path).close()  # A folder is a target only where it cannot be listed, and this says why.
        # Opening a named pipe would wait for a writer.
        if not stat.S_ISREG(info.st_mode):
            raise NotText("not a regular file")
        check_file_size(info.st_size, _is_packed(format_for(path)))
        return path.read_bytes()
    except TooLarge as error:
        raise Unreadable("skipped", str(error)) from error
    except OSError as error:
        raise Unreadable("error", f"cannot be opened: {error.strerror}") from error


def lies_in(path: Path, folder: Path) -> bool:
    """Whether a path is inside a folder, after every symbolic link is followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of a file, or of the file that a link names, once it is complete."""
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
        return
    path = Path(os.path.realpath(path))
    if path.exists():
        path.open("r+b").close()  # A rename would pass over a read-only file's permissions.
    draft = path.with_name(f".styleseam-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as stream:
            if path.exists():
                _copy_permissions(path, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists() and path.stat().st_nlink > 1:
            _overwrite(path, draft.read_bytes())
        else:
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _overwrite(path: Path, content: bytes) -> None:
    """A rename would part a file from its hard links. If the write fails, the old content goes back."""
    with path.open("r+b", buffering=0) as file:
        original = file.read()
        try:
            _write_from_start(file, content)
        except BaseException:
            _write_from_start(file, original)
            raise


def _write_from_start(file: FileIO, content: bytes) -> None:
    file.seek(0)
    while file.tell() < len(content):
        file.write(content[file.tell() :])
    file.truncate()
    os.fsync(file.fileno())


def _copy_permissions(original: Path, draft: Path) -> None:
    info = original.stat()
    if hasattr(os, "chown"):
        # Any member may keep the group, but only root may keep another user as the owner.
        with suppress(OSError):
            os.chown(draft, -1, info.st_gid)
            os.chown(draft, info.st_uid, -1)
    shutil.copystat(original, draft)  # With any access control list. The write that follows sets the time again.
