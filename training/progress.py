"""Tests that `distance` follows a rewrite, and that the sentences which the advice names are the ones to edit.

python -m training.progress DATA

It uses the rewrites by authors whom training holds aside, wherever they get a finding.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import click

from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.text import Edit, Span
from styleseam.prose.tokens import count_words
from styleseam.rules import style_change
from styleseam.rules.advice import Advice
from styleseam.rules.advice.tagged import tag_all
from styleseam.rules.context import Context
from styleseam.rules.fixes import apply_edits
from styleseam.rules.page import Page
from training.seams import material
from training.seams.rewrites import SAME, Rewrite

_NAMED = 3
_DRAWS = 5
_ENGINE = Engine()


class Falls(NamedTuple):
    """In distance, when sentences are neutralised, and the words that those sentences had."""

    named: float
    others: float
    named_words: int
    other_words: float


class Case:
    """A rewritten passage in its host."""

    def __init__(self, rewrite: Rewrite) -> None:
        self.rewrite = rewrite
        self.page = self.page_with(rewrite.rewritten)
        self.passage = range(len(rewrite.before), len(rewrite.before) + len(rewrite.rewritten))

    @property
    def is_found(self) -> bool:
        """A page whose paragraphs are not read back one for one cannot be followed."""
        return len(self.page.prose) == self.passage.stop + len(self.rewrite.after) and bool(self.reported(self.page))

    def page_with(self, passage: Sequence[str]) -> Page:
        return _page("\n\n".join([*self.rewrite.before, *passage, *self.rewrite.after]).replace(NEUTRAL_WORD, "`x`"))

    def distance(self, page: Page) -> float:
        """Of the paragraphs between the host's two parts, whatever has become of their finding."""
        passage = range(self.passage.start, len(page.prose) - len(self.rewrite.after))
        comparison = style_change.compare(page, Context(), passage) if passage else None
        return comparison.verdict.distance if comparison else 0

    def reported(self, page: Page) -> float | None:
        """The distance of the farthest finding on any of the paragraphs."""
        changes = style_change.changes(page, Context())
        touching = (found for found in changes if not set(found.passage.indices).isdisjoint(self.passage))
        return max((found.verdict.distance for found in touching), default=None)

    def restorations(self) -> list[Page]:
        """The page as the original paragraphs go back, from the first. Empty unless they match one for one."""
        old, new = self.rewrite.original, self.rewrite.rewritten
        pages = (
            [self.page_with(old[:count] + new[count:]) for count in range(len(old) + 1)] if len(old) == len(new) else []
        )
        return pages if all(len(page.prose) == len(self.page.prose) for page in pages) else []

    def falls(self, neutralise: "Neutraliser") -> Falls | None:
        """None for a passage that has too few sentences for both sets."""
        comparison = style_change.compare(self.page, Context(), self.passage)
        assert comparison
        named = [sentence.span for sentence in Advice(comparison).sentences]
        spare = [span for span in self._sentences() if span not in named]
        if len(named) < _NAMED or len(spare) < _NAMED:
            return None
        draw = random.Random(0)
        controls = [draw.sample(spare, _NAMED) for _ in range(_DRAWS)]
        pages = [
            _page(apply_edits(self.page.source.text, neutralise(self, sorted(spans)))) for spans in (named, *controls)
        ]
        named_fall, *other_falls = (comparison.verdict.distance - self.distance(page) for page in pages)
        return Falls(named_fall, mean(other_falls), self._words(named), mean(map(self._words, controls)))

    def _sentences(self) -> Iterator[Span]:
        for index in self.passage:
            paragraph = self.page.prose[index]
            (text,) = tag_all([paragraph.text])
            yield from (paragraph.locate(*text.span(each.start, each.stop)) for each in text.sentences)

    def deleted(self, spans: Sequence[Span]) -> list[Edit]:
        return [Edit(span, "") for span in spans]

    def masked(self, spans: Sequence[Span]) -> list[Edit]:
        """Each sentence becomes one piece of code, which is the neutral word."""
        return [Edit(span, "`x`.") for span in spans]

    def swapped(self, spans: Sequence[Span]) -> list[Edit]:
        """Each sentence gives way to the one of the original passage that stands at the same place in it."""
        originals = [
            text[slice(*tagged.span(each.start, each.stop))].replace(NEUTRAL_WORD, "`x`")
            for text in self.rewrite.original
            for tagged in tag_all([text])
            for each in tagged.sentences
        ]
        order = list(self._sentences())
        return [Edit(span, originals[int((order.index(span) + 0.5) / len(order) * len(originals))]) for span in spans]

    def _words(self, spans: Sequence[Span]) -> int:
        return sum(count_words(self.page.source.text[start:end]) for start, end in spans)


Neutraliser = Callable[[Case, Sequence[Span]], list[Edit]]
_NEUTRALISERS: dict[str, Neutraliser] = {
    "deleted": Case.deleted,
    "replaced by the neutral word": Case.masked,
    "replaced by the original's": Case.swapped,
}


def _page(text: str) -> Page:
    return _ENGINE.page(Source(text, FORMATS["markdown"]))


def report(rewrites: Sequence[Rewrite]) -> Iterator[str]:
    cases = [case for case in (Case(rewrite) for rewrite in rewrites if rewrite.voice != SAME) if case.is_found]
    runs = [(case, pages) for case in cases if (pages := case.restorations())]
    yield f"{len(cases)} rewrites have a finding, and {len(runs)} match their originals paragraph for paragraph."
    same = [step for case, pages in runs for step in pairwise(map(case.distance, pages))]
    shown = [step for case, pages in runs for step in pairwise(case.reported(p) or case.distance(p) for p in pages)]
    for name, steps in (("of the same paragraphs", same), ("of their finding, while they have one", shown)):
        falling = sum(after < before for before, after in steps)
        yield f"The distance {name}: falls in {falling} of {len(steps)} steps ({falling / len(steps):.1%})"

    for name, neutralise in _NEUTRALISERS.items():
        falls = [found for case in cases if (found := case.falls(neutralise))]
        named, others, named_words, other_words = map(mean, zip(*falls, strict=True))
        yield f"{_NAMED} sentences {name}, in {len(falls)} passages that have {2 * _NAMED} or more:"
        yield f"  the named ones ({named_words:.0f} words) lower the distance by {named:.2f}"
        yield f"  others at random ({other_words:.0f} words) by {others:.2f}: a ratio of {named / others:.2f}"


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    """Run both experiments with the shipped model."""
    for line in report(material.load(data).split()[1].passages):
        click.echo(line)


if __name__ == "__main__":
    main()
