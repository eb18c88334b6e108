"""Real pages with the seams that a reader sees (model-labelled), and the arithmetic of scoring findings on them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import LineIndex
from training.corpus import Record, english_prose, read_records


class MarkedSeam(NamedTuple):
    """A passage in another voice."""

    passage: range
    strength: int
    meant: bool

    @property
    def clear(self) -> bool:
        return self.strength >= 2 and not self.meant


class Flag(NamedTuple):
    """A finding."""

    passage: range
    warning: bool = False


@dataclass(frozen=True)
class RealPage:
    """Each range is of `paragraphs`."""

    source: str
    """The collection that it is from."""
    file: Source
    paragraphs: list[Paragraph]
    labels: list[MarkedSeam]
    contributions: list[range]
    """The runs that git's history gives to someone who wrote at most half of the page."""

    @property
    def unmeant(self) -> list[MarkedSeam]:
        return [label for label in self.labels if not label.meant]

    @property
    def clear(self) -> list[MarkedSeam]:
        return [label for label in self.labels if label.clear]

    def without(self, run: range) -> Source:
        """The file before the lines of these paragraphs were added."""
        text = self.file.text
        start = text.rfind("\n", 0, self.paragraphs[run.start].start) + 1
        _, _, rest = text[self.paragraphs[run.stop - 1].span.end :].partition("\n")
        return self.file.revised(text[:start] + rest)

    def should_be_found(self, contribution: range) -> bool | None:
        """True for a clear seam, False if it touches no unmeant seam, and None if it is neither."""
        if any(overlap(contribution, label.passage) >= 0.5 for label in self.clear):
            return True
        return None if any(overlap(contribution, label.passage) for label in self.unmeant) else False


Outcomes = dict[str, list[bool]]
"""For each figure, whether each of its cases counts toward it."""


def read_real_pages(data: Path) -> list[RealPage]:
    return [_page(record) for file in data.glob("real-pages.jsonl.xz") for record in read_records(file)]


def _page(record: Record) -> RealPage:
    """The labels count the paragraphs of the reader that made them, so they are found again by their lines."""
    paragraphs = english_prose(record["text"], record["format"])
    lines = LineIndex(record["text"])
    first_lines = [first for first, _ in record["paragraph_lines"]]
    numbers = [bisect_right(first_lines, lines.position(paragraph.start)[0] + 1) - 1 for paragraph in paragraphs]

    def run(first: int, last: int) -> range:
        return range(bisect_right(numbers, first - 1), bisect_right(numbers, last))

    labels = [MarkedSeam(run(seam["start"], seam["end"]), seam["strength"], seam["meant"]) for seam in record["seams"]]
    contributions = [run(*ends) for ends in record["contributions"]]
    return RealPage(
        record["id"].partition("/")[0],
        Source(record["text"], FORMATS[record["format"]]),
        paragraphs,
        [label for label in labels if label.passage],
        [contribution for contribution in contributions if 0 < len(contribution) < len(paragraphs)],
    )


def overlap(one: range, other: range) -> float:
    """The share of the paragraphs in either that are in both."""
    shared = min(one.stop, other.stop) - max(one.start, other.start)
    return max(shared, 0) / (max(one.stop, other.stop) - min(one.start, other.start))


def change_of(passage: range) -> int:
    """The paragraph at which the voice changes. For a page's opening, that is the one after it."""
    return passage.start or passage.stop


def meets(found: range, labelled: range) -> bool:
    """Whether a finding changes voice within a paragraph of either edge of a passage, or is mostly that passage."""
    change = change_of(found)
    return min(abs(change - labelled.start), abs(change - labelled.stop)) <= 1 or overlap(found, labelled) >= 0.5


def page_outcomes(page: RealPage, flags: Sequence[Flag]) -> Outcomes:
    outcomes: Outcomes = {
        "real_found": [any(meets(flag.passage, label.passage) for flag in flags) for label in page.clear],
        "real_precision": [],
    }
    unclaimed = page.unmeant
    for flag in flags:
        met = next((label for label in unclaimed if meets(flag.passage, label.passage)), None)
        if met:
            unclaimed.remove(met)
        outcomes["real_precision"].append(met is not None)
    if not page.clear:
        outcomes["quiet_flagged"] = [bool(flags)]
        outcomes["quiet_warned"] = [any(flag.warning for flag in flags)]
    return outcomes


def contribution_outcomes(page: RealPage, contribution: range, flags: Sequence[Flag]) -> Outcomes:
    """`flags` are the findings that adding the contribution to its page brings about."""
    wanted = page.should_be_found(contribution)
    if wanted is None:
        return {}
    if wanted:
        return {"contribution_found": [any(meets(flag.passage, contribution) for flag in flags)]}
    wrong = [flag for flag in flags if not any(meets(flag.passage, label.passage) for label in page.unmeant)]
    return {"contribution_flagged": [bool(wrong)]}


def joined(parts: Iterable[Outcomes]) -> Outcomes:
    whole: Outcomes = defaultdict(list)
    for part in parts:
        for figure, outcomes in part.items():
            whole[figure] += outcomes
    return dict(whole)
