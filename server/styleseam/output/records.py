"""Findings placed on lines, with all that any output needs, so that no document has to stay in memory."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from styleseam.formats.source import Place, Source
from styleseam.project.baseline import Accepted
from styleseam.project.config import spelled_like
from styleseam.project.files import Outcome
from styleseam.prose.text import Span
from styleseam.rules.advice import remedy
from styleseam.rules.context import Context
from styleseam.rules.findings import Difference, Finding, Habit, Severity, Typical
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of

_EXCERPT_LINES = 4
_EXCERPT_WIDTH = 160
_QUOTED_WIDTH = 100
_SPACE = re.compile(r"\s+")
_HABITS_TO_ACT_ON = 3


class ExcerptLine(NamedTuple):
    number: int
    text: str
    marks: tuple[Span, ...]
    """The examples on this line, in order, as offsets into `text`."""


class PlacedSentence(NamedTuple):
    place: Place
    words: list[Place]
    quoted: ExcerptLine
    """The sentence on one line, with those words marked."""


@dataclass(frozen=True, slots=True)
class PlacedAdvice:
    """What a finding about voice has besides its habits."""

    distance: float
    compared_with: str
    differences: Sequence[Difference]
    sentences: list[PlacedSentence]
    slips: list[Place]
    typical: Place | None
    """It always has a path."""
    habits: list[str]
    """The few that a writer can act on, each with its counts."""

    @property
    def distance_and_scales(self) -> str:
        scales = [f"{each.scale} {each.here:.1f} against {each.other:.1f}" for each in self.differences]
        return ", ".join([f"{self.distance:.2f} (a finding starts at 1)", *scales])

    @property
    def steps(self) -> str:
        return " ".join(map(remedy, self.differences[:2]))

    def as_json(self) -> dict[str, Any]:
        return {
            "distance": self.distance,
            "compared_with": self.compared_with,
            "differences": [asdict(difference) for difference in self.differences],
            "sentences": [
                sentence.place.as_json() | {"words": [place.as_json() for place in sentence.words]}
                for sentence in self.sentences
            ],
            "slips": [place.as_json() for place in self.slips],
            "typical": self.typical and self.typical.as_json(),
        }


@dataclass(frozen=True, slots=True)
class Record:
    rule: str
    severity: Severity
    message: str
    place: Place
    passage: Place
    place_in_file: Place
    """For code hosts, where it is not `place`: in a notebook's JSON, or at the start of a Word file."""
    landmark: str
    habits: list[dict[str, Any]]
    convention: str | None
    related: list[Place]
    fixable: bool
    """It has safe edits."""
    has_suggestion: bool
    identity: str
    """What the finding is known by when its lines move."""
    excerpt: list[ExcerptLine]
    advice: PlacedAdvice | None

    @property
    def quoted_opening(self) -> str:
        return f" (“{self.landmark}”)" if self.landmark else ""

    def as_json(self) -> dict[str, Any]:
        convention = {"convention": self.convention, "related": [place.as_json() for place in self.related]}
        passage = self.passage
        ends_elsewhere = (passage.end_path, passage.end_cell) != (self.place.path, self.place.cell)
        end_cell = {"passage_end_cell": passage.end_cell} if passage.end_cell and ends_elsewhere else {}
        end_path = {"passage_end_path": passage.end_path} if passage.end_path != self.place.path else {}
        return {
            "rule": self.rule,
            "severity": self.severity,
            **self.place.as_json(),
            "passage_end_line": passage.end_line,
            **end_cell,
            **end_path,
            "message": self.message,
            **(self.advice.as_json() if self.advice else {}),
            "habits": [habit | {"examples": [place.as_json() for place in habit["examples"]]} for habit in self.habits],
            "fixable": self.fixable,
            "has_suggestion": self.has_suggestion,
        } | (convention if self.convention else {})


@dataclass(frozen=True, slots=True)
class FileReport:
    outcome: Outcome
    records: Sequence[Record] = ()
    in_baseline: int = 0
    """How many findings the baseline hid."""
    accepted: Accepted | None = None
    """The same findings as a baseline lists them, if one is being written."""

    def fingerprints(self, name: str) -> list[str]:
        """One for each record, unchanged when lines move or are wrapped again."""
        seen: dict[str, int] = {}
        prints = []
        for record in self.records:
            identity = ascii((name, record.rule, record.identity))
            seen[identity] = seen.get(identity, 0) + 1
            prints.append(hashlib.sha256(f"{identity}{seen[identity]}".encode()).hexdigest()[:32])
        return prints


def merged(reports: Iterable[FileReport]) -> list[FileReport]:
    """One report for each file, with each finding once, though two books share the file."""
    by_path: dict[Path, FileReport] = {}
    for report in reports:
        first = by_path.setdefault(report.outcome.path, report)
        if first is not report:
            seen = {(each.rule, each.identity) for each in first.records}
            records = [*first.records, *(each for each in report.records if (each.rule, each.identity) not in seen)]
            outcome = report.outcome if report.outcome.status == "error" else first.outcome
            accepted = first.accepted and first.accepted.joined(report.accepted)
            by_path[outcome.path] = FileReport(outcome, records, first.in_baseline, accepted)
    return list(by_path.values())


