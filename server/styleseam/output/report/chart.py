"""The scales along a text. Every position is a percentage of the text's words."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from math import ceil
from statistics import fmean
from typing import NamedTuple

from styleseam.output.report.cards import Card
from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.text import Span
from styleseam.prose.tokens import count_words, own_voice
from styleseam.rules.findings import Segment
from styleseam.rules.page import Page

_MOST_STEPS = 120
_FEWEST_STEP_WORDS = 25
"""Shorter paragraphs are joined, as their ratings are mostly noise."""
_LEAST_REACH, _MOST_REACH = 2, 4
"""In points of a scale. With less, a page in one voice looks restless; with more, one outlier flattens the rest."""
_PIN_WIDTHS = 4.0, 8.5
"""The room that a pin takes on the narrowest chart of each layout: the wide one, and a phone's."""


class Stretch(NamedTuple):
    left: float
    width: float


class Pin(NamedTuple):
    card: Card
    stretch: Stretch
    position: float
    lanes: list[int]
    """For each of `_PIN_WIDTHS`, the row in which it covers no other pin."""


class Section(NamedTuple):
    title: str
    start: int
    stretch: Stretch


class Chart:
    """`segments` must be rated, and `scales` are those of the whole text."""

    def __init__(self, page: Page, segments: Sequence[Segment], scales: dict[str, float]) -> None:
        self._page, self._segments, self._scales = page, segments, scales
        self._starts = [segment.span.start for segment in segments]
        self._before = [0, *accumulate(max(count_words(segment.text), 1) for segment in segments)]
        # Speech takes up room in the text, but has no weight in its scales.
        self._own_words = [max(count_words(own_voice(segment.text)), 1) for segment in segments]
        self._steps = list(self._pooled())
        self._offsets = {scale: [self._mean(scale, step) - scales[scale] for step in self._steps] for scale in scales}
        farthest = max(abs(offset) for offsets in self._offsets.values() for offset in offsets)
        self.reach = min(max(ceil(farthest), _LEAST_REACH), _MOST_REACH)
        """How many points each row spans above its middle, and below."""

    def outline(self, scale: str) -> str:
        """An SVG path of steps above and below the line y = 0, which is the value of the whole text."""
        steps = zip(self._steps, self._offsets[scale], strict=True)
        return "M0 0" + "".join(f"V{-offset:.1f}H{self._position(step.stop):g}" for step, offset in steps) + "V0"

    def stretch(self, span: Span) -> Stretch:
        left, right = (self._position(bisect_left(self._starts, edge)) for edge in span)
        return Stretch(left, round(right - left, 2))

    def pins(self, cards: Sequence[Card]) -> list[Pin]:
        pins = []
        last_in_lanes: dict[float, list[float]] = {width: [] for width in _PIN_WIDTHS}
        for card in cards:
            if card.scope == "passage":
                stretch = self.stretch(card.finding.passage)
                middle = round(stretch.left + stretch.width / 2, 2)
                lanes = [_take_lane(last, middle, width) for width, last in last_in_lanes.items()]
                pins.append(Pin(card, stretch, middle, lanes))
        return pins

    def sections(self) -> list[Section]:
        """The text as its outermost headings divide it or, in a book without any, as its files do."""
        headings = [heading for heading in self._page.document.headings if heading.words.text]
        levels = Counter(heading.level for heading in headings)
        outermost = min((level for level, count in levels.items() if count > 1), default=None)
        if outermost is not None:
            openings = [
                (each.words.start, self._title(each.words.text)) for each in headings if each.level == outermost
            ]
        else:
            files = groupby(self._segments, key=lambda segment: self._page.source.place(segment.span).path)
            openings = [(next(segments).span.start, path.rpartition("/")[2]) for path, segments in files if path]
        edges = pairwise([*openings, (len(self._page.source.text), "")])
        sections = (Section(title, start, self.stretch(Span(start, end))) for (start, title), (end, _) in edges)
        return [section for section in sections if section.stretch.width]

    @staticmethod
    def _title(heading: str) -> str:
        return heading.replace(NEUTRAL_WORD, "…")

    def _pooled(self) -> Iterator[range]:
        least = max(_FEWEST_STEP_WORDS, self._before[-1] / _MOST_STEPS)
        first = 0
        for stop in range(1, len(self._before)):
            if self._before[stop] - self._before[first] >= least or stop == len(self._segments):
                yield range(first, stop)
                first = stop

    def _mean(self, scale: str, step: range) -> float:
        values = [(self._segments[index].scales or self._scales)[scale] for index in step]
        return fmean(values, self._own_words[step.start : step.stop])

    def _position(self, index: int) -> float:
        return round(100 * self._before[index] / self._before[-1], 2)


def _take_lane(last_in_lanes: list[float], position: float, width: float) -> int:
    for lane, last in enumerate(last_in_lanes):
        if position - last >= width:
            last_in_lanes[lane] = position
            return lane
    last_in_lanes.append(position)
    return len(last_in_lanes) - 1
