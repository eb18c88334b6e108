"""The two texts that the advice counts in, cut to a size that costs the same in a page and in a manuscript."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from styleseam.rules import voices
from styleseam.rules.advice.wording import Scope
from styleseam.rules.comparison import Comparison, Excerpt

_MOST_WORDS = 3000
"""On each side. The paragraph that passes this is the last."""


class Sides:
    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        passage = comparison.passage
        self.here = _first_words(passage, passage.indices)
        """The passage, or the opening of a very long one."""
        self.others = [
            _first_words(other, other.indices if other.name else _outward(other.indices, passage.indices[0]))
            for other in comparison.others
            if other.indices
        ]
        """What is nearest to the passage in its own page, and the opening of each other page."""

    @property
    def here_is_whole(self) -> bool:
        return len(self.here.indices) == len(self._comparison.passage.indices)

    @property
    def others_are_all_the_rest(self) -> bool:
        """Whether they are every other paragraph of the page and no more, so that "elsewhere" is true of them."""
        passage = self._comparison.passage
        rest = len(passage.page.prose) - len(passage.indices)
        return not self.in_other_pages and sum(len(other.indices) for other in self.others) == rest

    @property
    def in_other_pages(self) -> bool:
        return any(other.name for other in self.others)

    @property
    def scope(self) -> Scope:
        others = None if self.others_are_all_the_rest else "nearby"
        if self.in_other_pages:
            others = "of typical pages" if self._comparison.house else "of this page and typical ones"
        return Scope(only_opening=not self.here_is_whole, others=others)

    @property
    def compared_with(self) -> str:
        """The other text, in words that can follow "than"."""
        if self._comparison.house:
            return f"the project's other {self._comparison.other_pages:,} pages"
        if self.in_other_pages:
            return "the rest of the page and the project's typical pages"
        if self.others_are_all_the_rest:
            return "the rest of the page"
        (other,), start = self.others, self.here.indices[0]
        if other.indices[-1] < start:
            return "the preceding text"
        return "the following text" if other.indices[0] > start else "the surrounding text"


def _outward(indices: Sequence[int], start: int) -> Iterator[int]:
    """The paragraphs before a passage and those after it by turns, the nearest first."""
    middle = bisect_left(indices, start)
    for pair in zip_longest(range(middle - 1, -1, -1), range(middle, len(indices))):
        yield from (indices[position] for position in pair if position is not None)


def _first_words(excerpt: Excerpt, order: Iterable[int]) -> Excerpt:
    counts = voices.word_counts(excerpt.page)
    taken, words = [], 0
    for index in order:
        taken.append(index)
        words += counts[index]
        if words >= _MOST_WORDS:
            break
    return replace(excerpt, indices=sorted(taken))