def record(finding: Finding, page: Page, path: Path, context: Context) -> Record:
    """The path is that of the page, as the output names it."""
    source, rule = page.source, rule_of(finding)
    identity = next(iter(rule.identities(finding, page)))
    habits = [
        {
            "kind": habit.kind,
            "name": habit.name,
            "count": habit.count,
            "words": habit.words,
            "other_count": habit.other_count,
            "other_words": habit.other_words,
            "phrase": habit.phrase,
            "detail": habit.detail,
            "examples": [source.place(span) for span in habit.examples],
        }
        for habit in finding.habits
    ]
    examples = [span for habit in _habits_to_act_on(finding) for span in habit.examples]
    examples += [*finding.slips, *(span for sentence in finding.sentences for span in sentence.words)]
    return Record(
        finding.rule,
        finding.severity,
        finding.message,
        source.place(finding.span),
        source.place(finding.passage),
        source.place_in_file(finding.span),
        source.landmark(finding.span),
        habits,
        finding.convention,
        [source.place(span) for span in finding.related],
        source.may_edit(finding.span) and any(fix.safe for fix in finding.fixes),
        source.may_edit(finding.span) and any(not fix.safe for fix in finding.fixes),
        identity.name or identity.opening,
        _excerpt(source, finding.span, [finding.span] if rule.scope == "words" else examples),
        _placed_advice(finding, source, path, context),
    )


def _placed_advice(finding: Finding, source: Source, path: Path, context: Context) -> PlacedAdvice | None:
    if finding.distance is None:
        return None
    sentences = [
        PlacedSentence(
            source.place(each.span), list(map(source.place, each.words)), quote(source, each.span, each.words)
        )
        for each in finding.sentences
    ]
    slips = [source.place(span) for span in finding.slips]
    habits = [f"{habit.phrase}: {habit.detail}" for habit in _habits_to_act_on(finding)]
    typical = place_of_typical(finding.typical, path, context) if finding.typical else None
    return PlacedAdvice(finding.distance, finding.compared_with, finding.differences, sentences, slips, typical, habits)


def _habits_to_act_on(finding: Finding) -> list[Habit]:
    return [habit for habit in finding.habits if habit.brief][:_HABITS_TO_ACT_ON]


def place_of_typical(typical: Typical, path: Path, context: Context) -> Place:
    """Its place, with the path of its file in the same form as the path of the page that was checked."""
    if typical.name and context.house:
        path = spelled_like(context.house.root / typical.name, path)
    name = typical.place.path or path.as_posix()
    return typical.place._replace(path=name, end_path=name)


def quote(source: Source, span: Span, marks: Iterable[Span] = (), width: int = _QUOTED_WIDTH) -> ExcerptLine:
    """A span of the source on one line. A long one is cut short after a word."""
    end = span.end
    if end - span.start > width:
        end = span.start + len(source.text[span.start : span.start + width].rsplit(None, 1)[0])

    def shown(offset: int) -> str:
        return _SPACE.sub(" ", source.text[span.start : offset])

    inside = tuple(Span(len(shown(start)), len(shown(min(stop, end)))) for start, stop in marks if start < end)
    return ExcerptLine(source.place(span).line, shown(end) + "…" * (end < span.end), inside)


def _excerpt(source: Source, span: Span, marks: Iterable[Span]) -> list[ExcerptLine]:
    """The first lines of a span. A long line is cut to a window that holds the span's start."""
    marks = short_marks(marks)
    first, last = source.lines.position(span.start)[0], source.lines.position(span.end)[0]
    excerpt = []
    for number in range(first, min(last + 1, first + _EXCERPT_LINES)):
        line_start = source.lines.starts[number] + (number == 0 and source.text.startswith("\ufeff"))
        line_end = source.lines.starts[number] + len(source.lines.line(number))
        start = max(line_start, min(span.start - _EXCERPT_WIDTH // 4, line_end - _EXCERPT_WIDTH))
        end = min(line_end, start + _EXCERPT_WIDTH)
        head, tail = "…" * (start > line_start), "…" * (end < line_end)
        shift = len(head) - start
        inside = (Span(max(a, start) + shift, min(b, end) + shift) for a, b in marks if a < end and b > start)
        shown_number = source.place(Span(line_start, line_start)).line
        excerpt.append(ExcerptLine(shown_number, head + source.text[start:end] + tail, tuple(inside)))
    return excerpt


def short_marks(spans: Iterable[Span]) -> list[Span]:
    """The spans to highlight, in order. Of two that overlap, such as a sentence and a word in it, the shorter stays."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.end, -span.start)):
        if not kept or kept[-1].end <= span.start:
            kept.append(span)
    return kept
