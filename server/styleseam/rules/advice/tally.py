"""Everything that is counted in a paragraph, and its sum over a passage."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress, islice

from styleseam.prose.memo import Memo
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Edit, Span
from styleseam.prose.tokens import count_words, own_voice
from styleseam.rules.advice import choices, contractions, features, patterns, surface
from styleseam.rules.advice.features import Feature
from styleseam.rules.advice.tagged import Tagged, tagged

_LONGEST_PART = 20_000
_BETWEEN_SENTENCES = re.compile(r" (?<=[a-z]{4}[.!?] )(?=[A-Z])")
_NUMBERS: dict[Feature, int] = {}
"""The features are some hundreds, and each gets a number when it is first met."""


@dataclass(frozen=True, slots=True)
class Counted:
    """One paragraph's counts. Spans are into its text, so the profile holds wherever the paragraph moves."""

    words: int
    offsets: dict[Feature, Sequence[int]]
    """The starts and ends of a feature's spans in turn, which takes a fraction of their memory."""
    occurrences: bytes
    """The number of each occurrence's feature. A save sums these over thousands of words for each finding."""
    incidental: bytes
    sentence_lengths: list[int]
    rewrites: dict[Feature, list[Edit]]


def _profile(prose: str) -> Counted:
    text = tagged(prose)
    bound = surface.incidental_starts(text.voice)
    spans: dict[Feature, list[Span]] = defaultdict(list)
    for feature, span in chain(surface.find(text.voice, bound), patterns.find(text), contractions.find(text)):
        spans[feature].append(span)
    lengths = []
    for sentence in text.sentences:
        span = text.span(sentence.start, sentence.stop)
        if length := count_words(text.voice[span.start : span.end]):
            spans[features.SENTENCES].append(span)
            lengths.append(length)
    incidental = [
        feature
        for feature, found in spans.items()
        if feature.kind in ("function-word", "punctuation", "word-choice")
        for span in found
        if span.start in bound or (feature.kind == "word-choice" and _names_a_thing(text, feature, span))
    ]
    rewrites = {
        feature: [edit for span in spans.get(feature, ()) if (edit := contractions.rewrite(text, feature, span))]
        for feature in (features.CONTRACTIONS, features.FULL_FORMS)
    }
    occurrences = _packed(feature for feature, found in spans.items() for _ in found)
    offsets: dict[Feature, Sequence[int]] = {feature: array("I", chain(*found)) for feature, found in spans.items()}
    return Counted(count_words(text.voice), offsets, occurrences, _packed(incidental), lengths, rewrites)


def _packed(found: Iterable[Feature]) -> bytes:
    return array("H", [_NUMBERS.setdefault(feature, len(_NUMBERS)) for feature in found]).tobytes()


def _summed(packed: Iterable[bytes]) -> Counter[Feature]:
    import numpy as np

    counts = np.bincount(np.frombuffer(b"".join(packed), np.uint16)).tolist()
    return Counter(dict(compress(zip(_NUMBERS, counts, strict=False), counts)))


def _names_a_thing(text: Tagged, feature: Feature, span: Span) -> bool:
    """A noun is about the subject, however well it does in the stability table, unless it has a listed alternative."""
    ((_, tag),) = text.following(span.start, 1)
    return feature.name not in choices.ALTERNATIVES and not tag.startswith(("RB", "JJ", "VB"))


def _parts(paragraph: Paragraph) -> Iterator[Paragraph]:
    """A huge paragraph is counted in runs of sentences, since its tagged tokens take a hundred times its size."""
    start = 0
    if len(paragraph.text) > _LONGEST_PART:
        voice = own_voice(paragraph.text)
        while gap := _BETWEEN_SENTENCES.search(voice, start + _LONGEST_PART):
            yield paragraph.part(start, gap.start())
            start = gap.end()
    yield paragraph.part(start, len(paragraph.text)) if start else paragraph


class Tally:
    """The counts of some paragraphs together."""

    def __init__(self, paragraphs: Sequence[Paragraph], memo: Memo | None = None) -> None:
        profile_of = memo.of(_profile) if memo else _profile
        self.paragraphs = [part for paragraph in paragraphs for part in _parts(paragraph)]
        self.profiles = [profile_of(paragraph.text) for paragraph in self.paragraphs]
        self.words = sum(profile.words for profile in self.profiles)
        self.counts = _summed(profile.occurrences for profile in self.profiles)
        self.incidental = _summed(profile.incidental for profile in self.profiles)
        self.sentence_lengths = [length for profile in self.profiles for length in profile.sentence_lengths]

    def occurrences(self, feature: Feature) -> Iterator[tuple[Paragraph, Span]]:
        for paragraph, profile in zip(self.paragraphs, self.profiles, strict=True):
            if offsets := profile.offsets.get(feature):
                yield from ((paragraph, span) for span in map(Span, offsets[::2], offsets[1::2]))

    def examples(self, feature: Feature, most: int | None = None) -> tuple[Span, ...]:
        """Where the first occurrences stand in the source, in the order of the text."""
        return tuple(sorted(paragraph.locate(*span) for paragraph, span in islice(self.occurrences(feature), most)))
