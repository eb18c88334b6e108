"""The `mixed-convention` rule: a document uses two forms of one convention."""

from collections.abc import Sequence

from styleseam.prose.paragraph import Paragraph
from styleseam.rules.conventions import dashes, dialect, latin, quotes, serial_comma, words
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Finding

_CONVENTIONS = (dialect.find, words.find, dashes.find, quotes.find, serial_comma.find, latin.find)


def find(source: str, paragraphs: Sequence[Paragraph]) -> list[Finding]:
    """One finding for each convention that the paragraphs write in two ways, in the order of the text."""
    prose = Prose(source, paragraphs)
    return sorted((found for convention in _CONVENTIONS for found in convention(prose)), key=lambda found: found.span)
