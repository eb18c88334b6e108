"""Writes a fixed text back, or shows it as a patch."""

import re
import sys
from collections.abc import Iterator
from difflib import Match, SequenceMatcher
from itertools import groupby
from typing import NamedTuple

import click

from styleseam.output.console import in_colour, printable
from styleseam.project.files import Target, replacing

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
"""A line as `patch` and git count them, with its end."""
_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


class Repair(NamedTuple):
    original: str
    fixed: str


def write(target: Target, repair: Repair | None) -> str | None:
    """Says what went wrong, if anything. Standard input always goes on to standard output, fixed or not."""
    if target.data is not None:
        click.echo(repair.fixed.encode() if repair else target.data, nl=False)
    elif repair:
        try:
            # The file may be fixed already, through a link to it.
            if target.path.read_bytes() not in (repair.original.encode(), repair.fixed.encode()):
                return "not fixed: it changed while it was being checked"
            with replacing(target.path) as stream:
                stream.write(repair.fixed.encode())
        except OSError as error:
            return f"not fixed: {error.strerror}"
    return None


def show_diff(name: str, repair: Repair) -> None:
    """A pipe gets the exact bytes, for `git apply` or `patch -p1`. A terminal gets text that is safe to show."""
    for_reading = in_colour() or sys.stdout.isatty()
    # The tab ends a name that has spaces.
    old_name, new_name = (f"{side}/{name.lstrip('/')}" + "\t" * (" " in name) for side in "ab")
    for line in (f"--- {old_name}\n", f"+++ {new_name}\n", *_hunks(*map(_LINE.findall, repair))):
        if for_reading:
            click.secho(printable(line.rstrip("\r\n")), fg=_COLOURS.get(line[0]))
        else:
            ending = "" if line.endswith("\n") else "\n\\ No newline at end of file\n"
            sys.stdout.buffer.write((line + ending).encode(errors="surrogateescape"))


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    for group in _InStep(old, new).get_grouped_opcodes():
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = group[0], group[-1]
        yield f"@@ -{old_start + 1},{old_end - old_start} +{new_start + 1},{new_end - new_start} @@\n"
        for tag, old_from, old_to, new_from, new_to in group:
            yield from ((" " if tag == "equal" else "-") + line for line in old[old_from:old_to])
            if tag != "equal":
                yield from ("+" + line for line in new[new_from:new_to])


class _InStep(SequenceMatcher[str]):
    """Pairs the lines by number, since no fix adds or removes one. difflib's own search takes quadratic time."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__(a=old, b=new)
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        blocks, start = [], 0
        for same, lines in groupby(map(str.__eq__, self._old, self._new)):
            size = len(list(lines))
            if same:
                blocks.append(Match(start, start, size))
            start += size
        return [*blocks, Match(len(self._old), len(self._new), 0)]
