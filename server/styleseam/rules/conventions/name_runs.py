"""Runs of capitals in a heading. Only the page's sentences can tell "Linux Test Project" from mere title case."""

import re

from styleseam.prose import lexicon
from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.conventions.words import singular

_KINDS_OF_SECTION = word_set(
    """analysis background behavior behaviour comparison configuration consideration content description detail
    documentation example feature guideline information instruction issue limitation link note option overview
    parameter plan point practice question reading requirement resource result setting step stories story summary
    type usage"""
)
_PLAIN_PARTICIPLES = word_set(
    """accessing adding allowing applying assigning avoiding calling changing checking choosing cleaning closing
    collecting comparing compiling configuring connecting converting creating customising customizing debugging
    declaring defining deleting deploying disabling displaying downloading editing enabling evaluating existing
    exploring exporting extending fetching filtering fixing formatting generating getting handling identifying
    implementing importing improving initialising initializing installing integrating introducing launching loading
    maintaining managing measuring migrating modifying obtaining optimising optimizing overriding parsing preparing
    preventing providing publishing reducing registering remaining removing rendering replacing resolving retrieving
    returning reusing securing sending setting sorting splitting starting storing supporting testing troubleshooting
    understanding upcoming updating upgrading uploading using validating verifying viewing writing
    affected completed deprecated desired detailed expected finished generated improved modified nested proposed
    recommended rejected related removed required suggested supported unresolved unsupported unused updated"""
)
"""These are common in headings and seldom begin a name. Many others do, as in "Rolling Stones" or "Allied Forces"."""
_TWO_CAPITALS = re.compile(r"(?<![\w'])(?P<first>[A-Z]\w*+) (?P<of>of (?:the )?)?(?=(?P<second>[A-Z]\w*+))")
_LAST_WORD = re.compile(r"\b(\w++)[^\w ]*+\Z")
_LONGEST_WORD = 40
_MOST_SEARCHED = 200_000
"""In characters. It bounds the time for each heading of a very long page."""


def may_lower_a_name(prose: Prose, use: Use, starts: set[int]) -> bool:
    """`starts` are those of the words that would lose their capital."""
    for pair in _TWO_CAPITALS.finditer(prose.voice, use.start, use.end):
        first, second = pair["first"].lower(), pair["second"].lower()
        is_edited = pair.start("first") in starts or pair.start("second") in starts
        if not is_edited or _is_no_name(first, second) or (pair["of"] and singular(first) in _KINDS_OF_SECTION):
            continue
        # In "Chart Hooks", the first capital is the heading's own.
        is_whole_heading = (pair.start("first"), pair.end("second")) == (use.start, use.end)
        second_decides = pair["of"] or (is_whole_heading and lexicon.is_everyday(first))
        phrase = second if second_decides else f"{first} {second}"
        if not _says_in_lower_case(prose, phrase):
            return True
    return False


def _is_no_name(first: str, second: str) -> bool:
    """As "The Timer", "Security Considerations" and "Finished Pots" are not."""
    if first in FUNCTION_WORDS or second in FUNCTION_WORDS or singular(second) in _KINDS_OF_SECTION:
        return True
    return first in _PLAIN_PARTICIPLES


def _says_in_lower_case(prose: Prose, phrase: str) -> bool:
    """Whether a sentence has a word or two, in the singular or the plural, with no capital on the last."""
    first, _, last = phrase.rpartition(" ")
    words_before = prose.once(_words_before, singular(last))
    return first in words_before if first else bool(words_before)


def _words_before(prose: Prose, word: str) -> set[str]:
    """The words that sentences have before this one, or before its plural."""
    uses = re.compile(rf" {re.escape(word)}s?\b").finditer(prose.voice, 0, min(prose.body_end, _MOST_SEARCHED))
    before = (_LAST_WORD.search(prose.voice, max(use.start() - _LONGEST_WORD, 0), use.start()) for use in uses)
    return {found[1].lower() for found in before if found}
