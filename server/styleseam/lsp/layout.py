"""The one text that is checked, and the way between its offsets and places in the editor's buffers."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from lsprotocol import types

from styleseam.lsp.buffer import Buffer
from styleseam.prose.text import Edit, Span


class Layout:
    def __init__(self, text: str, buffers: Sequence[Buffer], starts: Sequence[int]) -> None:
        """`starts` has the offset in the text at which each buffer begins."""
        self.text, self.buffers = text, buffers
        self._starts = starts
        self._numbers = {buffer.uri: number for number, buffer in enumerate(buffers)}

    @classmethod
    def of(cls, buffer: Buffer) -> "Layout":
        return cls(buffer.text, [buffer], [0])

    def __contains__(self, uri: str) -> bool:
        return uri in self._numbers

    def buffer(self, uri: str) -> Buffer:
        return self.buffers[self._numbers[uri]]

    def offset(self, uri: str, position: types.Position) -> int:
        return self._starts[self._numbers[uri]] + self.buffer(uri).positions.offset(position)

    def whole_lines(self, uri: str, selection: types.Range) -> Span:
        start, lines = self._starts[self._numbers[uri]], self.buffer(uri).positions.whole_lines(selection)
        return Span(start + lines.start, start + lines.end)

    def location(self, span: Span) -> types.Location:
        """Where the span is, as far as the end of the buffer in which it begins."""
        return self._part(self._number_at(span.start), span)

    def locations(self, span: Span) -> list[types.Location]:
        """The span's part of each buffer that it touches."""
        numbers = range(self._number_at(span.start), self._number_at(span.end) + 1)
        return [self._part(number, span) for number in numbers]

    def text_edits(self, edits: Iterable[Edit]) -> dict[str, list[types.TextEdit]]:
        by_uri: dict[str, list[types.TextEdit]] = {}
        for span, text in edits:
            location = self.location(span)
            by_uri.setdefault(location.uri, []).append(types.TextEdit(location.range, text))
        return by_uri

    def _number_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)

    def _part(self, number: int, span: Span) -> types.Location:
        buffer = self.buffers[number]
        start, end = (min(max(offset - self._starts[number], 0), len(buffer.text)) for offset in span)
        return types.Location(buffer.uri, buffer.positions.range(Span(start, end)))
