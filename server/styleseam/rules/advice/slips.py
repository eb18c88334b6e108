"""The words at which the rater is sure enough that something is wrong or missing."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.rules.advice.readings import Reading, is_a_term, weightiest
from styleseam.rules.comparison import Excerpt
from styleseam.voice.rater import SLIP_COLUMN

LIKELY = 0.8
"""docs/rules.md says how often a slip of this probability is a true one."""
_MOST_WORDS_AFTER = 4
_LEADING_ON = frozenset({"DT", "IN", "TO", "CC", "MD", "JJ", "JJR", "JJS", "POS", "PRP$", "RB", "VBZ", "WDT"})
"""A quotation that ended on one of these would break off."""


class Slip(NamedTuple):
    probability: float
    reading: Reading
    tokens: range
    """One word. Where a word is missing, it is the one after the gap."""
    context: range
    """From the word before it to the end of its phrase, but never the whole sentence."""


def find(excerpt: Excerpt, least: float = LIKELY) -> list[Slip]:
    """The likeliest first."""
    paragraphs = excerpt.encoded
    readings = list(weightiest(excerpt, paragraphs.table[:, SLIP_COLUMN] * paragraphs.sizes))
    found = [slip for reading in readings for slip in _in_paragraph(reading, least)]
    found = [slip for slip in found if not _is_only_unknown(slip, readings)]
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


def _is_only_unknown(slip: Slip, readings: Sequence[Reading]) -> bool:
    """The rater can take a term that it does not know for a misspelling."""
    written = slip.reading.quote(slip.tokens)
    return written.isalpha() and written not in slip.reading.known and is_a_term(written, readings)


def _context(reading: Reading, word: range, sentence: range) -> range:
    def is_word(tokens: range) -> bool:
        return reading.text.tokens[tokens.start][0].isalnum()

    def ends_a_phrase(tokens: range) -> bool:
        last, following = [*reading.text.tags[tokens[-1] : tokens.stop + 1], ""][:2]
        return last not in _LEADING_ON and not (last.startswith(("NN", "VB")) and following.startswith("NN"))

    before = reading.whole_word(word.start - 1)
    start = before.start if is_word(before) else word.start
    after = list(islice(takewhile(is_word, reading.words(range(word.stop, sentence.stop))), _MOST_WORDS_AFTER))
    # Two words alone are hard to find again, so a slip with no word before it takes in more after it.
    ends = after if is_word(before) else after[1:]
    last = next(filter(ends_a_phrase, ends), (ends or after or [word])[0])
    context = range(start, last.stop)
    return word if reading.is_whole(context, sentence) else context
