"""What a check gives back. Spans are offsets into the text that was checked."""

from dataclasses import dataclass
from typing import Literal

from styleseam.prose.text import Edit, Span

Severity = Literal["warning", "info", "hint"]


@dataclass(frozen=True, slots=True)
class Fix:
    """Edits that belong together."""

    title: str
    edits: tuple[Edit, ...]
    safe: bool = False
    """No reading of the text could make the edits wrong. Any other fix is a suggestion, for the writer to look at."""


@dataclass(frozen=True, slots=True)
class Habit:
    """A countable thing that differs between a passage and the text that it is compared with."""

    kind: str
    name: str
    count: int
    words: int
    other_count: int
    other_words: int
    phrase: str
    """The difference in a few plain words, such as `more "you"`."""
    detail: str
    """The counts in plain words, such as `9 here, 0 in the other 1,240 words`."""
    examples: tuple[Span, ...] = ()
    other_examples: tuple[Span, ...] = ()
    fix: Fix | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """The cache holds these, so a field may quote a word or a phrase, but never a sentence."""

    rule: str
    severity: Severity
    span: Span
    """The first paragraph of the new voice, or the first minority form of a convention."""
    message: str
    passage: Span
    """From the start of `span` to the end of the new voice. For a convention, the same as `span`."""
    habits: tuple[Habit, ...] = ()
    """The most divergent first."""
    convention: str | None = None
    related: tuple[Span, ...] = ()
    """The other minority forms of a convention."""
    own_fixes: tuple[Fix, ...] = ()
    distance: float | None = None
    """How far the passage is from the other text. A finding starts at 1."""

    @property
    def fixes(self) -> list[Fix]:
        """The finding's own fixes, and those of its habits."""
        offered = (*self.own_fixes, *(habit.fix for habit in self.habits))
        return list(dict.fromkeys(fix for fix in offered if fix))


@dataclass(frozen=True, slots=True)
class Segment:
    """A paragraph of prose. What was not judged, in a short page or in another language, is None."""

    span: Span
    text: str
    change: float | None = None
    """The probability that the voice changes before this paragraph."""
    voice: int | None = None
    """Voices are numbered from 1, in the order in which they first appear."""
    scales: dict[str, float] | None = None
    job: str | None = None


@dataclass(frozen=True, slots=True)
class Result:
    segments: tuple[Segment, ...] = ()
    findings: tuple[Finding, ...] = ()
    skipped: str | None = None
    """Why the text was not judged for changes of style. A short text may still have convention findings."""
