"""Passages whose wording is given, and so are no change of voice however much they differ."""

import re
from bisect import bisect_left

from styleseam.rules.comparison import Comparison, Excerpt

_MOST_NAMES = 0.6
_LEGAL_HEADING = re.compile(
    r"""(?:[\d.]+\ )? (?:the\ )?
        (?: (?: MIT | BSD | Apache | GNU | [AL]?GPL | software | third-party | v?\d[\w.-]* ) [ ] ){0,3}
        (?: licen[cs]es? | copyright | disclaimer | legal\ notices? | trademarks? )
        (?: \ (?: and | & )\ \w+ | \ notices? | \ \(.*\) )? :?""",
    re.VERBOSE | re.IGNORECASE,
)
"""As in "License", "The MIT Licence" or "Copyright and licence", and not as in "Choosing a licence"."""


def is_a_set_form(change: Comparison) -> bool:
    return _is_mostly_names(change.passage) or _is_a_legal_notice(change)


def _is_mostly_names(passage: Excerpt) -> bool:
    """A roll of contributors or a bibliography is unlike any prose, but has no voice."""
    words = " ".join(paragraph.text for paragraph in passage.paragraphs).split()
    return sum(map(str.istitle, words)) > _MOST_NAMES * len(words)


def _is_a_legal_notice(change: Comparison) -> bool:
    """A heading is not enough: a page's licence is often its last section, where any new text may be added."""
    passage, own_page = change.passage, change.others[0]
    headings = _headings_over(passage)
    if not (headings and own_page.indices and all(map(_LEGAL_HEADING.fullmatch, headings))):
        return False
    return passage.encoded.scales()["formality"] >= own_page.encoded.scales()["formality"]


def _headings_over(passage: Excerpt) -> list[str]:
    """The heading above a passage, and those inside it. There are none if it starts before the first heading."""
    headings = passage.page.document.headings
    starts = [heading.words.start for heading in headings]
    above = bisect_left(starts, passage.span.start) - 1
    stop = bisect_left(starts, passage.span.end)
    return [heading.words.text for heading in headings[above:stop]] if above >= 0 else []
