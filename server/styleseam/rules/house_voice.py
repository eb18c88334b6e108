"""The `house-voice` rule: a whole page is in another voice than the other pages of its project."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

from styleseam.formats.source import Source
from styleseam.prose.text import Edit, Span
from styleseam.rules import advice, voices
from styleseam.rules.comparison import Comparison, Excerpt
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding
from styleseam.rules.house_pages import PROFILE, is_record, middle_of, typical_members, typical_pages
from styleseam.rules.page import Page
from styleseam.rules.rule import Rule
from styleseam.voice.house import FEWEST_PAGES, HouseVoice, Profile
from styleseam.voice.scales import shown
from styleseam.voice.sensitivity import Sensitivity
from styleseam.voice.verdicts import Verdict


class Standing(NamedTuple):
    """Where a page stands in its house."""

    page: Profile
    house: HouseVoice
    verdict: Verdict


class HouseVoiceRule(Rule):
    name = "house-voice"
    summary = "The page departs from its project's voice"
    description = (
        "The whole page is written differently from the project's other pages: rougher, more casual or more "
        "promotional, for example. Edit it toward them, or put a `styleseam: ignore house-voice` comment in it if it "
        "is meant to differ."
    )
    scope = "page"
    house_facts = (PROFILE,)
    level_from = "style-change"

    def check(self, page: Page, context: Context) -> Iterable[Finding]:
        found = standing(page, context)
        if not (found and found.verdict.severity) or _only_a_passage_departs(page, context, found.house):
            return []
        # Most edits to a sampled page move the distance a little, but few change the advice, which takes far longer.
        grounds = self.name, _grounds_of_advice(page, context, found)
        advised = page.remember(grounds, list[Finding], lambda: self._advised(page, context, found))
        return [replace(each, severity=found.verdict.severity, distance=found.verdict.distance) for each in advised]

    def _advised(self, page: Page, context: Context, found: Standing) -> list[Finding]:
        if self.name in page.document.ignored_rules:
            return []
        return [advice.finding(self.name, _comparison(page, context, found))]

    def intended(self, page: Page, context: Context) -> Iterable[Span]:
        found = standing(page, context) if self.name in page.document.ignored_rules else None
        return [Span(0, len(page.source.text))] if found and found.verdict.severity else []

    def depends_on(self, page: Page, context: Context) -> object:
        """A page in its house's voice has no finding, however the other pages change. Any other page's finding
        rests on the house's middle, its size and its typical pages, which most edits leave as they were."""
        found = standing(page, context)
        if not (found and found.verdict.severity):
            return None
        return found.house, _grounds_of_advice(page, context, found)

    def ignore_edit(self, source: Source, span: Span) -> Edit | None:
        return source.form.ignore_edit(source.text, span.start, self.name)


RULE = HouseVoiceRule()


def standing(page: Page, context: Context) -> Standing | None:
    """None for a page that cannot be judged: it is short or a record, or its house is too small. This reads only
    facts, so a known page is neither parsed nor encoded."""
    if context.house is None or is_record(context.name or ""):
        return None
    if context.house.others(context.name) < FEWEST_PAGES - 1:
        return None
    profile = page.fact(PROFILE)
    if profile is None:
        return None
    judge = page.model.house
    house = middle_of(context.house, judge, without=context.name)
    if house is None:
        return None
    return Standing(profile, house, judge.verdict(profile, house, context.settings.sensitivity))


def compare(page: Page, context: Context) -> Comparison | None:
    """The page beside its house, whether or not it departs from it."""
    found = standing(page, context)
    return found and _comparison(page, context, found)


def _only_a_passage_departs(page: Page, context: Context, house: HouseVoice) -> bool:
    """Whether most of the page is in the house's voice. The rest is then a matter for `style-change`."""
    if page.skipped:
        return False
    sensitivity = context.settings.sensitivity
    main = page.remember(("main voice", sensitivity), Profile, lambda: _main_voice(page, sensitivity))
    return page.model.house.verdict(main, house, sensitivity).severity is None


def _main_voice(page: Page, sensitivity: Sensitivity) -> Profile:
    by_voice = defaultdict(list)
    for index, voice in enumerate(voices.segmentation(page, sensitivity).voices):
        by_voice[voice].append(index)
    main = max((Excerpt(page, indices) for indices in by_voice.values()), key=lambda excerpt: excerpt.words)
    return main.encoded.profile(main.words)


def _grounds_of_advice(page: Page, context: Context, found: Standing) -> Hashable:
    """All that the advice takes from the house."""
    assert context.house
    judge = page.model.house
    return (
        advice.house_differences(judge, found.page, found.house),
        tuple(map(shown, found.house.scales)),
        context.house.others(context.name),
        tuple((member.name, member.digest) for member in typical_members(context.house, judge, without=context.name)),
    )


def _comparison(page: Page, context: Context, found: Standing) -> Comparison:
    assert context.house
    others = typical_pages(context.house, page.model.house, without=context.name)
    whole = Excerpt(page, range(len(page.prose)))
    return Comparison(whole, others, found.verdict, found.house, other_pages=context.house.others(context.name))
