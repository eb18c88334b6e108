"""Cuts a long text into pieces for the parser, which holds all that it finds in memory at once."""

import re
import string
from collections.abc import Iterator

from styleseam.formats.limits import TooLarge
from styleseam.formats.spans import enclosing
from styleseam.prose.text import Span

_LENGTH = 100_000
_MOST_MARKS = 200_000
_MARKS = "\n" + string.punctuation.translate(str.maketrans("", "", "!\"',;?"))
_UNINDENTED_BLOCK = re.compile(r"\n\n(?![\s:]|[-*+]\s|\d++[.)]\s)")


def pieces(text: str, fenced: list[Span]) -> Iterator[tuple[int, str]]:
    """Each piece after its offset. A cut comes before a block that is neither indented nor in a list, nor in code."""
    start = 0
    while start < len(text):
        cuts = (found.end() for found in _UNINDENTED_BLOCK.finditer(text, start + _LENGTH))
        end = next((cut for cut in cuts if not enclosing(fenced, cut)), len(text))
        piece = text[start:end]
        if len(piece) > _MOST_MARKS and sum(map(piece.count, _MARKS)) > _MOST_MARKS:
            raise TooLarge(f"{_MOST_MARKS:,} marks of punctuation in one block")
        yield start, piece
        start = end
