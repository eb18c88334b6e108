"""What a house is like, and where each page stands in it. It reads only facts, and no rule's level bears on it."""

from typing import NamedTuple

from styleseam.rules import house_voice
from styleseam.rules.advice.diagnosis import house_differences, voice_in_words
from styleseam.rules.context import Context
from styleseam.rules.conventions.house_style import HouseStyle
from styleseam.rules.findings import Difference
from styleseam.rules.house import House
from styleseam.rules.house_pages import middle_of
from styleseam.rules.page import Page
from styleseam.voice.house import FEWEST_PAGES, HouseJudge
from styleseam.voice.scales import SCALES, shown


class Spread(NamedTuple):
    middle: float
    spread: float
    """How far the pages usually lie from the middle, as a standard deviation."""


class Voice(NamedTuple):
    words: str
    """Such as "formal, dense and impersonal"."""
    scales: dict[str, Spread]
    pages: int
    """The number of pages that it was measured on."""


class Survey(NamedTuple):
    voice: Voice | None
    """None where too few pages are long enough."""
    style: HouseStyle


class Position(NamedTuple):
    """One page beside the other pages of its house."""

    distance: float
    differences: tuple[Difference, ...]
    scales: dict[str, float]
    words: int


def survey(house: House, judge: HouseJudge) -> Survey:
    voice = None
    middle = middle_of(house, judge)
    if middle and middle.pages >= FEWEST_PAGES:
        spreads = (
            Spread(shown(value), round(spread, 1)) for value, spread in zip(middle.scales, middle.spreads, strict=True)
        )
        voice = Voice(voice_in_words(middle.scales), dict(zip(SCALES, spreads, strict=True)), middle.pages)
    return Survey(voice, HouseStyle.of(house))


def position(page: Page, context: Context) -> Position | None:
    """None for a page that `house-voice` would not judge."""
    standing = house_voice.standing(page, context)
    if standing is None:
        return None
    differences = house_differences(page.model.house, standing.page, standing.house)
    scales = dict(zip(SCALES, map(shown, standing.page.scales), strict=True))
    return Position(standing.verdict.distance, differences, scales, standing.page.words)
