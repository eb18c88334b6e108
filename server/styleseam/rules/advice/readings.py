"""A paragraph token by token, with what the rater makes of each token."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from styleseam.prose.memo import Memo
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Span
from styleseam.rules.advice.features import USES_OF_A_TERM
from styleseam.rules.advice.tagged import Tagged, tagged
from styleseam.rules.comparison import Excerpt
from styleseam.rules.page import Page
from styleseam.voice.encoder import Encoder
from styleseam.voice.usage import Floats

_MOST_PARAGRAPHS = 12
_LONGEST_TEXT = 8000
"""In characters. The rater reads only the start of a huge paragraph, and so does the advice."""
_REMEMBERED = 512


@dataclass(frozen=True, slots=True)
class Reading:
    paragraph: Paragraph
    text: Tagged
    outputs: Floats
    """A row for each token. The paragraph's rating is their mean, so each is its token's exact share."""
    known: Container[str]
    """The words that the rater knows. Of any other it sees only the ending."""

    @property
    def sentences(self) -> list[range]:
        """Each sentence's tokens, as far as they were rated."""
        return _rated(self.text, len(self.outputs))

    def locate(self, tokens: range) -> Span:
        return self.paragraph.locate(*self.text.span(tokens.start, tokens.stop))

    def tokens_in(self, span: Span) -> range:
        return range(*(bisect_left(self.text.starts, offset) for offset in span))

    def quote(self, tokens: range) -> str:
        return self.text.voice[slice(*self.text.span(tokens.start, tokens.stop))]

    def is_whole(self, tokens: range, sentence: range) -> bool:
        """Whether some tokens are all the words of a sentence."""
        return not any(self.text.tokens[token][0].isalnum() for token in sentence if token not in tokens)

    def whole_word(self, token: int) -> range:
        """The tokens that a reader takes for one word with this one, as in "don't" and "ground-breaking"."""
        start, stop = token, token + 1
        while start > 0 and self._joined(start):
            start -= 1
        while stop < len(self.text.tokens) and self._joined(stop):
            stop += 1
        return range(start, stop)

    def words(self, tokens: range) -> Iterator[range]:
        """Each whole word or mark of some tokens."""
        start = tokens.start
        for token in range(tokens.start + 1, tokens.stop + 1):
            if token == tokens.stop or not self._joined(token):
                yield range(start, token)
                start = token

    def _joined(self, token: int) -> bool:
        """Whether a token belongs to the same word as the one before it."""
        if not self.text.is_attached(token):
            return False
        voice, at = self.text.voice, self.text.starts[token]
        before, after = voice[max(at - 2, 0) : at], voice[at : at + 2]
        return before.rstrip("-'")[-1:].isalnum() and after.lstrip("-'")[:1].isalnum()


def is_a_term(word: str, readings: Sequence[Reading]) -> bool:
    """A word that a passage comes back to names its subject, whatever the rater makes of it."""
    uses = re.compile(rf"\b{re.escape(word)}(?:e?[sd]|ing)?\b")
    return sum(len(uses.findall(reading.text.voice)) for reading in readings) >= USES_OF_A_TERM


def weightiest(excerpt: Excerpt, weights: Floats) -> Iterator[Reading]:
    """The paragraphs of the highest weights, so that a long passage costs no more than a short one."""
    page, encoder = excerpt.page, excerpt.page.model.encoder
    positions = sorted((-weights).argsort(kind="stable")[:_MOST_PARAGRAPHS].tolist())
    paragraphs = [page.prose[excerpt.indices[position]] for position in positions]
    texts = [paragraph.text[:_LONGEST_TEXT] for paragraph in paragraphs]
    outputs = page.memo.together(encoder.ratings_by_token, texts, most=_REMEMBERED)
    for paragraph, text, ratings in zip(paragraphs, tagged(texts, page.memo), outputs, strict=True):
        yield Reading(paragraph, text, ratings, encoder.vocabulary.rows)


def sentence_styles(page: Page, readings: Sequence[Reading]) -> list[Floats]:
    """For each reading, a row for each of its sentences: the style encoder's outputs, summed over its tokens."""
    texts = [reading.paragraph.text[:_LONGEST_TEXT] for reading in readings]
    return page.memo.together(_sentence_styles, texts, page.model.encoder, page.memo, most=_REMEMBERED)


def _sentence_styles(texts: Sequence[str], encoder: Encoder, memo: Memo) -> Iterator[Floats]:
    for text, styles in zip(tagged(texts, memo), encoder.styles_by_token(texts), strict=True):
        sums = [styles[each.start : each.stop].sum(0) for each in _rated(text, len(styles))]
        yield np.reshape(sums, (len(sums), styles.shape[1]))


def _rated(text: Tagged, tokens: int) -> list[range]:
    return text.sentences if len(text.tokens) <= tokens else [each for each in text.sentences if each.stop <= tokens]
