"""Chooses the two or three things that a finding's message gives as evidence, and words them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from styleseam.rules.advice import features, signs
from styleseam.rules.advice.features import Feature
from styleseam.rules.advice.wording import Scope
from styleseam.rules.findings import Difference, Habit

_MOST = 3
_FEWEST = 2
_MOST_PHRASES_BESIDE_A_HABIT = 2
_LONG_SENTENCE = 35
"""In words."""
_EASED_BY_SPLITTING = {"rougher", "denser", "wordier", "more formal"}


class Opening(NamedTuple):
    """Of a sentence to edit."""

    text: str
    words: int
    """In the whole sentence."""


def summarise(
    differences: Sequence[Difference],
    slips: Sequence[str],
    phrases: Sequence[str],
    habits: Sequence[Habit],
    scope: Scope,
    openings: Sequence[Opening],
) -> str:
    """The slips, the weightiest phrases, and the habits that show the differences.

    A habit that shows them gets a place before a third phrase does. Other habits only fill a short list, and after them
    the sentences to edit.
    """
    parts = [name_slips(slips)] if slips else []
    showing = [habit for habit in habits if habit.brief and _agreement(habit, differences) > 0]
    beside = [habit for habit in habits if habit.brief and habit not in showing]

    quoted = phrases[: _MOST_PHRASES_BESIDE_A_HABIT - len(parts)]
    named = list(_distinct(showing, quoted))[: _MOST - len(parts) - len(quoted)]
    quoted = [*quoted, *(phrase for phrase in phrases[len(quoted) :] if not _shown_by(named, phrase))]
    quoted = quoted[: _MOST - len(parts) - len(named)]
    room = max((_FEWEST if differences else _MOST) - len(parts) - len(quoted), len(named))
    named = list(_distinct([*named, *beside], quoted))[:room]

    parts += (f'"{phrase}"' for phrase in quoted)
    parts += (_counted(habit, scope, compared=habit is named[0]) for habit in named)
    if len(parts) < _FEWEST:
        parts += _long_sentences(openings, differences)[: _FEWEST - len(parts)]
    if not parts and openings:
        return f'start with the sentence "{openings[0].text}…"'
    return ", ".join(parts)


def fitted(habit: Habit, differences: Sequence[Difference]) -> Habit:
    """The habit, but not as one to act on if that would widen a difference, or if it has nothing to do with one."""
    agreement = _agreement(habit, differences)
    fits = not differences or agreement > 0 or (agreement == 0 and _is_a_mannerism(habit, differences))
    return habit if fits or not habit.brief else replace(habit, brief="")


def name_slips(slips: Sequence[str]) -> str:
    first = slips[0] if slips else ""
    others = [text for text in slips if text not in first and first not in text]
    quoted = [f'"{text}"' for text in (first, *others) if text]
    if len(quoted) > 1:
        return f"likely slips in {quoted[0]} and {quoted[1]}"
    return f"a likely slip in {quoted[0]}" if quoted else ""


def _long_sentences(openings: Sequence[Opening], differences: Sequence[Difference]) -> list[str]:
    if not _splitting_helps(differences):
        return []
    return [f'a sentence of {words:,} words ("{text}…")' for text, words in openings if words >= _LONG_SENTENCE]


def _splitting_helps(differences: Sequence[Difference]) -> bool:
    return not differences or any(each.phrase in _EASED_BY_SPLITTING for each in differences)


def _is_a_mannerism(habit: Habit, differences: Sequence[Difference]) -> bool:
    """Whether a habit is worth changing whatever the scales say. Most are needed for the subject or the sense."""
    feature = Feature(habit.kind, habit.name)
    if feature == features.SENTENCES:
        return not habit.is_more and _splitting_helps(differences)
    return feature in signs.MANNERISMS or (" rather than " in habit.brief and differences[0].phrase != "rougher")


def _agreement(habit: Habit, differences: Sequence[Difference]) -> int:
    """Above 0 for a sign of the differences, and below 0 for a sign of their opposite."""
    leaning = signs.leaning(Feature(habit.kind, habit.name), habit.is_more)
    return sum(leaning.get(each.scale, 0) * (1 if each.here > each.other else -1) for each in differences)


def _distinct(habits: Iterable[Habit], quoted: Sequence[str]) -> Iterator[Habit]:
    """Leaves out each habit whose examples are mostly those of an earlier one, or that repeats a quoted word."""
    kept: list[Habit] = []
    for habit in habits:
        repeats = any(_shown_by([habit], phrase) for phrase in quoted)
        if not repeats and not any(_overlap(habit, other) for other in kept):
            kept.append(habit)
            yield habit


def _shown_by(habits: Sequence[Habit], phrase: str) -> bool:
    """A phrase is not quoted for its pronoun, so it does not stand in for the count of one."""
    words = [word for word in phrase.lower().split() if word not in features.PRONOUNS]
    return any(f'"{word}"' in habit.brief.lower() for habit in habits for word in words)


def _overlap(one: Habit, other: Habit) -> bool:
    ours, theirs = (set(habit.examples or habit.other_examples) for habit in (one, other))
    return 2 * len(ours & theirs) > min(len(ours), len(theirs))


def _counted(habit: Habit, scope: Scope, compared: bool) -> str:
    """The first habit of a message is set beside the other text. Any count says what it was counted in."""
    if habit.kind == "sentence-length" or (habit.count and not habit.is_more):
        return f"{habit.brief} ({habit.detail})" if compared else habit.brief
    if " rather than " in habit.brief:
        return habit.brief
    brief = f"{habit.brief} {scope.here(habit.words)}" if scope.only_opening else habit.brief
    if not compared:
        return brief
    if not habit.count or not habit.other_count:
        theirs = f"{habit.other_count:,}" if habit.other_count else "none"
        return f"{brief} ({theirs} {scope.elsewhere(habit.other_words)})"
    size = "" if scope.only_opening else f" in {habit.words:,} words"
    return f"{brief}{size} ({habit.other_count:,} {scope.there(habit.other_words)})"
