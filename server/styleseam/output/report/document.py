"""One page or book of the report: what its own view shows, and the little that the overview keeps of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, get_args

from styleseam.formats.book import Book
from styleseam.output.console import plural
from styleseam.output.records import place_of_typical
from styleseam.output.report import anchors
from styleseam.output.report.cards import Card, cards_of
from styleseam.output.report.chart import Chart, Section
from styleseam.output.report.text import Text
from styleseam.project.files import Outcome
from styleseam.prose.text import Span
from styleseam.prose.tokens import count_words
from styleseam.rules import voices
from styleseam.rules.advice import listed, voice_in_words
from styleseam.rules.context import Context
from styleseam.rules.findings import Result, Severity, Typical
from styleseam.rules.page import Page
from styleseam.rules.registry import RULES
from styleseam.rules.rule import Scope
from styleseam.rules.survey import Position, position


class HouseName(NamedTuple):
    root: Path
    name: str | None


class Listed(NamedTuple):
    """A finding, as the overview lists it."""

    anchor: str
    severity: Severity
    scope: Scope
    where: str
    gist: str
    message: str
    distance: float


@dataclass(frozen=True, slots=True)
class Summary:
    outcome: Outcome
    anchor: str | None = None
    """None where the file has nothing to show."""
    words: int = 0
    findings: Sequence[Listed] = ()
    accepted: int = 0
    house: HouseName | None = None
    position: Position | None = None
    choices: int = 0
    """The style sheet needs a rule for each."""

    @property
    def of_voice(self) -> list[Listed]:
        """The findings on a passage or on the page, the strongest first."""
        return sorted((each for each in self.findings if each.scope != "words"), key=_strength, reverse=True)

    @property
    def urgency(self) -> list[tuple[bool, float]]:
        return [_strength(finding) for finding in self.of_voice]


class DocumentView:
    def __init__(self, outcome: Outcome, page: Page, context: Context, result: Result) -> None:
        self._outcome, self._page, self._context, self._result = outcome, page, context, result
        self.source = page.source
        self.anchor = anchors.of_page(outcome.name)
        self.cards = cards_of(result.findings, page, self.anchor)
        self.position = position(page, context)
        self.accepted: dict[Scope, list[Span]] = {scope: [] for scope in get_args(Scope)}
        for rule in RULES.values():
            if rule.enabled(context.settings):
                self.accepted[rule.scope] += rule.intended(page, context)
        self.files = len(self.source.files) if isinstance(self.source, Book) else 1

    @cached_property
    def summary(self) -> Summary:
        house = self._context.house
        choices = sum(len(card.habits) + len(card.advice) for card in self.cards)
        has_something_to_show = self.cards or self.position or not self._outcome.reason
        return Summary(
            self._outcome,
            self.anchor if has_something_to_show else None,
            sum(count_words(segment.text) for segment in self._result.segments),
            [_listed(card) for card in self.cards],
            sum(map(len, self.accepted.values())),
            HouseName(house.root, house.name) if house else None,
            self.position,
            choices,
        )

    @cached_property
    def scales(self) -> dict[str, float] | None:
        """Those of the whole text: the same as its dots have in the overview."""
        return self.position.scales if self.position else voices.scales(self._page)

    @property
    def voice(self) -> str | None:
        return voice_in_words(list(self.scales.values())) if self.scales else None

    @cached_property
    def chart(self) -> Chart | None:
        rated = [segment for segment in self._result.segments if segment.scales]
        return Chart(self._page, rated, self.scales) if self.scales and not self._outcome.reason else None

    @cached_property
    def text(self) -> Text:
        return Text(self._page, self.cards, self.accepted["passage"])

    def typical(self, typical: Typical) -> str:
        """Where a paragraph of another page is."""
        return place_of_typical(typical, self._outcome.path, self._context).label

    def id_at(self, start: int) -> str:
        """The id of a heading or a typical paragraph. Unlike a finding's, it is only for links within this report."""
        return f"{self.anchor}-at{start}"

    @cached_property
    def linked(self) -> set[int]:
        """The starts of the blocks that need an id."""
        typical = (card.finding.typical for card in self.cards)
        return {each.span.start for each in typical if each and not each.name} | {each.start for each in self.sections}

    @cached_property
    def sections(self) -> list[Section]:
        return self.chart.sections() if self.chart else []


def severities(findings: Iterable[Listed]) -> dict[Severity, str]:
    """How many there are of each, in words, the strongest first."""
    found = Counter(finding.severity for finding in findings)
    return {
        severity: f"{found[severity]:,} info" if severity == "info" else plural(found[severity], severity)
        for severity in get_args(Severity)
        if found[severity]
    }


def _strength(finding: Listed) -> tuple[bool, float]:
    return finding.severity == "warning", finding.distance


def _listed(card: Card) -> Listed:
    finding = card.finding
    phrases = listed([difference.phrase for difference in finding.differences[:2]])
    gist = finding.convention or phrases or ("other habits" if finding.habits else finding.rule)
    return Listed(
        card.anchor,
        finding.severity,
        card.scope,
        card.where,
        gist,
        finding.message,
        finding.distance or 0,
    )
