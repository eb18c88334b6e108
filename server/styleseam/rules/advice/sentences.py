"""The sentences to edit first, and the words that weigh most, from the networks' own outputs for each token."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from string import punctuation

from styleseam.prose.text import Span
from styleseam.rules.advice import phrases, stock
from styleseam.rules.advice.phrases import Phrase
from styleseam.rules.advice.pulls import Gap, Pull
from styleseam.rules.advice.readings import Reading, is_a_term, weightiest
from styleseam.rules.advice.summary import Opening
from styleseam.rules.advice.tones import TONE_OF
from styleseam.rules.comparison import Excerpt
from styleseam.rules.findings import Sentence

_MOST_SENTENCES = 3
_MOST_MARKS = 3
"""In one sentence."""
_MOST_QUOTABLE = 24
_SHORTEST_WORD = 5
_LONGEST_QUOTATION = 48
_OPENING_WORDS = 5
_PLAIN_WORD = re.compile(r"[\w'.-]{1,24}[,:]?")


class Weighing:
    def __init__(self, passage: Excerpt, gap: Gap, in_words: Pull, with_stock: bool) -> None:
        self._readings = list(weightiest(passage, gap.shares_of_paragraphs()))
        self._page, self._gap, self._in_words = passage.page, gap, in_words
        self.stock_phrases = stock.worth_naming(each.text.voice for each in self._readings) if with_stock else []

    def sentences(self, slips: Sequence[Span]) -> tuple[Sentence, ...]:
        """Those that add most to the gap, which a long sentence does more than a short one in the same voice."""
        return tuple(self._marked(reading, sentence, slips) for reading, sentence in self._farthest)

    def openings(self) -> list[Opening]:
        """The first words of each of those sentences, where they are enough to find it by."""
        return [opening for reading, sentence in self._farthest if (opening := _opening(reading, sentence))]

    def quotable(self) -> list[str]:
        """The weightiest phrases that a message could quote. These are cached, so none is a sentence."""
        texts = ((phrase, phrase.reading.quote(phrase.tokens)) for phrase in self._phrases)
        distinct = dict.fromkeys(text for phrase, text in texts if _is_quotable(phrase, text.lower()))
        return list(distinct)[:_MOST_QUOTABLE]

    @cached_property
    def _farthest(self) -> list[tuple[Reading, range]]:
        farthest = sorted(self._shares(), key=lambda found: -found[0])[:_MOST_SENTENCES]
        return [(reading, sentence) for share, reading, sentence in farthest if share > 0]

    @cached_property
    def _phrases(self) -> list[Phrase]:
        """The weightiest first."""
        with_stock = bool(self.stock_phrases)
        found = [phrase for reading in self._readings for phrase in phrases.find(reading, self._in_words, with_stock)]
        wording = [phrase for phrase in found if not (phrase.lead and is_a_term(phrase.lead, self._readings))]
        return sorted(wording, key=lambda phrase: -phrase.weight)

    def _shares(self) -> Iterator[tuple[float, Reading, range]]:
        each_reading = self._gap.shares_of_sentences(self._page, self._readings)
        for reading, shares in zip(self._readings, each_reading, strict=True):
            yield from ((share, reading, each) for share, each in zip(shares, reading.sentences, strict=True))

    def _marked(self, reading: Reading, sentence: range, slips: Sequence[Span]) -> Sentence:
        span = reading.locate(sentence)
        marks = [slip for slip in slips if span.start <= slip.start and slip.end <= span.end]
        for phrase in self._phrases:
            if phrase.reading is reading and phrase.sentence == sentence and len(marks) < _MOST_MARKS:
                start, end = reading.locate(phrase.tokens)
                if not any(mark.start < end and start < mark.end for mark in marks):
                    marks.append(Span(start, end))
        return Sentence(span, tuple(sorted(marks)))


def _opening(reading: Reading, sentence: range) -> Opening | None:
    """Messages are cached, so it is never more than half of the sentence. It stops before any code or quotation."""
    words = [word for word in reading.quote(sentence).split() if word.strip(punctuation)]
    first = list(takewhile(_PLAIN_WORD.fullmatch, words[: min(_OPENING_WORDS, len(words) // 2)]))
    return Opening(" ".join(first).rstrip(",:"), len(words)) if len(first) > 1 else None


def _is_quotable(phrase: Phrase, text: str) -> bool:
    """A pronoun or a contraction alone is better told by its count, and a short word says little out of its place."""
    if " " not in text:
        return text in TONE_OF or (_SHORTEST_WORD <= len(text) <= _LONGEST_QUOTATION and "'" not in text)
    return len(text) <= _LONGEST_QUOTATION and not phrase.reading.is_whole(phrase.tokens, phrase.sentence)
