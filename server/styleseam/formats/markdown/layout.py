"""Where a construct stands on its lines, which decides whether it is part of a sentence or ends one."""

import re

from styleseam.formats.outline import Outline
from styleseam.formats.overlay import blank, hidden, neutral
from styleseam.formats.search import Search

_LINE_REST = re.compile(r"[ \t]*+(?:\n|\{[{%]|</?[A-Z]|<%)")
_NEXT_OPENS_WITH_TAG = re.compile(r"\n[ \t]*+(?:\{[{%]|<[A-Z%])")
_INDENTED_BLOCK = re.compile(r"[ \t]*+\n[ \t]*+\n(?:[ ]{4}|\t)(?![ \t]*+(?:[-*+]|\d++[.)])[ ])")


class Layout:
    def __init__(self, search: Search, outline: Outline) -> None:
        self._text = search.text
        self._search = search
        self._outline = outline

    def aside(self, start: int, end: int) -> str:
        """The overlay for what is no word of a sentence. On lines of its own, it ends the paragraph."""
        source = self._text[start:end]
        return blank(source) if self.stands_alone(start, end) else hidden(source)

    def html_block(self, start: int, end: int) -> str:
        """The same for HTML. At the margin it ends a list, so that what is indented after it is code."""
        overlay = self.aside(start, end)
        ends_list = self._text[start - 1] == "\n" and _INDENTED_BLOCK.match(self._text, end)
        return "#" + overlay[1:] if ends_list else overlay  # an empty heading

    def wrapper(self, start: int, end: int) -> str:
        """The overlay for a tag that opens or closes some prose."""
        if self._text[start - 1] in ".!?" and _NEXT_OPENS_WITH_TAG.match(self._text, end):
            return "\n".rjust(end - start)
        return self.aside(start, end)

    def word(self, start: int, end: int) -> str:
        """The overlay for a tag that puts something on the page: a word in a sentence, or else a figure."""
        if self.stands_alone(start, end) and not self._in_sentence(start, end):
            return self.left_out(start, end)
        return neutral(self._text[start:end])

    def left_out(self, start: int, end: int) -> str:
        self._outline.gap(start)
        return blank(self._text[start:end])

    def opens_line(self, start: int) -> bool:
        before = self._text[max(start - 60, 0) : start].rstrip(" \t")
        return before[-1:] in ("", "\n") or before.endswith((">", "%}", "}}"))

    def opens_block(self, start: int) -> bool:
        """Whether the line above is blank, a heading or a comment, so that this one cannot continue a paragraph."""
        above = self.line_above(start).strip()
        return not above or above.startswith(("%", "#", "---"))

    def line_above(self, start: int) -> str:
        """The end of the line above a construct that opens its own."""
        return self._text[max(start - 200, 0) : start].rstrip(" \t")[:-1].rpartition("\n")[2]

    def stands_alone(self, start: int, end: int) -> bool:
        return self.opens_line(start) and bool(_LINE_REST.match(self._text, end))

    def may_hold(self, start: int, end: int) -> bool:
        """Only what opens a line may run on past the end of its paragraph."""
        return end <= self._search.block_end(start) or self.opens_line(start)

    def _in_sentence(self, start: int, end: int) -> bool:
        """Whether wrapping alone has left a tag on a line of its own."""
        above = self._text[max(start - 40, 0) : start].rstrip(" \t>")[-2:-1]
        return self._search.sentence_goes_on(end) or above.islower() or above == ","
