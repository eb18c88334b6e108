"""Remembers what was worked out from a paragraph's text, so that a save costs only the paragraphs that changed."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Sized
from functools import partial
from itertools import islice
from typing import Any, TypeVar

Value = TypeVar("Value")
Item = TypeVar("Item", bound=Sized)

_MOST_PARAGRAPHS = 8192
_LONGEST_TEXT = 8000
_MOST_WORDS = 1 << 16
_LONGEST_WORD = 100


class Memo:
    """Lives in memory only, with a bound on its entries and on the size of each. The longest unused go first."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, dict[str, Any]] = {}

    def each(self, work: Callable[[str], Value], texts: Sequence[str]) -> list[Value]:
        """`work(text)` for each text, which is called only for those that were not met lately."""
        return self._recall(work, partial(map, work), texts, _MOST_PARAGRAPHS)

    def together(
        self, work: Callable[..., Iterable[Value]], texts: Sequence[str], *tools: Hashable, most: int = _MOST_PARAGRAPHS
    ) -> list[Value]:
        """The same for work that is quicker in bulk: `work(new_texts, *tools)` gives a value for each new text."""
        return self._recall((work, *tools), lambda new: work(new, *tools), texts, most)

    def one(self, kind: Hashable, key: str, work: Callable[[], Value], most: int) -> Value:
        """`work()`, unless it was lately done for the same key, which must hold all that the answer depends on."""
        return self._recall(kind, lambda _: [work()], [key], most)[0]

    def _recall(
        self, kind: Hashable, work: Callable[[list[str]], Iterable[Value]], texts: Sequence[str], most: int
    ) -> list[Value]:
        kept = self._kept.setdefault(kind, {})
        values = {text: kept.pop(text) for text in texts if text in kept}
        kept.update(values)  # They are now the last to go.
        if new := [text for text in dict.fromkeys(texts) if text not in values]:
            values.update(zip(new, work(new), strict=True))
            kept.update({text: values[text] for text in new if len(text) <= _LONGEST_TEXT})
            for text in list(islice(kept, max(len(kept) - most, 0))):
                del kept[text]
        return [values[text] for text in texts]


def batches(items: Iterable[Item], enough: int) -> Iterator[list[Item]]:
    """Runs of items. Each ends with the item that brings the sum of their lengths to `enough`."""
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += len(item)
        if size >= enough:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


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

    def has_done(self, work: Callable[..., Value], *arguments: Hashable) -> bool:
        return (work, *arguments) in self._done
