"""Ways to paint over a piece of source. Each gives back a text of the same length."""

from functools import lru_cache

from styleseam.prose.paragraph import MARKUP, NEUTRAL_WORD, SAME

OPEN, CLOSE = "\x03", "\x04"
"""They cover markup, and the prose between them is protected from edits."""
NAMED = "\x05"
"""Covers markup that makes a name of the word before it, which is then protected."""
PAINT = MARKUP + SAME + OPEN + CLOSE + NAMED


def hidden(source: str) -> str:
    return MARKUP * len(source)


def blank(source: str) -> str:
    return " " * len(source)


def neutral(source: str) -> str:
    return _neutral(len(source))


@lru_cache(maxsize=256)
def _neutral(length: int) -> str:
    return NEUTRAL_WORD.ljust(length, SAME)


def shown_as(prose: str, source: str) -> str:
    """For an entity or a command that stands for a character or two."""
    return prose[: len(source)].ljust(len(source), SAME)


def opening(source: str) -> str:
    return OPEN.ljust(len(source), MARKUP)


def closing(source: str) -> str:
    return CLOSE.rjust(len(source), MARKUP)


def marked(source: str, start: int, inner: str) -> str:
    """For emphasis or a link: markup on both sides of `inner`, which lies over the source from `start`."""
    return opening(source[:start]) + inner + closing(source[start + len(inner) :])


class Canvas:
    """A text that is painted over from left to right."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._parts: list[str] = []
        self._end = 0

    def paint(self, start: int, overlay: str) -> int:
        """Gives the offset at which the overlay ends."""
        self._parts += self._text[self._end : start], overlay
        self._end = start + len(overlay)
        return self._end

    def result(self) -> str:
        return "".join([*self._parts, self._text[self._end :]])
