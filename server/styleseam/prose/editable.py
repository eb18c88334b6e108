"""Which characters of a paragraph are the writer's to change."""

import re
from bisect import bisect_right
from functools import cached_property

from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Edit, Span

# The text of a link is often a title or, as in [name] and `name`_, the key to its target.
_LINK = re.compile(
    r"""
      (?<!note:)\[ [^\[\]]* \]  # but not an AsciiDoc footnote
    | ` [^`]* `_
    | :` [^`]* `
    | <a\b (?:(?!</?a\b).)* </a>
    | << [^<>]* >>
    | [}\]] \{ [^{}]* \}
    | \b\w+_\b
    """,
    re.VERBOSE | re.DOTALL,
)
_MARGIN = 300
"""How far a link's markup may lie outside the paragraph's prose."""


class Editable:
    """A paragraph in its source. Offsets that come in are into the paragraph's text."""

    def __init__(self, source: str, paragraph: Paragraph) -> None:
        self.source = source
        self.paragraph = paragraph

    def is_free(self, start: int, end: int) -> bool:
        """Whether the prose stands in the source as it reads, unbroken by markup or a line end, and outside links."""
        span = self.paragraph.locate(start, end)
        return self.source[span.start : span.end] == self.paragraph.text[start:end] and not self.in_link(span)

    def in_link(self, span: Span) -> bool:
        first, edges = self._links
        return bisect_right(edges, span.start - first) % 2 == 1

    def edit(self, start: int, end: int, text: str) -> Edit | None:
        """The edit that puts `text` in the place of some prose, if that prose is free."""
        return Edit(self.paragraph.locate(start, end), text) if self.is_free(start, end) else None

    @cached_property
    def _links(self) -> tuple[int, list[int]]:
        start, end = self.paragraph.span
        first = max(start - _MARGIN, 0)
        return first, _link_edges(self.source[first : end + _MARGIN])


def _link_edges(source: str) -> list[int]:
    """The start and the end of each link in turn."""
    return [edge for link in _LINK.finditer(source) for edge in link.span()]
