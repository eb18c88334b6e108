"""What `styleseam explain` prints: the distance, the scales, what to edit, a model, and every habit."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from styleseam.output.console import bold, dim, highlight, in_colour, per_thousand, plural, printable
from styleseam.output.records import place_of_typical, quote, record
from styleseam.output.terminal import heading, marked
from styleseam.prose.text import Span
from styleseam.rules.advice import Advice, listed, remedy
from styleseam.rules.advice.remedies import CAUTION, FOR_SMALL_HABITS, remedy_of_habit
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding, Habit
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of

_EXAMPLES = 3
_OTHER_EXAMPLES = 2
_SLIPS = 12
_FORMS = 50
_LONGEST_SENTENCE = 400
_LONGEST_PARAGRAPH = 1200
_WIDTH = 100
_NOTHING_TO_DO = "This count needs no edit of its own."


class Explainer:
    def __init__(self, page: Page, context: Context, path: Path, show_all: bool) -> None:
        self.page, self.context, self.name = page, context, path.as_posix()
        self._source, self._path, self._show_all = page.source, path, show_all

    def of_finding(self, finding: Finding, advice: Advice | None) -> Iterator[str]:
        yield heading(self.name, record(finding, self.page, self._path, self.context))
        if rule_of(finding).scope == "words":
            yield ""
            yield from self._examples("", (finding.span, *finding.related), _FORMS)
        if advice:
            yield from _scales(advice, self._standing(advice, "A finding starts at 1."))
            yield from self._edits(advice)
            yield from self._habits(advice)
        if titles := [fix.title for fix in finding.fixes if self._source.may_edit(finding.span)]:
            yield ""
            yield "Suggestions, which `styleseam check --diff --unsafe-fixes` shows:"
            yield from (f"  {printable(title)}" for title in titles)

    def without_finding(self, advice: Advice) -> Iterator[str]:
        place = self._source.place(advice.passage)
        where = self.name if advice.comparison.house else f"{place.path or self.name}:{place.address}"
        yield f"{bold(where)}: {printable(advice.message if advice.distance >= 1 else advice.headline)}"
        remark = "It has no finding, which would start at 1."
        if advice.distance >= 1:
            remark = "It has no finding: it is marked as meant, or its rule is off or reports other lines."
        yield from _scales(advice, self._standing(advice, remark))
        if advice.distance >= 1:
            yield from self._edits(advice)
        yield from self._habits(advice)

    def _standing(self, advice: Advice, remark: str) -> str:
        extent = "the page" if advice.comparison.house else self._source.place(advice.passage).extent
        words = plural(advice.comparison.passage.words, "word")
        return f"The distance of {extent} ({words}) from {advice.compared_with} is {advice.distance:.2f}. {remark}"

    def _edits(self, advice: Advice) -> Iterator[str]:
        yield from ("", bold("What to do"))
        yield from (f"  {each.phrase}: {remedy(each)}" for each in advice.differences)
        if not advice.differences and advice.sentences and advice.typical:
            yield f"  {FOR_SMALL_HABITS}"
        if quoted_phrases := [f'"{printable(phrase)}"' for phrase in advice.stock_phrases]:
            yield from _wrapped(f"stock phrases: Cut {listed(quoted_phrases)}, and state the point itself.")
        yield from _wrapped(CAUTION)
        if advice.sentences:
            yield from ("", bold("Edit these sentences first, and then any like them"))
        for sentence in advice.sentences:
            quoted = quote(self._source, sentence.span, sentence.words, _LONGEST_SENTENCE)
            yield _gutter("", self._source.place(sentence.span).address) + marked(quoted, _mark)
        if advice.slips:
            yield from ("", bold("Likely slips") + ": a wrong word, or one missing just before it")
            yield from self._examples("", advice.slips, _SLIPS)
        if advice.typical:
            place = place_of_typical(advice.typical, self._path, self.context)
            text = quote(advice.source_of(advice.typical), advice.typical.span, width=_LONGEST_PARAGRAPH).text
            yield from ("", bold(f"Aim for the voice of {place.path}:{place.address}"))
            yield from _wrapped(printable(text))

    def _habits(self, advice: Advice) -> Iterator[str]:
        habits = advice.count_habits(every_example=True)
        if habits:
            yield from ("", bold("Habits") + ", the most divergent first. The counts describe, and are not targets")
            yield from _table(_habit_rows(habits), "<<>>>")
        for habit in habits:
            yield from ("", f"{bold(habit.phrase)}: {printable(habit.detail)}")
            hint = remedy_of_habit(habit) if habit.brief else _NOTHING_TO_DO
            if hint:
                yield f"  {hint}"
            yield from self._examples("here", habit.examples, _EXAMPLES)
            yield from self._examples("elsewhere", habit.other_examples, _OTHER_EXAMPLES)

    def _examples(self, where: str, spans: Sequence[Span], most: int) -> Iterator[str]:
        shown = spans if self._show_all else spans[:most]
        for number, span in enumerate(shown):
            address, before, example, after = self._source.snippet(span)
            yield _gutter("" if number else where, address) + printable(before) + _mark(example) + printable(after)
        if len(spans) > len(shown):
            yield _gutter("", "") + dim(f"and {len(spans) - len(shown):,} more")


def _scales(advice: Advice, standing: str) -> Iterator[str]:
    phrases = {difference.scale: difference.phrase for difference in advice.differences}
    rows = [
        (name, f"{here:.1f}", f"{other:.1f}", phrases.get(name, "")) for name, (here, other) in advice.scales.items()
    ]
    yield from ("", printable(standing), "")
    yield from _table([("scale, 0 to 9", "here", "other", ""), *rows], "<>><")


def _habit_rows(habits: Sequence[Habit]) -> Iterator[tuple[str, ...]]:
    """The counts are of the habit's `name`, which the phrase may turn round: more sentences are shorter ones."""
    first = habits[0]
    yield "habit", "counted", f"in {first.words:,} words here", f"in {first.other_words:,} others", "in 1,000 words"
    for habit in habits:
        rates = f"{per_thousand(habit.count, habit.words)} / {per_thousand(habit.other_count, habit.other_words)}"
        yield printable(habit.phrase), printable(habit.name), f"{habit.count:,}", f"{habit.other_count:,}", rates


def _table(rows: Iterable[Sequence[str]], sides: str) -> Iterator[str]:
    """The first row is the heading, and `sides` has the alignment of each column."""
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        line = "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=True))
        yield "  " + (str if number else dim)(line.rstrip())


def _wrapped(text: str) -> Iterator[str]:
    return (f"  {line}" for line in textwrap.wrap(text, _WIDTH))


def _gutter(where: str, address: str) -> str:
    return dim(f"  {where:<9} {address:>5} | ")


def _mark(text: str) -> str:
    return highlight(text) if in_colour() else f"[{printable(text)}]"
