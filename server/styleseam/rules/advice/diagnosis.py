"""Says on which scales two texts differ, and what a voice is like, in plain words. It needs only a few numbers."""

from collections.abc import Sequence
from math import hypot, sqrt

from styleseam.rules.findings import Difference
from styleseam.voice.house import HouseJudge, HouseVoice, Profile
from styleseam.voice.scales import HIGHEST, PHRASES, SCALES

_MOST_DIFFERENCES = 3
_LEAST_GAP = 0.5
"""In points of a scale. No reader would notice less."""
_LEAST_DEVIATIONS = 1.5
_LEAST_SHARE_OF_STRONGEST = 0.4

# For each scale, the word for a voice below the first value, the word between the two, and the word above the second.
_CHARACTER = {
    "polish": ("rough", 5.5, None, HIGHEST, None),
    "formality": ("casual", 4.2, "neutral in tone", 5.2, "formal"),
    "density": ("plain", 4.2, "moderately dense", 5.0, "dense"),
    "presence": ("impersonal", 1.2, "somewhat personal", 3.0, "personal"),
    "promotion": (None, 0, None, 2.5, "promotional"),
    "wordiness": ("terse", 3.2, None, 5.5, "wordy"),
    "tentativeness": (None, 0, None, 2.5, "tentative"),
}


def passage_differences(
    judge: HouseJudge, here: Sequence[float], words: int, other: Sequence[float], other_words: int
) -> tuple[Difference, ...]:
    """The scales on which two texts lie farther apart than two parts of one page do."""
    shortness = sqrt(100 / max(words, 1) + 100 / max(other_words, 1))
    chances = (
        hypot(spread, noise * shortness) for spread, noise in zip(judge.usual_spreads, judge.noises, strict=True)
    )
    deviations = [(ours - theirs) / chance for ours, theirs, chance in zip(here, other, chances, strict=True)]
    return _strongest(deviations, here, other)


def house_differences(judge: HouseJudge, page: Profile, house: HouseVoice) -> tuple[Difference, ...]:
    """The scales on which a page lies farther from the middle of its house than the house's pages do."""
    return _strongest(judge.deviations(page, house), page.scales, house.scales)


def voice_in_words(scales: Sequence[float]) -> str:
    """A page's or a house's voice beside technical writing at large, such as "formal, dense and impersonal"."""
    words = []
    for scale, value in zip(SCALES, scales, strict=True):
        low, lowest, middling, highest, high = _CHARACTER[scale]
        words.append(low if value < lowest else high if value > highest else middling)
    return listed([word for word in words if word])


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def shown(value: float) -> float:
    return round(min(max(value, 0.0), float(HIGHEST)), 1)


def _strongest(deviations: Sequence[float], here: Sequence[float], other: Sequence[float]) -> tuple[Difference, ...]:
    found = []
    for scale, deviation, ours, theirs in zip(SCALES, deviations, map(shown, here), map(shown, other), strict=True):
        if abs(deviation) >= _LEAST_DEVIATIONS and abs(ours - theirs) >= _LEAST_GAP:
            found.append((abs(deviation), Difference(scale, PHRASES[scale][ours > theirs], ours, theirs)))
    found.sort(key=lambda pair: -pair[0])
    strong = [difference for strength, difference in found if strength >= _LEAST_SHARE_OF_STRONGEST * found[0][0]]
    return tuple(strong[:_MOST_DIFFERENCES])
