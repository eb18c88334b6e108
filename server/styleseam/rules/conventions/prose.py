"""A document's prose as one string, so that each convention costs a single search."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, compress, count
from string import punctuation

from styleseam.prose.editable import Editable
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Edit, Span
from styleseam.prose.tokens import own_voice

_BETWEEN_WORDS = bytes.maketrans(punctuation.replace("-", "\n").encode(), b" " * len(punctuation))
# Hyphens, dots and the like bind a word into a name: background-color, color.js, color(), #color.
_FREE_WORD = re.compile(r"(?<![^\s(\[—–])[A-Za-z]++(?:-[A-Za-z]++)*+(?![\w/\\=@<>\ufffc(-]|[.:]\w)")
_NAMED_THING = re.compile(r" (?:[A-Z]|(?:property|attribute|keyword|function|method|parameter|element|tag|flag)\b)")
_SENTENCE_END = re.compile(r"(?:^|\n|[.!?] )\Z")


class Prose:
    """Paragraphs on a line each. `text` is what they say, and `voice` the same without quotations."""

    def __init__(self, source: str, paragraphs: Sequence[Paragraph]) -> None:
        self.source = source
        self.text = "\n".join(paragraph.text for paragraph in paragraphs)
        self.voice = "\n".join(own_voice(paragraph.text) for paragraph in paragraphs)
        self._paragraphs = [Editable(source, paragraph) for paragraph in paragraphs]
        self._starts = [0, *accumulate(len(paragraph.text) + 1 for paragraph in paragraphs)]

    def locate(self, start: int, end: int) -> Span:
        editable, offset = self._at(start)
        return editable.paragraph.locate(start - offset, end - offset)

    def paragraph_at(self, offset: int) -> Span:
        editable, start = self._at(offset)
        return Span(start, start + len(editable.paragraph.text))

    def in_link(self, start: int) -> bool:
        return self._at(start)[0].in_link(self.locate(start, start + 1))

    def edit(self, start: int, end: int, text: str) -> Edit | None:
        editable, offset = self._at(start)
        return editable.edit(start - offset, end - offset, text)

    @cached_property
    def lower(self) -> str:
        """`voice` in lower-case ASCII, with each character in its place."""
        return self.voice.encode("ascii", "replace").lower().decode()

    @cached_property
    def vocabulary(self) -> set[str]:
        """The words in lower case. A hyphen does not part them."""
        return set(self._words) - {""}

    def common_words(self, wanted: set[str]) -> Iterator[Span]:
        """Where the wanted lower-case words, or pairs of words, stand as ordinary words and not as names."""
        for start, end in sorted(self._occurrences(wanted)):
            first = _FREE_WORD.match(self.voice, start)
            last = _FREE_WORD.match(self.voice, self.voice.rfind(" ", start, end) + 1 or start)
            if first and last and last.end() == end and not self._is_name(start, end):
                yield Span(start, end)

    def _occurrences(self, wanted: set[str]) -> Iterator[tuple[int, int]]:
        # A search for each word is quickest for a few words. For many, one pass over all words stays linear.
        if len(wanted) <= 16:
            return (found.span() for word in wanted for found in re.finditer(re.escape(word), self.lower))
        letters, indices = self._letters_before, compress(count(), map(wanted.__contains__, self._words))
        return ((letters[index] + index, letters[index + 1] + index) for index in indices)

    @cached_property
    def _words(self) -> list[str]:
        """What lies between each two spaces or marks, which may be nothing."""
        return self.lower.encode().translate(_BETWEEN_WORDS).decode().split(" ")

    @cached_property
    def _letters_before(self) -> list[int]:
        return [0, *accumulate(map(len, self._words))]

    def _is_name(self, start: int, end: int) -> bool:
        word = self.voice[start:end]
        if word.islower():
            return bool(self.voice[end + 1 : end + 2].islower() and _NAMED_THING.match(self.voice, end))
        opens_sentence = _SENTENCE_END.search(self.voice[max(start - 2, 0) : start])
        return word != word.capitalize() or not opens_sentence or bool(_NAMED_THING.match(self.voice, end))

    def _at(self, offset: int) -> tuple[Editable, int]:
        index = bisect_right(self._starts, offset) - 1
        return self._paragraphs[index], self._starts[index]
