"""The advice on any part of a page, whether or not it has a finding. Hover and `explain` ask here."""

from bisect import bisect_left, bisect_right

from styleseam.prose.text import Span
from styleseam.rules import house_voice, style_change, voices
from styleseam.rules.advice import Advice
from styleseam.rules.context import Context
from styleseam.rules.page import Page

_FEWEST_WORDS = 60
"""A shorter section says too little of a voice, so it takes in its neighbours."""
_MOST_WORDS = 250
"""In a longer section, a few odd paragraphs would be lost."""


def about_place(page: Page, context: Context, offset: int) -> Advice | None:
    """For the change of voice that holds an offset, or else for its section or the paragraphs near it.

    An offset outside the prose stands for the next paragraph. None if the page has nothing to compare.
    """
    if not page.prose:
        return None
    index = min(bisect_left(page.prose, offset, key=lambda paragraph: paragraph.span.end), len(page.prose) - 1)
    change = next((found for found in style_change.changes(page, context) if index in found.passage.indices), None)
    comparison = change or style_change.compare(page, context, _passage_round(page, index))
    return Advice(comparison) if comparison else None


def about_span(page: Page, context: Context, span: Span) -> Advice | None:
    """For just the paragraphs that a span touches, such as those of a finding that has gone."""
    first = bisect_right(page.prose, span.start, key=lambda paragraph: paragraph.span.end)
    passage = range(first, bisect_left(page.prose, span.end, key=lambda paragraph: paragraph.start))
    if not passage:
        return None
    changes = style_change.changes(page, context)
    change = next((found for found in changes if list(found.passage.indices) == list(passage)), None)
    comparison = change or style_change.compare(page, context, passage)
    return Advice(comparison) if comparison else None


def about_page(page: Page, context: Context) -> Advice | None:
    """For the whole page beside its house. None if it has no house, is too short, or is not held to its house."""
    comparison = house_voice.compare(page, context) if house_voice.RULE.enabled(context.settings) else None
    return Advice(comparison) if comparison else None


def _passage_round(page: Page, index: int) -> range:
    """The section is cut into parts from its start, so that every paragraph of a part gives the same passage."""
    prose, counts = page.prose, voices.word_counts(page)
    start = next(at for at in range(index, -1, -1) if at == 0 or prose[at].after_heading)
    stop = next(at for at in range(index + 1, len(prose) + 1) if at == len(prose) or prose[at].after_heading)
    most = min(_MOST_WORDS, sum(counts) // 3)
    part = next(part for part in _parts(range(start, stop), counts, most) if index in part)
    return _widened(part, counts, min(_FEWEST_WORDS, most // 2))


def _parts(section: range, counts: list[int], most: int) -> list[range]:
    starts, words = [section.start], 0
    for index in section:
        if words and words + counts[index] > most:
            starts.append(index)
            words = 0
        words += counts[index]
    return [range(*ends) for ends in zip(starts, [*starts[1:], section.stop], strict=True)]


def _widened(part: range, counts: list[int], fewest: int) -> range:
    """Takes in the shorter neighbour until there are words enough, but leaves something to compare with."""
    start, stop = part.start, part.stop
    while sum(counts[start:stop]) < fewest and stop - start < len(counts) - 1:
        if stop == len(counts) or (start > 0 and counts[start - 1] < counts[stop]):
            start -= 1
        else:
            stop += 1
    return range(start, stop)
