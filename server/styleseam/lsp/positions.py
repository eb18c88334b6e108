"""Converts between offsets in a text and the protocol's positions, in the encoding that the client chose."""

import re
from bisect import bisect_left
from itertools import accumulate

from lsprotocol import types

from styleseam.prose.text import LineIndex, Span

# For each encoding: the characters that take more than one code unit, the codec, and the bytes in a code unit.
_ENCODINGS = {
    "utf-8": (re.compile("[\x80-\U0010ffff]"), "utf-8", 1),
    "utf-16": (re.compile("[\U00010000-\U0010ffff]"), "utf-16-le", 2),
    "utf-32": (re.compile(r"\A(?!)"), "utf-32-le", 4),
}


class Positions:
    def __init__(self, text: str, encoding: str) -> None:
        self._lines = LineIndex(text)
        self._wide, self._codec, self._unit = _ENCODINGS[encoding]
        self._by_line: dict[int, tuple[list[int], list[int]]] = {}

    def range(self, span: Span) -> types.Range:
        return types.Range(self._position(span.start), self._position(span.end))

    def offset(self, position: types.Position) -> int:
        """A position past the end of its line, or of the text, stands for that end."""
        if position.line >= len(self._lines.starts):
            return len(self._lines.text)
        line = position.line
        columns = range(len(self._lines.line(line)))
        return self._lines.starts[line] + bisect_left(columns, position.character, key=lambda at: self._units(line, at))

    def whole_lines(self, selection: types.Range) -> Span:
        """The lines that a range touches, without the last line end."""
        end = self.offset(types.Position(selection.end.line, 0))
        line, column = self._lines.position(end)
        return Span(self.offset(types.Position(selection.start.line, 0)), end - column + len(self._lines.line(line)))

    def _position(self, offset: int) -> types.Position:
        line, column = self._lines.position(offset)
        return types.Position(line, self._units(line, column))

    def _units(self, line: int, column: int) -> int:
        # Each line is scanned once, so that many spans on one very long line stay cheap.
        if line not in self._by_line:
            wide = list(self._wide.finditer(self._lines.line(line)))
            extra = (len(match[0].encode(self._codec, "surrogatepass")) // self._unit - 1 for match in wide)
            self._by_line[line] = [match.start() for match in wide], list(accumulate(extra, initial=0))
        columns, extra_before = self._by_line[line]
        return column + extra_before[bisect_left(columns, column)]
