"""Finds the parts of a block that are not the writer's plain words, so that no edit touches them."""

import re
from collections.abc import Iterator

from styleseam.formats.overlay import CLOSE, NAMED, OPEN
from styleseam.formats.spans import merged
from styleseam.prose.paragraph import MARKUP, visible
from styleseam.prose.text import Span

_EDGE = re.compile(f"[{OPEN}{CLOSE}{NAMED}]")
_LONGEST_NAME = 100
_UNKNOWN = re.compile(
    rf"""
      \[(?:[^\[\]]++|\[[^\[\]]*+\])*+\](?:\([^()]*+\))?  # with what may be a link's target
    | \{{(?:[^{{}}]++|\{{[^{{}}]*+\}})*+\}} | <[^\s<>\d=-][^<>]*+> | `[^`]++`
    | `(?:[^`']++|'(?=\w))++'  # a quotation, as it is typed for TeX
    | \{{[{{%].*+ | <[%?].*+  # a template tag that is never closed
    | \\[a-zA-Z]++
    | %%[^%]++%% | ==[^\s=][^=]*+== | \+\+(?<!\w\+\+)[^\s+][^+]*+\+\+ | \^\^[^^]++\^\^ | @@[^@]++@@
    | \|[^\s|][^|\n]*+\| | \$[^\s\d$][^$\n]*+\$ | \*[^\s*][^*]*+\* | _(?<!\w_)[^\s_][^_]*+_
    | \n[ \t{MARKUP}]*+(?:[@!\#%][a-z]|[$%][ ]|::|//|\.\.[ ]).*+  # a line that is a command
    """,
    re.VERBOSE,
)
"""What looks like markup, though the reader has left it in the prose."""
_SPACES = re.compile(r"\s+")


def protected_spans(overlay: str) -> tuple[str, list[Span]]:
    """The overlay with plain markup over the edges that a reader has painted, and its spans that are protected."""
    spans: list[Span] = []
    if OPEN in overlay or CLOSE in overlay or NAMED in overlay:
        spans += _between_edges(overlay)
        overlay = overlay.replace(OPEN, MARKUP).replace(CLOSE, MARKUP).replace(NAMED, MARKUP)
    # With a line end before it, the first line is like the others.
    lines, offset = "\n" + overlay, 0
    while found := _UNKNOWN.search(lines, offset):
        offset = found.end()
        spans.append(Span(max(found.start() - 1, 0), offset - 1))
    return overlay, spans


def _between_edges(overlay: str) -> Iterator[Span]:
    """An edge whose partner lies in another block reaches to that end of this one."""
    opened: list[int] = []
    for edge in _EDGE.finditer(overlay):
        offset = edge.start()
        if edge[0] == OPEN:
            opened.append(offset)
        elif edge[0] == CLOSE:
            yield Span(opened.pop() if opened else 0, offset)
        else:
            name = _SPACES.split(overlay[max(offset - _LONGEST_NAME, 0) : offset])[-1]
            yield Span(offset - len(name), offset)
    if opened:
        yield Span(opened[0], len(overlay))


def in_text(spans: list[Span], overlay: str, text: str) -> tuple[Span, ...]:
    """Turns spans of an overlay into spans of its text, and drops those that hold no prose."""
    found = []
    done = offset = 0
    for start, end in merged(spans) if len(spans) > 1 else spans:
        first = _after_words(overlay[done:start], text, offset)
        offset = _after_words(overlay[start:end], text, first)
        if first < offset:
            found.append(Span(first + (text[first] == " "), offset))
        done = end
    return tuple(found)


def _after_words(piece: str, text: str, offset: int) -> int:
    """Where the words of a piece of overlay end in the text, given where the words before them end."""
    words = visible(piece)
    return offset + (text[offset] == " ") + len(words) if words else offset
