"""The advice on one comparison: its differences, its message, and what to edit first."""

from functools import cached_property, reduce
from operator import add
from typing import TYPE_CHECKING

from styleseam.formats.source import Source
from styleseam.prose.text import Span
from styleseam.rules.advice import diagnosis
from styleseam.rules.advice.diagnosis import house_differences, listed
from styleseam.rules.advice.habits import compare
from styleseam.rules.advice.pointers import Pointers
from styleseam.rules.advice.sides import Sides
from styleseam.rules.advice.summary import fitted, name_slips, summarise
from styleseam.rules.comparison import Comparison
from styleseam.rules.findings import Difference, Habit, Sentence, Typical
from styleseam.rules.house_pages import PROFILE
from styleseam.voice.house import Profile
from styleseam.voice.scales import SCALES, shown

if TYPE_CHECKING:
    from styleseam.rules.advice.sentences import Weighing
    from styleseam.rules.advice.slips import Slip
    from styleseam.voice.encoded import Encoded

_MOST_QUOTED_SLIPS = 8
_SCALES_OF_STOCK_PHRASES = ("promotion", "wordiness")
"""A few stock phrases can be plain to see in a passage, and yet too few to move its scales far."""


class Advice:
    """The advice on any comparison, with a finding or without. Each part is worked out when it is first asked for.

    The distance, the scales, the differences and the headline cost next to nothing. The sentences and the slips run
    the rater again, and the habits and the message tag both texts.
    """

    def __init__(self, comparison: Comparison, sides: Sides | None = None) -> None:
        self.comparison = comparison
        self.passage = comparison.passage.span
        self.distance = comparison.verdict.distance
        self._page = comparison.passage.page
        self._sides = sides or Sides(comparison)
        self.compared_with = self._sides.compared_with

    @property
    def scales(self) -> dict[str, tuple[float, float]]:
        """Every scale, with its value here and in the other text."""
        values = zip(SCALES, self._own_scales, self._other_scales, strict=True)
        return {scale: (shown(here), shown(other)) for scale, here, other in values}

    @cached_property
    def differences(self) -> tuple[Difference, ...]:
        judge, passage = self._page.model.house, self.comparison.passage
        if self.comparison.house:
            return house_differences(judge, self._profile, self.comparison.house)
        here = self._own_scales, passage.words
        other = self._other_scales, sum(other.words for other in self._sides.others)
        return diagnosis.passage_differences(judge, *here, *other, departs=self._departs)

    @property
    def headline(self) -> str:
        """The plain difference, as a sentence without its full stop."""
        count = len(self.comparison.passage.indices)
        if self.comparison.house or count == 1:
            subject, are, differ = "This page" if self.comparison.house else "This paragraph", "is", "differs"
        else:
            subject, are, differ = f"These {count:,} paragraphs", "are", "differ"
        if phrases := [difference.phrase for difference in self.differences[:2]]:
            return f"{subject} {are} {listed(phrases)} than {self.compared_with}"
        if self._departs:
            how = "a little on several scales" if self.comparison.house else "in small habits"
            return f"{subject} {differ} from {self.compared_with} {how}"
        return f"{subject} {are} close to {self.compared_with} on every scale"

    @property
    def message(self) -> str:
        slips = list(self._pointers.quoted_slips)
        if self._other_is_rough:
            return _with_evidence(f"{self.headline}, where the proofreading is needed", name_slips(slips))
        if self._is_only_better:
            return f"{self.headline}, so any edit belongs there"
        named = self.differences[:2]
        slips = slips if any(difference.scale == "polish" for difference in named) else []
        other_text = " ".join(["", *(each.text for other in self._sides.others for each in other.paragraphs)])
        phrases = self._pointers.quotations(other_text.lower().replace("’", "'"))
        evidence = summarise(named, slips, phrases, self.habits, self._sides.scope, self._pointers.openings)
        return _with_evidence(self.headline, evidence)

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        """There are none where the passage differs only for the better, as the clean part of a rough page does."""
        return self._pointers.sentences

    @property
    def stock_phrases(self) -> list[str]:
        return [] if self._is_only_better else list(dict.fromkeys(self._weighing.stock_phrases))

    @property
    def slips(self) -> tuple[Span, ...]:
        """In the rougher of the two texts, if that is in this page."""
        return self._pointers.slips

    @cached_property
    def typical(self) -> Typical | None:
        from styleseam.rules.advice import typical

        if self._is_only_better:
            return None
        return typical.choose(self._sides.others, self._others, self._other_scales, self.differences)

    def source_of(self, typical: Typical) -> Source:
        return next(other.page.source for other in self._sides.others if other.name == typical.name)

    @cached_property
    def habits(self) -> tuple[Habit, ...]:
        return self.count_habits(every_example=False)

    def count_habits(self, every_example: bool) -> tuple[Habit, ...]:
        """Locating every example in the other text takes longer than all the rest."""
        others = self._sides.others
        habits = compare(
            self._page.source.text,
            self._sides.here.paragraphs,
            [paragraph for other in others if not other.name for paragraph in other.paragraphs],
            self._page.memo,
            from_other_pages=[paragraph for other in others if other.name for paragraph in other.paragraphs],
            scope=self._sides.scope,
            every_example=every_example,
            whole_page=self._page if self.comparison.house else None,
        )
        return tuple(fitted(habit, self.differences) for habit in habits)

    @property
    def _departs(self) -> bool:
        return self.comparison.verdict.severity is not None

    @property
    def _other_is_rough(self) -> bool:
        return diagnosis.other_is_rough(self.differences)

    @property
    def _is_only_better(self) -> bool:
        return bool(self.differences) and all(map(diagnosis.is_a_merit, self.differences))

    @cached_property
    def _pointers(self) -> Pointers:
        """A whole page's take nothing from the typical pages, so they outlast an edit to one of those."""
        if not self.comparison.house:
            return self._point()
        return self._page.remember(("pointers", self.differences, tuple(self._other_scales)), Pointers, self._point)

    def _point(self) -> Pointers:
        found = self._slips()
        slips = tuple(sorted(slip.reading.locate(slip.tokens) for slip in found))
        quoted = tuple(slip.reading.quote(slip.context) for slip in found[:_MOST_QUOTED_SLIPS])
        if self._is_only_better:
            return Pointers(slips, quoted)
        weighing = self._weighing
        return Pointers(
            slips, quoted, weighing.sentences(slips), tuple(weighing.openings()), tuple(weighing.quotable())
        )

    def _slips(self) -> "list[Slip]":
        from styleseam.rules.advice import slips

        if self._other_is_rough:
            return [slip for other in self._sides.others if not other.name for slip in slips.find(other)]
        is_rougher = any(each.scale == "polish" and each.here < each.other for each in self.differences)
        return slips.find(self.comparison.passage) if is_rougher else []

    @cached_property
    def _weighing(self) -> "Weighing":
        from styleseam.rules.advice.pulls import Gap
        from styleseam.rules.advice.sentences import Weighing

        house = self.comparison.house
        gap = Gap(
            self._own,
            self._others,
            self._page.model.house.noises,
            self._other_scales if house else None,
            bool(self.differences),
        )
        named = [each for each in self.differences[:2] if each.phrase != "more polished"]
        in_words = gap.in_words([each.scale for each in named] or _SCALES_OF_STOCK_PHRASES)
        with_stock = not any(each.phrase in ("rougher", "terser") for each in named)
        return Weighing(self.comparison.passage, gap, in_words, with_stock)

    @cached_property
    def _own(self) -> "Encoded":
        return self.comparison.passage.encoded

    @cached_property
    def _profile(self) -> Profile:
        """That of the whole page."""
        profile = self._page.fact(PROFILE)
        assert profile, "a page without one is not compared with its house"
        return profile

    @cached_property
    def _others(self) -> "Encoded":
        return reduce(add, (other.encoded for other in self._sides.others))

    @cached_property
    def _own_scales(self) -> list[float]:
        if self.comparison.house:
            return self._profile.scales
        return list(self._own.scales().values())

    @cached_property
    def _other_scales(self) -> list[float]:
        """As users see them, so that a slight move of a house's middle leaves the advice as it was."""
        house = self.comparison.house
        return list(map(shown, house.scales) if house else self._others.scales().values())


def _with_evidence(claim: str, evidence: str) -> str:
    return f"{claim}: {evidence}" if evidence else claim
