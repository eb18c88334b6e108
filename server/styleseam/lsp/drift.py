"""Follows the spans of an analysed text through the edits made since, so that none points at the wrong text."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from styleseam.lsp.difference import Shared, joined, shared
from styleseam.prose.text import Span

# A paragraph or a sentence with less than this share of its characters left has become another one.
_LEAST_SHARE = 1 / 3


class Drift:
    def __init__(self, analysed: str) -> None:
        self._analysed = self._text = analysed
        self._kept = [Shared(0, len(analysed), 0)]
        """The stretches of the analysed text that no edit has touched."""

    @property
    def edited(self) -> bool:
        return self._text != self._analysed

    def follow(self, text: str) -> None:
        """Takes the next version of the text."""
        if text == self._analysed:
            self._kept = [Shared(0, len(text), 0)]
        elif text != self._text:
            step = shared(self._text, text)
            self._kept = joined(
                [
                    Shared(start - kept.shift, end - kept.shift, kept.shift + shift)
                    for kept in self._kept
                    for start, end, shift in _within(step, Span(kept.start + kept.shift, kept.end + kept.shift))
                ]
            )
        self._text = text

    def exact(self, span: Span) -> Span | None:
        """Where the span is now, or None if it was edited or now lies inside a longer word."""
        at = bisect_right(self._kept, span.start, key=lambda kept: kept.start) - 1
        if at < 0 or span.end > self._kept[at].end:
            return None
        moved = Span(span.start + self._kept[at].shift, span.end + self._kept[at].shift)
        return moved if _joins(self._text, moved) == _joins(self._analysed, span) else None

    def origin(self, offset: int) -> int:
        """Where an offset of the present text was. One in new text stands for the end of the old text before it."""
        at = bisect_right(self._kept, offset, key=lambda kept: kept.start + kept.shift) - 1
        return min(offset - self._kept[at].shift, self._kept[at].end) if at >= 0 else 0

    def remains(self, span: Span) -> Span | None:
        """From the first to the last of the span's characters that are left."""
        left = _within(self._kept, span)
        return Span(left[0].start + left[0].shift, left[-1].end + left[-1].shift) if left else None

    def reworded(self, span: Span) -> Span | None:
        """Where a paragraph or a sentence is now, with any changes to its words. None once little of it is left."""
        if place := self.exact(span):
            return place
        left = sum(end - start for start, end, _ in _within(self._kept, span))
        place = self.remains(span)
        if place is None or left < _LEAST_SHARE * (span.end - span.start):
            return None
        return _whole_words(self._text, place)

    def around(self, span: Span) -> Span:
        """Where a passage is now, with whatever has taken the place of its beginning or its end."""
        first = bisect_right(self._kept, span.start, key=lambda kept: kept.start) - 1
        last = bisect_left(self._kept, span.end, key=lambda kept: kept.end)
        start, end = 0, len(self._text)
        if first >= 0:
            start = min(span.start, self._kept[first].end) + self._kept[first].shift
        if last < len(self._kept):
            end = max(span.end, self._kept[last].start) + self._kept[last].shift
        return Span(start, end)


def _within(stretches: Sequence[Shared], span: Span) -> list[Shared]:
    """The parts of the stretches that lie in a span."""
    first = bisect_right(stretches, span.start, key=lambda stretch: stretch.end)
    stop = bisect_left(stretches, span.end, key=lambda stretch: stretch.start)
    return [Shared(max(start, span.start), min(end, span.end), shift) for start, end, shift in stretches[first:stop]]


def _joins(text: str, span: Span) -> tuple[bool, bool]:
    return text[max(span.start - 1, 0) : span.start].isalnum(), text[span.end : span.end + 1].isalnum()


def _whole_words(text: str, span: Span) -> Span | None:
    """The span without white space at its ends, and with the rest of any word that it cuts."""
    words = text[span.start : span.end]
    start, end = span.end - len(words.lstrip()), span.start + len(words.rstrip())
    if start >= end:
        return None
    while start and text[start - 1].isalnum():
        start -= 1
    while text[end : end + 1].isalnum():
        end += 1
    return Span(start, end)
