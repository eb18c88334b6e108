"""Reads the joined cells of a notebook."""

from styleseam.formats.markdown.blocks import Markdown
from styleseam.formats.notebook import OTHER_CELL
from styleseam.formats.scanner import Scanner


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
                markdown = Markdown(text)
                markdown.scan()
                self.outline.absorb(markdown.outline, start + len(cell) - len(text))
            start += len(cell) + 1
