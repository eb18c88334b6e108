"""A notebook's file, and the way from its joined text to a cell and back into the file."""

import json
import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from styleseam.formats import FORMATS
from styleseam.formats.limits import Damaged
from styleseam.formats.notebook import BETWEEN_CELLS, PICTURE, join_cells, json_text, without_pictures
from styleseam.formats.source import Place, Source
from styleseam.prose.text import Span


def load(notebook: str) -> "Notebook":
    cells = map(_markdown, _cells(notebook))
    text, _ = join_cells([cell and without_pictures(cell) for cell in cells])
    return Notebook(text, notebook, text)


def _cells(notebook: str) -> list[dict[str, Any]]:
    try:
        content = json.loads(notebook.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise Damaged(f"not a notebook: its JSON is broken on line {error.lineno} ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise Damaged("not a notebook: its JSON is nested too deeply, or holds a number that is too long") from error
    if isinstance(content, dict) and "worksheets" in content and "cells" not in content:
        raise Damaged("a notebook in an old format: open it in Jupyter and save it again")
    cells = content.get("cells") if isinstance(content, dict) else None
    if not isinstance(cells, list) or not all(isinstance(cell, dict) for cell in cells):
        raise Damaged("not a notebook: its JSON has no list of cells")
    return cells


def _markdown(cell: dict[str, Any]) -> str | None:
    if cell.get("cell_type") != "markdown":
        return None
    try:
        return "".join(cell.get("source", ""))
    except TypeError as error:
        raise Damaged("not a notebook: the source of a Markdown cell is not text") from error


class Notebook(Source):
    def __init__(self, text: str, notebook: str, saved_text: str) -> None:
        super().__init__(text, FORMATS["notebook"])
        self._notebook, self._saved_text = notebook, saved_text
        """The file's JSON, and the text that it holds, which `text` may be a revision of."""

    def revised(self, text: str) -> Source:
        return Notebook(text, self._notebook, self._saved_text)

    def file_text(self) -> str:
        parts: list[str] = []
        done = 0
        cells = zip(self._saved_text.split(BETWEEN_CELLS), self.text.split(BETWEEN_CELLS), strict=True)
        for index, (saved, text) in enumerate(cells):
            if text != saved:
                strings = self._strings[index]
                for span, string in json_text.with_text(self._notebook, strings, self._with_pictures(text, strings)):
                    parts += self._notebook[done : span.start], string
                    done = span.end
        return "".join([*parts, self._notebook[done:]])

    def place(self, span: Span) -> Place:
        (cell, line, column), (end_cell, end_line, end_column) = map(self._position, span)
        return Place(line, column, end_line, end_column, cell, end_cell)

    def place_in_file(self, span: Span) -> Place:
        return self._json.place(Span(self._string_at(span.start).start, self._string_at(span.end - 1).end))

    def span_at(self, numbers: Sequence[int]) -> Span | None:
        """A cell, or a line of one."""
        cell, *line = numbers
        if not 1 <= cell <= len(self._cell_starts):
            return None
        start = self._cell_starts[cell - 1]
        text = self.text[start:].partition(BETWEEN_CELLS)[0]
        found = Source(text, self.form).span_at(line) if line else Span(0, len(text))
        return found and Span(start + found.start, start + found.end)

    def _with_pictures(self, text: str, strings: list[Span]) -> str:
        """A cell's text, with the pictures that `load` cut out of it."""
        pictures = PICTURE.finditer("".join(json.loads(self._notebook[start:end]) for start, end in strings))
        return PICTURE.sub(lambda _: next(pictures)[0], text)

    def _position(self, offset: int) -> tuple[int, int, int]:
        cell = bisect_right(self._cell_starts, offset)
        line, column = self.lines.position(offset)
        return cell, line - self.lines.position(self._cell_starts[cell - 1])[0] + 1, column + 1

    def _string_at(self, offset: int) -> Span:
        """The string of the JSON that holds the line of a character."""
        cell, line, _ = self._position(offset)
        strings = self._strings[cell - 1]
        return strings[min(line, len(strings)) - 1]

    @cached_property
    def _cell_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer(BETWEEN_CELLS, self.text))]

    @cached_property
    def _strings(self) -> list[list[Span]]:
        return json_text.cell_strings(self._notebook)

    @cached_property
    def _json(self) -> Source:
        return Source(self._notebook, self.form)
