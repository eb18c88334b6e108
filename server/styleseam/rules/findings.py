"""What a check gives back. Spans are offsets into the text that was checked."""

from dataclasses import dataclass
from typing import Literal

from styleseam.formats.source import Place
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
    """Where the passage has less of the habit, a few from the rest of this page, and never from another."""
    fix: Fix | None = None
    brief: str = ""
    """As a message names it, such as `9 contractions`. Empty where it gives a writer nothing to do."""

    @property
    def is_more(self) -> bool:
        """Whether the passage has more of it for its length than the other text has."""
        return self.count * self.other_words > self.other_count * self.words


@dataclass(frozen=True, slots=True)
class Difference:
    """A scale on which a passage differs from the text that it is compared with."""

    scale: str
    phrase: str
    """Such as `more casual`."""
    here: float
    other: float


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence to edit first."""

    span: Span
    words: tuple[Span, ...] = ()
    """The words and phrases in it that weigh most, in the order of the text. There may be none that stand out."""


@dataclass(frozen=True, slots=True)
class Typical:
    """A paragraph in the voice to aim for."""

    name: str | None
    """Its page's path from the project's root, unless it is the page that was checked."""
    span: Span
    """In the text of that page."""
    place: Place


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
    compared_with: str = ""
    """The other text in words, such as `the rest of the page`."""
    differences: tuple[Difference, ...] = ()
    """The strongest first. None if only small habits differ."""
    sentences: tuple[Sentence, ...] = ()
    """The farthest first."""
    slips: tuple[Span, ...] = ()
    """Words at which something is likely to be wrong or missing, in a passage that is rougher."""
    typical: Typical | None = None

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
