"""The `styleseam: ignore`, `off` and `on` comments: what they do, and where one is inserted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Edit, Span

COMMAND = re.compile(r"[\W_]*+styleseam\s*:\s*(ignore|off|on)(?![\w-])", re.IGNORECASE)
"""Matches a comment from its opening mark. A reason may follow the command."""
_LINE_END = re.compile(r"\r\n?|\n")


class Command(NamedTuple):
    offset: int
    name: str


def obey(commands: list[Command], paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """The paragraphs that do not start in an `off` region, with the one after each `ignore` marked as intended."""
    waiting = sorted(commands, reverse=True)
    off = False
    for paragraph in paragraphs:
        intended = False
        while waiting and waiting[-1].offset < paragraph.start:
            name = waiting.pop().name
            if name == "ignore":
                intended = True
            else:
                off = name == "off"
        if not off:
            yield replace(paragraph, intended=True) if intended else paragraph


@dataclass(frozen=True, slots=True)
class CommentStyle:
    """How a format writes a comment before a paragraph. The patterns are for what precedes it on its first line."""

    template: str
    margin: str = ""
    """Indents and list markers. The comment goes after them, and the paragraph moves down, still within them."""
    opening: str = ".*"
    """What moves down with the paragraph. After anything else, the comment goes right before the first word."""
    inline_end: str = ""
    line_ends: int = 1
    keeps_list_whole: str | None = None
    """List markers before which a comment must not follow a blank line, because it would start a new list."""

    def ignore_edit(self, text: str, paragraph_start: int) -> Edit:
        comment = self.template.format("styleseam: ignore")
        found = _LINE_END.search(text, paragraph_start) or _LINE_END.search(text)
        line_end = found[0] if found else "\n"
        line_start = max(text.rfind("\n", 0, paragraph_start) + 1, text.rfind("\r", 0, paragraph_start) + 1)
        line_start = max(line_start, int(text.startswith("\ufeff")))
        before = text[line_start:paragraph_start]
        if self.keeps_list_whole and re.match(self.keeps_list_whole, before):
            above = _LINE_END.search(text, len(text[:line_start].rstrip()), line_start)
            return _insert(above.end() if above else line_start, comment + line_end)
        parts = re.fullmatch(f"((?>{self.margin}))(?:{self.opening})", before)
        if parts is None:
            return _insert(paragraph_start, comment + self.inline_end.replace("\n", line_end))
        indent = re.sub(r"[^\t>]", " ", parts[1])
        return _insert(line_start + len(indent), comment + line_end * self.line_ends + indent)


def _insert(offset: int, text: str) -> Edit:
    return Edit(Span(offset, offset), text)
