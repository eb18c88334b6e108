"""Several files as one source."""

import hashlib
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple, Self

from msgspec import structs

from styleseam.formats.limits import check_size
from styleseam.formats.source import Place, Source
from styleseam.prose.document import Document
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import LineIndex, Span


class Piece(NamedTuple):
    """A stretch of one file."""

    path: Path
    source: Source
    span: Span
    editable: bool
    """The user named the file or its folder. Being input by another file is not enough."""

    @property
    def text(self) -> str:
        return self.source.text[self.span.start : self.span.end]


class Book(Source):
    """Pieces of files in one format, which are parsed as one text. Each piece begins on a line of its own."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pieces = pieces
        parts = [piece.text + self._gap_after(piece) for piece in pieces]
        self._starts = [0, *accumulate(map(len, parts))]
        super().__init__("".join(parts), pieces[0].source.form)

    @cached_property
    def files(self) -> dict[Path, Source]:
        """In the order of reading."""
        files: dict[Path, Source] = {}
        for piece in self._pieces:
            files |= piece.source.files if isinstance(piece.source, Book) else {piece.path: piece.source}
        return files

    @cached_property
    def digest(self) -> bytes:
        pieces = [(piece.path.as_posix(), piece.source.digest, piece.span) for piece in self._pieces]
        return hashlib.sha256(ascii((type(self).__name__, pieces)).encode()).digest()

    def place(self, span: Span) -> Place:
        (first, head), (last, tail) = self._within(span.start, span), self._within(max(span.start, span.end - 1), span)
        start, end = _in_file(first, first.source.place(head)), _in_file(last, last.source.place(tail))
        return start._replace(
            end_line=end.end_line, end_column=end.end_column, end_cell=end.end_cell, end_path=end.end_path
        )

    def place_in_file(self, span: Span) -> Place:
        piece, head = self._within(span.start, span)
        return _in_file(piece, piece.source.place_in_file(head))

    def landmark(self, span: Span) -> str:
        piece, head = self._within(span.start, span)
        return piece.source.landmark(head)

    def may_edit(self, span: Span) -> bool:
        piece, head = self._within(span.start, span)
        return piece.editable and piece.source.may_edit(head)

    def span_at(self, numbers: Sequence[int]) -> Span | None:
        """An address without a file's name is in the first file."""
        line = self._pieces[0].source.span_at(numbers)
        for piece, start in zip(self._pieces, self._starts, strict=False):
            first, last = piece.span
            if line and piece.path == self._pieces[0].path and first <= line.start <= last:
                return Span(start + line.start - first, start + min(line.end, last) - first)
        return None

    def revised(self, text: str) -> Self:
        """The book after edits that add and remove no line, as no fix does."""
        line_starts = LineIndex(text).starts
        starts = [line_starts[self.lines.position(start)[0]] for start in self._starts]
        texts: dict[Path, str] = {}
        moved = []
        for piece, (start, end) in zip(self._pieces, pairwise(starts), strict=True):
            edited = text[start : end - len(self._gap_after(piece))]
            # A file's pieces are in order, so all its edits so far lie before this piece.
            so_far = texts.get(piece.path, piece.source.text)
            first, last = (offset + len(so_far) - len(piece.source.text) for offset in piece.span)
            texts[piece.path] = so_far[:first] + edited + so_far[last:]
            moved.append(piece._replace(span=Span(first, first + len(edited))))
        sources = {piece.path: piece.source for piece in self._pieces}
        sources |= {path: sources[path].revised(new) for path, new in texts.items() if new != sources[path].text}
        return type(self)([piece._replace(source=sources[piece.path]) for piece in moved])

    def _within(self, offset: int, span: Span) -> tuple[Piece, Span]:
        """The piece at an offset, and the part of a span that lies in it, as offsets into that piece's source."""
        index = min(bisect_right(self._starts, offset), len(self._pieces)) - 1
        piece = self._pieces[index]
        first, last = piece.span
        return piece, Span(*(min(max(first + edge - self._starts[index], first), last) for edge in span))

    def _gap_after(self, piece: Piece) -> str:
        return "" if piece.text.endswith("\n") else "\n"


class Chapters(Book):
    """Whole files in any formats, each parsed by itself."""

    def parse(self) -> Document:
        check_size(self.text)
        whole = Document()
        ignored: set[str] = set()
        for piece, start in zip(self._pieces, self._starts, strict=False):
            chapter = piece.source.parse()
            lists_before = max((item.list_number + 1 for item in whole.items), default=0)
            paragraphs = [_moved(paragraph, start) for paragraph in chapter.paragraphs]
            if paragraphs and whole.paragraphs:
                paragraphs[0] = structs.replace(paragraphs[0], after_heading=True)  # A new file is a new section.
            whole.paragraphs.extend(paragraphs)
            whole.headings.extend(replace(heading, words=_moved(heading.words, start)) for heading in chapter.headings)
            whole.items.extend(
                replace(item, list_number=lists_before + item.list_number, words=_moved(item.words, start))
                for item in chapter.items
            )
            ignored |= chapter.ignored_rules
        return replace(whole, ignored_rules=frozenset(ignored))

    def _gap_after(self, piece: Piece) -> str:
        return "\n\n"


def _moved(paragraph: Paragraph, by: int) -> Paragraph:
    return structs.replace(paragraph, start=paragraph.start + by)


def _in_file(piece: Piece, place: Place) -> Place:
    """A piece that is a book itself has named the file already."""
    return place if place.path else place._replace(path=piece.path.as_posix(), end_path=piece.path.as_posix())
