"""The base of every reader."""

import re
from abc import ABC, abstractmethod
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from styleseam.formats import prose
from styleseam.formats.comments import COMMAND, Command, CommentStyle, obey
from styleseam.prose.paragraph import MARKUP, SAME, Paragraph

BLANK_LINE = re.compile(r"\n[ \t]*+(?=\n|\Z)")
_CONTINUATION = re.compile(r"[ \t]*+\n?[ \t]*+(?:[a-z,;.)])")
_FRONT_MATTER = re.compile(
    r"""\s*+(?:
        ---[ \t]*+(?:json|js|toml|yaml)?\n (?!\n[^:\n]*+\n) (?:.*+\n)*? (?:---|\.\.\.)[ \t]*+(?=\n)
      | \+\+\+[ \t]*+\n (?:.*+\n)*? \+\+\+[ \t]*+(?=\n)
      | \{[ \t]*+\n\s*+" (?:.*+\n)*? \}[ \t]*+(?=\n)
      | (?!.*[.!?]\n)(?:[A-Za-z][\w-]*+:(?:[ \t].*+)?\n(?:[ \t]++\S.*+\n)*+){2,}+(?=\n)  # Pelican, PEPs, e-mail
    )""",
    re.VERBOSE,
)
_LINE_END = re.compile("\n")
_SHORTEST = len("I am a.")


class Scanner(ABC):
    """One pass over a text that has no BOM and ends every line, the last included, with LF."""

    comment_style: ClassVar[CommentStyle]

    def __init__(self, text: str) -> None:
        self.text = text
        self.paragraphs: list[Paragraph] = []
        self.commands: list[Command] = []
        self._searches: dict[re.Pattern[str], tuple[int, re.Match[str] | None]] = {}

    @abstractmethod
    def scan(self) -> None:
        """Calls `add` for each block that may be prose, and `comment` for each comment."""

    @classmethod
    def read(cls, source: str) -> list[Paragraph]:
        text = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        scanner = cls(text.replace(MARKUP, " ").replace(SAME, " ") + "\n")
        scanner.scan()
        paragraphs = obey(scanner.commands, sorted(scanner.paragraphs, key=lambda paragraph: paragraph.start))
        return list(paragraphs if len(text) == len(source) else _over_source(paragraphs, source))

    def add(self, start: int, overlay: str) -> None:
        if len(overlay) >= _SHORTEST and (paragraph := prose.paragraph(start, overlay)):
            self.paragraphs.append(paragraph)

    def comment(self, start: int, end: int) -> bool:
        """Takes note of a comment if it is a command, and says whether it is."""
        if command := COMMAND.match(self.text, start, end):
            self.commands.append(Command(start, command[1].lower()))
        return bool(command)

    def find(self, pattern: re.Pattern[str], start: int) -> re.Match[str] | None:
        """The next match. The answer is kept, so that many openers with no closer cost one search between them."""
        searched_from, found = self._searches.get(pattern, (len(self.text) + 1, None))
        if start < searched_from or (found and found.start() < start):
            found = pattern.search(self.text, start)
            self._searches[pattern] = start, found
        return found

    def block_end(self, start: int) -> int:
        """The end of the last line before the next blank one: all that an unclosed construct costs."""
        found = self.find(BLANK_LINE, start)
        return found.start() if found else len(self.text)

    def line_end(self, start: int) -> int:
        found = self.find(_LINE_END, start)
        return found.start() if found else len(self.text)

    def sentence_goes_on(self, offset: int) -> bool:
        """Whether the text after a displayed formula or a tag is the rest of a sentence."""
        return bool(_CONTINUATION.match(self.text, offset))


def front_matter_end(text: str) -> int:
    """Where the metadata for a site generator ends, or 0 if the text opens with none."""
    found = _FRONT_MATTER.match(text)
    return found.end() if found else 0


class Closers:
    """Where each name is closed, for constructs whose names are the writer's own. The pattern's group 1 is the name."""

    def __init__(self, pattern: re.Pattern[str], text: str) -> None:
        self._spans: dict[str, list[tuple[int, int]]] = {}
        for closer in pattern.finditer(text):
            self._spans.setdefault(closer[1], []).append(closer.span())

    def end(self, name: str, start: int) -> int | None:
        """The end of the first closer of this name from `start` on."""
        spans = self._spans.get(name, [])
        index = bisect_left(spans, (start, start))
        return spans[index][1] if index < len(spans) else None


def pair_braces(pattern: re.Pattern[str], text: str) -> Sequence[int]:
    """At the offset of each `{` that is closed, the end of its `}`, and 0 elsewhere.

    The pattern matches the braces, and what hides braces. Its group `whole` is a pair with nothing special inside.
    """
    ends, opened = array("i", [0]) * (len(text) + 1), array("i")
    for brace in pattern.finditer(text):
        if brace[0] == "{":
            opened.append(brace.start())
        elif brace[0] == "}" and opened:
            ends[opened.pop()] = brace.end()
        elif brace.lastgroup == "whole":
            ends[brace.start("whole")] = brace.end()
    return ends


def _over_source(paragraphs: Iterator[Paragraph], source: str) -> Iterator[Paragraph]:
    """Makes room in each overlay for the BOM and the CRs that the scanner did not see."""
    bom = int(source.startswith("\ufeff"))
    returns = [found.start() - bom - count for count, found in enumerate(re.finditer("\r\n", source))]
    for paragraph in paragraphs:
        (start, end), overlay = paragraph.span, paragraph.overlay
        first = bisect_left(returns, start)
        parts: list[str] = []
        done = 0
        for offset in returns[first : bisect_left(returns, end)]:
            cut = offset - start
            parts += overlay[done:cut], SAME if overlay[cut] == SAME else MARKUP
            done = cut
        yield replace(paragraph, start=start + bom + first, overlay="".join([*parts, overlay[done:]]))
