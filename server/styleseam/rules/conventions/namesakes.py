"""Commands and packages that share their letters with a name, as mysql does with MySQL."""

import re

from styleseam.prose import lexicon
from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.verbatim import Surroundings
from styleseam.rules.conventions.convention import Use
from styleseam.rules.conventions.prose import Prose

_OPENS_CODE = re.compile(r"(?:`(?<![^\s(`].)|\$ )([A-Za-z][A-Za-z\d]++)(?:`| ([a-z]*+))")
_ITEM_BEFORE = re.compile(r"(?<![^\s(])([a-z][a-z\d]++)(?:,|,? and|,? or) \Z")
_ITEM_AFTER = re.compile(r"(?:,|,? and|,? or) ([a-z][a-z\d]++)")


def may_be_code(prose: Prose, use: Use) -> bool:
    around = prose.around(use.start, use.end)
    if around.next.isalpha() and around.next not in FUNCTION_WORDS:
        # In "an openssl bug" it stands for the name, and in "openssl rand" it does not.
        return f"{around.words} {around.next}" in prose.once(_openings_of_code)
    opens_its_sentence = not around.head
    if around.words.islower() and (opens_its_sentence or _is_listed_with_a_command(around)):
        return True
    return around.words in prose.once(_openings_of_code)


def _is_listed_with_a_command(around: Surroundings) -> bool:
    """As in "mysql or psql", where both are written as they are typed."""
    neighbours = (_ITEM_BEFORE.search(around.head), _ITEM_AFTER.match(around.tail))
    return any(found and not lexicon.is_everyday(found[1]) for found in neighbours)


def _openings_of_code(prose: Prose) -> set[str]:
    """The first word, and the first two, of each piece of code in backticks and each command after a prompt."""
    pairs = set(_OPENS_CODE.findall(prose.source))
    return {opening for first, second in pairs for opening in (first, f"{first} {second}")}
