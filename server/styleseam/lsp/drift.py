"""Follows the spans of an analysed text through the edits made since, so that none points at the wrong text."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import NamedTuple

from styleseam.prose.text import Span


class _Kept(NamedTuple):
    """A stretch of the analysed text that no edit has touched, and how far it has moved."""

    start: int
    end: int
    shift: int


class Drift:
    def __init__(self, analysed: str) -> None:
        self._analysed = self._text = analysed
        self._kept = [_Kept(0, len(analysed), 0)]

    @property
    def edited(self) -> bool:
        return self._text != self._analysed

    def follow(self, text: str) -> None:
        """Takes the next version of the text."""
        if text == self._analysed:
            self._kept = [_Kept(0, len(text), 0)]
        elif text != self._text:
            cut, growth = _replaced(self._text, text), len(text) - len(self._text)
            before = [_Kept(start, min(end, cut.start - shift), shift) for start, end, shift in self._kept]
            after = [_Kept(max(start, cut.end - shift), end, shift + growth) for start, end, shift in self._kept]
            self._kept = [kept for kept in before + after if kept.start < kept.end]
        self._text = text

    def exact(self, span: Span) -> Span | None:
        """Where the span is now, or None if it was edited or now lies inside a longer word."""
        at = bisect_right(self._kept, span.start, key=lambda kept: kept.start) - 1
        if at < 0 or span.end > self._kept[at].end:
            return None
        moved = Span(span.start + self._kept[at].shift, span.end + self._kept[at].shift)
        return moved if _joins(self._text, moved) == _joins(self._analysed, span) else None

    def origins(self, place: Span) -> list[Span]:
        """Where a span of the present text would lie in the analysed one, by each stretch that it touches."""
        return [
            Span(place.start - shift, place.end - shift)
            for start, end, shift in self._kept
            if start + shift <= place.end and place.start <= end + shift
        ]

    def remains(self, span: Span) -> Span | None:
        """From the first to the last of the span's characters that are left."""
        first = bisect_right(self._kept, span.start, key=lambda kept: kept.end)
        last = bisect_left(self._kept, span.end, key=lambda kept: kept.start) - 1
        if first > last:
            return None
        head, tail = self._kept[first], self._kept[last]
        return Span(max(span.start, head.start) + head.shift, min(span.end, tail.end) + tail.shift)


def _joins(text: str, span: Span) -> tuple[bool, bool]:
    return text[max(span.start - 1, 0) : span.start].isalnum(), text[span.end : span.end + 1].isalnum()


def _replaced(old: str, new: str) -> Span:
    """The shortest span of `old` that holds every difference."""
    shorter = min(len(old), len(new))
    head = _longest(shorter, lambda done, size: old[done:size] == new[done:size])
    tail = _longest(
        shorter,
        lambda done, size: old[len(old) - size : len(old) - done] == new[len(new) - size : len(new) - done],
    )
    if head + tail > shorter:
        # "The end.\n\n" typed before "The start." could have gone in after "The ". The start of a line is likelier.
        line_start = old.rfind("\n", 0, head) + 1
        head = line_start if line_start + tail >= shorter else head
        tail = shorter - head
    return Span(head, len(old) - tail)


def _longest(limit: int, agree: Callable[[int, int], bool]) -> int:
    """How many characters two texts share at one end. Halving compares slices, which is far quicker than a loop."""
    done = 0
    while done < limit:
        size = (done + limit + 1) // 2
        done, limit = (size, limit) if agree(done, size) else (done, size - 1)
    return done
