"""Which habits a writer can act on, and of which difference in the scales each is a sign."""

from styleseam.prose.function_words import PLAIN_WORDS
from styleseam.rules.advice import choices, features
from styleseam.rules.advice.features import Feature, function_word, punctuation

Leaning = dict[str, int]
"""For some scales, 1 if more of a habit goes with a higher value, and -1 if with a lower."""

_CASUAL = {"formality": -1}
_FORMAL = {"formality": 1}
_HEAVY = {"formality": 1, "density": 1, "wordiness": 1}
_PERSONAL = {"presence": 1, "formality": -1}
_EAGER = {"promotion": 1, "formality": -1, "presence": 1}
_UNSURE = {"tentativeness": 1}
_HASTY = {"polish": -1, "formality": -1, "tentativeness": 1}
_CLIPPED = {"wordiness": -1, "polish": -1, "tentativeness": 1}


def _words(leaning: Leaning, words: str) -> dict[Feature, Leaning]:
    return {function_word(word): leaning for word in words.split()}


_PERSONS = {feature: _PERSONAL for group in features.WITH_PRONOUNS.values() for feature in group}
_LEANINGS: dict[Feature, Leaning] = {
    **_PERSONS,
    features.CONTRACTIONS: _CASUAL,
    features.FULL_FORMS: _FORMAL,
    features.SENTENCES: {"density": -1, "wordiness": -1},
    features.ARTICLES: {"wordiness": 1, "polish": 1},
    features.LONG_WORDS: _HEAVY,
    features.ABSTRACT_NOUNS: _HEAVY,
    features.NOUN_STACKS: {"density": 1},
    features.PASSIVES: {"formality": 1, "density": 1, "wordiness": 1, "presence": -1},
    features.ADVERBS: {"promotion": 1, "wordiness": 1},
    features.CONJUNCTION_STARTS: _PERSONAL,
    features.FRAGMENTS: _CLIPPED,
    features.LOWER_CASE_STARTS: _HASTY,
    features.SPACED_HYPHENS: _HASTY,
    features.CAPITALS: {},
    features.EMOJI: _EAGER,
    Feature("tone", "formal words"): _HEAVY,
    Feature("tone", "conversational words"): _PERSONAL,
    Feature("tone", "enthusiastic words"): _EAGER,
    Feature("tone", "cautious words"): _UNSURE,
    Feature("tone", "notes to self"): _UNSURE,
    punctuation("!"): _EAGER,
    punctuation("?"): _UNSURE | _PERSONAL,
    punctuation(";"): {"density": 1},
    punctuation("("): {},
    punctuation("&"): _CLIPPED,
    **{punctuation(mark): {} for mark in ("—", "--")},
    **{punctuation(mark): _HASTY for mark in ("…", "...")},
    **_words(_CASUAL, "just really very quite so anyway well yes please"),
    **_words(_FORMAL, "must however therefore indeed"),
    **_words(_HEAVY, "shall upon whilst whereas thus hence moreover furthermore"),
    **_words(_UNSURE, "perhaps maybe might could should would"),
    **_words(_CLIPPED, "etc"),
}
MANNERISMS = {
    features.EMOJI,
    features.SPACED_HYPHENS,
    Feature("tone", "notes to self"),
    *map(punctuation, ("!", ";", "&", "—", "--", "…", "...")),
    *map(function_word, ("upon", "whilst")),
}
"""These can go without any change to the sense."""
_MISSED = {*_PERSONS, features.CONTRACTIONS, features.SENTENCES, features.ARTICLES}
"""A writer can bring more of these in. Nobody should be told to add passives or long words."""


def can_act_on(feature: Feature, more: bool, has_alternative: bool = False) -> bool:
    """More "the", no "for" or more commas may be true, but gives a writer nothing to do.

    Nor is anyone told to give up a plain word for a heavier one.
    """
    if not more:
        return feature in _MISSED
    if has_alternative:
        return feature.name not in PLAIN_WORDS and feature.name not in choices.PLAINEST
    return feature in _LEANINGS


def leaning(feature: Feature, more: bool) -> Leaning:
    """The way that having more of a feature, or less, moves the scales."""
    return {scale: sign if more else -sign for scale, sign in _LEANINGS.get(feature, {}).items()}
