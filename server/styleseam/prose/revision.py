"""Which paragraphs of a text are new, compared with an earlier version of it."""

import re
from collections.abc import Iterator, Sequence

_WORD = re.compile(r"\w+")
_RUN = 3
"""Words count as kept where this many of them stood together before."""
_SHORT = 8
"""One mended word breaks every run of a paragraph with fewer words than this, so there two words make a run."""


def new_paragraphs(earlier: Sequence[str], present: Sequence[str]) -> list[int]:
    """The index of each present paragraph that is mostly new wording.

    A paragraph that was moved, split, joined to another or lightly edited is not new.
    """
    unchanged = set(earlier) & set(present)
    gone = [_words(text) for text in earlier if text not in unchanged]
    old_runs = {run for words in gone for length in (2, _RUN) for run in _runs(words, length)}
    return [
        index for index, text in enumerate(present) if text not in unchanged and _mostly_new(_words(text), old_runs)
    ]


def _mostly_new(words: list[str], old_runs: set[tuple[str, ...]]) -> bool:
    length = 2 if len(words) < _SHORT else _RUN
    kept: set[int] = set()
    for start, run in enumerate(_runs(words, length)):
        if run in old_runs:
            kept.update(range(start, start + length))
    return 2 * len(kept) < len(words)


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _runs(words: list[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[offset:] for offset in range(length)), strict=False)
