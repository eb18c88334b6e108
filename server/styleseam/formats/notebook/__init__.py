"""Jupyter notebooks. Their Markdown cells are joined into one text, which is what the rules see."""

import re
from collections.abc import Sequence
from itertools import accumulate

BETWEEN_CELLS = "\n\x1e\n"
"""To anything that looks for words or paragraphs, this is a blank line."""
OTHER_CELL = "\x1d"
"""Stands for a cell of code, or any other that is not Markdown."""
_CUT = ";base64,…"
PICTURE = re.compile(rf""";base64,[A-Za-z0-9+/=]{{1000,}}+(?=[)"' />]*+\r?$)|{_CUT}""", re.MULTILINE)
"""Colab keeps a pasted picture in the cell's own text. One that ends its line can be cut out, and moves no word."""


def without_pictures(cell: str) -> str:
    return PICTURE.sub(_CUT, cell) if ";base64," in cell else cell


def join_cells(cells: Sequence[str | None]) -> tuple[str, list[int]]:
    """The text of a notebook, and the offset of each cell in it. None is a cell that is not Markdown."""
    texts = [OTHER_CELL if cell is None else cell.replace("\x1e", " ").replace(OTHER_CELL, " ") for cell in cells]
    starts = accumulate((len(text) + len(BETWEEN_CELLS) for text in texts[:-1]), initial=0)
    return BETWEEN_CELLS.join(texts), list(starts)[: len(texts)]
