"""The parts of a finding's advice that a writer can have marked in the text."""

from dataclasses import dataclass

from styleseam.prose.text import Span
from styleseam.rules.findings import Finding, Habit

_MOST_EXAMPLES = 200


@dataclass(frozen=True, slots=True)
class Mark:
    span: Span
    message: str
    is_sentence: bool = False
    """A sentence stays marked while it is being reworded. Any other mark goes with the first edit to it."""


@dataclass(frozen=True, slots=True)
class Topic:
    """One code action's worth of advice."""

    key: str
    """The same in each analysis, though the counts in the title change."""
    title: str
    marks: tuple[Mark, ...]
    lasting_message: str
    """What is still true of its marks once the finding no longer lists it."""


def topics(finding: Finding) -> list[Topic]:
    return [_habit(habit) for habit in finding.habits]


def describe(habit: Habit) -> str:
    return f"{capitalised(habit.phrase)} ({habit.detail})"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def side(habit: Habit) -> str:
    return "in the passage" if habit.examples else "elsewhere"


def _habit(habit: Habit) -> Topic:
    message = f"Example {side(habit)}. {describe(habit)}"
    marks = tuple(Mark(span, message) for span in (habit.examples or habit.other_examples)[:_MOST_EXAMPLES])
    lasting = f"Example {side(habit)}. This habit is no longer among the main differences"
    return Topic(f"{habit.kind}:{habit.name}", describe(habit), marks, lasting)
