"""Searches that keep a reader's time in proportion to its text, however many marks are never closed."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Sequence

BLANK_LINE = re.compile(r"\n[ \t]*+(?=\n|\Z)")
_LINE_END = re.compile("\n")
_CONTINUATION = re.compile(r"[ \t]*+\n?[ \t]*+(?:[a-z,;.)])")
_MOST_NESTED = 20


class Search:
    """Looks ahead in one text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._answers: dict[re.Pattern[str], tuple[int, re.Match[str] | None]] = {}

    def find(self, pattern: re.Pattern[str], start: int) -> re.Match[str] | None:
        """The next match. The answer is kept, so that many openers with no closer cost one search between them."""
        searched_from, found = self._answers.get(pattern, (len(self.text) + 1, None))
        if start < searched_from or (found and found.start() < start):
            found = pattern.search(self.text, start)
            self._answers[pattern] = start, found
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


class Closers:
    """Where each name is closed, for constructs whose names are the writer's own. The pattern's group 1 is the name."""

    def __init__(self, pattern: re.Pattern[str], text: str) -> None:
        self._text = text
        self._spans: dict[str, list[tuple[int, int]]] = {}
        for closer in pattern.finditer(text):
            self._spans.setdefault(closer[1], []).append(closer.span())

    def end(self, name: str, start: int) -> int | None:
        """The end of the first closer of this name from `start` on."""
        spans = self._spans.get(name, [])
        index = bisect_left(spans, (start, start))
        return spans[index][1] if index < len(spans) else None

    def outer_end(self, name: str, start: int, opener: str) -> int | None:
        """The same for a construct that may hold others of its name. If they do not pair up, the first counts."""
        done, depth = start, 1
        for _ in range(_MOST_NESTED):
            if (close := self.end(name, done)) is None:
                break
            done, depth = close, depth + self._text.count(opener, done, close) - 1
            if not depth:
                return close
        return self.end(name, start)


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
