"""Keeps facts and findings between runs, in an SQLite file that only its owner can read.

Values are MessagePack, and are checked against their type as they are read, so an entry can never run code. A cache
that is damaged, busy or cannot be written is no error: the work is simply done again.
"""

import sqlite3
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from platformdirs import user_cache_path

T = TypeVar("T")

_KEPT_SECONDS = 30 * 24 * 60 * 60
_PATIENCE_SECONDS = 2
_SETUP = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS entries (key BLOB PRIMARY KEY, made REAL, value BLOB);
    CREATE INDEX IF NOT EXISTS by_age ON entries (made);
"""


@cache
def _decoder(shape: Any) -> "msgspec.msgpack.Decoder[Any]":
    """Making one takes many times as long as using it."""
    return msgspec.msgpack.Decoder(shape)


class Cache:
    def __init__(self, folder: Path | None = None) -> None:
        """Without a folder, it is in the user's cache folder."""
        parent = folder or user_cache_path("styleseam", appauthor=False)
        self._file = Path(parent, "results", "cache.sqlite3").absolute()
        self._database: sqlite3.Connection | None = None
        self._usable = True

    def remember(self, key: bytes, shape: Any, work: Callable[[], T]) -> T:
        """The value that is kept under a key. If there is none of this type, the one that `work` gives is kept."""
        for (packed,) in self._ask("SELECT value FROM entries WHERE key = ?", key):
            with suppress(zlib.error, msgspec.DecodeError, TypeError):  # zlib's checksum notices a damaged entry.
                kept: T = _decoder(shape).decode(zlib.decompress(packed))
                return kept
        value = work()
        with suppress(UnicodeEncodeError):  # An editor's text may hold half of a surrogate pair.
            packed = zlib.compress(msgspec.msgpack.encode(value), 1)
            self._ask("REPLACE INTO entries VALUES (?, ?, ?)", key, time.time(), packed)
        return value

    def close(self) -> None:
        """The next use opens it again. An open database must not be handed to another process."""
        if self._database:
            self._database.close()
            self._database = None

    def _ask(self, statement: str, *values: object) -> list[Any]:
        if not self._usable:
            return []
        try:
            self._database = self._database or self._open()
            return self._database.execute(statement, values).fetchall()
        except (OSError, sqlite3.OperationalError):
            self._usable = False
        except sqlite3.DatabaseError:
            self._discard()
        return []

    def _open(self) -> sqlite3.Connection:
        folder = self._file.parent
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)  # A CI system may restore it with other permissions.
        if not self._file.exists():
            self._file.touch(0o600)
            (folder / ".gitignore").write_text("*\n")
        database = sqlite3.connect(self._file, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
        database.executescript(_SETUP)
        database.execute("DELETE FROM entries WHERE made < ?", [time.time() - _KEPT_SECONDS])
        return database

    def _discard(self) -> None:
        self.close()
        try:
            for path in self._file.parent.glob(f"{self._file.name}*"):
                path.unlink()
        except OSError:
            self._usable = False
