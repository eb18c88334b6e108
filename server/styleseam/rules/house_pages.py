"""The voices of a house's pages, and which of them are typical of it."""

import re
from pathlib import PurePosixPath

from styleseam.rules import voices
from styleseam.rules.comparison import Excerpt
from styleseam.rules.house import House, Member
from styleseam.rules.page import Fact, Page
from styleseam.voice.house import FEWEST_PAGES, FEWEST_WORDS, HouseJudge, HouseVoice, Profile

_TYPICAL_WORDS = 3000
"""The advice counts habits in about this much of the most typical pages."""
_MOST_TYPICAL_PAGES = 6
_RECORD = re.compile(
    r"""(?: change[ _-]?log | changes | history | news | release[ _-]?notes | releases | (?:meeting[ _-]?)?minutes
          | meetings | meeting[ _-]?notes | licen[cs]es? | authors | contributors | credits | acknowledge?ments
          | code[ _-]of[ _-]conduct )
        (?: [ _.:-]+ v?\d .* )?  # a date or a version""",
    re.VERBOSE | re.IGNORECASE,
)
_FOLDERS_OF_RECORDS = frozenset({"changelog", "changelogs", "minutes", "meetings", "meeting-notes", "release-notes"})


def _profile(page: Page) -> Profile | None:
    """None for a page that is too short, or whose title says that it is a record and not part of the writing."""
    headings = page.document.headings
    words = voices.words_in(page)
    if words < FEWEST_WORDS or (headings and _RECORD.fullmatch(headings[0].words.text)):
        return None
    return voices.encoded(page).profile(words)


PROFILE = Fact("voice", Profile | None, _profile)


def is_record(name: str) -> bool:
    """Whether a path names a changelog, minutes or the like. These have a voice of their own in every project."""
    path = PurePosixPath(name.lower())
    return bool(_RECORD.fullmatch(path.name.partition(".")[0])) or not _FOLDERS_OF_RECORDS.isdisjoint(path.parts)


def profiles(house: House) -> dict[str, Profile]:
    """The sampled pages that have a voice to compare, by name."""
    return house.once(_profiles)


def middle_of(house: House, judge: HouseJudge, without: str | None = None) -> HouseVoice | None:
    """The voice of the house's pages but one. None if they are too few to be a measure for that one."""
    known = profiles(house)
    without = without if without in known else None
    others = [profile for name, profile in known.items() if name != without]
    if len(others) < FEWEST_PAGES - 1:
        return None
    voices_without = house.once(_remembered_voices)
    if without not in voices_without:
        voices_without[without] = judge.voice(others)
    return voices_without[without]


def nearest_members(house: House, judge: HouseJudge, without: str | None) -> list[Member]:
    """The few pages nearest to the house's middle, the nearest first."""
    middle = middle_of(house, judge, without)
    if middle is None:
        return []
    distances = {
        name: sum(deviation**2 for deviation in judge.deviations(profile, middle, allow_for_length=False))
        for name, profile in profiles(house).items()
        if name != without
    }
    members = {member.name: member for member in house.sample}
    nearest = sorted(distances, key=distances.__getitem__)[: min(_MOST_TYPICAL_PAGES, len(distances) // 2 + 1)]
    return [members[name] for name in nearest]


def typical_pages(house: House, judge: HouseJudge, without: str | None) -> list[Excerpt]:
    """As many of the nearest pages as the advice needs."""
    excerpts: list[Excerpt] = []
    for member in nearest_members(house, judge, without):
        page = member.opening()
        if page.prose:  # The file may have changed since its facts were taken.
            excerpts.append(Excerpt(page, range(len(page.prose)), member.name))
        if sum(excerpt.words for excerpt in excerpts) >= _TYPICAL_WORDS:
            break
    return excerpts


def _profiles(house: House) -> dict[str, Profile]:
    return {name: profile for name, profile in house.facts(PROFILE).items() if profile and not is_record(name)}


def _remembered_voices(house: House) -> dict[str | None, HouseVoice]:
    return {}
