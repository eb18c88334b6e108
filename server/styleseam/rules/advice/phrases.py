"""Finds the words that pull hardest, and sets each in a phrase that can stand alone.

A token's share takes in its neighbours, so a word of the subject can seem to pull when it only stands near one that
does. So a word leads a phrase only if it is of a kind that can set a tone, and a phrase has one of a few shapes.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from styleseam.prose.function_words import FUNCTION_WORDS, PLAIN_WORDS
from styleseam.prose.word_sets import word_set
from styleseam.rules.advice import stock
from styleseam.rules.advice.pulls import Pull
from styleseam.rules.advice.readings import Reading
from styleseam.rules.advice.tones import TONE_OF
from styleseam.voice.rater import SCALE_COLUMNS
from styleseam.voice.scales import SCALES

_STANDS_OUT = 11.0
"""A token must pull this many times as hard as 100 words of one page differ from the rest by chance."""
_STANDS_OUT_FAR = 2 * _STANDS_OUT
"""For verbs, most of which belong to the subject and could not be changed."""
_SET_BY_VOCABULARY = [SCALES.index("formality"), SCALES.index("promotion")]
"""On any other scale, an adjective or an adverb must stand out far, and no verb is to be trusted."""
_NEIGHBOURS = 2
_LOUD_MARKS = frozenset("!?")
_WEIGHT_OF_A_TONE = 1.5
_STOCK_WEIGHT = 1000.0
"""A stock phrase is the surest thing to cut, so it comes first."""

_SPEAKERS = word_set("i we you")
_WORDS_OF_STANCE = word_set(
    "believe bet could doubt feel guess hate hope know like love might should suppose suspect think thinking wonder"
)
_LINKING_ADVERBS = word_set("also again already first later next now once so still then yet")
_AUXILIARIES = word_set("am are be been do did have had not")

# A sentence is spelt with a letter for each word, so that a shape is a pattern.
_SPEAKER, _AUXILIARY, _ADVERB, _LINK, _ADJECTIVE, _VERB, _NOUN, _ARTICLE, _OTHER = "SxRlAVNd."
_KIND_OF_TAG = {"MD": _AUXILIARY, "RB": _ADVERB, "JJ": _ADJECTIVE, "VB": _VERB, "NN": _NOUN}
_STANCE = re.compile("S[xRl]{0,2}V")
"""As in "I think" and "you probably won't want"."""
_SHAPES = {
    _ADVERB: re.compile("R{1,2}(?:A(?:N{1,2})?|V)"),  # "really easy", "fully utilize"
    _ADJECTIVE: re.compile("R?A{1,2}(?:N{1,2})?"),  # "seamless solution"
    _VERB: re.compile("R?VdA?N{1,2}"),  # "empowers your team"
}


class Phrase(NamedTuple):
    weight: float
    reading: Reading
    sentence: range
    tokens: range
    lead: str = ""
    """The verb or adjective that it rests on, which may yet prove to be a term of the subject."""


def find(reading: Reading, pull: Pull, with_stock: bool) -> Iterator[Phrase]:
    """In each sentence, the phrases that stand out, and any stock phrases if they are asked for. No two overlap."""
    pulls: list[float] = pull.of(reading.outputs[:, SCALE_COLUMNS]).tolist()
    stock_phrases = [reading.tokens_in(span) for span in stock.find(reading.text.voice)] if with_stock else []
    by_vocabulary = bool(pull.direction[_SET_BY_VOCABULARY].any())
    for sentence in reading.sentences:
        own_stock = [tokens for tokens in stock_phrases if tokens.start in sentence]
        yield from (Phrase(_STOCK_WEIGHT + len(tokens), reading, sentence, tokens) for tokens in own_stock)
        if max(pulls[sentence.start : sentence.stop], default=0) >= _STANDS_OUT:
            taken = {token for tokens in own_stock for token in tokens}
            for phrase in _Sentence(reading, sentence, pulls, by_vocabulary).phrases():
                if taken.isdisjoint(phrase.tokens):
                    taken.update(phrase.tokens)
                    yield phrase


class _Sentence:
    """A sentence word by word, where "don't" and "ground-breaking" are one word each."""

    def __init__(self, reading: Reading, sentence: range, pulls: list[float], by_vocabulary: bool) -> None:
        self._reading, self._sentence, self._by_vocabulary = reading, sentence, by_vocabulary
        self._words = list(reading.words(sentence))
        self._written = [reading.quote(word).lower() for word in self._words]
        self._pulls = [max(pulls[word.start : word.stop]) for word in self._words]
        self._kinds = "".join(map(partial(_kind, reading), self._words, self._written))

    def phrases(self) -> Iterator[Phrase]:
        """The weightiest first. They may overlap."""
        strong = [index for index, pull in enumerate(self._pulls) if pull >= _STANDS_OUT]
        for index in sorted(strong, key=self._weight, reverse=True):
            if (words := self._match(_STANCE, index)) and any(map(self._takes_a_stance, words)):
                yield self._phrase(index, words)
            elif self._sets_a_tone(index):
                yield self._phrase(index, self._shaped(index))
            elif self._can_lead(index):
                lead = "" if self._kinds[index] == _ADVERB else self._written[index]
                yield self._phrase(index, self._shaped(index))._replace(lead=lead)

    def _phrase(self, index: int, words: range) -> Phrase:
        tokens = range(self._words[words.start].start, self._words[words[-1]].stop)
        return Phrase(self._weight(index), self._reading, self._sentence, tokens)

    def _weight(self, index: int) -> float:
        return self._pulls[index] * (_WEIGHT_OF_A_TONE if self._sets_a_tone(index) else 1)

    def _sets_a_tone(self, index: int) -> bool:
        return self._written[index] in TONE_OF

    def _takes_a_stance(self, index: int) -> bool:
        """A plain "we use" or "you'll need" says no more than the count of its pronoun does."""
        written = self._written[index]
        is_chatty = written.startswith(("i'", "we'", "let'"))
        return is_chatty or self._kinds[index] == _ADVERB or written in _WORDS_OF_STANCE

    def _can_lead(self, index: int) -> bool:
        """Beside a word that sets a tone, or in a question or an exclamation, the pull is borrowed."""
        kind, pull = self._kinds[index], self._pulls[index]
        near = range(max(index - _NEIGHBOURS, 0), min(index + _NEIGHBOURS + 1, len(self._words)))
        if any(self._pulls[each] > pull or self._sets_a_tone(each) for each in near):
            return False
        if kind == _VERB:
            return self._by_vocabulary and pull >= _STANDS_OUT_FAR and self._written[-1] not in _LOUD_MARKS
        return kind in (_ADVERB, _ADJECTIVE) and (self._by_vocabulary or pull >= _STANDS_OUT_FAR)

    def _shaped(self, index: int) -> range:
        shape = _SHAPES.get(self._kinds[index])
        return (self._match(shape, index) if shape else None) or range(index, index + 1)

    def _match(self, shape: re.Pattern[str], index: int) -> range | None:
        return next((words for found in shape.finditer(self._kinds) if index in (words := range(*found.span()))), None)


def _kind(reading: Reading, word: range, written: str) -> str:
    tag = reading.text.tags[word[-1]]
    if written == "let's" or written.partition("'")[0] in _SPEAKERS:
        return _SPEAKER
    if written.endswith("n't") or written in _AUXILIARIES:
        return _AUXILIARY
    if tag in ("DT", "PRP$"):
        return _ARTICLE
    if written in _LINKING_ADVERBS:
        return _LINK
    if written in PLAIN_WORDS or not all(_is_wording(reading, token) for token in word):
        return _OTHER
    kind = _KIND_OF_TAG.get(tag[:2], _OTHER)
    if written in FUNCTION_WORDS and kind not in (_ADVERB, _AUXILIARY, _VERB):
        return _OTHER
    return _ADJECTIVE if "-" in written and kind == _VERB else kind


def _is_wording(reading: Reading, token: int) -> bool:
    """Marks, numbers, code, names and terms of the trade are not a matter of wording."""
    written, tag = reading.text.tokens[token], reading.text.tags[token]
    if written == "-":
        return len(reading.whole_word(token)) > 1
    is_name = written[1:] != written[1:].lower() or (written[0].isupper() and tag.startswith("NNP"))
    return written.isalpha() and written.lower() in reading.known and not is_name
