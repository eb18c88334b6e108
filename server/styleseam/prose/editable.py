"""Which characters of a paragraph are the writer's to change."""

from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Edit


def edit_of(source: str, paragraph: Paragraph, start: int, end: int, text: str) -> Edit | None:
    """The edit that puts `text` in the place of `paragraph.text[start:end]`.

    There is none if those words are protected, or if markup or a line end stands among them in the source.
    """
    span = paragraph.locate(start, end)
    as_it_reads = source[span.start : span.end] == paragraph.text[start:end]
    return Edit(span, text) if as_it_reads and not paragraph.is_protected(start, end) else None
