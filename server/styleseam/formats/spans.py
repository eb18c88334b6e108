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


def within(spans: list[Span], offset: int) -> bool:
    """Whether one of some merged spans holds an offset."""
    index = bisect_right(spans, (offset + 1,))
    return index > 0 and offset < spans[index - 1].end
