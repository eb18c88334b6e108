"""Everything that is counted in a paragraph, and its sum over a passage."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, compress, groupby, islice
from operator import itemgetter
from typing import NamedTuple

from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.memo import Memo, batches
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Edit, Span
from styleseam.prose.tokens import count_words, own_voice
from styleseam.rules.advice import choices, contractions, features, patterns, surface
from styleseam.rules.advice.features import USES_OF_A_TERM, Feature
from styleseam.rules.advice.tagged import Tagged, tagged
from styleseam.rules.page import Page

_LONGEST_PART = 20_000
"""In characters. About as much is tagged at a time."""
_BETWEEN_SENTENCES = re.compile(r" (?<=[a-z]{4}[.!?] )(?=[A-Z])")
_NEXT_WORD = re.compile(r" (\w+)")
_NUMBERS: dict[Feature, bytes] = {}
"""The features are some hundreds, and each gets a number of two bytes when it is first met."""
_MAY_BE_INCIDENTAL = ("function-word", "punctuation", "word-choice")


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


def _profiles(texts: Sequence[str], memo: Memo) -> Iterator[Counted]:
    for batch in batches(texts, _LONGEST_PART):
        yield from map(_profile, tagged(batch, memo))


def _profile(text: Tagged) -> Counted:
    bound = surface.incidental_starts(text.voice)
    offsets: dict[Feature, array[int]] = defaultdict(partial(array, "I"))
    for feature, span in chain(surface.find(text.voice, bound), patterns.find(text), contractions.find(text)):
        offsets[feature].extend(span)
    lengths = []
    for sentence in text.sentences:
        span = text.span(sentence.start, sentence.stop)
        if length := count_words(text.voice[span.start : span.end]):
            offsets[features.SENTENCES].extend(span)
            lengths.append(length)
    occurrences = [_number(feature) * (len(found) // 2) for feature, found in offsets.items()]
    incidental = [
        _number(feature)
        for feature, found in offsets.items()
        if feature.kind in _MAY_BE_INCIDENTAL
        for start in found[::2]
        if start in bound or (feature.kind == "word-choice" and _names_a_thing(text, feature, start))
    ]
    return Counted(count_words(text.voice), dict(offsets), b"".join(occurrences), b"".join(incidental), lengths)


def _number(feature: Feature) -> bytes:
    return _NUMBERS.get(feature) or _NUMBERS.setdefault(feature, array("H", [len(_NUMBERS)]).tobytes())


def _summed(packed: Iterable[bytes]) -> dict[Feature, int]:
    import numpy as np

    counts = np.bincount(np.frombuffer(b"".join(packed), np.uint16)).tolist()
    return dict(compress(zip(_NUMBERS, counts, strict=False), counts))


def _names_a_thing(text: Tagged, feature: Feature, start: int) -> bool:
    """A noun is about the subject, however well it does in the stability table, unless it has a listed alternative."""
    ((_, tag),) = text.following(start, 1)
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


class _Totals(NamedTuple):
    words: int
    counts: dict[Feature, int]
    incidental: dict[Feature, int]
    sentence_lengths: list[int]


class Tally:
    """The counts of some paragraphs together."""

    def __init__(self, paragraphs: Sequence[Paragraph], memo: Memo | None = None) -> None:
        self._memo = memo or Memo()
        self.paragraphs = [part for paragraph in paragraphs for part in _parts(paragraph)]
        self.words, counts, incidental, self.sentence_lengths = self._totals()
        self.counts, self.incidental = Counter(counts), Counter(incidental)

    def occurrences(self, feature: Feature) -> Iterator[tuple[Paragraph, Span]]:
        for paragraph, offsets in zip(self.paragraphs, self._offsets(feature), strict=True):
            if offsets:
                yield from ((paragraph, span) for span in map(Span, offsets[::2], offsets[1::2]))

    def is_in_a_term(self, word: Feature) -> bool:
        """Whether most uses of a word open one and the same term of the subject, as "huge" does in "huge pages"."""
        if word.name not in choices.IN_TERMS or self.counts[word] < USES_OF_A_TERM:
            return False
        after = (_NEXT_WORD.match(paragraph.text, span.end) for paragraph, span in self.occurrences(word))
        next_words = (found[1].lower() for found in after if found)
        following = Counter(each.removesuffix("s") for each in next_words if each not in FUNCTION_WORDS)
        most = max(following.values(), default=0)
        return most >= USES_OF_A_TERM and 2 * most > self.counts[word]

    def rewrites(self, feature: Feature) -> Iterator[tuple[Paragraph, Edit]]:
        """The contractions in full, or the full forms contracted, wherever there is only one way to read them."""
        for paragraph, found in groupby(self.occurrences(feature), key=itemgetter(0)):
            (text,) = tagged([paragraph.text], self._memo)
            edits = (contractions.rewrite(text, feature, span) for _, span in found)
            yield from ((paragraph, edit) for edit in edits if edit)

    def examples(self, feature: Feature, most: int | None = None) -> tuple[Span, ...]:
        """Where the first occurrences stand in the source, in the order of the text."""
        return tuple(sorted(paragraph.locate(*span) for paragraph, span in islice(self.occurrences(feature), most)))

    @cached_property
    def _counted(self) -> list[Counted]:
        return self._memo.together(_profiles, [part.text for part in self.paragraphs], self._memo)

    def _totals(self) -> _Totals:
        return _Totals(
            sum(each.words for each in self._counted),
            _summed(each.occurrences for each in self._counted),
            _summed(each.incidental for each in self._counted),
            [length for each in self._counted for length in each.sentence_lengths],
        )

    def _offsets(self, feature: Feature) -> Iterable[Sequence[int]]:
        return (each.offsets.get(feature, ()) for each in self._counted)


class PageTally(Tally):
    """That of a page beside its house. An edit to a typical page has every such page compared again, so its totals
    are kept as facts, with the places of those few features that a finding shows."""

    def __init__(self, page: Page, paragraphs: Sequence[Paragraph]) -> None:
        """The paragraphs are the page's first."""
        self._page, self._name = page, ("habits", len(paragraphs))
        super().__init__(paragraphs, page.memo)

    def _totals(self) -> _Totals:
        return self._page.remember(self._name, _Totals, super()._totals)

    def _offsets(self, feature: Feature) -> Iterable[Sequence[int]]:
        find = super()._offsets
        return self._page.remember((self._name, feature), list[list[int]], lambda: [[*each] for each in find(feature)])
