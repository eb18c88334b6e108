"""Tells a quoted phrase or speech from a label, a title, a command, a message or a value in quotation marks."""

import re

from styleseam.prose import lexicon
from styleseam.prose.verbatim import PROGRAMS, Surroundings
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Use
from styleseam.rules.conventions.prose import Prose

_ONLY_WORDS = re.compile(r"[A-Za-z][A-Za-z ,'’-]*+[.?!]?")
_WORD = re.compile(r"(?<!['’])\b[A-Za-z]++(?!['’])")
_SHORTEST_SPEECH = 4
_ABOUT_A_SCREEN = word_set(
    """box button click column command dialog display displayed enter error field flag label labeled labelled link log
    menu message option output press print printed prompt query return run running search select set setting show shown
    state status string tab tag tick type typing value warning"""
)


def is_phrase_or_speech(prose: Prose, quotation: Use) -> bool:
    inside = prose.text[quotation.start + 1 : quotation.end - 1]
    if not _ONLY_WORDS.fullmatch(inside) or _is_on_a_screen(prose.around(quotation.start, quotation.end)):
        return False
    words = inside.split()
    if inside[0].isupper():
        # A label or a title has a capital too, but is seldom a whole sentence.
        return len(words) >= _SHORTEST_SPEECH and inside[-1] in ".?!," and words[1].islower()
    return words[0] not in PROGRAMS and all(map(lexicon.is_everyday, _WORD.findall(inside)))


def _is_on_a_screen(around: Surroundings) -> bool:
    near = (word.lower() for word in around.nearest_words())
    return any(word in _ABOUT_A_SCREEN or word.removesuffix("s") in _ABOUT_A_SCREEN for word in near)
