"""Shows fixes as a patch that `git apply` and `patch -p1` take."""

import os
import re
import sys
from collections.abc import Iterator
from difflib import Match, SequenceMatcher
from itertools import groupby
from pathlib import Path

import click

from styleseam.cli.fixing import Repair
from styleseam.output.console import in_colour, printable
from styleseam.project import git

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
"""A line as `patch` and git count them, with its end."""
_NEEDS_ESCAPE = re.compile(r'[\x00-\x1f"\\]')
_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


class Patch:
    def __init__(self) -> None:
        self._hunks: dict[Path, list[str]] = {}

    def add(self, path: Path, repair: Repair) -> None:
        """Neither tool follows a symbolic link, so the patch names the file itself, and only once."""
        self._hunks[Path(os.path.realpath(path))] = list(_hunks(*map(_LINE.findall, repair)))

    def show(self) -> None:
        """A pipe gets the exact bytes. A terminal gets text that is safe to show."""
        folder = self._folder()
        for path, hunks in self._hunks.items():
            name = path.relative_to(folder).as_posix()
            for line in (f"--- {_quoted(f'a/{name}')}\n", f"+++ {_quoted(f'b/{name}')}\n", *hunks):
                _show_line(line)
        if folder != Path.cwd().resolve():
            click.echo(f"The patch reaches outside this folder, so apply it in {printable(str(folder))}.", err=True)

    def _folder(self) -> Path:
        """Where the patch's names start. Neither tool takes a name with `..`, or one that starts at the root."""
        here, paths = Path.cwd().resolve(), list(self._hunks)
        if all(path.is_relative_to(here) for path in paths):
            return here
        work_tree = git.work_tree(paths[0].parent)
        folders = [path.parent for path in paths]
        on_one_drive = here.anchor == paths[0].anchor
        return Path(os.path.commonpath([work_tree or (here if on_one_drive else folders[0]), *folders]))


def _quoted(name: str) -> str:
    """A name as git writes it. A tab ends one that has spaces."""
    if _NEEDS_ESCAPE.search(name):
        return '"' + _NEEDS_ESCAPE.sub(lambda found: f"\\{ord(found[0]):03o}", name) + '"'
    return name + "\t" * (" " in name)


def _show_line(line: str) -> None:
    if in_colour() or sys.stdout.isatty():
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
