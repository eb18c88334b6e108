"""Remembers what was worked out from a paragraph's text, so that a save costs only the paragraphs that changed."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

Value = TypeVar("Value")

_MOST_PARAGRAPHS = 8192
_LONGEST_TEXT = 4000


def by_text(work: Callable[[str], Value]) -> Callable[[str], Value]:
    """A cache with a bound on its entries and on the size of each."""
    cached = lru_cache(_MOST_PARAGRAPHS)(work)

    @wraps(work)
    def lookup(text: str) -> Value:
        return cached(text) if len(text) <= _LONGEST_TEXT else work(text)

    return lookup
