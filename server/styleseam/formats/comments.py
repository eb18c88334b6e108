"""The `styleseam: ignore`, `off` and `on` comments: what they do, and where one is inserted."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple

from styleseam.prose.text import Edit, Span

_IGNORE = "styleseam: ignore"
_PAGE_RULES = ("house-voice",)
"""The rules that judge a page as a whole. Any other words after `ignore` are the writer's reason."""
_COMMAND = re.compile(
    rf"[\W_]*+styleseam\s*:\s*(?:ignore[\s:]++({'|'.join(_PAGE_RULES)})|(ignore|off|on))(?!-?\w)", re.IGNORECASE
)
_LINE_END = re.compile(r"\r\n?|\n")


class Command(NamedTuple):
    offset: int
    name: str
    """`ignore`, `off`, `on`, or the rule that is ignored for the page."""


def command_in(text: str, start: int, end: int) -> Command | None:
    """The command of a comment, from its opening mark. A reason may follow the command."""
    found = _COMMAND.match(text, start, end)
    return Command(start, (found[1] or found[2]).lower()) if found else None


class Commands:
    """What the commands of a page say."""

    def __init__(self, commands: list[Command]) -> None:
        commands = sorted(commands)
        self.ignores = [offset for offset, name in commands if name == "ignore"]
        self.rules = frozenset(name for _, name in commands if name in _PAGE_RULES)
        self._switches = [command for command in commands if command.name in ("off", "on")]

    def is_off(self, offset: int) -> bool:
        if not self._switches:
            return False
        index = bisect_left(self._switches, (offset, ""))
        return index > 0 and self._switches[index - 1].name == "off"


@dataclass(frozen=True, slots=True)
class CommentStyle:
    """How a format writes a comment before a paragraph. The patterns are for what precedes it on its first line."""

    template: str
    margin: str = ""
    """Indents and list markers. The comment goes after them, and the paragraph moves down, still within them."""
    opening: str = ".*"
    """What moves down with the paragraph. After anything else, the comment goes right before the first word."""
    inline_template: str = ""
    """For a comment right before the first word, if `template` would not do there."""
    line_ends: int = 1
    keeps_list_whole: str | None = None
    """List markers before which a comment must not follow a blank line, because it would start a new list."""

    def ignore_edit(self, text: str, paragraph_start: int, page_rule: str = "") -> Edit:
        command = f"{_IGNORE} {page_rule}".rstrip()
        comment = self.template.format(command)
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
            return _insert(paragraph_start, self.inline_template.format(command).replace("\n", line_end) or comment)
        indent = re.sub(r"[^\t>]", " ", parts[1])
        return _insert(line_start + len(indent), comment + line_end * self.line_ends + indent)


def _insert(offset: int, text: str) -> Edit:
    return Edit(Span(offset, offset), text)
