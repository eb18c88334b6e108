"""Plants the slips of hurried writing in clean prose, so that a network can learn to point at them."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable

_WORD = re.compile(r"([A-Za-z']+)([,.:;?!]?)")
_ARTICLES = ("the", "a", "an")
_PREPOSITIONS = ("in", "on", "at", "to", "for", "of", "with", "by", "from", "about", "into")
_OFTEN_DROPPED = frozenset({*_PREPOSITIONS, "is", "are", "be", "it", "as"})
_CONFUSED = [
    group.split("/")
    for group in """is/are was/were has/have does/do doesn't/don't this/these that/those a/an its/it's then/than
    your/you're their/there to/too be/been/being much/many which/what other/another affect/effect lose/loose""".split()  # noqa: SIM905
]
_CONFUSED_WITH = {word: [other for other in group if other != word] for group in _CONFUSED for word in group}
_ENDINGS = [("", "s"), ("", "s"), ("y", "ies"), ("", "ed"), ("", "d"), ("", "ing"), ("e", "ing"), ("", "ly")]
_FEWEST_USES = 5
_LETTERS = "aeiounrstl"

Change = Callable[[str, str], list[str] | None]
"""From the word before and a word, what to write in the word's place. None where the slip does not apply."""


class Planter:
    def __init__(self, paragraphs: Iterable[str], seed: int = 0) -> None:
        """The paragraphs show which forms of a word exist."""
        uses = Counter(word for paragraph in paragraphs for word in paragraph.split())
        self._known = {word for word, count in uses.items() if count >= _FEWEST_USES}
        self._random = random.Random(seed)
        # With each kind of slip, how likely it is beside the others that apply to a word.
        self._changes: dict[Change, float] = {
            self._drop_article: 5,
            self._add_article: 1,
            self._drop_word: 1,
            self._wrong_preposition: 1,
            self._confuse: 2,
            self._wrong_form: 1.5,
            self._misspell: 0.4,
            self._lose_capital: 0.5,
        }

    def plant(self, words: list[str], rate: float) -> tuple[list[str], list[bool]]:
        """The words with slips in about `rate` of them, and which are wrong. A gap is blamed on the word after it."""
        written: list[str] = []
        wrong: list[bool] = []
        after_gap = False
        for index, word in enumerate(words):
            may_slip = not after_gap and not any(wrong[-1:]) and index + 1 < len(words)
            new = self._slip(words[index - 1] if index else ".", word, rate) if may_slip else None
            if new is None:
                written.append(word)
                wrong.append(after_gap)
            else:
                written += new
                wrong += [position == 0 for position in range(len(new))]
            after_gap = new == []
        return written, wrong

    def _slip(self, before: str, word: str, rate: float) -> list[str] | None:
        total = sum(self._changes.values())
        if self._random.random() >= rate * total / 2.5 or not (parts := _WORD.fullmatch(word)):
            return None
        (change,) = self._random.choices(list(self._changes), list(self._changes.values()))
        letters, mark = parts.groups()
        new = change(before, letters)
        if not new:
            return None if mark else new
        return [*new[:-1], new[-1] + mark]

    def _drop_article(self, before: str, word: str) -> list[str] | None:
        return [] if word in _ARTICLES else None

    def _add_article(self, before: str, word: str) -> list[str] | None:
        fits = before in _PREPOSITIONS and word.lower() not in _ARTICLES and len(word) > 3
        return [self._random.choice(("the", "the", "a")), word] if fits else None

    def _drop_word(self, before: str, word: str) -> list[str] | None:
        return [] if word in _OFTEN_DROPPED else None

    def _wrong_preposition(self, before: str, word: str) -> list[str] | None:
        others = [other for other in _PREPOSITIONS if other != word]
        return [self._random.choice(others)] if word in _PREPOSITIONS else None

    def _confuse(self, before: str, word: str) -> list[str] | None:
        return [self._random.choice(_CONFUSED_WITH[word])] if word in _CONFUSED_WITH else None

    def _wrong_form(self, before: str, word: str) -> list[str] | None:
        endings = [*_ENDINGS, *((new, old) for old, new in _ENDINGS)]
        forms = [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
        forms = [form for form in forms if form in self._known and len(form) > 2]
        return [self._random.choice(forms)] if forms and len(word) > 3 else None

    def _misspell(self, before: str, word: str) -> list[str] | None:
        if len(word) < 5 or not word.islower():
            return None
        at = self._random.randrange(1, len(word) - 1)
        head, letter, following, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
        stray = self._random.choice(_LETTERS)
        middles = following, following + letter, letter + letter + following, stray + following
        new = head + self._random.choice(middles) + tail
        return None if new in self._known or new == word else [new]

    def _lose_capital(self, before: str, word: str) -> list[str] | None:
        return [word.lower()] if word == "I" or (before.endswith(".") and word.istitle()) else None
