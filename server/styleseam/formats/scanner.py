"""The base of every reader."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from dataclasses import replace
from typing import ClassVar

from styleseam.formats.comments import CommentStyle
from styleseam.formats.limits import check_size
from styleseam.formats.outline import Outline
from styleseam.formats.overlay import PAINT
from styleseam.formats.search import Search
from styleseam.prose.document import Document
from styleseam.prose.paragraph import MARKUP, SAME

_FRONT_MATTER = re.compile(
    r"""\s*+(?:
        ---[ \t]*+(?:json|js|toml|yaml)?\n (?!\n[^:\n]*+\n) (?:.*+\n)*? (?:---|\.\.\.)[ \t]*+(?=\n)
      | \+\+\+[ \t]*+\n (?:.*+\n)*? \+\+\+[ \t]*+(?=\n)
      | \{[ \t]*+\n\s*+" (?:.*+\n)*? \}[ \t]*+(?=\n)
      | (?!.*[.!?]\n)(?:[A-Za-z][\w-]*+:(?:[ \t].*+)?\n(?:[ \t]++\S.*+\n)*+){2,}+(?=\n)  # Pelican, PEPs, e-mail
    )""",
    re.VERBOSE,
)
_TITLE = re.compile(r"""^(?:title|[ \t]*+"title")[ \t]*+[:=][ \t]*+["']?([^"'#\n]*+)""", re.MULTILINE | re.IGNORECASE)
"""In YAML, TOML or JSON, up to a quotation mark or a comment."""


class Scanner(ABC):
    """One pass over a text that has no BOM and ends every line, the last included, with LF."""

    comment_style: ClassVar[CommentStyle]

    def __init__(self, text: str) -> None:
        self.text = text
        self.search = Search(text)
        self.outline = Outline(text)

    @abstractmethod
    def scan(self) -> None:
        """Tells the outline of each block, heading, list item, gap and comment."""

    @classmethod
    def parse(cls, source: str) -> Document:
        check_size(source)
        text = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        for paint in PAINT:
            text = text.replace(paint, " ")
        scanner = cls(text + "\n")
        scanner.scan()
        return replace(scanner.outline.document(_Unseen(source).place), title=_title(text))


def front_matter_end(text: str) -> int:
    """Where the metadata for a site generator ends, or 0 if the text opens with none."""
    found = _FRONT_MATTER.match(text)
    return found.end() if found else 0


def _title(text: str) -> str:
    found = _TITLE.search(text, 0, front_matter_end(text))
    return found[1].strip() if found else ""


class _Unseen:
    """The BOM and the CRs of a source, which its scanner did not see."""

    def __init__(self, source: str) -> None:
        self._bom = int(source.startswith("\ufeff"))
        line_ends = re.finditer("\r\n", source) if "\r" in source else ()
        self._returns = [found.start() - self._bom - count for count, found in enumerate(line_ends)]

    def place(self, start: int, overlay: str) -> tuple[int, str]:
        """Makes room for them in an overlay, and before it."""
        if not self._returns:
            return start + self._bom, overlay
        first = bisect_left(self._returns, start)
        parts: list[str] = []
        done = 0
        for offset in self._returns[first : bisect_left(self._returns, start + len(overlay))]:
            cut = offset - start
            parts += overlay[done:cut], SAME if overlay[cut] == SAME else MARKUP
            done = cut
        return start + self._bom + first, "".join([*parts, overlay[done:]])
