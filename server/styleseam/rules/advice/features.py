"""The things that are counted, and what a writer would call them."""

from functools import cache
from typing import NamedTuple

from styleseam.prose.function_words import FUNCTION_WORDS


class Feature(NamedTuple):
    kind: str
    name: str


MARKS = {
    ",": "commas",
    ";": "semicolons",
    ":": "colons",
    "!": "exclamation marks",
    "?": "question marks",
    "(": "parentheses",
    "—": "em dashes",
    "–": "en dashes",
    "--": "double hyphens",
    "…": "ellipses",
    "...": "ellipses",
    "&": "ampersands",
    "/": "slashes",
}

CONTRACTIONS = Feature("contraction", "contractions")
FULL_FORMS = Feature("contraction", "uncontracted forms")
SENTENCES = Feature("sentence-length", "sentences")
LONG_WORDS = Feature("word-length", "long words")
SPACED_HYPHENS = Feature("typography", "hyphens as dashes")
EMOJI = Feature("typography", "emoji")
CAPITALS = Feature("typography", "words in capitals")
LOWER_CASE_STARTS = Feature("typography", "sentences that start in lower case")
PASSIVES = Feature("pattern", "passives")
NOUN_STACKS = Feature("pattern", "noun stacks")
ABSTRACT_NOUNS = Feature("pattern", "abstract nouns")
ADVERBS = Feature("pattern", "adverbs")
PAST_TENSE = Feature("pattern", "past-tense verbs")
COMMANDS = Feature("pattern", "direct instructions")
CONJUNCTION_STARTS = Feature("pattern", 'sentences that start with "And"/"But"/"So"')
ARTICLES = Feature("pattern", "articles")
FRAGMENTS = Feature("pattern", "sentences without a main verb")

USES_OF_A_TERM = 3
"""Wording that a passage comes back to this often names its subject."""
TOPICAL = {NOUN_STACKS, ABSTRACT_NOUNS, LONG_WORDS, PAST_TENSE, COMMANDS}
"""These depend on the subject as well as on the writer."""

PERSONS = {
    Feature("person", "first person singular"): ("i", "me", "my", "mine", "myself"),
    Feature("person", "first person plural"): ("we", "us", "our", "ours", "ourselves"),
    Feature("person", "second person"): ("you", "your", "yours", "yourself"),
}
PRONOUNS = frozenset(word for words in PERSONS.values() for word in words)


@cache
def function_word(word: str) -> Feature:
    return Feature("function-word", "I" if word == "i" else word)


@cache
def word_choice(name: str) -> Feature:
    return Feature("word-choice", name)


def word(name: str) -> Feature:
    return function_word(name) if name in FUNCTION_WORDS else word_choice(name)


@cache
def punctuation(mark: str) -> Feature:
    return Feature("punctuation", mark)


WITH_PRONOUNS = {person: (person, *map(function_word, words)) for person, words in PERSONS.items()}
"""For each person, its own feature and those of its words."""
SAME_THING = (
    *map(set, WITH_PRONOUNS.values()),
    {function_word("a"), function_word("an")},
    {CONTRACTIONS, FULL_FORMS},
    {LONG_WORDS, ABSTRACT_NOUNS},
)
"""Features that say the same thing, so that one habit speaks for each set."""
