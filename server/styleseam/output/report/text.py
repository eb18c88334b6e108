"""A document's text as the report lays it out: blocks, in runs that are each one passage or the text between two."""

import re
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from markupsafe import Markup

from styleseam.output.report.cards import Card
from styleseam.output.report.markup import Mark, marked_up
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Span
from styleseam.rules.page import Page

Kind = Literal["prose", "foreign", "heading", "item"]
"""An item is a list item that is not running prose, and a foreign paragraph is one that is not in English."""

_LINE_OF_WORDS = re.compile(r"[\r\n][^\w\r\n]*+\w[^\r\n]*+[\r\n]")


class Part(NamedTuple):
    kind: Kind
    words: Paragraph
    level: int = 0


class Block(NamedTuple):
    part: Part
    html: Markup
    line: str
    file: str | None
    """In a book, the file that begins with it."""
    after_gap: bool
    cards: Sequence[Card]
    """Those that stand beside it."""


@dataclass(frozen=True, slots=True)
class Run:
    card: Card | None = None
    """The finding whose passage this is."""
    accepted: bool = False
    blocks: list[Block] = field(default_factory=list)


class Text:
    def __init__(self, page: Page, cards: Sequence[Card], accepted: Sequence[Span]) -> None:
        self._source = page.source
        self._parts = _parts(page)
        self._starts = [part.words.start for part in self._parts]
        self._gaps = set(self._find_gaps())
        self._marks: dict[int, list[Mark]] = defaultdict(list)
        for card in cards:
            for mark in card.marks:
                self._marks[self._index(mark.span)].append(mark)
        self._passages = {self._index(span): (span, Run(accepted=True)) for span in accepted}
        for card in reversed(cards):
            if card.scope == "passage":
                self._passages[self._index(card.finding.passage)] = card.finding.passage, Run(card)
        self.placed = {run.card.number for _, run in self._passages.values() if run.card}
        """The cards that have a run of their own."""
        self._waiting = deque(card for card in cards if card.scope != "page" and card.number not in self.placed)
        self.runs = list(self._runs())
        self.last_cards = list(self._waiting)
        """Those that found no room beside the text."""
        self.has_quotations = any('<span class="quoted">' in block.html for run in self.runs for block in run.blocks)

    def _runs(self) -> Iterator[Run]:
        run, end, file = Run(), None, None
        for index, part in enumerate(self._parts):
            if index in self._passages:
                yield run
                (_, end), run = self._passages[index]
            elif end is not None and part.words.start >= end:
                yield run
                end, run = None, Run()
            # A passage's own card has the margin to itself, so the others wait until it has ended.
            cards = []
            while not run.card and self._waiting and self._index(self._waiting[0].finding.span) <= index:
                cards.append(self._waiting.popleft())
            place = self._source.place(part.words.span)
            html = marked_up(part.words, self._source.text, self._marks.get(index, ()))
            new_file = place.path if place.path != file else None
            run.blocks.append(Block(part, html, place.address, new_file, index in self._gaps, cards))
            file = place.path
        yield run

    def _index(self, span: Span) -> int:
        return max(bisect_right(self._starts, span.start) - 1, 0)

    def _find_gaps(self) -> Iterator[int]:
        """The parts before which something is left out. The reader knows only that it lies between two paragraphs,
        so where headings or short items stand there too, it is wherever a line of the source is not shown."""
        first = 0
        for index, part in enumerate(self._parts):
            if part.kind in ("prose", "foreign"):
                if part.words.after_gap:
                    unshown = [each for each in range(max(first, 1), index + 1) if self._line_is_unshown_before(each)]
                    has_items = any(each.kind == "item" for each in self._parts[first:index])
                    yield from unshown or ([] if has_items else [index])
                first = index + 1
        yield from filter(self._line_is_unshown_before, range(max(first, 1), len(self._parts)))

    def _line_is_unshown_before(self, index: int) -> bool:
        after = self._parts[index - 1].words.span.end
        return bool(_LINE_OF_WORDS.search(self._source.text, after, self._starts[index]))


def _parts(page: Page) -> list[Part]:
    english = {paragraph.start for paragraph in page.prose}
    parts = [Part("prose" if each.start in english else "foreign", each) for each in page.paragraphs]
    parts += (Part("heading", heading.words, heading.level) for heading in page.document.headings)
    parts += (Part("item", item.words) for item in page.document.items if not item.is_prose)
    return sorted((part for part in parts if part.words.text), key=lambda part: part.words.start)
