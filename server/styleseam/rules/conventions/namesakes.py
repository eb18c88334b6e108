"""Words that only share their letters with a term: the command conda, a playbook, the San of San Francisco."""

import re

from styleseam.prose import lexicon
from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.verbatim import Surroundings
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Use
from styleseam.rules.conventions.prose import Prose

_OPENS_CODE = re.compile(r"(?:`(?<![^\s(`].)|\$ )([A-Za-z][A-Za-z\d]++)(?:`| ([a-z]*+))")
_ITEM_BEFORE = re.compile(r"(?<![^\s(])([a-z][a-z\d]++)(?:,|,? and|,? or) \Z")
_ITEM_AFTER = re.compile(r"(?:,|,? and|,? or) ([a-z][a-z\d]++)")
_DETERMINERS = word_set("a an the each every this our your its their")


def may_be_another_word(prose: Prose, use: Use, term: str) -> bool:
    around = prose.around(use.start, use.end)
    if term.isupper() and use.start < prose.body_end and _is_in_a_longer_name(around):
        return True
    if around.next.isalpha() and around.next not in FUNCTION_WORDS:
        # In "a git repository" it stands for the name, and in "git restore" it does not.
        return f"{around.words} {around.next}" in prose.once(_openings_of_code)
    if around.words.islower():
        is_common_noun = term.istitle() and _has_a_determiner(around)
        opens_a_sentence_in_lower_case = not around.head
        if is_common_noun or opens_a_sentence_in_lower_case or _is_listed_with_a_command(around):
            return True
    return around.words in prose.once(_openings_of_code)


def _is_in_a_longer_name(around: Surroundings) -> bool:
    """As "San" is in "San Francisco", whatever a SAN may be."""
    after_a_capital = len(around.before) > 1 and around.before[-1].istitle() and around.previous.isalpha()
    return around.words.istitle() and (after_a_capital or around.next.istitle())


def _has_a_determiner(around: Surroundings) -> bool:
    """As in "each addon" and "the whole playbook". A name such as Kubernetes takes none."""
    for word in reversed(around.before[-2:]):
        if word.lower() in FUNCTION_WORDS:
            return word.lower() in _DETERMINERS
    return False


def _is_listed_with_a_command(around: Surroundings) -> bool:
    """As in "conda or pipx", where both are written as they are typed."""
    neighbours = (_ITEM_BEFORE.search(around.head), _ITEM_AFTER.match(around.tail))
    return any(found and not lexicon.is_everyday(found[1]) for found in neighbours)


def _openings_of_code(prose: Prose) -> set[str]:
    """The first word, and the first two, of each piece of code in backticks and each command after a prompt."""
    pairs = set(_OPENS_CODE.findall(prose.source))
    return {opening for first, second in pairs for opening in (first, f"{first} {second}")}
