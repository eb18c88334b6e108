"""Words that only share their letters with a term: the command conda, a playbook, the San of San Francisco."""

import re
from collections import Counter

from styleseam.prose import lexicon
from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.verbatim import PROGRAMS, Surroundings
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Use
from styleseam.rules.conventions.prose import Prose

_OPENS_CODE = re.compile(r"(?:`(?<![^\s(`].)|\$ )([A-Za-z][A-Za-z\d]++)(?:`| ([a-z]*+))")
_ITEM_BEFORE = re.compile(r"(?<![^\s(])([a-z][a-z\d]++)(?:,|,? and|,? or) \Z")
_ITEM_AFTER = re.compile(r"(?:,|,? and|,? or) ([a-z][a-z\d]++)")
_SOURCE_WORD = re.compile(r"(?:://\S++|```\w++|\.\w++)|([A-Za-z\d]++)")
"""An address, a block's language and a file's extension are in lower case whatever they name, so they are skipped."""
_DETERMINERS = word_set("a an the each every this which our your its their")


def may_be_another_word(prose: Prose, use: Use, term: str) -> bool:
    around = prose.around(use.start, use.end)
    if term.isupper() and use.start < prose.body_end and _is_in_a_longer_name(around):
        return True
    if _modifies_the_next_word(around):
        # In "an openssl bug" it stands for the name, and in "openssl rand" it does not.
        return f"{around.words} {around.next}" in prose.once(_openings_of_code)
    stands_alone = not around.head or (around.head.endswith("(") and around.tail.startswith(")"))
    if around.words.islower() and (stands_alone or _is_listed_with_a_command(around)):
        return True
    return around.words in prose.once(_openings_of_code)


def is_plainly_the_term(prose: Prose, use: Use, term: str) -> bool:
    """For a use in lower case, which is also how commands, folders, output and common nouns are written."""
    around = prose.around(use.start, use.end)
    if use.form in PROGRAMS and around.previous != "in":
        return False  # "Written in python" is about the language.
    if not term.isupper() and _may_be_a_common_noun(prose, around):
        return False
    return _stands_in_a_sentence(prose, use, around) and not _is_also_code(prose, use.form)


def _stands_in_a_sentence(prose: Prose, use: Use, around: Surroundings) -> bool:
    """Its line starts with a capital, and the words on both sides are English, as those of "ceph osd tree" are not."""
    if not prose.voice[prose.line_at(use.start).start].isupper() or not around.head.endswith(" "):
        return False
    is_typed_word = around.next.islower() and not lexicon.is_everyday(around.next)
    return lexicon.is_everyday(around.previous) and not is_typed_word


def _is_also_code(prose: Prose, word: str) -> bool:
    """The source has it more often than the sentences do, so it is also in code, a path or an identifier."""
    return prose.once(_words_of_source)[word] > len(prose.variable_words.get(word, ()))


def _may_be_a_common_noun(prose: Prose, around: Surroundings) -> bool:
    """As in "each addon" and "clickjacking". A name such as Kubernetes takes no article and has no plural."""
    word = around.words
    other_number = word[:-1] if word.endswith("s") else f"{word}s"
    if other_number in prose.variable_words or word.endswith("ing"):
        return True
    return not _modifies_the_next_word(around) and _has_a_determiner(around)


def _modifies_the_next_word(around: Surroundings) -> bool:
    return around.next.isalpha() and around.next not in FUNCTION_WORDS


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


def _words_of_source(prose: Prose) -> Counter[str]:
    return Counter(_SOURCE_WORD.findall(prose.source))
