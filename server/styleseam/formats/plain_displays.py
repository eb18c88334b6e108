"""Finds the listings and tables in a block of plain text, where no blank line parts them from the lines around."""

import re
from collections import Counter
from itertools import groupby

from styleseam.formats.block import STOP
from styleseam.prose.function_words import PLAIN_WORDS

SET_OFF = 4
"""What is indented this much more than the body is a quotation or code."""
_ENDS_SENTENCE = re.compile(rf"(?:{STOP}|:)$")
_CODE = re.compile(r"[{}=$#]|\w\(|\);|\w_\w+;|\\$")
# Two spaces may also follow a sentence, or the mark of a list item.
_BEFORE_A_COLUMN = re.compile(r"(?:\w\w\)?|\w\d)[ ]{2,}+(?=\S)")
_FEWEST_ROWS = 3


def displayed_lines(lines: list[str], margin: int) -> set[int]:
    """The numbers of the lines that are code or rows. `margin` is the indent of prose in this block."""
    if len(lines) == 1 or not any("  " in line or "\t" in line for line in lines):
        return set()
    return {*_listings(lines, margin), *_table(lines)}


def indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs())


def ends_sentence(line: str) -> bool:
    return bool(_ENDS_SENTENCE.search(line.rstrip()[-8:]))


def plain_words(lines: list[str]) -> int:
    """How many of the commonest words some lines hold. They are two in five of a sentence's, and few of code's."""
    return sum(word in PLAIN_WORDS for word in " ".join(lines).split())


def _listings(lines: list[str], margin: int) -> set[int]:
    """Indented code, and with it a line of code at the margin on either side, as a function has."""
    is_set_off = [indent(line) >= margin + SET_OFF for line in lines]
    runs = [list(run) for _, run in groupby(range(len(lines)), is_set_off.__getitem__)]
    numbers: set[int] = set()
    for run in runs:
        if is_set_off[run[0]] and _is_code(lines[run[0] : run[-1] + 1]) and not _is_in_a_sentence(lines, run):
            edges = [number for number in (run[0] - 1, run[-1] + 1) if 0 <= number < len(lines)]
            numbers.update(run)
            numbers.update(edge for edge in edges if _is_code([lines[edge]]) and not ends_sentence(lines[edge]))
    return numbers


def _is_code(lines: list[str]) -> bool:
    return 2 * sum(bool(_CODE.search(line)) for line in lines) >= len(lines) and _is_terse(lines)


def _is_in_a_sentence(lines: list[str], run: list[int]) -> bool:
    """One indented line may open a paragraph, or hang from the line above."""
    if len(run) > 1:
        return False
    return lines[1].lstrip()[0].islower() if run == [0] else not ends_sentence(lines[run[0] - 1])


def _table(lines: list[str]) -> range:
    """From the first to the last of the lines that have a cell in the same column, if most of those between do."""
    columns = [{gap.end() for gap in _BEFORE_A_COLUMN.finditer(line.expandtabs())} for line in lines]
    for column, count in Counter(column for row in columns for column in row).most_common(1):
        rows = [number for number, row in enumerate(columns) if column in row]
        first, stop = rows[0], rows[-1] + 1
        if count >= _FEWEST_ROWS and 2 * count > stop - first and _is_terse(lines[first:stop]):
            while stop < len(lines) and indent(lines[stop]) >= column:  # the rest of the last cell
                stop += 1
            return range(first, stop)
    return range(0)


def _is_terse(lines: list[str]) -> bool:
    return 5 * plain_words(lines) < len(" ".join(lines).split())
