"""Patterns that leave files out, with the meaning that git gives to a `.gitignore`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

_END = "/\0"
"""To pathspec a pattern also matches all that lies below its match, which breaks allow-lists such as `*`, `!*/`,
`!*.md`. With this at the end of both the pattern and the path, it matches the path itself or nothing."""
_TRAILING_SPACES = re.compile(r"(?<!\\) +$")


class Pattern(NamedTuple):
    glob: str
    takes_back: bool
    folders_only: bool
    regex: re.Pattern[str]


class Exclusions:
    def __init__(self, lines: Iterable[str]) -> None:
        """Raises `ValueError` for a line that is no pattern."""
        self._last_first = [pattern for line in lines if (pattern := parse(line))][::-1]

    def decider(self, name: str, is_folder: bool) -> Pattern | None:
        """The last pattern that matches this very path. The folders above it are the caller's to ask about."""
        for pattern in self._last_first:
            if (is_folder or not pattern.folders_only) and pattern.regex.search(name + _END):
                return pattern
        return None


def parse(line: str) -> Pattern | None:
    """None for a comment or a blank line."""
    if GitIgnoreSpecPattern.pattern_to_regex(line)[0] is None:
        return None
    line = _TRAILING_SPACES.sub("", line)
    glob = line.removeprefix("!").removesuffix("/")
    anchored = "/" + glob.removeprefix("/") if "/" in glob else f"**/{glob}"
    if anchored.endswith("/**"):
        anchored += "/*"  # What is inside the folder, and not the folder itself.
    regex, _ = GitIgnoreSpecPattern.pattern_to_regex(anchored + _END)
    return Pattern(glob, line.startswith("!"), line.endswith("/"), re.compile(regex)) if regex else None
