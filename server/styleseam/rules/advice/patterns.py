"""Part-of-speech patterns that a writer can recognise and change."""

import re
from collections.abc import Iterator

from styleseam.prose.text import Span
from styleseam.rules.advice import features
from styleseam.rules.advice.features import Feature
from styleseam.rules.advice.tagged import Tagged

_BE = frozenset({"am", "is", "are", "was", "were", "be", "been", "being", "'re"})
# A letter for each token makes a pattern a regular expression.
_LETTERS = {"NN": "n", "NNS": "n", "VBN": "p", "VBD": "d", "RB": "r", "VB": "v", "VBZ": "f", "VBP": "f", "MD": "f"}
_PATTERNS = {
    features.PASSIVES: re.compile("br{0,2}p"),
    features.NOUN_STACKS: re.compile("n{3,}"),
}
_ABSTRACT = re.compile(r"[a-z]{4,}(?:tion|sion|ment|ness|ity|ance|ence)s?")
_FEWEST_WORDS = 3
"""Anything shorter is a label, not a sentence."""


def find(text: Tagged) -> Iterator[tuple[Feature, Span]]:
    pairs = list(zip(text.tokens, text.tags, strict=True))
    letters = "".join(["b" if token in _BE else _LETTERS.get(tag, " ") for token, tag in pairs])
    for feature, pattern in _PATTERNS.items():
        for found in pattern.finditer(letters):
            if all(token.isalpha() or token in _BE for token in text.tokens[slice(*found.span())]):
                yield feature, text.span(*found.span())
    for index, (token, tag) in enumerate(pairs):
        if tag == "VBD":
            yield features.PAST_TENSE, text.span(index, index + 1)
        elif tag == "RB" and token.endswith("ly") and token.lower() != "only":
            yield features.ADVERBS, text.span(index, index + 1)
        elif tag in ("NN", "NNS") and _ABSTRACT.fullmatch(token):
            yield features.ABSTRACT_NOUNS, text.span(index, index + 1)
    for sentence in text.sentences:
        if len(sentence) > _FEWEST_WORDS:
            yield from _openings(text, sentence, letters[sentence.start : sentence.stop])


def _openings(text: Tagged, sentence: range, letters: str) -> Iterator[tuple[Feature, Span]]:
    first, opening = text.tokens[sentence.start], text.span(sentence.start, sentence.start + 1)
    ends_as_one = text.tokens[sentence.stop - 1] in (".", "!")
    if first in ("And", "But", "So"):
        yield features.CONJUNCTION_STARTS, opening
    elif letters[0] == "v" and first.istitle() and first != "Let":
        yield features.COMMANDS, opening
    elif first.isalpha() and first.islower() and ends_as_one and not _continues(text, sentence.start):
        yield features.LOWER_CASE_STARTS, opening
    if ends_as_one and first.istitle() and not set(letters) & set("bdfv") and not _continues(text, sentence.start):
        yield features.FRAGMENTS, text.span(sentence.start, sentence.stop)


def _continues(text: Tagged, start: int) -> bool:
    """Whether the break before a token may be a false one, as after "etc." or "approx."."""
    return start > 1 and (len(text.tokens[start - 2]) < 4 or text.is_attached(start))
