"""Chooses the habits that a finding's one-line message names."""

from collections.abc import Sequence

from styleseam.prose.function_words import PLAIN_WORDS
from styleseam.rules.findings import Habit

_MOST = 3
_FEWEST = 2
_DROPPED_IN_NOTES = ("the", "a")


def summarise(habits: Sequence[Habit]) -> str:
    """The strongest habits that a writer can act on, with the counts of the first."""
    named: list[Habit] = []
    for habit in sorted(habits, key=_is_plain):
        if len(named) < (_FEWEST if _is_plain(habit) else _MOST) and not any(_overlap(habit, other) for other in named):
            named.append(habit)
    return ", ".join(f"{habit.phrase} ({habit.detail})" if habit is named[0] else habit.phrase for habit in named)


def _is_plain(habit: Habit) -> bool:
    """More "in" or less "to" is true, but gives a writer nothing to do. Missing articles do."""
    dropped = habit.name in _DROPPED_IN_NOTES and 2 * habit.count * habit.other_words < habit.other_count * habit.words
    return habit.kind == "function-word" and habit.name in PLAIN_WORDS and not dropped


def _overlap(one: Habit, other: Habit) -> bool:
    ours, theirs = (set(habit.examples or habit.other_examples) for habit in (one, other))
    return 2 * len(ours & theirs) > min(len(ours), len(theirs))
