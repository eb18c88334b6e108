"""Jupyter notebooks. Their Markdown cells are joined into one text, which is what the rules see."""

from collections.abc import Sequence
from itertools import accumulate

BETWEEN_CELLS = "\n\x1e\n"
"""To anything that looks for words or paragraphs, this is a blank line."""
OTHER_CELL = "\x1d"
"""Stands for a cell of code, or any other that is not Markdown."""


def join_cells(cells: Sequence[str | None]) -> tuple[str, list[int]]:
    """The text of a notebook, and the offset of each cell in it. None is a cell that is not Markdown."""
    texts = [OTHER_CELL if cell is None else cell.replace("\x1e", " ").replace(OTHER_CELL, " ") for cell in cells]
    starts = accumulate((len(text) + len(BETWEEN_CELLS) for text in texts[:-1]), initial=0)
    return BETWEEN_CELLS.join(texts), list(starts)[: len(texts)]
