"""Finds what two versions of a text share. Editors send whole texts, and one change may edit many places."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

# A line takes the blank lines after it, which would otherwise match any other blank line.
_LINE = re.compile(r"[^\r\n]+[\r\n]*|[\r\n]+")
_WORD = re.compile(r"\w+|\W")
# Beyond this many pairs of lines or words, a comparison would hold up the editor, and the stretch counts as replaced.
_MOST_PAIRS = 400_000_000


class Shared(NamedTuple):
    """A stretch of the old text that the new one also has, and how far it has moved."""

    start: int
    end: int
    shift: int


def shared(old: str, new: str) -> list[Shared]:
    """The stretches in order. The two ends are found first, then whole lines between them, and then words."""
    head, tail = _shared_ends(old, new)
    old_middle, new_middle = old[head : len(old) - tail], new[head : len(new) - tail]
    return joined(
        [
            Shared(0, head, 0),
            *_moved(_by_lines(old_middle, new_middle), head, head),
            Shared(len(old) - tail, len(old), len(new) - len(old)),
        ]
    )


def joined(stretches: Sequence[Shared]) -> list[Shared]:
    """The stretches without the empty ones, and as one where nothing parts them."""
    result: list[Shared] = []
    for stretch in stretches:
        if result and (result[-1].end, result[-1].shift) == (stretch.start, stretch.shift):
            result[-1] = result[-1]._replace(end=stretch.end)
        elif stretch.start < stretch.end:
            result.append(stretch)
    return result


def _by_lines(old: str, new: str) -> list[Shared]:
    found: list[Shared] = []
    old_at = new_at = 0
    for lines in [*_matches(_LINE, old, new), Shared(len(old), len(old), len(new) - len(old))]:
        words = _by_words(old[old_at : lines.start], new[new_at : lines.start + lines.shift])
        found += [*_moved(words, old_at, new_at), lines]
        old_at, new_at = lines.end, lines.end + lines.shift
    return found


def _by_words(old: str, new: str) -> list[Shared]:
    """Unrelated texts share their spaces and small words by chance, so most of the characters must match."""
    found = _matches(_WORD, old, new)
    return found if 2 * sum(end - start for start, end, _ in found) > max(len(old), len(new)) else []


def _matches(unit: re.Pattern[str], old: str, new: str) -> list[Shared]:
    if not old or not new:
        return []
    old_units, new_units = unit.findall(old), unit.findall(new)
    if len(old_units) * len(new_units) > _MOST_PAIRS:
        return []
    old_starts, new_starts = (list(accumulate(map(len, units), initial=0)) for units in (old_units, new_units))
    # RapidFuzz compares hashes, so each unit is given a number that no other has.
    numbers = {each: number for number, each in enumerate({*old_units, *new_units})}
    edits = Levenshtein.editops([numbers[each] for each in old_units], [numbers[each] for each in new_units])
    return [
        Shared(old_starts[block.a], old_starts[block.a + block.size], new_starts[block.b] - old_starts[block.a])
        for block in edits.as_matching_blocks()
        if block.size
    ]


def _moved(stretches: Sequence[Shared], old_start: int, new_start: int) -> Iterator[Shared]:
    """Stretches of two slices, as stretches of the texts in which the slices begin at these offsets."""
    return (
        Shared(start + old_start, end + old_start, shift + new_start - old_start) for start, end, shift in stretches
    )


def _shared_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters the texts share at their start, and how many at their end."""
    shorter = min(len(old), len(new))
    head = _longest(shorter, lambda done, size: old[done:size] == new[done:size])
    tail = _longest(
        shorter,
        lambda done, size: old[len(old) - size : len(old) - done] == new[len(new) - size : len(new) - done],
    )
    if head + tail > shorter:
        # "The end.\n\n" typed before "The start." could have gone in after "The ". The start of a line is likelier.
        line_start = old.rfind("\n", 0, head) + 1
        head = line_start if line_start + tail >= shorter else head
        tail = shorter - head
    return head, tail


def _longest(limit: int, agree: Callable[[int, int], bool]) -> int:
    """How many characters two texts share at one end. Halving compares slices, which is far quicker than a loop."""
    done = 0
    while done < limit:
        size = (done + limit + 1) // 2
        done, limit = (size, limit) if agree(done, size) else (done, size - 1)
    return done
