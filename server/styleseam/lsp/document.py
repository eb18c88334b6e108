"""An open document: its text now, its last analysis, and the way from one to the other."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from lsprotocol import types

from styleseam.lsp.analysis import Analysis
from styleseam.lsp.drift import Drift
from styleseam.lsp.positions import Positions
from styleseam.prose.text import Edit, Span
from styleseam.rules.findings import Finding, Habit
from styleseam.rules.fixes import apply_edits


class Document:
    def __init__(self, item: types.TextDocumentItem, encoding: str) -> None:
        self.uri, self.version, self.text = item.uri, item.version, item.text
        self.language_id = item.language_id
        self.analysis = Analysis()
        self.drift = Drift("")
        self.drift.follow(self.text)
        self.shown: Habit | None = None
        """The habit whose examples the user asked to see."""
        self._offered: set[tuple[Edit, ...]] = set()
        self._encoding = encoding
        self._positions: Positions | None = None

    @property
    def positions(self) -> Positions:
        self._positions = self._positions or Positions(self.text, self._encoding)
        return self._positions

    def change(self, version: int, text: str) -> None:
        self.version, self.text, self._positions = version, text, None
        self.drift.follow(text)
        self._offered.clear()

    def offer(self, edits: Sequence[Edit]) -> list[types.TextEdit]:
        """Edits of the present text for the client, remembered so that they are known when they come back."""
        self._offered.add(tuple(edits))
        return [types.TextEdit(self.positions.range(span), text) for span, text in edits]

    def came_from_action(self, text: str) -> bool:
        """Whether a text is what one of the offered actions makes of the present one."""
        return any(apply_edits(self.text, sorted(edits)) == text for edits in self._offered)

    def accept(self, analysis: Analysis) -> None:
        """Takes an analysis of the present text."""
        if analysis is not self.analysis:
            self.analysis, self.shown = analysis, None
        self.drift = Drift(self.text)

    def range(self, span: Span) -> types.Range | None:
        """Where a span of the analysed text is now, or None if it was edited."""
        moved = self.drift.exact(span)
        return moved and self.positions.range(moved)

    def findings_at(self, place: Span) -> Iterator[tuple[int, Finding]]:
        """The findings that touch a span of the present text, with their numbers in the analysis."""
        for number, finding in enumerate(self.analysis.result.findings):
            spans = filter(None, map(self.drift.exact, (finding.span, *finding.related)))
            if any(span.start <= place.end and place.start <= span.end for span in spans):
                yield number, finding

    def follow(self, edits: Sequence[Edit]) -> Sequence[Edit]:
        """Edits of the analysed text, moved to the present one. Each was judged safe in its paragraph, so those in
        a paragraph that has been edited since are left out."""
        if not self.drift.edited:
            return edits
        segments, moved = self.analysis.result.segments, []
        for span, text in edits:
            at = bisect_right(segments, span.start, key=lambda segment: segment.span.start) - 1
            if at >= 0 and self.drift.exact(segments[at].span) and (place := self.drift.exact(span)):
                moved.append(Edit(place, text))
        return moved
