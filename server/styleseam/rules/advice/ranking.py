"""Which differences between two tallies are worth a writer's attention, and in what order."""

from collections.abc import Iterator
from typing import NamedTuple

from styleseam.rules.advice import choices, features, signs
from styleseam.rules.advice.evidence import length_surprise, surprise
from styleseam.rules.advice.features import Feature
from styleseam.rules.advice.tally import Tally

_MOST_HABITS = 10
_NOTABLE = 2.3
"""A chance of 1 in 200. Some hundreds of things are counted, so a laxer bar would let chance fill the list."""
_NOTABLE_SIGN = 1.7
"""A chance of 1 in 50, for the few dozen that are known signs of a voice, such as exclamation marks."""
_FAINT = 1.3
"""A chance of 1 in 20, which is enough for the most divergent function word, and for the most divergent mark."""
_LEAST_RATIO = 1.4
_LEAST_LENGTH_RATIO = 1.2
_RESERVED = {"function-word": 4, "punctuation": 2}
_TOPICAL_WEIGHT = 0.7
"""Coming in bursts with the subject makes an exact test too sure of itself."""
_LISTED_CHOICE_WEIGHT = 0.7
"""For a word with a listed alternative that the stability table does not admit: the least that it gives."""
_GROUP_OF = {feature: index for index, group in enumerate(features.SAME_THING) for feature in group}


class Contrast(NamedTuple):
    strength: float
    feature: Feature
    more: bool

    @property
    def is_notable(self) -> bool:
        return self.strength >= (_NOTABLE_SIGN if signs.can_act_on(self.feature, self.more) else _NOTABLE)


def rank(here: Tally, there: Tally) -> list[Contrast]:
    """The strongest differences first. Function words and marks have places that nothing else can take."""
    ranked = sorted(_merged(_contrasts(here, there)), key=lambda found: (-found.strength, found.feature))
    notable = [found for found in ranked if found.is_notable]
    kept: set[Contrast] = set()
    for kind, places in _RESERVED.items():
        candidates = [found for found in ranked if found.feature.kind == kind]
        kept.update(candidates[:1], (found for found in candidates[:places] if found in notable))
    kept.update([found for found in notable if found not in kept][: _MOST_HABITS - len(kept)])
    return [found for found in ranked if found in kept]


def _contrasts(here: Tally, there: Tally) -> Iterator[Contrast]:
    for feature in here.counts.keys() | there.counts.keys():
        count, other_count = here.counts[feature], there.counts[feature]
        rate, other_rate = count / here.words, other_count / there.words
        more = rate > other_rate
        # One use is no habit, and nor is going without what would have come up a few times.
        if count < 2 if more else other_rate * here.words < 2:
            continue
        heavier = here if more else there
        if 3 * heavier.incidental[feature] > heavier.counts[feature]:
            continue
        if feature.kind == "word-choice" and more and here.is_in_a_term(feature):
            continue
        # Full forms are a choice only against a text that contracts.
        if feature == features.FULL_FORMS and not (more and _contracts_more(there, here)):
            continue
        if feature == features.ARTICLES and (more or 2 * rate > other_rate):
            continue
        if feature == features.SENTENCES:
            if min(count, other_count) > 1 and max(rate / other_rate, other_rate / rate) >= _LEAST_LENGTH_RATIO:
                yield Contrast(length_surprise(here.sentence_lengths, there.sentence_lengths), feature, more)
        elif max(rate, other_rate) >= _LEAST_RATIO * min(rate, other_rate):
            yield Contrast(
                _weight(feature, more) * surprise(count, here.words, other_count, there.words), feature, more
            )


def _contracts_more(one: Tally, other: Tally) -> bool:
    return one.counts[features.CONTRACTIONS] * other.words > 2 * other.counts[features.CONTRACTIONS] * one.words


def _weight(feature: Feature, more: bool) -> float:
    if feature.kind != "word-choice":
        return _TOPICAL_WEIGHT if feature in features.TOPICAL else 1
    # That a passage lacks a word only says that it had no call for it.
    return choices.weights().get(feature.name, _LISTED_CHOICE_WEIGHT) if more else 0


def _merged(contrasts: Iterator[Contrast]) -> Iterator[Contrast]:
    """One difference for each set of features that say the same thing, as strong as the strongest of them."""
    groups: dict[int | Feature, list[Contrast]] = {}
    for found in contrasts:
        if found.strength >= _FAINT:
            groups.setdefault(_GROUP_OF.get(found.feature, found.feature), []).append(found)
    for group in groups.values():
        strongest = max(group)
        # One word is easier to act on than a grammatical person, where that word shows the difference by itself.
        words = [
            found
            for found in group
            if found.feature.kind == "function-word" and found.strength >= _NOTABLE and found.more == strongest.more
        ]
        yield max(words, default=strongest)._replace(strength=strongest.strength)
