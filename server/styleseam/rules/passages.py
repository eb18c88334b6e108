"""What holds for any rule whose findings are on a run of paragraphs."""

from collections.abc import Iterator, Sequence
from itertools import product
from zlib import crc32

from styleseam.formats.source import Source
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Edit, Span
from styleseam.prose.tokens import count_words
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.rule import Identity, Rule


class PassageRule(Rule):
    scope = "passage"

    def identities(self, finding: Finding, page: Page) -> Iterator[Identity]:
        """A small edit can move an uncertain edge of a passage by one paragraph, which does not make it new."""
        passage = page.paragraphs_in(finding.passage)
        starts = passage.start, passage.start - 1, passage.start + 1
        for start, stop in product(starts, (passage.stop, passage.stop - 1)):
            if 0 <= start <= stop and start < len(page.paragraphs):
                yield _identity(page, passage, range(start, stop))
        if _opens_page(finding, page):
            # The same change may have been reported on the text after it, as it always was in a baseline of version 1.
            for start in (passage.stop, passage.stop - 1, passage.stop + 1):
                if start < len(page.paragraphs):
                    rest = range(start, len(page.paragraphs))
                    yield _identity(page, rest, rest)

    def own_text(self, finding: Finding, page: Page) -> Sequence[Span]:
        """A seam has two sides, so the paragraph on its other side counts too."""
        passage = page.paragraphs_in(finding.passage)
        if _opens_page(finding, page):
            after = page.paragraphs[min(passage.stop, len(page.paragraphs) - 1)]
            return [Span(finding.passage.start, after.span.end)]
        return [Span(page.paragraphs[max(passage.start - 1, 0)].start, finding.passage.end)]

    def ignore_edit(self, source: Source, span: Span) -> Edit | None:
        return source.form.ignore_edit(source.text, span.start)


def _opens_page(finding: Finding, page: Page) -> bool:
    return finding.passage.start == page.prose[0].start


def _identity(page: Page, passage: range, once: range) -> Identity:
    """The identity that a passage had, if it was once these paragraphs."""
    paragraphs = page.paragraphs
    neighbours = [index for index in (once.start - 1, once.stop) if 0 <= index < len(paragraphs)]
    return Identity(
        opening=page.source.opening(paragraphs[once.start].span),
        size=len(once),
        words=sum(count_words(paragraphs[index].text) for index in once),
        beside=tuple(_mark(paragraphs[index]) for index in neighbours),
        taken_in=tuple(_mark(paragraphs[index]) for index in neighbours if index in passage),
    )


def _mark(paragraph: Paragraph) -> str:
    """A hash of its first words, so that most edits leave it as it was."""
    return f"{crc32(' '.join(paragraph.text.split()[:4]).encode(errors='replace')):08x}"
