"""Weighs the text that a change adds as a passage of its own.

A search through a page pays for thousands of chances to be wrong. A diff names one passage, so less evidence will do.
"""

from collections.abc import Iterator
from itertools import groupby
from math import log

from styleseam.rules import voices
from styleseam.rules.comparison import Comparison, Excerpt
from styleseam.rules.context import Context
from styleseam.rules.house_pages import typical_pages
from styleseam.rules.page import Page

_FEWEST_WORDS = 30
"""In a run of new paragraphs. Fewer say too little of a voice."""
_FEWEST_OLD_WORDS = 150
"""Where the rest of the page has fewer, the house's typical pages stand beside it."""
_FEWEST_WORDS_ALONE = 60
"""With fewer old words than this and no house, there is nothing to weigh new text against."""


def new_passages(page: Page, context: Context) -> list[range]:
    """The runs of new paragraphs to weigh. None where more than half of the page is new."""
    new = context.new(page)
    if not new or 2 * voices.words_in(page, new) > voices.words_in(page):
        return []
    runs = ([index for _, index in run] for _, run in groupby(enumerate(new), lambda pair: pair[1] - pair[0]))
    return [range(run[0], run[-1] + 1) for run in runs if voices.words_in(page, run) >= _FEWEST_WORDS]


def leans_on_house(page: Page, context: Context) -> bool:
    return bool(new_passages(page, context)) and _old_text(page, context).words < _FEWEST_OLD_WORDS


def compare_each(page: Page, context: Context) -> Iterator[Comparison]:
    for passage in new_passages(page, context):
        if comparison := compare(page, context, passage):
            yield comparison


def compare(page: Page, context: Context, passage: range) -> Comparison | None:
    """Some of the new text beside the old. None if there is too little of the old."""
    from styleseam.voice.candidates import surroundings
    from styleseam.voice.scorer import NAMED

    old = _old_text(page, context)
    typical = []
    if leans_on_house(page, context) and context.house:
        typical = typical_pages(context.house, page.model.house, without=context.name)
    if not typical and old.words < _FEWEST_WORDS_ALONE:
        return None

    paragraphs = voices.encoded(page)
    before, own, after = (paragraphs[side] for side in surroundings(paragraphs.sizes, passage, old.indices))
    for excerpt in typical:
        after += excerpt.encoded
    score = page.model.scorer.score_apart(before, own, after.opening(), NAMED)
    # Each further passage of one change is one more chance to be wrong.
    score -= log(len(new_passages(page, context))) / 2
    verdict = page.model.calibration.named[context.settings.sensitivity].verdict(score)
    return Comparison(Excerpt(page, passage), [old, *typical], verdict)


def _old_text(page: Page, context: Context) -> Excerpt:
    new = set(context.new(page))
    return Excerpt(page, [index for index in range(len(page.prose)) if index not in new])
