"""A page's words as one string, so that each convention costs a single search."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice

from styleseam.formats.source import Source
from styleseam.prose import lexicon
from styleseam.prose.document import Document, Heading, ListItem
from styleseam.prose.editable import edit_of
from styleseam.prose.memo import Once, Table
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Edit, Span
from styleseam.prose.tokens import own_voice
from styleseam.prose.verbatim import EMOJI, Surroundings, quoted_length

# Dots, slashes and the like bind a word into a name that is not prose: color.js, #color, color(), a/color.
_FREE_WORD = re.compile(r"\(?([A-Za-z][A-Za-z\d]*+(?:-[A-Za-z]++)?)(?:'s)?[.,;:!?)]*+")
_CITATION = re.compile(r"(?:<<|xref:|\(#)([^<>,\[)]{1,200}+)")
_SENTENCE_START = re.compile(rf"""(?<=[\n(]) | (?<=[.!?:{EMOJI}]\ ) | (?<=[.!?]["')]\ )""", re.VERBOSE)
_LONGEST_SEARCHED = 100_000
"""In characters. In a shorter text, a few searches are quicker than making a set of its words."""
_MOST_DISTINCT = 100_000
_MOST_WORDS = 400_000
"""These bound the memory for a page of made-up words. Ten megabytes of real prose stay well under both."""


class Prose(Once):
    """Paragraphs, then short list items, then headings, on a line each.

    `text` is what they say. `voice` is the same with straight marks, and with each quotation blanked out.
    """

    def __init__(self, source: Source, document: Document, paragraphs: Sequence[Paragraph]) -> None:
        """`paragraphs` are those of the document's that are judged."""
        super().__init__()
        self.source = source.text
        self.format_name = source.form.name
        self._document = document
        body = [*paragraphs, *(item.words for item in document.items if not item.is_prose)]
        self._lines = [*body, *(heading.words for heading in document.headings)]
        self._starts = [0, *accumulate(len(line.text) + 1 for line in self._lines)]
        self._first_heading = len(body)
        self._quoted: dict[int, int] = {}
        self.body_end = self._starts[len(body)]
        """Where the headings begin."""
        self.text = "\n".join(line.text for line in self._lines)
        self.voice = "\n".join(own_voice(line.text) for line in self._lines)
        self._spaced = f" {self.voice} ".replace("\n", " ").replace("—", " ")
        self.variable_words = _variable_words(self._spaced)
        """Where each word stands that writers could spell in more than one way: all but the simple, everyday ones."""

    def has_chunk(self, chunk: str) -> bool:
        """Whether some text stands between two spaces, with no mark beside it."""
        return f" {chunk} " in self._spaced if len(self._spaced) < _LONGEST_SEARCHED else chunk in self._chunks

    def headings(self) -> Iterator[tuple[Heading, int]]:
        """Each with the offset of its line."""
        return zip(self._document.headings, self._starts[self._first_heading :], strict=False)

    def items(self) -> Iterator[tuple[ListItem, int]]:
        """Each with the offset of its line."""
        starts = {line.start: start for line, start in zip(self._lines, self._starts, strict=False)}
        return ((item, starts[item.words.start]) for item in self._document.items if item.words.start in starts)

    def line_at(self, offset: int) -> Span:
        line, start = self._at(offset)
        return Span(start, start + len(line.text))

    def in_list(self, offset: int) -> bool:
        return self._at(offset)[0].in_list

    def locate(self, start: int, end: int) -> Span:
        line, offset = self._at(start)
        return line.locate(start - offset, end - offset)

    def as_written(self, start: int, end: int) -> str:
        """The source of some prose, which may be `&mdash;` for a dash."""
        return self.source[slice(*self.locate(start, end))]

    def around(self, start: int, end: int) -> Surroundings:
        return Surroundings(self.voice, start, end)

    def opens_sentence(self, start: int) -> bool:
        """Whether a capital here may be only the sentence's own."""
        return bool(start == 0 or _SENTENCE_START.match(self.voice, start))

    def is_plain(self, start: int, end: int) -> bool:
        """Whether some prose is outside emphasis, links, unknown markup, references and broken quotations."""
        line, offset = self._at(start)
        if offset not in self._quoted:
            self._quoted[offset] = quoted_length(line.text, self.voice[offset : offset + len(line.text)])
        return start - offset >= self._quoted[offset] and not line.is_protected(start - offset, end - offset)

    def edit(self, start: int, end: int, text: str) -> Edit | None:
        """Links find a heading by its words, whatever their capitals, so only its capitals may change."""
        line, offset = self._at(start)
        if start >= self.body_end and (text.lower() != self.text[start:end].lower() or self._is_cited(line)):
            return None
        return edit_of(self.source, line, start - offset, end - offset, text)

    def _is_cited(self, heading: Paragraph) -> bool:
        """AsciiDoc's `<<A Heading>>` and a notebook's `(#A-Heading)` need the very same capitals."""
        return heading.text.replace("-", " ") in self._cited

    @cached_property
    def _cited(self) -> set[str]:
        return {" ".join(name.replace("-", " ").split()) for name in _CITATION.findall(self.source)}

    @cached_property
    def _chunks(self) -> set[str]:
        return set(self._spaced.split(" "))

    def _at(self, offset: int) -> tuple[Paragraph, int]:
        index = bisect_right(self._starts, offset) - 1
        return self._lines[index], self._starts[index]


def _variable_words(spaced: str) -> dict[str, list[int]]:
    """Only the few chunks that hold such a word are looked at one by one, which keeps this quick."""
    starts: dict[str, list[int]] = {}
    at = 0
    for chunk in islice(filter(_VARIABLE_WORDS.__getitem__, spaced.split(" ")), _MOST_WORDS):
        at = spaced.index(f" {chunk} ", at)  # The text has a space before it, so this is the chunk's own offset.
        word = _VARIABLE_WORDS[chunk]
        if word in starts or len(starts) < _MOST_DISTINCT:
            starts.setdefault(word, []).append(at + (chunk[0] == "("))
        at += len(chunk)
    return starts


def _variable_word(chunk: str) -> str:
    """The chunk's word, or nothing if it has none or a simple one."""
    found = _FREE_WORD.fullmatch(chunk)
    return found[1] if found and found[1].lower() not in lexicon.simple_words() else ""


_VARIABLE_WORDS = Table(_variable_word)
