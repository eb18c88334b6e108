"""Lists of spans."""

from bisect import bisect_right
from collections.abc import Iterable

from styleseam.prose.text import Span


def merged(spans: Iterable[Span]) -> list[Span]:
    """The same characters, as spans that are in order and do not overlap."""
    apart: list[Span] = []
    for span in sorted(spans):
        if not apart or apart[-1].end <= span.start:
            apart.append(span)
        elif apart[-1].end < span.end:
            apart[-1] = Span(apart[-1].start, span.end)
    return apart


def enclosing(spans: list[Span], offset: int) -> Span | None:
    """The one of some merged spans that holds an offset."""
    index = bisect_right(spans, (offset + 1,))
    return spans[index - 1] if index and offset < spans[index - 1].end else None
