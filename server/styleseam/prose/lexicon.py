"""Which words are everyday English, and which have two spellings. `training/spellings.py` builds the lists."""

from functools import cache
from typing import NamedTuple

from styleseam_model import FOLDER

SPELLINGS = FOLDER / "spellings.tsv"
COMPOUNDS = FOLDER / "compound-words.txt"
SIMPLE_WORDS = FOLDER / "simple-words.txt"

_MOSTLY_NAMES = frozenset({"android", "google", "internet", "markdown", "python", "twitter"})
"""The dictionary has these in lower case, but documents nearly always mean the name."""


class Spelling(NamedTuple):
    country: str
    """`british` or `american`."""
    other: str
    kind: str
    """`dialect`; `ize`, where Oxford and Canada share the American form; or `either`, where one country takes both."""


@cache
def spellings() -> dict[str, Spelling]:
    table = {}
    for row in SPELLINGS.read_text(encoding="utf-8").splitlines()[1:]:
        british, american, kind = row.split("\t")
        table[british], table[american] = Spelling("british", american, kind), Spelling("american", british, kind)
    return table


@cache
def simple_words() -> set[str]:
    """Everyday words that everybody writes alike."""
    words = set(SIMPLE_WORDS.read_text(encoding="utf-8").split())
    words.difference_update(spellings(), _MOSTLY_NAMES)
    return words


@cache
def _words_that_vary() -> set[str]:
    """Everyday words with two spellings, or with two parts that some writers join with a hyphen, as in "e-mail"."""
    return {*COMPOUNDS.read_text(encoding="utf-8").split(), *spellings()} - _MOSTLY_NAMES


def is_everyday(word: str) -> bool:
    """Whether a word, in any capitals, can be an ordinary word. "Go" and "IT" can, and "GitHub" cannot."""
    word = word.lower()
    return word in _words_that_vary() or word in simple_words()
