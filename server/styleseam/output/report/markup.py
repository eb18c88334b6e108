"""A paragraph as HTML, with one element for each example in it. All of the writer's text is escaped here."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup, escape

from styleseam.prose.paragraph import NEUTRAL_WORD, Paragraph
from styleseam.prose.text import Span
from styleseam.prose.tokens import quotations

_LONGEST_CODE = 60


class Mark(NamedTuple):
    """One example of something that a finding counts."""

    span: Span
    """In the source."""
    classes: str
    title: str
    anchor: str | None = None


class _Element(NamedTuple):
    start: int
    end: int
    opening: str
    reopening: str
    """For its later pieces, where it crosses the end of another element. Only the first piece counts."""
    closing: str


def marked_up(paragraph: Paragraph, source: str, marks: Sequence[Mark]) -> Markup:
    quoted = '<span class="quoted">'
    elements = [_Element(*span, quoted, quoted, "</span>") for span in quotations(paragraph.text)]
    elements += (_element(paragraph, mark) for mark in marks)
    return Markup("".join(_nested(paragraph, source, elements)))


def _element(paragraph: Paragraph, mark: Mark) -> _Element:
    def offset(in_source: int) -> int:
        return bisect_left(range(len(paragraph.text)), in_source, key=lambda at: paragraph.locate(at, at + 1).start)

    # An example that is all markup is shown on the nearest character.
    start = min(offset(mark.span.start), len(paragraph.text) - 1)
    end = max(offset(mark.span.end), start + 1)
    title, anchor = f' title="{escape(mark.title)}"', f' id="{mark.anchor}"' if mark.anchor else ""
    opening, reopening = f'<mark class="{mark.classes}"{title}{anchor}>', f'<mark class="{mark.classes} rest"{title}>'
    return _Element(start, end, opening, reopening, "</mark>")


def _nested(paragraph: Paragraph, source: str, elements: Iterable[_Element]) -> Iterator[str]:
    waiting = sorted(elements, key=lambda element: (-element.start, element.end))
    edges = sorted({len(paragraph.text), *(edge for element in waiting for edge in (element.start, element.end))})
    inside: list[_Element] = []
    done = 0
    for edge in edges:
        yield from _text(paragraph, source, done, edge)
        done = edge
        ending = next((depth for depth, element in enumerate(inside) if element.end == edge), len(inside))
        yield from (element.closing for element in reversed(inside[ending:]))
        inside[ending:] = [element for element in inside[ending:] if element.end > edge]
        yield from (element.reopening for element in inside[ending:])
        while waiting and waiting[-1].start == edge:
            inside.append(waiting.pop())
            yield inside[-1].opening


def _text(paragraph: Paragraph, source: str, start: int, end: int) -> Iterator[str]:
    """Part of the prose, with the source of each neutral word put back."""
    while (neutral := paragraph.text.find(NEUTRAL_WORD, start, end)) >= 0:
        code = source[slice(*paragraph.locate(neutral, neutral + 1))]
        code = code.strip("`") if code.startswith("`") else code
        yield escape(paragraph.text[start:neutral])
        yield f"<code>{escape(code if len(code) <= _LONGEST_CODE else code[:_LONGEST_CODE] + '…')}</code>"
        start = neutral + 1
    yield escape(paragraph.text[start:end])
