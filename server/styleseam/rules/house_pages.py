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
    titles = [page.document.title, *(heading.words.text for heading in page.document.headings[:1])]
    words = voices.words_in(page)
    if words < FEWEST_WORDS or any(map(_RECORD.fullmatch, titles)):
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
    return house.once(_middle, judge, without if without in profiles(house) else None)


def typical_members(house: House, judge: HouseJudge, without: str | None) -> list[Member]:
    """As many of the pages nearest to the house's middle as the advice needs, the nearest first."""
    return house.once(_typical_members, judge, without if without in profiles(house) else None)


def typical_pages(house: House, judge: HouseJudge, without: str | None) -> list[Excerpt]:
    pages = {member.name: member.opening() for member in typical_members(house, judge, without)}
    return [Excerpt(page, range(len(page.prose)), name) for name, page in pages.items()]


def _profiles(house: House) -> dict[str, Profile]:
    return {name: profile for name, profile in house.facts(PROFILE).items() if profile and not is_record(name)}


def _middle(house: House, judge: HouseJudge, without: str | None) -> HouseVoice | None:
    others = [profile for name, profile in profiles(house).items() if name != without]
    return judge.voice(others) if len(others) >= FEWEST_PAGES - 1 else None


def _typical_members(house: House, judge: HouseJudge, without: str | None) -> list[Member]:
    known, middle = profiles(house), middle_of(house, judge, without)
    if middle is None:
        return []

    def distance(member: Member) -> float:
        return sum(deviation**2 for deviation in judge.deviations(known[member.name], middle, allow_for_length=False))

    others = [member for member in house.sample if member.name in known and member.name != without]
    nearest = sorted(others, key=distance)
    typical, words = [], 0
    for member in nearest[: min(_MOST_TYPICAL_PAGES, len(nearest) // 2 + 1)]:
        if words < _TYPICAL_WORDS:
            typical.append(member)
            words += known[member.name].words
    return typical
