"""Keeps track of the lists that a reader passes through."""

from typing import NamedTuple

from styleseam.formats.limits import MOST_BLOCKS, TooLarge

DEFINITION = ""
"""The marker of a term's definition, which is part of a list but no item."""


class Entry(NamedTuple):
    """An item or a definition, with all that it holds."""

    start: int
    end: int
    list_start: int
    marker: str


class Lists:
    """A depth is any number that is greater for a list inside another, such as an indent."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        """Those that have ended, in no order."""
        self._open: list[tuple[int, Entry]] = []

    @property
    def depth(self) -> int:
        """That of the innermost list that has not ended, or -1."""
        return self._open[-1][0] if self._open else -1

    def item(self, offset: int, depth: int, marker: str) -> None:
        """Starts an entry. It continues the list before it if that has the same depth and marker."""
        if len(self.entries) + len(self._open) > MOST_BLOCKS:
            raise TooLarge(f"{MOST_BLOCKS:,} list items")
        self.end(offset, depth + 1)
        list_start = offset
        if self._open:
            open_depth, above = self._open[-1]
            if open_depth == depth and above.marker == marker:
                list_start = above.list_start
            self.end(offset, depth)
        self._open.append((depth, Entry(offset, offset, list_start, marker)))

    def end(self, offset: int, depth: int = 0) -> None:
        """Ends the lists of this depth and deeper."""
        while self._open and self._open[-1][0] >= depth:
            _, (start, _, list_start, marker) = self._open.pop()
            self.entries.append(Entry(start, offset, list_start, marker))
