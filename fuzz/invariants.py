"""What must hold for every reader, whatever the text."""

import re

from styleseam.formats import Format
from styleseam.prose.paragraph import Paragraph

_SPELLED_OUT = re.compile(r"&[#\w]")


def assert_sound(form: Format, source: str) -> None:
    """The text is read, the paragraphs are in order and in bounds, and each letter is where it claims to be."""
    document = form.parse(source)
    _assert_in_order(document.paragraphs, source)
    _assert_in_order([heading.words for heading in document.headings], source)
    _assert_in_order([item.words for item in document.items], source)


def _assert_in_order(paragraphs: list[Paragraph], source: str) -> None:
    end = 0
    for paragraph in paragraphs:
        assert end <= paragraph.span.start < paragraph.span.end <= len(source)
        assert paragraph.text and paragraph.text == " ".join(paragraph.text.split())
        assert paragraph.locate(0, len(paragraph.text)) == paragraph.span
        edges = [0, *(edge for span in paragraph.protected for edge in span), len(paragraph.text)]
        assert edges == sorted(edges)
        _assert_located(paragraph, source)
        end = paragraph.span.end


def _assert_located(paragraph: Paragraph, source: str) -> None:
    end = paragraph.span.start
    for offset, character in enumerate(paragraph.text):
        span = paragraph.locate(offset, offset + 1)
        assert end <= span.start < span.end
        if character.isascii() and character.isalnum() and source[span.start] != character:
            # An entity or an accent may stand for a letter, or for two.
            assert _SPELLED_OUT.search(source, max(span.start - 1, 0), span.start + 2) or not (
                source[span.start : span.end].isascii() and "\\" not in source[span.start : span.end]
            )
        end = span.end
