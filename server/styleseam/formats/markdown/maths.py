"""Displayed maths in Markdown."""

import re
from functools import cached_property

from styleseam.formats.markdown.sheet import Sheet
from styleseam.formats.overlay import neutral
from styleseam.formats.search import Closers

_ENDS = {"$$": re.compile(r"\$\$"), "\\[": re.compile(r"\\\]")}
_END_OF_ENVIRONMENT = re.compile(r"\\end(\{[a-zA-Z]++\*?\})")
_LABEL = re.compile(r"[ \t]*+(?:\{#[^{}\n]*+\}|\([\w:-]++\))(?=[ \t]*+\n)|")
_PROSE_AFTER_GAP = re.compile(r"\n[ \t]*+\n(?:#{1,6} |[A-Z][a-z]*+(?:,? [a-z']++){3})")


class Maths:
    def __init__(self, sheet: Sheet) -> None:
        self._text, self._search, self._layout = sheet.text, sheet.search, sheet.layout

    def display(self, start: int, end: int) -> str:
        """The overlay from an opening mark on, or "" to leave it be."""
        layout = self._layout
        close = self._close(start, end)
        if close is None:
            return layout.left_out(start, self._search.block_end(start)) if layout.stands_alone(start, end) else ""
        label = _LABEL.match(self._text, close)
        assert label
        in_sentence = self._search.sentence_goes_on(label.end()) and not layout.opens_block(start)
        if in_sentence or not layout.stands_alone(start, label.end()):
            return neutral(self._text[start : label.end()])
        return layout.left_out(start, label.end())

    def _close(self, start: int, end: int) -> int | None:
        """A formula may hold blank lines, but one that is never closed must not take in the prose."""
        mark = self._text[start:end]
        if mark in _ENDS:
            found = self._search.find(_ENDS[mark], end)
            close = found.end() if found else None
        else:
            close = self._environments.end(mark.removeprefix("\\begin"), end)
        if close and close > self._search.block_end(start):
            prose = self._search.find(_PROSE_AFTER_GAP, start)
            if not self._layout.opens_line(start) or (prose and prose.start() < close):
                return None
        return close

    @cached_property
    def _environments(self) -> Closers:
        return Closers(_END_OF_ENVIRONMENT, self._text)
