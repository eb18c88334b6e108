"""A paragraph of running prose, and the way back from its characters to the source.

A reader describes a paragraph by an *overlay*: a copy of its source, of the same length, with the markup painted out.

    source    It *is* six&mdash;see `x`.
    overlay   It ·is· six—~~~~~~see N~~.      · is MARKUP, ~ is SAME, N is NEUTRAL_WORD
    text      It is six—see N.
"""

import re
from bisect import bisect_right
from functools import cached_property, lru_cache

import msgspec

from styleseam.prose.text import Span

NEUTRAL_WORD = "\ufffc"
"""Stands in the prose for inline code, maths, a reference or an address."""
MARKUP = "\x01"
"""Covers a character of the source that is no part of the prose."""
SAME = "\x02"
"""Covers a character of the source that belongs to the character of prose before it."""

_GAP = re.compile(rf"[\s{MARKUP}{SAME}]{{2,}}|[{MARKUP}{SAME}]")
_SPACE = re.compile(r"\s")
_LONGEST_REMEMBERED = 4000


def visible(overlay: str) -> str:
    """The prose of an overlay, with one space between its words."""
    text = overlay.replace(MARKUP, "").replace(SAME, "").replace("\n", " ").strip()
    # Splitting is the slow step. Of all the kinds of space, only the plain one is printable.
    return text if "  " not in text and text.isprintable() else " ".join(text.split())


def character_end(overlay: str, index: int) -> int:
    """Where the source of the character of prose at `overlay[index]` ends."""
    end = index + 1
    while overlay[end : end + 1] == SAME:
        end += 1
    return end


class Paragraph(msgspec.Struct, frozen=True, dict=True):
    text: str
    """The prose without its markup, on one line, with single spaces and none at either end."""
    start: int
    overlay: str
    """Lies over the source from the first character of prose, at `start`, to the last."""
    intended: bool = False
    """An `ignore` comment marks a change at this paragraph as intended."""
    in_list: bool = False
    """It is in a list item or a term's definition."""
    after_heading: bool = False
    """A heading stands between it and the paragraph of prose before it."""
    after_gap: bool = False
    """Code, a table, a figure, a quotation or a fragment was left out there."""
    protected: tuple[Span, ...] = ()
    """The spans of `text` that are not the writer's plain words, in order: emphasis, links and unknown markup."""

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.overlay))

    def locate(self, start: int, end: int) -> Span:
        """Where the non-empty `text[start:end]` stands in the source."""
        offsets, shifts = self._shifts
        first = start + shifts[bisect_right(offsets, start) - 1]
        last = end - 1 + shifts[bisect_right(offsets, end - 1) - 1]
        return Span(self.start + first, self.start + character_end(self.overlay, last))

    def part(self, start: int, end: int) -> "Paragraph":
        first, last = self.locate(start, end)
        overlay = self.overlay[first - self.start : last - self.start]
        protected = tuple(
            Span(max(span.start, start) - start, min(span.end, end) - start)
            for span in self.protected
            if span.start < end and start < span.end
        )
        return Paragraph(self.text[start:end], first, overlay, in_list=self.in_list, protected=protected)

    def is_protected(self, start: int, end: int) -> bool:
        """Whether any of `text[start:end]` is protected. An empty range is, if it lies inside a protected span."""
        index = bisect_right(self.protected, start, key=lambda span: span.end)
        return index < len(self.protected) and self.protected[index].start < end

    @cached_property
    def _shifts(self) -> tuple[list[int], list[int]]:
        return (_remembered_shifts if len(self.overlay) <= _LONGEST_REMEMBERED else _shifts)(self.overlay)


def _shifts(overlay: str) -> tuple[list[int], list[int]]:
    """From each of these offsets of the text on, the overlay is ahead of it by the matching shift."""
    offsets, shifts = [0], [0]
    for gap in _GAP.finditer(overlay):
        offset = gap.start() - shifts[-1]
        if space := _SPACE.search(overlay, *gap.span()):
            offsets.append(offset)
            shifts.append(space.start() - offset)
            offset += 1
        offsets.append(offset)
        shifts.append(gap.end() - offset)
    return offsets, shifts


_remembered_shifts = lru_cache(1024)(_shifts)
"""A save makes every paragraph anew, though few have changed."""
