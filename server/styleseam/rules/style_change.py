"""The `style-change` rule: a passage is in another voice than the rest of its page."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from styleseam.prose.text import Span
from styleseam.rules import advice
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding, Segment
from styleseam.rules.page import Page
from styleseam.rules.passages import PassageRule
from styleseam.voice.sensitivity import Sensitivity

if TYPE_CHECKING:
    from styleseam.voice.seams import Seam, Segmentation


class StyleChange(PassageRule):
    name = "style-change"
    summary = "The writing changes voice"
    description = (
        "A passage differs from the rest of its document in habits such as contractions, function words and "
        "punctuation. Edit it toward the rest, or put a `styleseam: ignore` comment before it if the change is meant."
    )

    def check(self, page: Page, context: Context) -> Iterable[Finding]:
        if page.skipped:
            return []
        seams = page.once(_segmentation, context.settings.sensitivity).seams
        return [self._finding(page, seam) for seam in seams if not page.prose[seam.passage.start].intended]

    def _finding(self, page: Page, seam: "Seam") -> Finding:
        passage = page.prose[seam.passage.start : seam.passage.stop]
        habits = advice.compare(page.source.text, passage, [page.prose[index] for index in seam.others], page.memo)
        extent = f", for {len(passage)} {'paragraph' if len(passage) == 1 else 'paragraphs'}" if seam.returns else ""
        reasons = f": {advice.summarise(habits)}" if habits else ""
        first = passage[0].span
        message = f"The style changes here{extent}{reasons}"
        return Finding(self.name, seam.severity, first, message, Span(first.start, passage[-1].span.end), habits)


RULE = StyleChange()


def segments(page: Page, context: Context) -> tuple[Segment, ...]:
    """Every paragraph of the page, with its voice where it was judged."""
    by_start = {paragraph.start: Segment(paragraph.span, paragraph.text) for paragraph in page.paragraphs}
    if not page.skipped:
        found = page.once(_segmentation, context.settings.sensitivity)
        for paragraph, change, voice in zip(page.prose, found.change, found.voices, strict=True):
            by_start[paragraph.start] = Segment(paragraph.span, paragraph.text, round(change, 3), voice)
    return tuple(by_start.values())


def _segmentation(page: Page, sensitivity: Sensitivity) -> "Segmentation":
    encoded = page.model.network.encode([paragraph.text for paragraph in page.prose])
    return page.model.segment(encoded, sensitivity)
