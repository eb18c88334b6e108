"""Where the options and the arguments of a LaTeX command end."""

import re

from styleseam.formats.search import pair_braces

VERB = (
    r"\\(?:[vV]erb\*?|lstinline(?:\[[^\[\]\n]*+\])?|mint(?:inline)?\{\w++\})(?P<bar>[^\sa-zA-Z{\[*]).{0,500}?(?P=bar)"
)
_BRACE = re.compile(rf"\{{|\}}|{VERB}|\\(?:url|href|path)(?P<whole>\{{[^{{}}\n]*+\}})|\\.|%.*")
_OPTION = r"\[(?:[^\[\]{}\n]++|\n(?![ \t]*\n)|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\]"
_OVERLAY = r"\+?<[\w+.*|:@(),-][\w+.*|:@(), -]{0,80}+>"
"""The slides of a beamer frame on which something shows."""
_OPTIONS = re.compile(f"(?:{_OPTION}|{_OVERLAY})*+")
_LATE_OVERLAY = re.compile(f"{_OVERLAY}|")
_SPACED_OPTIONS = re.compile(rf"(?:[ \t]*+\n?[ \t]*+(?:{_OPTION}|{_OVERLAY}))*+")
_SPACES = re.compile(r"[ \t]*+")
_NEXT_ARGUMENT = re.compile(r"[ \t]*+(?:%.*+)?\n?[ \t]*+(?=\{)|")
_STRAY_ARGUMENT = re.compile(r"\{[^\s{}]*+|")


class Arguments:
    """Each method gives back the offset that it was given, if what it looks for is not there."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.brace_ends = pair_braces(_BRACE, text)

    def spaces_end(self, offset: int) -> int:
        return self._end(_SPACES, offset)

    def options_end(self, offset: int, spaced: bool = False) -> int:
        return self._end(_SPACED_OPTIONS if spaced else _OPTIONS, offset)

    def overlay_end(self, offset: int) -> int:
        return self._end(_LATE_OVERLAY, offset)

    def next_start(self, offset: int) -> int:
        """Where the next argument in braces starts, after any options and space."""
        return self._end(_NEXT_ARGUMENT, self.options_end(offset))

    def next_end(self, offset: int) -> int:
        start = self.next_start(offset)
        return self.brace_ends[start] or start

    def end(self, offset: int, wanted: bool = False, spaced: bool = False) -> int:
        """Space may come before the first argument if one is `wanted`, and before each if they are `spaced`."""
        while True:
            start = self.next_start(offset) if wanted or spaced else self.options_end(offset)
            if not self.brace_ends[start]:
                return self._end(_STRAY_ARGUMENT, start)
            offset, wanted = self.brace_ends[start], False

    def _end(self, pattern: re.Pattern[str], offset: int) -> int:
        found = pattern.match(self._text, offset)
        assert found, "each pattern matches an empty text"
        return found.end()
