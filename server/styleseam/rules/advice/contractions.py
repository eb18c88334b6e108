"""Contractions, their full forms, and the edits between them that keep the meaning."""

import re
from collections.abc import Iterator

from styleseam.prose.text import Edit, Span
from styleseam.prose.verbatim import Surroundings
from styleseam.rules.advice import features
from styleseam.rules.advice.features import Feature
from styleseam.rules.advice.tagged import Tagged

_CONTRACTION = re.compile(
    r"\b(?=\w++')(?:[a-z]+(?:n't|'(?:re|ve|ll|m))|(?:i|you|he|she|it|we|they|that|there|who)'d"
    r"|(?:it|that|there|here|he|she|what|who|where|how|let)'s)\b",
    re.IGNORECASE,
)
_FULL_FORM = re.compile(
    r"""\b(?:[Cc]annot | (?:[Dd]o|[Dd]oes|[Dd]id|is|are|was|were|has|have|had|could|would|should|will)\ not
      | (?:(?:[Ii]t|[Tt]hat|[Tt]here|[Hh]ere|[Hh]e|[Ss]he)\ is | (?:[Ww]e|[Yy]ou|[Tt]hey)\ are
          | (?:I|[Ww]e|[Yy]ou|[Tt]hey)\ (?:have|will|would) | [Ii]t\ will)(?!\ not\b) | I\ am
      )\b(?!['-])""",
    re.VERBOSE,
)
_IRREGULAR = {"can't": "cannot", "won't": "will not"}
_ENDINGS = {"am": "'m", "is": "'s", "are": "'re", "have": "'ve", "will": "'ll", "would": "'d"}
_VERBS = {ending: verb for verb, ending in _ENDINGS.items()}
_NEGATED = re.compile(r"(?:do|does|did|is|are|was|were|has|have|had|could|would|should|must)n't")
_NOT_A_BARE_VERB = ("VBN", "VBD", "VBG", "IN", "TO", "DT")
_SUBJECTS = frozenset({"i", "you", "he", "she", "it", "we", "they", "there", "that", "this"})
_ARTICLES = frozenset({"a", "an", "the", "no", "not", "your", "our", "my", "their", "because", "nothing"})
_ONLY_AFTER_WOULD = frozenset({"like", "love", "be", "have", "rather", "need", "want", "prefer", "expect", "get"})
_CLAUSE_OPENS = re.compile(
    r"(?:^|[.!?:;,] |\(|\b(?:but|so|because|if|when|that|since|while|although|though|then|now|think|means) )\Z",
    re.IGNORECASE,
)
_NOT_A_MAIN_VERB = re.compile(r"\b(?:to|may|might|must|can|could|would|should|will|shall) \Z")
_WILL_AS_A_NOUN = re.compile(
    r"(?:\b(?:an?|the|my|your|his|her|its|our|their|no|every|own|free|good|ill|last|living|political|at|of)|'s) \Z",
    re.IGNORECASE,
)
_SENTENCE_REST = re.compile(r"[^.!?]{0,400}\?")


def find(text: Tagged) -> Iterator[tuple[Feature, Span]]:
    if "'" in text.voice:
        yield from ((features.CONTRACTIONS, Span(*found.span())) for found in _CONTRACTION.finditer(text.voice))
    yield from ((features.FULL_FORMS, Span(*found.span())) for found in _FULL_FORM.finditer(text.voice))


def rewrite(text: Tagged, feature: Feature, span: Span) -> Edit | None:
    """A contraction in full, or a full form contracted, if there is only one way to read it."""
    old = text.voice[slice(*span)]
    # A question turns the words round, and capitals are for stress.
    if _SENTENCE_REST.match(text.voice, span.end) or not old[1:].islower() or text.voice.startswith("-", span.end):
        return None
    around = Surroundings(text.voice, *span)
    if around.is_name() or around.is_mentioned() or around.stay_as_written():
        return None
    new = (_expand if feature == features.CONTRACTIONS else _contract)(text, old.lower(), span)
    return Edit(span, old[0] + new[1:]) if new else None


def _complement(text: Tagged, span: Span) -> list[tuple[str, str]]:
    """The two tokens that follow, after any adverbs."""
    following = text.following(span.end, 5)
    while len(following) > 2 and following[0][1] == "RB":
        following.pop(0)
    return following[:2]


def _expand(text: Tagged, short: str, span: Span) -> str | None:
    (word, tag), (_, next_tag) = _complement(text, span)
    if short.endswith("n't"):
        opens = text.voice[span.start].isupper() and short != "don't"
        after_why = text.voice[max(span.start - 4, 0) : span.start].lower() == "why "
        turned_round = opens or after_why or text.following(span.end, 1)[0][0].lower() in _SUBJECTS
        regular = f"{short[:-3]} not" if _NEGATED.fullmatch(short) else None
        return None if turned_round else _IRREGULAR.get(short, regular)
    subject, _, ending = short.partition("'")
    if ending == "d":
        verb = "had" if word == "been" else "would" if word in _ONLY_AFTER_WOULD else None
    elif ending != "s":
        # Before a noun, "you're" and "they're" are slips for "your" and "their".
        verb = None if ending == "re" and tag.startswith("NN") else _VERBS["'" + ending]
    elif subject not in ("it", "that", "there", "here", "he", "she"):
        verb = None
    elif word in ("been", "got"):
        verb = "has"
    else:
        # Before a participle it may be "is" or "has", and before a noun it may be a slip for "its".
        describes = tag in ("JJ", "JJR", "VBG") and not word.endswith("ed") and next_tag in ("TO", "IN", ".", ",")
        # "There's the keys" passes, where "there is the keys" does not.
        plural = subject in ("there", "here") and any(tag == "NNS" for _, tag in text.following(span.end, 6))
        verb = "is" if (word in _ARTICLES or describes) and not plural else None
    return f"{subject} {verb}" if verb else None


def _contract(text: Tagged, full: str, span: Span) -> str | None:
    before = text.voice[max(span.start - 12, 0) : span.start]
    if full.endswith("not"):
        next_word = text.following(span.end, 1)[0][0].lower()
        if next_word in ("only", "just", "merely", "but") or _NOT_A_MAIN_VERB.search(before):
            return None
        # After "will not" comes a verb, unless it is "a will not yet proved".
        if full == "will not" and (_WILL_AS_A_NOUN.search(before) or _complement(text, span)[0][1] in _NOT_A_BARE_VERB):
            return None
        return next((short for short, long in _IRREGULAR.items() if long == full), full[:-4] + "n't")
    subject, verb = full.split()
    # The pronoun has to be the whole subject ("parts of it are"), and the verb cannot end its phrase ("what it is").
    word, tag = _complement(text, span)[0]
    if verb == "have":
        goes_on = tag == "VBN"
    elif verb in ("will", "would"):
        goes_on = tag == "VB"
    else:
        goes_on = word in _ARTICLES or tag in ("JJ", "JJR", "VBG", "VBN")
    spaced = text.voice.startswith(" ", span.end)
    return subject + _ENDINGS[verb] if goes_on and spaced and _CLAUSE_OPENS.search(before) else None
