"""A document's text in its format, and the way from an offset in it to a place that a reader can find."""

import hashlib
import re
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from styleseam.formats import Format
from styleseam.prose.document import Document
from styleseam.prose.text import LineIndex, Span

MAX_BYTES = 10 * 1024 * 1024
TOO_LARGE = "too large: over 10 MB"
_OPENING_WORDS = 30
_LONGEST_WORD = 60
_WORD = re.compile(r"\S+")
_SPACE = re.compile(r"\s+")
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")


class Place(NamedTuple):
    """Lines and columns count from 1, and the end column is the one after the last character."""

    line: int
    column: int
    end_line: int
    end_column: int

    def as_json(self) -> dict[str, int]:
        return self._asdict()


class Snippet(NamedTuple):
    """An example in its context, on one line."""

    line: int
    before: str
    example: str
    after: str


class Source:
    """A text file. A source that is not one string has a subclass, with its own `parse`, `place` and `digest`."""

    def __init__(self, text: str, form: Format) -> None:
        self.text = text
        """With the file's own BOM and line ends, so that encoding it gives the same bytes."""
        self.form = form

    def parse(self) -> Document:
        return self.form.parse(self.text)

    def revised(self, text: str) -> "Source":
        """The same document after its text was edited or cut short."""
        return Source(text, self.form)

    @cached_property
    def digest(self) -> bytes:
        """Differs for two sources whose paragraphs could differ."""
        return hashlib.sha256(f"{self.form.name}\0{self.text}".encode(errors="surrogatepass")).digest()

    @property
    def too_large(self) -> bool:
        return len(self.text) > MAX_BYTES or len(self.text.encode(errors="replace")) > MAX_BYTES

    @cached_property
    def lines(self) -> LineIndex:
        return LineIndex(self.text)

    def place(self, span: Span) -> Place:
        (line, column), (end_line, end_column) = self.lines.position(span.start), self.lines.position(span.end)
        bom = self.text.startswith("\ufeff")
        return Place(line + 1, column + 1 - (bom and not line), end_line + 1, end_column + 1 - (bom and not end_line))

    def opening(self, span: Span) -> str:
        """The first words of a span, the same however they are wrapped."""
        words = islice(_WORD.finditer(self.text, *span), _OPENING_WORDS)
        return " ".join(word[0][:_LONGEST_WORD] for word in words)

    def snippet(self, span: Span, margin: int = 36) -> Snippet:
        """The span with up to `margin` characters of its paragraph on each side. A long span is cut short."""
        before = _PARAGRAPH_BREAK.split(self.text[max(0, span.start - margin) : span.start])[-1]
        after = _PARAGRAPH_BREAK.split(self.text[span.end : span.end + margin])[0]
        example = self.text[span.start : min(span.end, span.start + 2 * margin)]
        if len(before) == margin:
            before = "…" + before.split(" ", 1)[-1]
        if len(example) < span.end - span.start:
            example, after = example.rsplit(None, 1)[0], "…"
        elif len(after) == margin:
            after = after.rpartition(" ")[0] + "…"
        before, example, after = (_SPACE.sub(" ", part) for part in (before, example, after))
        return Snippet(self.place(span).line, before.lstrip("\ufeff "), example, after.rstrip())
