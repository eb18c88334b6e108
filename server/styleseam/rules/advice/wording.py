"""Puts a difference into plain words that describe and never judge."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.rules.advice import choices, features
from styleseam.rules.advice.features import Feature
from styleseam.rules.advice.ranking import Contrast
from styleseam.rules.advice.tally import Tally

_SHOWN_BY_EXAMPLE = {
    features.FULL_FORMS,
    features.PASSIVES,
    features.NOUN_STACKS,
    features.ABSTRACT_NOUNS,
    features.LONG_WORDS,
    features.ADVERBS,
    features.PAST_TENSE,
    features.COMMANDS,
    features.CAPITALS,
}
"""Not everyone knows these by name, so the writer's own text explains them."""
_LONGEST_EXAMPLE = 32
_MOST_WORDINGS = 60


@dataclass(frozen=True)
class Scope:
    """What was counted on each side. The default is a whole passage and all the rest of its page."""

    only_opening: bool = False
    """The passage is too long to count whole."""
    others: str | None = None
    """Words that follow "3,000 words" and say which they are, unless they are all the rest of the page."""

    def here(self, words: int, with_size: bool = True) -> str:
        if self.only_opening:
            return f"in the first {words:,} words"
        return f"in {words:,} words here" if with_size else "here"

    def there(self, words: int) -> str:
        return f"in {words:,} words {self.others}" if self.others else f"in the other {words:,} words"

    def elsewhere(self, words: int) -> str:
        """The same, where the size of the other text does not matter."""
        return self.there(words) if self.others else "elsewhere"


class Wording(NamedTuple):
    """As on `Habit`."""

    phrase: str
    detail: str
    brief: str


def describe(contrast: Contrast, here: Tally, there: Tally, scope: Scope) -> Wording:
    _, feature, more = contrast
    count, other_count = here.counts[feature], there.counts[feature]
    ours, theirs = scope.here(here.words, with_size=False), scope.there(there.words)
    if feature == features.SENTENCES:
        phrase = "shorter sentences" if more else "longer sentences"
        usual = f"{there.words / other_count:.0f} {scope.elsewhere(there.words)}"
        return Wording(phrase, f"{here.words / count:.0f} words on average {ours}, {usual}", phrase)

    thing = _thing(feature, here if more else there)
    if (feature in _SHOWN_BY_EXAMPLE or feature.kind == "tone") and (example := _example(contrast, here, there)):
        thing += f' like "{example}"'
    is_word = thing.startswith('"')
    if more and (other := _alternative(feature, here, there)):
        phrase = f"{thing} rather than {_quoted(other.name)}"
        usual = f"{_quoted(other.name)} {_times(there.counts[other])} {theirs}"
        return Wording(phrase, f"{_times(count)} {ours}; {usual}", phrase)

    counts = f"{count:,} {scope.here(here.words) if other_count else ours}, {other_count:,} {theirs}"
    if more:
        return Wording(f"more {thing}", counts, f"{thing} {_times(count)}" if is_word else f"{count:,} {thing}")
    if count:
        few = "uses of " * is_word + thing
        return Wording(f"fewer {few}", counts, f"few {few}")
    if is_word and not scope.only_opening:
        return Wording(f"no {thing} in {here.words:,} words", f"{other_count:,} {theirs}", f"no {thing}")
    return Wording(f"no {thing}", counts, f"no {thing}")


def _times(count: int) -> str:
    return "twice" if count == 2 else f"{count:,} times"


def _thing(feature: Feature, side: Tally) -> str:
    if feature.kind in ("function-word", "word-choice"):
        return _quoted(feature.name)
    if feature.kind == "punctuation":
        return features.MARKS[feature.name]
    if feature in features.PERSONS:
        used = [word.name for word in map(features.function_word, features.PERSONS[feature]) if side.counts[word]]
        return "/".join(map(_quoted, used[:3]))
    return feature.name


def _example(contrast: Contrast, here: Tally, there: Tally) -> str | None:
    """A wording that only one side has. What both have belongs to the subject, and so does a noun that recurs."""
    _, feature, more = contrast
    if feature == features.LONG_WORDS and not more:
        return None
    ours, theirs = (_wordings(feature, side) for side in ((here, there) if more else (there, here)))
    short = (text for text in ours if len(text) <= _LONGEST_EXAMPLE and NEUTRAL_WORD not in text)
    sign = -1 if feature in features.TOPICAL else 1
    return max(short, key=lambda text: (text not in theirs, sign * ours[text], len(text)), default=None)


def _wordings(feature: Feature, side: Tally) -> Counter[str]:
    found = islice(side.occurrences(feature), _MOST_WORDINGS)
    return Counter(paragraph.text[start:end].replace("’", "'") for paragraph, (start, end) in found)


def _alternative(feature: Feature, here: Tally, there: Tally) -> Feature | None:
    """The word that the other text prefers for the same meaning, and that the passage does not."""
    if feature.kind not in ("function-word", "word-choice"):
        return None
    others = map(features.word, choices.ALTERNATIVES.get(feature.name, ()))
    usual = max(others, key=lambda other: there.counts[other], default=None)
    if usual and there.counts[usual] >= 2 * max(there.counts[feature], 1) and here.counts[usual] < here.counts[feature]:
        return usual
    return None


def _quoted(word: str) -> str:
    return f'"{word}"'
