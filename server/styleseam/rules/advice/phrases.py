"""Grows the tokens that pull hardest into phrases that a reader would recognise."""

from collections.abc import Iterator
from typing import NamedTuple

from styleseam.prose.function_words import PLAIN_WORDS
from styleseam.rules.advice import stock
from styleseam.rules.advice.pulls import Pull
from styleseam.rules.advice.readings import Reading
from styleseam.rules.advice.tones import TONE_OF
from styleseam.voice.rater import SCALE_COLUMNS

_STANDS_OUT = 11.0
"""A token must pull this many times as hard as 100 words of one page differ from the rest by chance."""
_NOUN_STANDS_OUT = 2 * _STANDS_OUT
"""Most nouns name the subject, and could not be changed."""
_SHARE_OF_PEAK = 0.45
"""A neighbour that pulls this much of the peak joins the phrase."""
_WEIGHT_OF_A_TONE = 1.5
_STOCK_WEIGHT = 1000.0
"""A stock phrase is the surest thing to cut, so it comes first."""
_MOST_WORDS = 4
_LINKS = frozenset({"IN", "CC", "WDT", "WRB", "WP", "PRP$"})
_NOUNS = frozenset({"NN", "NNS"})
_ADJECTIVES = frozenset({"JJ", "JJR", "JJS", "VBG"})
_MODIFIERS = _ADJECTIVES | {"RB", "PRP$"}
_BRIDGES = frozenset({"DT", "IN", "TO", "VB", "VBP", "VBZ"})
_SUBJECTS = frozenset({"i", "we", "so", "very"})


class Phrase(NamedTuple):
    weight: float
    reading: Reading
    sentence: range
    tokens: range


def find(reading: Reading, pull: Pull, with_stock: bool) -> Iterator[Phrase]:
    """In each sentence, the phrases that stand out, and any stock phrases if they are asked for. No two overlap."""
    pulls: list[float] = pull.of(reading.outputs[:, SCALE_COLUMNS]).tolist()
    stock_phrases = [reading.tokens_in(span) for span in stock.find(reading.text.voice)] if with_stock else []
    for sentence in reading.sentences:
        own_stock = [tokens for tokens in stock_phrases if tokens.start in sentence]
        yield from (Phrase(_STOCK_WEIGHT + len(tokens), reading, sentence, tokens) for tokens in own_stock)
        peaks = [token for token in sentence if pulls[token] >= _STANDS_OUT and _can_lead(reading, token, pulls[token])]
        free = {token for token in sentence if _is_wording(reading, token)} if peaks else set()
        free.difference_update(*own_stock)
        for peak in sorted(peaks, key=pulls.__getitem__, reverse=True):
            if peak in free and (tokens := _Grower(reading, pulls, peak, free).phrase()):
                free.difference_update(tokens)
                yield Phrase(_weight(reading, pulls, tokens), reading, sentence, tokens)


def _can_lead(reading: Reading, token: int, pull: float) -> bool:
    """A token's share takes in its neighbours, so a word of grammar can seem to pull when it only stands near."""
    tag = reading.text.tags[token]
    if _sets_a_tone(reading, token):
        return True
    return pull >= _NOUN_STANDS_OUT if tag in _NOUNS else tag not in _LINKS and not _is_plain(reading, token)


def _sets_a_tone(reading: Reading, token: int) -> bool:
    return reading.text.tokens[token].lower() in TONE_OF


def _weight(reading: Reading, pulls: list[float], tokens: range) -> float:
    """The peak counts in full and the rest by half, so that length alone makes no phrase weighty."""
    own = [pulls[token] for token in tokens if reading.text.tags[token] not in _NOUNS] or [pulls[tokens.start] / 2]
    is_telling = any(_sets_a_tone(reading, token) for token in tokens)
    return (max(own) + sum(own)) / 2 * (_WEIGHT_OF_A_TONE if is_telling else 1)


def _is_wording(reading: Reading, token: int) -> bool:
    """Marks, numbers, code, names and terms of the trade are not a matter of wording."""
    written, tag = reading.text.tokens[token], reading.text.tags[token]
    if written == "-":
        return len(reading.whole_word(token)) > 1
    is_name = written[1:] != written[1:].lower() or (written[0].isupper() and tag.startswith("NNP"))
    return written.replace("'", "").isalpha() and written.lower() in reading.known and not is_name


def _is_plain(reading: Reading, token: int) -> bool:
    return reading.quote(reading.whole_word(token)).lower() in PLAIN_WORDS


class _Grower:
    """Grows a phrase from its weightiest token, within the tokens that are free for it."""

    def __init__(self, reading: Reading, pulls: list[float], peak: int, free: set[int]) -> None:
        self._reading, self._pulls, self._peak, self._free = reading, pulls, peak, free
        self._tags = reading.text.tags

    def phrase(self) -> range | None:
        core = self._reading.whole_word(self._peak)
        if not self._free.issuperset(core):
            return None
        onward = self._with_weighty_words(core, 1)
        tokens = self._with_weighty_words(onward, -1)
        return self._completed(tokens) or self._completed(onward) or self._trimmed(tokens, core)

    def _with_weighty_words(self, tokens: range, step: int) -> range:
        """Takes in the weighty words on one side, across an article or a preposition if need be."""
        beside = tokens.stop if step == 1 else tokens.start - 1
        if beside in self._free and _is_plain(self._reading, beside) and self._tags[beside] in _BRIDGES:
            beside += step
        if beside not in self._free or self._pulls[beside] < _SHARE_OF_PEAK * self._pulls[self._peak]:
            return tokens
        wider = None if _is_plain(self._reading, beside) else self._reaching(tokens, beside, _MOST_WORDS)
        return self._with_weighty_words(wider, step) if wider else tokens

    def _completed(self, tokens: range) -> range | None:
        """A phrase that ends on a modifier goes on to the noun that it leads up to."""
        if self._tags[tokens[-1]] not in _MODIFIERS:
            return None
        head, token = None, tokens.stop
        while token in self._free and self._tags[token] in (_NOUNS if head else _NOUNS | _ADJECTIVES):
            head = token if self._tags[token] in _NOUNS else None
            token += 1
        return self._reaching(tokens, head, _MOST_WORDS + 1) if head else None

    def _trimmed(self, tokens: range, core: range) -> range:
        """Drops the last words while they lead up to something that is not in the phrase."""
        while tokens.stop > core.stop and self._dangles(last := self._reading.whole_word(tokens[-1])):
            tokens = range(tokens.start, last.start)
        return tokens

    def _dangles(self, word: range) -> bool:
        written, tag = self._reading.quote(word).lower(), self._tags[word.start]
        before_a_noun = tag in _ADJECTIVES and any(each in _NOUNS for each in self._tags[word.stop : word.stop + 1])
        is_subject = written in _SUBJECTS or ("'" in written and not written.endswith("n't"))
        return before_a_noun or is_subject or tag in _LINKS or _is_plain(self._reading, word.start)

    def _reaching(self, tokens: range, token: int, most_words: int) -> range | None:
        word = self._reading.whole_word(token)
        wider = range(min(tokens.start, word.start), max(tokens.stop, word.stop))
        fits = self._free.issuperset(wider) and len(self._reading.quote(wider).split()) <= most_words
        return wider if fits else None
