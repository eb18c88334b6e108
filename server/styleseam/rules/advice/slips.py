"""The words at which the rater is sure enough that something is wrong or missing."""

from collections.abc import Iterator
from typing import NamedTuple

from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.rules.advice.readings import Reading, weightiest
from styleseam.rules.comparison import Excerpt
from styleseam.voice.rater import SLIP_COLUMN

LIKELY = 0.8
"""docs/rules.md says how often a slip of this probability is a true one."""


class Slip(NamedTuple):
    probability: float
    reading: Reading
    tokens: range
    """One word. Where a word is missing, it is the one after the gap."""
    context: range
    """With the word on each side, but never the whole sentence."""


def find(excerpt: Excerpt, least: float = LIKELY) -> list[Slip]:
    """The likeliest first."""
    paragraphs = excerpt.encoded
    readings = weightiest(excerpt, paragraphs.table[:, SLIP_COLUMN] * paragraphs.sizes)
    found = [slip for reading in readings for slip in _in_paragraph(reading, least)]
    return sorted(found, key=lambda slip: -slip.probability)


def _in_paragraph(reading: Reading, least: float) -> Iterator[Slip]:
    probabilities = reading.outputs[:, SLIP_COLUMN]
    done = 0
    for token in (probabilities >= least).nonzero()[0].tolist():
        word = reading.whole_word(token)
        sentence = next((sentence for sentence in reading.sentences if token in sentence), None)
        # Two words in a row are one slip. The items of a list may rightly open in lower case.
        if sentence and word.start >= max(done, sentence.start + 1) and _is_judged(reading, word):
            done = word.stop + 1
            yield Slip(float(probabilities[token]), reading, word, _context(reading, word, sentence))


def _is_judged(reading: Reading, word: range) -> bool:
    """The rater cannot see what a piece of code says, or know how a name is spelt."""
    written = reading.quote(word)
    beside = reading.text.tokens[max(word.start - 1, 0) : word.stop + 1]
    return written.replace("'", "").isalpha() and written.islower() and NEUTRAL_WORD not in beside


def _context(reading: Reading, word: range, sentence: range) -> range:
    def is_word(token: int) -> bool:
        return token in sentence and reading.text.tokens[token][0].isalnum()

    start = reading.whole_word(word.start - 1).start if is_word(word.start - 1) else word.start
    stop = reading.whole_word(word.stop).stop if is_word(word.stop) else word.stop
    context = range(start, stop)
    return word if reading.is_whole(context, sentence) else context
