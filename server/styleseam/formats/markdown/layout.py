"""Where a construct stands on its lines, which decides whether it is part of a sentence or ends one."""

import re

from styleseam.formats.overlay import blank, hidden
from styleseam.formats.search import Search

_LINE_REST = re.compile(r"[ \t]*+(?:\n|\{[{%]|</?[A-Z])")
_NEXT_OPENS_WITH_TAG = re.compile(r"\n[ \t]*+(?:\{[{%]|<[A-Z])")


class Layout:
    def __init__(self, search: Search) -> None:
        self._text = search.text
        self._search = search

    def aside(self, start: int, end: int) -> str:
        """The overlay for what is no word of a sentence. On lines of its own, it ends the paragraph."""
        source = self._text[start:end]
        return blank(source) if self.stands_alone(start, end) else hidden(source)

    def wrapper(self, start: int, end: int) -> str:
        """The overlay for a tag that opens or closes some prose."""
        if self._text[start - 1] in ".!?" and _NEXT_OPENS_WITH_TAG.match(self._text, end):
            return "\n".rjust(end - start)
        return self.aside(start, end)

    def is_word(self, start: int, end: int) -> bool:
        """Whether a tag is part of a sentence, even if wrapping has left it on a line of its own."""
        if not self.stands_alone(start, end):
            return True
        above = self._text[max(start - 40, 0) : start].rstrip(" \t>")[-2:-1]
        return self._search.sentence_goes_on(end) or above.islower() or above == ","

    def opens_line(self, start: int) -> bool:
        before = self._text[max(start - 60, 0) : start].rstrip(" \t")
        return before[-1:] in ("", "\n") or before.endswith((">", "%}", "}}"))

    def opens_block(self, start: int) -> bool:
        """Whether the line above is blank, a heading or a comment, so that this one cannot continue a paragraph."""
        above = self._text[max(start - 200, 0) : start].rstrip(" \t")[:-1].rpartition("\n")[2].strip()
        return not above or above.startswith(("%", "#", "---"))

    def stands_alone(self, start: int, end: int) -> bool:
        return self.opens_line(start) and bool(_LINE_REST.match(self._text, end))

    def may_hold(self, start: int, end: int) -> bool:
        """Only what opens a line may run on past the end of its paragraph."""
        return end <= self._search.block_end(start) or self.opens_line(start)
