"""Says on which scales two texts differ, and what a voice is like, in plain words. It needs only a few numbers."""

from collections.abc import Sequence
from math import hypot, sqrt

from styleseam.rules.findings import Difference
from styleseam.voice.house import HouseJudge, HouseVoice, Profile
from styleseam.voice.scales import HIGHEST, PHRASES, SCALES, shown

_MOST_DIFFERENCES = 3
_LEAST_GAP = 0.5
"""In points of a scale. No reader would notice less."""
_LEAST_DEVIATIONS = 1.5
_LEAST_DEVIATIONS_ALONE = 1.0
"""Where the texts are known to differ, the strongest scale is named on less evidence."""
_LEAST_SHARE_OF_STRONGEST = 0.4
ROUGH = 6.0
"""Below this polish, a text has slips."""
CLIPPED, _PADDED = 4.0, 5.5
"""Below the first wordiness a text leaves words out, and above the second it has filler."""

# For each scale, the word for a voice below the first value, the word between the two, and the word above the second.
_CHARACTER = {
    "polish": ("rough", 5.5, None, HIGHEST, None),
    "formality": ("casual", 4.2, "neutral in tone", 5.2, "formal"),
    "density": ("plain", 4.2, "moderately dense", 5.0, "dense"),
    "presence": ("impersonal", 1.2, "somewhat personal", 3.0, "personal"),
    "promotion": (None, 0, None, 2.5, "promotional"),
    "wordiness": ("terse", 3.2, None, _PADDED, "wordy"),
    "tentativeness": (None, 0, None, 2.5, "tentative"),
}


def passage_differences(
    judge: HouseJudge, here: Sequence[float], words: int, other: Sequence[float], other_words: int, departs: bool
) -> tuple[Difference, ...]:
    """The scales on which two texts lie farther apart than two parts of one page do."""
    shortness = sqrt(100 / max(words, 1) + 100 / max(other_words, 1))
    chances = (
        hypot(spread, noise * shortness) for spread, noise in zip(judge.usual_spreads, judge.noises, strict=True)
    )
    deviations = [(ours - theirs) / chance for ours, theirs, chance in zip(here, other, chances, strict=True)]
    return _strongest(deviations, here, other, departs)


def house_differences(judge: HouseJudge, page: Profile, house: HouseVoice) -> tuple[Difference, ...]:
    """The scales on which a page lies farther from the middle of its house than the house's pages do."""
    departs = judge.verdict(page, house, "high").severity is not None
    return _strongest(judge.deviations(page, house), page.scales, house.scales, departs)


def other_is_rough(differences: Sequence[Difference]) -> bool:
    """Whether the main difference is that the other text has slips. The passage is then not the part to edit."""
    return any(each.scale == "polish" and each.other < min(each.here, ROUGH) for each in differences[:1])


def is_a_merit(difference: Difference) -> bool:
    """Whether the passage would have to get worse to match: by slips, praise, doubts or padding."""
    if difference.phrase == "terser":
        return difference.here >= CLIPPED and difference.other > _PADDED
    return other_is_rough([difference]) or difference.phrase in ("more sober", "more settled")


def voice_in_words(scales: Sequence[float]) -> str:
    """A page's or a house's voice beside technical writing at large, such as "formal, dense and impersonal"."""
    words = []
    for scale, value in zip(SCALES, scales, strict=True):
        low, lowest, middling, highest, high = _CHARACTER[scale]
        words.append(low if value < lowest else high if value > highest else middling)
    return listed([word for word in words if word])


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _strongest(
    deviations: Sequence[float], here: Sequence[float], other: Sequence[float], departs: bool
) -> tuple[Difference, ...]:
    found = [
        (abs(deviation), Difference(scale, PHRASES[scale][ours > theirs], ours, theirs))
        for scale, deviation, ours, theirs in zip(SCALES, deviations, map(shown, here), map(shown, other), strict=True)
        if round(abs(ours - theirs), 1) >= _LEAST_GAP
    ]
    found.sort(key=lambda pair: -pair[0])
    # There is nothing to do about more polish than a clean text has, so that is named only for want of anything else.
    useful = [
        (strength, each) for strength, each in found if not (each.scale == "polish" and ROUGH <= each.other < each.here)
    ]
    return _clear(useful, departs) or _clear(found, departs)


def _clear(found: Sequence[tuple[float, Difference]], departs: bool) -> tuple[Difference, ...]:
    """Of differences in the order of their strengths, those that are beyond chance and not dwarfed by the first."""
    strongest = found[0][0] if found else 0
    least = max(_LEAST_DEVIATIONS, _LEAST_SHARE_OF_STRONGEST * strongest)
    if departs and strongest >= _LEAST_DEVIATIONS_ALONE:
        least = min(least, strongest)
    return tuple(difference for strength, difference in found[:_MOST_DIFFERENCES] if strength >= least)
