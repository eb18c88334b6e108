"""A page as the rules see it: parsed at most once, and only if some fact about it is not remembered."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from styleseam.formats.limits import TooLarge
from styleseam.formats.source import Source
from styleseam.prose import language
from styleseam.prose.document import Document
from styleseam.prose.memo import Memo, Once
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Span
from styleseam.prose.tokens import count_words

if TYPE_CHECKING:
    from styleseam.voice.model import Model

T = TypeVar("T")
FEWEST_WORDS = 100


@dataclass(frozen=True, slots=True)
class Fact(Generic[T]):
    """Something small that a page holds, whatever the settings and the other pages say.

    Facts go into the cache on disk, so none may hold a sentence or anything from which one could be rebuilt.
    """

    name: str
    shape: Any
    """The value's type, for msgspec: numbers, strings and bytes, in lists, dicts, tuples and dataclasses."""
    find: Callable[["Page"], T]


class Tools(Protocol):
    """What the engine lends to a page."""

    memo: Memo

    @property
    def model(self) -> "Model": ...

    def remember(self, key: tuple[object, ...], shape: Any, work: Callable[[], T]) -> T: ...


class Page(Once):
    def __init__(self, source: Source, tools: Tools) -> None:
        super().__init__()
        self.source = source
        self.memo = tools.memo
        self._tools = tools

    @property
    def model(self) -> "Model":
        """Loaded on first use, which takes most of a second."""
        return self._tools.model

    @cached_property
    def document(self) -> Document:
        try:
            return self.source.parse()
        except TooLarge as error:
            return Document(unread=str(error))

    @property
    def is_parsed(self) -> bool:
        return "document" in vars(self)

    @property
    def paragraphs(self) -> list[Paragraph]:
        """The running prose, in any language."""
        return self.document.paragraphs

    @cached_property
    def prose(self) -> list[Paragraph]:
        """The paragraphs that are judged: the English ones, or none if more of the text is in other languages."""
        verdicts = language.english([paragraph.text for paragraph in self.paragraphs], self.memo)
        english = [paragraph for paragraph, verdict in zip(self.paragraphs, verdicts, strict=True) if verdict]
        others = [paragraph for paragraph, verdict in zip(self.paragraphs, verdicts, strict=True) if not verdict]
        foreign = [paragraph for paragraph in others if not language.lists_english_words(paragraph.text)]
        return english if _length(english) >= _length(foreign) else []

    @property
    def skipped(self) -> str | None:
        """Why the page is not searched for changes of voice. A short page may still have other findings."""
        return self.fact(SKIPPED)

    def fact(self, fact: Fact[T]) -> T:
        return self.remember(fact.name, fact.shape, lambda: fact.find(self))

    def remember(self, grounds: Hashable, shape: Any, work: Callable[[], T]) -> T:
        """Keeps an answer as a fact is kept. `grounds` names it, with all that it depends on besides the page."""
        return self._tools.remember((self.source.digest, grounds), shape, work)

    def paragraphs_in(self, span: Span) -> range:
        """The indices of the `paragraphs` that begin in a span."""
        first, stop = (bisect_left(self.paragraphs, offset, key=lambda paragraph: paragraph.start) for offset in span)
        return range(first, stop)


def _length(paragraphs: Sequence[Paragraph]) -> int:
    return sum(len(paragraph.text) for paragraph in paragraphs)


def _why_skipped(page: Page) -> str | None:
    if page.document.unread:
        return page.document.unread
    if page.paragraphs and not page.prose:
        return "not English"
    words = 0
    for paragraph in page.prose:
        words += count_words(paragraph.text)
        if words >= FEWEST_WORDS:
            return "too short: a single paragraph of prose" if len(page.prose) == 1 else None
    return f"too short: {words} {'word' if words == 1 else 'words'} of prose"


SKIPPED = Fact("skipped", str | None, _why_skipped)
