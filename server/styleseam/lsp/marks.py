"""The parts of a finding's advice that a writer can have marked in the text."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten

from styleseam.prose.text import Span, capitalised
from styleseam.rules.advice import listed, remedy
from styleseam.rules.findings import Difference, Finding, Habit, Typical

_MOST_EXAMPLES = 200
_LONGEST_QUOTE = 40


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
    lasting_message: str | None = None
    """What is still true of its marks once the finding no longer lists it. Without one, they go."""
    note: str | None = None
    """What the writer is told on choosing it."""
    elsewhere: Typical | None = None
    """A paragraph of another page, to go to."""


def topics(finding: Finding, text: str) -> Iterator[Topic]:
    """In the order in which a writer needs them: what differs, where, what to aim for, and then the habits.

    Of those, the ones that a writer can act on come first.
    """
    if finding.distance is not None:
        yield _diagnosis(finding)
    if finding.sentences:
        yield _sentences(finding, text)
    if finding.slips:
        marks = tuple(Mark(span, "Something may be wrong or missing here") for span in finding.slips[:_MOST_EXAMPLES])
        yield Topic("slips", f"Show {_the(len(finding.slips), 'likely slip')}", marks)
    if finding.typical:
        yield _typical(finding.typical)
    yield from map(_habit, sorted(finding.habits, key=lambda habit: not habit.brief))


def scale_values(difference: Difference) -> str:
    return f"{difference.scale} {difference.here:.1f} here, {difference.other:.1f} there"


def quote(text: str, span: Span) -> str:
    return shorten(text[span.start : span.end], _LONGEST_QUOTE, placeholder="…")


def _diagnosis(finding: Finding) -> Topic:
    phrases = [difference.phrase for difference in finding.differences[:2]]
    verdict = f"{listed(phrases)} than" if phrases else "small habits differ from"
    title = capitalised(f"{verdict} {finding.compared_with} (distance {finding.distance:.2f})")
    values = [f"{capitalised(each.phrase)}: {scale_values(each)}. {remedy(each)}" for each in finding.differences[:2]]
    note = " ".join(
        [f"the distance from {finding.compared_with} is {finding.distance:.2f}, and a finding starts at 1.", *values]
    )
    words = sorted(span for sentence in finding.sentences for span in sentence.words)
    marks = tuple(Mark(span, "These words add much to the difference") for span in words)
    return Topic("diagnosis", title, marks, note=note)


def _sentences(finding: Finding, text: str) -> Topic:
    marks = []
    for number, sentence in enumerate(finding.sentences, 1):
        message = f"Sentence {number} of {len(finding.sentences)} to edit first"
        if words := [f'"{quote(text, span)}"' for span in sentence.words]:
            message += f". What weighs most in it: {', '.join(words)}"
        marks.append(Mark(sentence.span, message, is_sentence=True))
    return Topic("sentences", f"Show {_the(len(marks), 'sentence')} to edit first", tuple(marks))


def _typical(typical: Typical) -> Topic:
    if typical.name:
        return Topic("typical", f"Go to a typical paragraph, in {typical.name}", (), elsewhere=typical)
    mark = Mark(typical.span, "A typical paragraph, in the voice to aim for", is_sentence=True)
    return Topic("typical", "Go to a typical paragraph", (mark,))


def _habit(habit: Habit) -> Topic:
    title = f"{capitalised(habit.phrase)} ({habit.detail})"
    example = "Example in the passage" if habit.examples else "Example elsewhere"
    spans = (habit.examples or habit.other_examples)[:_MOST_EXAMPLES]
    marks = tuple(Mark(span, f"{example}. {title}") for span in spans)
    lasting = f"{example}. This habit is no longer among the main differences"
    return Topic(f"{habit.kind}:{habit.name}", title, marks, lasting)


def _the(count: int, noun: str) -> str:
    return f"the {noun}" if count == 1 else f"the {count} {noun}s"
