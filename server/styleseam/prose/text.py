"""Spans of a source text, and the lines they lie on."""

import re
from bisect import bisect_right
from typing import NamedTuple

_LINE_END = re.compile(r"\r\n?|\n")
_LINE_FEED = re.compile("\n")
"""One fixed character is found several times as fast as a choice of two."""


class Span(NamedTuple):
    """A half-open range of code points."""

    start: int
    end: int


class Edit(NamedTuple):
    """Text to put in the place of a span of the source."""

    span: Span
    text: str


class LineIndex:
    """Turns offsets into lines and columns, both from 0. Only LF, CRLF and CR end a line."""

    def __init__(self, text: str) -> None:
        self.text = text
        line_end = _LINE_END if "\r" in text else _LINE_FEED
        self.starts = [0, *map(re.Match.end, line_end.finditer(text))]

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self.starts, offset) - 1
        return line, offset - self.starts[line]

    def line(self, number: int) -> str:
        """A line without its line end."""
        end = self.starts[number + 1] if number + 1 < len(self.starts) else len(self.text)
        return self.text[self.starts[number] : end].rstrip("\r\n")


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the later capitals alone."""
    return text[:1].upper() + text[1:]
