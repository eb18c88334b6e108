"""Says how a passage or a page differs from the text that it is compared with, and what to edit first."""

from dataclasses import replace
from functools import cached_property, reduce
from operator import add
from typing import TYPE_CHECKING

from styleseam.prose.text import Span
from styleseam.rules.advice import diagnosis
from styleseam.rules.advice.diagnosis import house_differences, listed, voice_in_words
from styleseam.rules.advice.habits import compare
from styleseam.rules.advice.sides import Sides
from styleseam.rules.advice.summary import summarise
from styleseam.rules.comparison import Comparison
from styleseam.rules.findings import Difference, Finding, Habit, Sentence, Typical
from styleseam.voice.scales import SCALES

if TYPE_CHECKING:
    from styleseam.voice.encoded import Encoded

__all__ = ["Advice", "compare", "finding", "house_differences", "listed", "summarise", "voice_in_words"]


class Advice:
    """The advice on any comparison, with a finding or without. Each part is worked out when it is first asked for.

    The distance, the scales, the differences and the headline cost next to nothing. The sentences and the slips run
    the rater again, and the habits and the message tag both texts.
    """

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.passage = comparison.passage.span
        self.distance = comparison.verdict.distance
        self._page = comparison.passage.page
        self._sides = Sides(comparison)
        self.compared_with = self._sides.compared_with

    @property
    def scales(self) -> dict[str, tuple[float, float]]:
        """Every scale, with its value here and in the other text."""
        values = zip(SCALES, self._own_scales, self._other_scales, strict=True)
        return {scale: (diagnosis.shown(here), diagnosis.shown(other)) for scale, here, other in values}

    @cached_property
    def differences(self) -> tuple[Difference, ...]:
        judge, passage = self._page.model.house, self.comparison.passage
        if self.comparison.house:
            return house_differences(judge, self._own.profile(passage.words), self.comparison.house)
        other_words = sum(other.words for other in self._sides.others)
        return diagnosis.passage_differences(judge, self._own_scales, passage.words, self._other_scales, other_words)

    @property
    def headline(self) -> str:
        """The plain difference, as a sentence without its full stop."""
        count = len(self.comparison.passage.indices)
        subject = (
            "This page is"
            if self.comparison.house
            else f"These {count} paragraphs are"
            if count > 1
            else "This paragraph is"
        )
        if phrases := [difference.phrase for difference in self.differences[:2]]:
            return f"{subject} {listed(phrases)} than {self.compared_with}"
        return f"{subject} close to {self.compared_with} on every scale"

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        from styleseam.rules.advice import weights

        return weights.sentences(self._sides.here, self.differences, self._own.means(), self._others.means())

    @cached_property
    def slips(self) -> tuple[Span, ...]:
        return ()

    @cached_property
    def typical(self) -> Typical | None:
        from styleseam.rules.advice import typical

        return typical.choose(self._sides.others, self._others, self._other_scales, self.differences)

    @cached_property
    def habits(self) -> tuple[Habit, ...]:
        others = [paragraph for other in self._sides.others for paragraph in other.paragraphs]
        found = compare(self._page.source.text, self._sides.here.paragraphs, others, self._page.memo)
        if self._sides.in_other_pages:
            return tuple(replace(habit, other_examples=()) for habit in found)
        return found

    @property
    def message(self) -> str:
        return f"{self.headline}: {summarise(self.habits)}" if self.habits else self.headline

    @cached_property
    def _own(self) -> "Encoded":
        return self.comparison.passage.encoded

    @cached_property
    def _others(self) -> "Encoded":
        return reduce(add, (other.encoded for other in self._sides.others))

    @cached_property
    def _own_scales(self) -> list[float]:
        if self.comparison.house:
            return self._own.profile(self.comparison.passage.words).scales
        return list(self._own.scales().values())

    @cached_property
    def _other_scales(self) -> list[float]:
        return self.comparison.house.scales if self.comparison.house else list(self._others.scales().values())


def finding(rule: str, comparison: Comparison) -> Finding:
    advice, passage = Advice(comparison), comparison.passage
    assert comparison.verdict.severity
    return Finding(
        rule,
        comparison.verdict.severity,
        passage.page.prose[passage.indices[0]].span,
        advice.message,
        advice.passage,
        advice.habits,
        distance=advice.distance,
        compared_with=advice.compared_with,
        differences=advice.differences,
        sentences=advice.sentences,
        slips=advice.slips,
        typical=advice.typical,
    )
