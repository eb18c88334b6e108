"""Finds and rewrites the text of a notebook's cells where it stands in the JSON, so that no other byte changes."""

import json
import re
from collections.abc import Iterator

from styleseam.prose.text import Span

_DECODER = json.JSONDecoder()
_PUNCTUATION = re.compile(r"[\s,:]*+")
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_ESCAPED_LETTER = re.compile(r"\\u(?!00[0-7])")


def cell_strings(notebook: str) -> list[list[Span]]:
    """For each cell of a valid notebook, where the strings of its `source` stand, with their quotes."""
    cells = _member(notebook, notebook.index("{"), "cells")
    sources = [_member(notebook, cell.start, "source") for cell in _values(notebook, cells.start)]
    return [[Span(*string.span()) for string in _STRING.finditer(notebook, *source)] for source in sources]


def with_text(notebook: str, strings: list[Span], text: str) -> Iterator[tuple[Span, str]]:
    """The strings that must change for a cell to hold a text, each with its new JSON."""
    old = [json.loads(notebook[start:end]) for start, end in strings]
    escapes = notebook.removeprefix("\ufeff").isascii() and bool(_ESCAPED_LETTER.search(notebook))
    for span, before, after in zip(strings, old, _split_like(text, old), strict=True):
        if before != after:
            yield span, _encoded(after, escapes)


def _encoded(text: str, escapes: bool) -> str:
    """Half of a surrogate pair can be written only as an escape."""
    return json.dumps(text, ensure_ascii=escapes).encode(errors="backslashreplace").decode()


def _split_like(text: str, strings: list[str]) -> Iterator[str]:
    """Each string keeps its number of line ends, and the last takes what is left."""
    start = 0
    for string in strings[:-1]:
        end = start
        for _ in range(string.count("\n")):
            end = text.find("\n", end) + 1 or len(text)
        yield text[start:end]
        start = end
    yield text[start:]


def _values(notebook: str, start: int) -> Iterator[Span]:
    """The values in the list that opens at an offset, or the keys and values in turn of an object."""
    offset = start + 1
    while gap := _PUNCTUATION.match(notebook, offset):
        if notebook[gap.end()] in "]}":
            return
        _, offset = _DECODER.raw_decode(notebook, gap.end())
        yield Span(gap.end(), offset)


def _member(notebook: str, start: int, key: str) -> Span:
    """The value of a key in the object that opens at an offset. Of two, the last counts, as when it is read."""
    spans = list(_values(notebook, start))
    members = {json.loads(notebook[slice(*name)]): value for name, value in zip(spans[::2], spans[1::2], strict=True)}
    return members.get(key, Span(start, start))
