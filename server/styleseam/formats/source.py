"""A document's text in its format, and the way from an offset in it to a place that a reader can find."""

import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from styleseam.formats import Format
from styleseam.prose.document import Document
from styleseam.prose.text import LineIndex, Span

_OPENING_WORDS = 30
_LONGEST_WORD = 60
_WORD = re.compile(r"\S+")
_SPACE = re.compile(r"\s+")


class Place(NamedTuple):
    """Lines and columns count from 1, and the end column is the one after the last character."""

    line: int
    column: int
    end_line: int
    end_column: int
    cell: int | None = None
    """In a notebook, where lines count within their cell."""
    end_cell: int | None = None
    unit: str = "line"
    """What `line` counts: in a Word file, paragraphs."""
    path: str | None = None
    """In a book, where lines count within their file."""
    end_path: str | None = None

    @property
    def ends_elsewhere(self) -> bool:
        return (self.end_path, self.end_cell) != (self.path, self.cell)

    def as_json(self) -> dict[str, int | str]:
        within = {"path": self.path, "cell": self.cell}
        return {key: value for key, value in within.items() if value} | {
            "line": self.line,
            "column": self.column,
            "end_line": self.end_line,
            "end_column": self.end_column,
        }

    @property
    def address(self) -> str:
        """What follows a file's name and a colon, where `check` prints it and `explain` takes it."""
        return f"cell {self.cell}:{self.line}" if self.cell else str(self.line)

    @property
    def label(self) -> str:
        """The start in words, such as "line 3" or "cell 2, line 3"."""
        return (
            f"cell {self.cell}, " * bool(self.cell) + f"{self.unit} {self.line}" + f" of {self.path}" * bool(self.path)
        )

    @property
    def end_label(self) -> str:
        """The end in words, for a reader who has been told the start."""
        cell = f"cell {self.end_cell}, " * bool(self.end_cell and self.ends_elsewhere)
        return f"{cell}{self.unit} {self.end_line}" + f" of {self.end_path}" * (self.end_path != self.path)

    @property
    def extent(self) -> str:
        """Both in words, such as "lines 3 to 9"."""
        if self.ends_elsewhere:
            return f"{self.label} to {self.end_label}"
        if self.line == self.end_line:
            return self.label
        lines = f"{self.unit}s {self.line} to {self.end_line}"
        return f"cell {self.cell}, " * bool(self.cell) + lines + f" of {self.path}" * bool(self.path)


class Snippet(NamedTuple):
    """An example in its context, on one line."""

    address: str
    before: str
    example: str
    after: str


class Source:
    """A text file. A source that is not one string has a subclass, with its own `parse`, `place` and `digest`."""

    paragraph_break = re.compile(r"\n\s*\n")

    def __init__(self, text: str, form: Format) -> None:
        self.text = text
        """With the file's own BOM and line ends, so that encoding it gives the same bytes."""
        self.form = form

    def parse(self) -> Document:
        return self.form.parse(self.text)

    def revised(self, text: str) -> "Source":
        """The same document after its text was edited or cut short."""
        return Source(text, self.form)

    def may_edit(self, span: Span) -> bool:
        """Whether a fix may change the text there."""
        return self.form.editable

    def file_text(self) -> str:
        """What the file must hold for this to be its text."""
        return self.text

    @cached_property
    def digest(self) -> bytes:
        """Differs for two sources whose paragraphs or places could differ."""
        return hashlib.sha256(f"{self.form.name}\0{self.text}".encode(errors="surrogatepass")).digest()

    @cached_property
    def lines(self) -> LineIndex:
        return LineIndex(self.text)

    def place(self, span: Span) -> Place:
        (line, column), (end_line, end_column) = self.lines.position(span.start), self.lines.position(span.end)
        bom = self.text.startswith("\ufeff")
        return Place(line + 1, column + 1 - (bom and not line), end_line + 1, end_column + 1 - (bom and not end_line))

    def place_in_file(self, span: Span) -> Place:
        """For a code host, which shows the file's own lines whatever its format."""
        return self.place(span)

    def landmark(self, span: Span) -> str:
        """Words by which to find a span's paragraph, where its number does not lead a reader to it."""
        return ""

    def span_at(self, numbers: Sequence[int]) -> Span | None:
        """The line that the numbers of an address name, if there is one. A column makes no difference."""
        if not 1 <= numbers[0] <= len(self.lines.starts):
            return None
        start = self.lines.starts[numbers[0] - 1]
        return Span(start, start + len(self.lines.line(numbers[0] - 1)))

    def opening(self, span: Span) -> str:
        """The first words of a span, the same however they are wrapped."""
        words = islice(_WORD.finditer(self.text, *span), _OPENING_WORDS)
        return " ".join(word[0][:_LONGEST_WORD] for word in words)

    def snippet(self, span: Span, margin: int = 36) -> Snippet:
        """The span with up to `margin` characters of its paragraph on each side. A long span is cut short."""
        before = self.paragraph_break.split(self.text[max(0, span.start - margin) : span.start])[-1]
        after = self.paragraph_break.split(self.text[span.end : span.end + margin])[0]
        example = self.text[span.start : min(span.end, span.start + 2 * margin)]
        if len(before) == margin:
            before = "…" + before.split(" ", 1)[-1]
        if len(example) < span.end - span.start:
            example, after = example.rsplit(None, 1)[0], "…"
        elif len(after) == margin:
            after = after.rpartition(" ")[0] + "…"
        before, example, after = (_SPACE.sub(" ", part) for part in (before, example, after))
        return Snippet(self.place(span).address, before.lstrip("\ufeff "), example, after.rstrip())
