"""A card for each finding of a page: what it counts, and the marks in the text by which each count can be checked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from styleseam.formats.source import Place
from styleseam.output.console import plural
from styleseam.output.report import anchors
from styleseam.output.report.markup import Mark
from styleseam.prose.text import Span
from styleseam.rules.findings import Finding, Habit
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of
from styleseam.rules.rule import Scope

_HUES = 10
"""The style sheet has a colour for each."""
_SHORT_PASSAGE_WORDS = 250
_SENTENCE_LENGTH = "sentence-length"
"""This kind of habit is an average, and its examples are the extremes."""


class Choice(NamedTuple):
    """Examples that the reader can ask to see by themselves."""

    key: int
    """No other choice in the page has it. Its marks have the class `m` and this number."""
    look: str
    """The class that gives its marks their colour."""
    name: str
    detail: str
    tally: str
    """How many marks it has, in words."""
    examples: Sequence[Span]
    elsewhere: Sequence[Span] = ()
    at_first: bool = True
    """It is marked before the reader has chosen."""


@dataclass(frozen=True, slots=True)
class Card:
    finding: Finding
    scope: Scope
    number: int
    anchors: Sequence[str]
    place: Place
    habits: Sequence[Choice]
    advice: Sequence[Choice]
    """What to edit first."""

    @property
    def anchor(self) -> str:
        return self.anchors[0]

    @property
    def where(self) -> str:
        if self.scope == "page":
            return "the whole text"
        return self.place.extent if self.scope == "passage" and self._is_on_several_lines else self.place.label

    @property
    def headline(self) -> str:
        """The message without the habits, which the card lists."""
        return self.finding.message.partition(": ")[0] if self.habits else self.finding.message

    @property
    def places(self) -> list[tuple[str, Span]]:
        """For a finding on words, the id and the span of each."""
        spans = (self.finding.span, *self.finding.related) if self.scope == "words" else ()
        return [(f"{self.anchor}-p{number}", span) for number, span in enumerate(spans, 1)]

    @property
    def marks(self) -> Iterator[Mark]:
        yield from (Mark(span, "place", self.finding.message, anchor) for anchor, span in self.places)
        for choice in (*self.habits, *self.advice):
            classes = f"m{choice.key} {choice.look}"
            yield from (Mark(span, classes + " usual" * choice.at_first, choice.name) for span in choice.examples)
            yield from (Mark(span, f"{classes} far", f"Elsewhere, for: {choice.name}") for span in choice.elsewhere)

    @property
    def _is_on_several_lines(self) -> bool:
        return self.place.ends_elsewhere or self.place.line != self.place.end_line


def cards_of(findings: Sequence[Finding], page: Page, page_anchor: str) -> list[Card]:
    """Those on the whole page come first, and the rest in the order of the text."""
    ordered = sorted(findings, key=lambda finding: rule_of(finding).scope != "page")
    ids, keys = anchors.of_findings(page_anchor, ordered, page), count()
    cards = []
    for number, (finding, its_ids) in enumerate(zip(ordered, ids, strict=True), 1):
        habits, advice = list(_habits(finding, keys)), list(_advice(finding, keys))
        place = page.source.place(finding.passage)
        cards.append(Card(finding, rule_of(finding).scope, number, its_ids, place, habits, advice))
    return cards


def _habits(finding: Finding, keys: Iterator[int]) -> Iterator[Choice]:
    """Those that a writer can act on come first. In a long text only they are marked at first, or it would be all
    colours."""
    for hue, habit in enumerate(sorted(finding.habits, key=lambda habit: not habit.brief)):
        is_words = bool(habit.examples) and habit.kind != _SENTENCE_LENGTH
        at_first = is_words and (habit.words <= _SHORT_PASSAGE_WORDS or bool(habit.brief) or hue == 0)
        elsewhere = () if habit.examples else habit.other_examples
        look = f"c{hue % _HUES}"
        yield Choice(next(keys), look, habit.phrase, habit.detail, _tally(habit), habit.examples, elsewhere, at_first)


def _tally(habit: Habit) -> str:
    if habit.kind == _SENTENCE_LENGTH:
        are_shorter = habit.is_more  # More sentences in as many words.
        return f"the {len(habit.examples)} {'shortest' if are_shorter else 'longest'}"
    if habit.examples:
        return plural(len(habit.examples), "place")
    nearest = len(habit.other_examples)
    if not nearest:
        return "none here"
    return f"{nearest:,} elsewhere" if nearest == habit.other_count else f"the {nearest:,} nearest"


def _advice(finding: Finding, keys: Iterator[int]) -> Iterator[Choice]:
    sentences = [sentence.span for sentence in finding.sentences]
    words = [span for sentence in finding.sentences for span in sentence.words]
    for look, name, detail, spans in (
        ("sentences", "sentences to edit first", "those farthest from the other text", sentences),
        ("weighty", "their weightiest words", "what sets those sentences apart", words),
        ("slips", "likely slips", "where something may be wrong or missing", finding.slips),
    ):
        if spans:
            yield Choice(
                next(keys), look, name, detail, plural(len(spans), "place"), spans, at_first=spans is not sentences
            )
