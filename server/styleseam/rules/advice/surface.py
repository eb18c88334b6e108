"""What can be counted without tags: words, marks and typography."""

import re
from collections.abc import Iterator

from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.memo import Table
from styleseam.rules.advice import choices, features
from styleseam.rules.advice.features import Feature
from styleseam.rules.advice.tones import TONE_OF

_WORD = re.compile(r"\w+")
_PHRASE = re.compile(rf"\b(?ai:{'|'.join(form for form in choices.NAME_OF_FORM if ' ' in form)})\b")
_MARK = re.compile("|".join(map(re.escape, features.MARKS)))
_TYPOGRAPHY = {
    features.SPACED_HYPHENS: re.compile(r"-(?<=[a-z] -)(?= [a-zI])"),
    features.EMOJI: re.compile(r"[\U0001f300-\U0001faff\u2600-\u27bf]|(?<!\S)[:;]-?[()DP](?!\S)"),
}
_PERSON_OF = {word: person for person, words in features.PERSONS.items() for word in words}
_BOUND_WORD = re.compile(r"\b(?:\w++(?=[-./]\w)|(?<=\w[-./])\w++|i\)|(?:US|IT|AM|WHO|ME|AS|IS|OR|AND)\b)")
_BOUND_MARK = re.compile(
    r"""[-,:;–/(&] (?: (?<=\d[,:–/])(?=\d) | (?<=[\w\ufffc][(&]) | (?<=\ -)(?=-\w) | (?<=[:;])(?=-?\)|:)
                     | (?<=[A-Z\ufffc\s]/) | (?<=/)(?=[A-Z\ufffc]) )""",
    re.VERBOSE,
)
_ARTICLES = ("the", "a", "an")
_LONG_WORD = 10


def find(voice: str, incidental: set[int]) -> Iterator[tuple[Feature, tuple[int, int]]]:
    """A word counts wherever a whole-word search in any letter case finds it, and a mark wherever it stands."""
    for found in _WORD.finditer(voice):
        always, if_free = _FEATURES[found[0]]
        if always:
            span = found.span()
            for feature in always if span[0] in incidental else always + if_free:
                yield feature, span
    for found in _PHRASE.finditer(voice):
        yield features.word_choice(found[0].lower()), found.span()
    for found in _MARK.finditer(voice):
        yield features.punctuation(found[0]), found.span()
    for feature, pattern in _TYPOGRAPHY.items():
        yield from ((feature, found.span()) for found in pattern.finditer(voice))


def _features_of(written: str) -> tuple[list[Feature], list[Feature]]:
    """What a word always counts as, and what it also counts as where it is no part of something else."""
    word = written.lower()
    always = [TONE_OF[word]] if word in TONE_OF else []
    if_free = []
    if word in FUNCTION_WORDS:
        always.append(features.function_word(word))
        if word in _PERSON_OF:
            if_free.append(_PERSON_OF[word])
        elif word in _ARTICLES:
            if_free.append(features.ARTICLES)
        if len(word) > 1 and written.isupper():
            if_free.append(features.CAPITALS)
    else:
        if word in choices.NAME_OF_FORM or word in choices.weights():
            always.append(features.word_choice(choices.NAME_OF_FORM.get(word, word)))
        if len(word) >= _LONG_WORD and written == word and word.isalpha():
            always.append(features.LONG_WORDS)
    return always, if_free


_FEATURES = Table(_features_of)


def incidental_starts(voice: str) -> set[int]:
    """Where a word or mark is only a part of something else: the "I" of "I/O", the comma of "1,000"."""
    return {found.start() for pattern in (_BOUND_WORD, _BOUND_MARK) for found in pattern.finditer(voice)}
