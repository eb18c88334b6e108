"""Remembers what was worked out from a paragraph's text, so that a save costs only the paragraphs that changed."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

Value = TypeVar("Value")

_MOST_PARAGRAPHS = 8192
_LONGEST_TEXT = 4000
_MOST_WORDS = 1 << 16
_LONGEST_WORD = 100


class Memo:
    """Lives in memory only, with a bound on its entries and on the size of each."""

    def __init__(self) -> None:
        self._remembering: dict[Callable[[str], Any], Callable[[str], Any]] = {}

    def of(self, work: Callable[[str], Value]) -> Callable[[str], Value]:
        """A function that does the same as `work`, but only once for each text."""
        if work not in self._remembering:
            cached = lru_cache(_MOST_PARAGRAPHS)(work)
            self._remembering[work] = lambda text: cached(text) if len(text) <= _LONGEST_TEXT else work(text)
        return self._remembering[work]


class Table(dict[str, Value]):
    """Fills itself, for what is asked of every word: a look-up costs half of what it does in `lru_cache`."""

    def __init__(self, work: Callable[[str], Value]) -> None:
        super().__init__()
        self._work = work

    def __missing__(self, word: str) -> Value:
        if len(self) >= _MOST_WORDS:
            self.clear()
        value = self._work(word)
        if len(word) <= _LONGEST_WORD:
            self[word] = value
        return value


class Once:
    """An object that never changes, so that whatever is worked out from it holds for as long as it lives."""

    def __init__(self) -> None:
        self._done: dict[Hashable, Any] = {}

    def once(self, work: Callable[..., Value], *arguments: Hashable) -> Value:
        """`work(self, *arguments)`, which is called only the first time."""
        key = (work, *arguments)
        if key not in self._done:
            self._done[key] = work(self, *arguments)
        done: Value = self._done[key]
        return done
