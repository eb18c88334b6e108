"""Arranges a document's result in the shapes that the report's templates draw."""

import hashlib
import os
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from typing import NamedTuple, get_args

from styleseam.output.records import SHOWN_HABITS, short_marks
from styleseam.project.files import Outcome
from styleseam.prose.paragraph import NEUTRAL_WORD, Paragraph
from styleseam.prose.text import Span
from styleseam.prose.tokens import count_words
from styleseam.rules.findings import Finding, Result, Segment, Severity
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of

_TINTS = 5
_LONGEST_CODE = 60


class Band(NamedTuple):
    """A run of paragraphs in one voice."""

    voice: int | None
    tint: int
    words: int


class Stretch(NamedTuple):
    """Part of a paragraph. `code` stood for one neutral word, and `habit` names what the text is an example of."""

    text: str
    code: bool = False
    habit: str | None = None


class Block(NamedTuple):
    """A paragraph, with its place along the document from 0 to 100, and the seam that it opens."""

    line: str
    voice: int | None
    tint: int
    change: float | None
    position: float
    stretches: Sequence[Stretch]
    seam: Finding | None


@dataclass(frozen=True, slots=True)
class Summary:
    """A file's row in the overview."""

    outcome: Outcome
    anchor: str | None = None
    """None where the file has nothing to show."""
    bands: Sequence[Band] = ()
    severities: dict[Severity, int] = field(default_factory=dict)
    weight: tuple[float, ...] = ()
    """Greater for a file that needs a look sooner."""

    @property
    def words(self) -> int:
        return sum(band.words for band in self.bands)


class PageView:
    def __init__(self, outcome: Outcome, page: Page, result: Result) -> None:
        self._outcome, self._page, self._result = outcome, page, result
        self.source = page.source
        self.notes = [finding for finding in result.findings if rule_of(finding).scope == "words"]
        self._seams = {finding.span.start: finding for finding in result.findings if rule_of(finding).scope != "words"}
        self._words = [count_words(segment.text) for segment in result.segments]
        lengths: Counter[int | None] = Counter()
        for segment, words in zip(result.segments, self._words, strict=True):
            lengths[segment.voice] += words
        # The voice with most words gets the quiet tint, 1, so that what stands out on the page is what differs.
        ranked = [voice for voice, _ in lengths.most_common() if voice]
        self._tints = {voice: 2 + (rank - 1) % (_TINTS - 1) if rank else 1 for rank, voice in enumerate(ranked)}

    def summary(self) -> Summary:
        if self._result.skipped and not self._result.findings:
            return Summary(self._outcome)
        runs = groupby(zip(self._result.segments, self._words, strict=True), key=lambda pair: pair[0].voice)
        bands = [Band(voice, self._tint(voice), sum(words for _, words in run)) for voice, run in runs]
        found = Counter(finding.severity for finding in self._result.findings)
        severities = {severity: found[severity] for severity in get_args(Severity) if found[severity]}
        strongest = max((segment.change or 0 for segment in self._result.segments), default=0)
        anchor = "f" + hashlib.sha256(os.fsencode(self._outcome.name)).hexdigest()[:12]
        weight = found["warning"], found["info"], len(self._seams) and strongest, found["hint"], strongest
        return Summary(self._outcome, anchor, bands, severities, weight)

    def blocks(self) -> list[Block]:
        habits = {
            span: habit.phrase
            for finding in self._seams.values()
            for habit in reversed(finding.habits[:SHOWN_HABITS])
            for span in habit.examples
        }
        marks = short_marks(habits)
        paragraphs = self._page.paragraphs
        total = max(sum(self._words), 1)
        return [
            self._block(segment, 100 * before / total, list(self._stretches(paragraph, marks, habits)))
            for segment, paragraph, before in zip(
                self._result.segments, paragraphs, accumulate([0, *self._words[:-1]]), strict=True
            )
        ]

    def _tint(self, voice: int | None) -> int:
        return self._tints[voice] if voice else 0

    def _block(self, segment: Segment, position: float, stretches: Sequence[Stretch]) -> Block:
        line, seam = self.source.place(segment.span).address, self._seams.get(segment.span.start)
        return Block(
            line, segment.voice, self._tint(segment.voice), segment.change, round(position, 2), stretches, seam
        )

    def _stretches(self, paragraph: Paragraph, marks: Sequence[Span], habits: dict[Span, str]) -> Iterator[Stretch]:
        def offset(in_source: int) -> int:
            return bisect_left(range(len(paragraph.text)), in_source, key=lambda at: paragraph.locate(at, at + 1).start)

        first = bisect_left(marks, paragraph.span.start, key=lambda mark: mark.start)
        last = bisect_right(marks, paragraph.span.end, key=lambda mark: mark.end)
        done = 0
        for mark in marks[first:last]:
            start, end = offset(mark.start), offset(mark.end)
            yield from self._with_code(paragraph, done, start, None)
            yield from self._with_code(paragraph, start, end, habits[mark])
            done = end
        yield from self._with_code(paragraph, done, len(paragraph.text), None)

    def _with_code(self, paragraph: Paragraph, start: int, end: int, habit: str | None) -> Iterator[Stretch]:
        """Part of a paragraph's prose, with the source of each neutral word put back."""
        while (neutral := paragraph.text.find(NEUTRAL_WORD, start, end)) >= 0:
            code = self.source.text[slice(*paragraph.locate(neutral, neutral + 1))]
            code = code.strip("`") if code.startswith("`") else code
            yield Stretch(paragraph.text[start:neutral], habit=habit)
            yield Stretch(code if len(code) <= _LONGEST_CODE else code[:_LONGEST_CODE] + "…", True, habit)
            start = neutral + 1
        yield Stretch(paragraph.text[start:end], habit=habit)
