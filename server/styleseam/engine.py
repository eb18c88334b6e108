"""The one door to the core. An engine owns the model and the caches, and turns a source into findings."""

import hashlib
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

import styleseam_model
from styleseam.formats.source import Source
from styleseam.prose.memo import Memo
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding, Result, Segment
from styleseam.rules.page import Page
from styleseam.rules.registry import RULES
from styleseam.rules.rule import Rule
from styleseam.rules.voices import segments

if TYPE_CHECKING:
    from styleseam.voice.model import Model

T = TypeVar("T")

_REMEMBERED_FACTS = 2048
_LARGE_FILE_BYTES = 500_000


class Store(Protocol):
    """Keeps values between runs. `project/cache.py` has the one on disk."""

    def remember(self, key: bytes, shape: Any, work: Callable[[], T]) -> T: ...

    def close(self) -> None: ...


class Engine:
    """For one thread at a time."""

    def __init__(self, model_folder: Path | None = None, cache: Store | None = None) -> None:
        self.model_folder = model_folder or styleseam_model.FOLDER
        self.cache = cache
        self.memo = Memo()
        self._facts: LRUCache[tuple[object, ...], Any] = LRUCache(_REMEMBERED_FACTS)
        self._pages: WeakValueDictionary[bytes | Source, Page] = WeakValueDictionary()

    def __reduce__(self) -> tuple[Any, ...]:
        """A process that is spawned gets an engine of its own."""
        return Engine, (self.model_folder, self.cache)

    @cached_property
    def model(self) -> "Model":
        # The model's libraries take most of a second to load, so they wait until a text needs them.
        from styleseam.voice.model import Model

        return Model(self.model_folder)

    def page(self, source: Source) -> Page:
        """A page that is still in use, as those of a house's sample are, is not read again for the same text."""
        # Two notebooks, say, may have one digest and differ in all but their prose.
        key = source.digest if type(source) is Source else source
        return self._pages.setdefault(key, Page(source, self))

    def check(self, source: Source, context: Context | None = None) -> Result:
        """Both the findings and the voices."""
        page, context = self.page(source), context or Context()
        return Result(self.segments(page, context), self.findings(page, context), page.skipped)

    def findings(self, page: Page, context: Context) -> tuple[Finding, ...]:
        """The findings of the rules that are on, in the order of the text, and the narrower of two first."""
        rules = [rule for rule in RULES.values() if rule.enabled(context.settings)]
        found = [finding for rule in reversed(rules) for finding in self._apply(rule, page, context)]
        return tuple(sorted(found, key=lambda finding: finding.span))

    def segments(self, page: Page, context: Context) -> tuple[Segment, ...]:
        """Every paragraph with its voice. These hold the text, so they are never cached."""
        return segments(page, context.settings.sensitivity)

    def remember(self, key: tuple[object, ...], shape: Any, work: Callable[[], T]) -> T:
        """A fact: from memory, or else from the cache, or else worked out."""
        if key not in self._facts:
            self._facts[key] = self._cached(key, shape, work)
        fact: T = self._facts[key]
        return fact

    def _apply(self, rule: Rule, page: Page, context: Context) -> list[Finding]:
        def check() -> list[Finding]:
            return list(rule.check(page, context))

        if self.cache:
            key = page.source.digest, rule.name, context.settings, rule.depends_on(page, context)
            found = self._cached(key, list[Finding], check)
        else:
            found = check()
        level = rule.level(context.settings)
        return found if level == "on" or level == "off" else [replace(each, severity=level) for each in found]

    def _cached(self, key: tuple[object, ...], shape: Any, work: Callable[[], T]) -> T:
        if self.cache is None:
            return work()
        return self.cache.remember(hashlib.sha256(self._build + ascii(key).encode()).digest(), shape, work)

    @cached_property
    def _build(self) -> bytes:
        """Changes with our code, the model, and the version of Python or of any installed package."""
        digest = hashlib.sha256(sys.version.encode())
        code = sorted(Path(__file__).parent.rglob("*.py"))
        tables = sorted({*styleseam_model.FOLDER.glob("*.*"), *self.model_folder.glob("*.*")})
        for path in [*code, *tables]:
            # Reading the weights would slow a cached run, and the small files beside them change whenever they do.
            size = path.stat().st_size
            digest.update(str(size).encode() if size > _LARGE_FILE_BYTES else path.read_bytes())
        # Asking importlib.metadata would take a fifth of a cached run.
        packages = {path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")}
        digest.update(repr((self.model_folder == styleseam_model.FOLDER, sorted(packages))).encode())
        return digest.digest()
