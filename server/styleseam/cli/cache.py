"""Remembers results by content, settings, code and model.

An entry holds positions, counts and messages, and no prose. Since a message can quote a word, the entry is also masked
with a key that is derived from the document and is stored nowhere. A damaged or half-written entry fails its checksum
and counts as missing, so runs need no locks.
"""

import hashlib
import io
import os
import pickle
import re
import sys
import time
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from platformdirs import user_cache_path

import styleseam
import styleseam_model
from styleseam.check import check
from styleseam.formats import Format
from styleseam.project.settings import Settings
from styleseam.prose import text
from styleseam.rules import findings
from styleseam.rules.findings import Result

_DAY = 24 * 60 * 60
_KEPT_DAYS = 30
_ENTRY_NAME = re.compile(r"[0-9a-f]{40}")


@dataclass(frozen=True, slots=True)
class Cache:
    folder: Path
    build: bytes

    def check(self, source: str, form: Format, settings: Settings) -> Result:
        """As `check.check`, but segments have no text, and a result without findings has no segments."""
        key = hashlib.sha256(self.build + f"{form.name}\0{settings!r}\0{source}".encode()).digest()
        entry = self.folder / hashlib.sha256(key).hexdigest()[:40]
        with suppress(OSError, zlib.error, pickle.UnpicklingError):
            result: Result = _ResultUnpickler(io.BytesIO(zlib.decompress(_mask(entry.read_bytes(), key)))).load()
            return result
        result = check(source, form, settings)
        segments = tuple(replace(segment, text="") for segment in result.segments) if result.findings else ()
        result = replace(result, segments=segments)
        with suppress(OSError):
            entry.write_bytes(_mask(zlib.compress(pickle.dumps(result), 1), key))
        return result


def open_cache(folder: Path | None) -> Cache:
    """A cache that cannot be written is no error: it just remembers nothing."""
    results = (folder or user_cache_path("styleseam", appauthor=False)) / "results"
    with suppress(OSError):
        results.mkdir(mode=0o700, parents=True, exist_ok=True)
        _sweep(results)
    return Cache(results, _build_digest())


class _ResultUnpickler(pickle.Unpickler):
    """Builds the core's plain records and nothing else, since a CI cache may come from someone else's branch."""

    def find_class(self, module: str, name: str) -> type:
        found = getattr(sys.modules[module], name, None) if module in (findings.__name__, text.__name__) else None
        if not isinstance(found, type) or found.__module__ != module:
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a result")
        return found


def _mask(data: bytes, key: bytes) -> bytes:
    """Its own inverse."""
    stream = hashlib.shake_256(key).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))


def _build_digest() -> bytes:
    """Changes with our code, the model, and the version of Python or of any installed package."""
    digest = hashlib.sha256(sys.version.encode())
    code = Path(styleseam.__file__).parent.rglob("*.py")
    for path in [*sorted(code), *sorted(styleseam_model.FOLDER.glob("*.*"))]:
        digest.update(path.read_bytes())
    # Asking importlib.metadata would take a fifth of a cached run.
    packages = {path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")}
    digest.update(repr(sorted(packages)).encode())
    return digest.digest()


def _sweep(results: Path) -> None:
    """Drops old entries, at most once a day."""
    marker, now = results / ".gitignore", time.time()
    if marker.exists() and marker.stat().st_mtime > now - _DAY:
        return
    marker.write_text("*\n")
    for entry in os.scandir(results):
        if _ENTRY_NAME.fullmatch(entry.name) and entry.stat().st_mtime < now - _KEPT_DAYS * _DAY:
            Path(entry).unlink(missing_ok=True)
