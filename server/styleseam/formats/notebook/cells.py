"""Reads the joined cells of a notebook."""

import re

from styleseam.formats.markdown.blocks import Markdown
from styleseam.formats.notebook import OTHER_CELL
from styleseam.formats.scanner import Scanner

_YAML = re.compile(r"---[ \t]*+\n[a-z][\w-]*+:")


class _Cell(Markdown):
    def body_start(self) -> int:
        """Quarto keeps its front matter in a cell, but most cells between two rules hold prose."""
        return super().body_start() if _YAML.match(self.text) else 0


class Cells(Scanner):
    """Each cell is Markdown by itself, as Jupyter shows it, so nothing that one leaves open reaches the next."""

    comment_style = Markdown.comment_style

    def scan(self) -> None:
        start = 0
        for cell in self.text.split("\x1e"):
            text = cell.lstrip("\n")
            if text.startswith(OTHER_CELL):
                self.outline.gap(start)
            elif text:
                markdown = _Cell(text)
                markdown.scan()
                self.outline.absorb(markdown.outline, start + len(cell) - len(text))
            start += len(cell) + 1
