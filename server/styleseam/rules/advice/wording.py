"""Puts a difference into plain words that describe and never judge."""

from collections import Counter

from styleseam.rules.advice import choices, features
from styleseam.rules.advice.features import Feature
from styleseam.rules.advice.ranking import Difference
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


def describe(difference: Difference, here: Tally, there: Tally) -> tuple[str, str]:
    """A habit's phrase and its detail."""
    _, feature, more = difference
    count, other_count = here.counts[feature], there.counts[feature]
    if feature == features.SENTENCES:
        averages = f"{here.words / count:.0f} words on average here, {there.words / other_count:.0f} elsewhere"
        return "shorter sentences" if more else "longer sentences", averages
    thing = _thing(feature, here if more else there)
    if (feature in _SHOWN_BY_EXAMPLE or feature.kind == "tone") and (example := _example(difference, here, there)):
        thing += f' like "{example}"'
    if more and (other := _alternative(feature, here, there)):
        elsewhere = f"elsewhere {_quoted(other.name)}, {there.counts[other]:,} times"
        return f"{thing} rather than {_quoted(other.name)}", f"{count:,} times here; {elsewhere}"
    if not count and thing.startswith('"'):
        return f"no {thing} in {here.words:,} words", f"{other_count:,} in the other {there.words:,} words"
    if not other_count:
        return f"more {thing}", f"{count:,} here, 0 in the other {there.words:,} words"
    counts = f"{count:,} in {here.words:,} words here, {other_count:,} in the other {there.words:,}"
    fewer = "fewer uses of" if thing.startswith('"') else "fewer"
    return f"{'more' if more else fewer if count else 'no'} {thing}", counts


def _thing(feature: Feature, side: Tally) -> str:
    if feature.kind in ("function-word", "word-choice"):
        return _quoted(feature.name)
    if feature.kind == "punctuation":
        return features.MARKS[feature.name]
    if feature in features.PERSONS:
        used = [word.name for word in map(features.function_word, features.PERSONS[feature]) if side.counts[word]]
        return "/".join(map(_quoted, used[:3]))
    return feature.name


def _example(difference: Difference, here: Tally, there: Tally) -> str | None:
    """A wording that only one side has. What both have belongs to the subject, and so does a noun that recurs."""
    _, feature, more = difference
    if feature == features.LONG_WORDS and not more:
        return None
    ours, theirs = (
        Counter(paragraph.text[start:end].replace("’", "'") for paragraph, (start, end) in side.occurrences(feature))
        for side in ((here, there) if more else (there, here))
    )
    short = (text for text in ours if len(text) <= _LONGEST_EXAMPLE)
    sign = -1 if feature in features.TOPICAL else 1
    return max(short, key=lambda text: (text not in theirs, sign * ours[text], len(text)), default=None)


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
