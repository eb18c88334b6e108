"""Keeps the findings on passages from one save to the next, for as long as the paragraphs that they read only move."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass, replace
from hashlib import sha256
from typing import Any

from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Edit, Span
from styleseam.rules.advice.habits import nearest_first
from styleseam.rules.advice.sides import Sides
from styleseam.rules.comparison import Comparison
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page

_MOST_FINDINGS = 256
_MOST_WORDS = 10_000
"""On the two sides together. A finding has more examples the more words it counts."""


def recalled(rule: str, comparison: Comparison, sides: Sides, work: Callable[[], Finding]) -> Finding:
    """The same as `work()`, which gives the rule's finding for a comparison."""
    page, verdict = comparison.passage.page, comparison.verdict
    words = sum(side.words for side in (sides.here, *sides.others))
    if comparison.house or sides.in_other_pages or words > _MOST_WORDS:
        return work()
    passage = comparison.passage.paragraphs
    others = [paragraph for other in sides.others for paragraph in other.paragraphs]
    starts = sorted(paragraph.start for paragraph in (*passage, *others))

    marks = page.once(_marks)
    groups = passage, others, nearest_first(others, passage)
    texts = [" ".join([marks[paragraph.start] for paragraph in group]) for group in groups]
    place_of_passage = starts.index(passage[0].start)
    key = _digest(repr((texts, place_of_passage, sides.scope, sides.compared_with)))

    old_starts, found = page.memo.one((recalled, rule), key, lambda: (starts, work()), _MOST_FINDINGS)
    if old_starts != starts:
        found = _Mover(old_starts, starts).moved(found)
    typical = found.typical and replace(found.typical, place=page.source.place(found.typical.span))
    assert verdict.severity
    return replace(found, severity=verdict.severity, distance=verdict.distance, typical=typical)


def _marks(page: Page) -> dict[int, str]:
    """For each paragraph, by its start, a digest of all that there is to it but where it stands."""

    def mark(paragraph: Paragraph) -> str:
        written = page.source.text[slice(*paragraph.span)]
        traits = paragraph.in_list, paragraph.after_heading, paragraph.after_gap, paragraph.protected
        return _digest(f"{traits}{written}{paragraph.overlay}")

    return {paragraph.start: mark(paragraph) for paragraph in page.prose}


def _digest(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


class _Mover:
    """Takes spans along with the paragraphs that they start and end in."""

    def __init__(self, old_starts: Sequence[int], new_starts: Sequence[int]) -> None:
        self._starts = old_starts
        self._shifts = [new - old for old, new in zip(old_starts, new_starts, strict=True)]

    def moved(self, value: Any) -> Any:
        """A finding or any part of one, with every span in it moved."""
        kind: Any = type(value)
        if kind is Span:
            first, last = bisect_right(self._starts, value.start) - 1, bisect_left(self._starts, value.end) - 1
            return Span(value.start + self._shifts[first], value.end + self._shifts[last])
        if kind is Edit:
            return Edit(self.moved(value.span), value.text)
        if kind is tuple:
            return tuple(map(self.moved, value))
        if kind is str or kind is int or not is_dataclass(value):
            return value
        return kind(*[self.moved(getattr(value, field.name)) for field in fields(value)])
