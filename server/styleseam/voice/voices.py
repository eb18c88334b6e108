"""Groups the stretches between cuts into voices, so that a return (A B A) is known for one."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from styleseam.voice.candidates import Indices, within_reach
from styleseam.voice.encoded import Encoded
from styleseam.voice.scorer import Scorer
from styleseam.voice.search import Cut

_RECALLED_VOICES = 3
"""A stretch is compared with this many of the voices last heard, apart from the one that it leaves."""


@dataclass(frozen=True, slots=True)
class Stretch:
    paragraphs: range
    voice: int
    score: float | None
    """The score of the seam at its start. None for the first stretch, and for a return to the voice before."""


def stretches(scorer: Scorer, paragraphs: Encoded, cuts: list[Cut]) -> list[Stretch]:
    starts = {cut.start: cut for cut in cuts}
    returns = {cut.returns: cut for cut in cuts if cut.returns is not None}
    voices = np.zeros(len(paragraphs), np.int64)
    heard: dict[int, Indices] = {}
    found: list[Stretch] = []
    for start, end in pairwise(sorted({0, len(paragraphs), *starts, *returns})):
        own = np.arange(start, end)
        if start in returns and start not in starts:
            voice = int(voices[returns[start].start - 1])
        else:
            earlier = list(heard.items())[-_RECALLED_VOICES - 1 : -1]
            distances = {voice: _distance(scorer, paragraphs, sample, own) for voice, sample in earlier}
            voice = min(distances, key=distances.__getitem__, default=0)
            if not voice or distances[voice] > 0:
                voice = len(heard) + 1
        voices[start:end] = voice
        latest_first = np.concatenate([heard.pop(voice, own[:0]), own])[::-1]
        heard[voice] = within_reach(paragraphs.sizes, latest_first)[::-1]
        returned = len(found) > 1 and found[-2].voice == voice and found[-1].score is not None
        cut = starts.get(start) or returns.get(start)
        found.append(Stretch(range(start, end), voice, cut.score if cut and not returned else None))
    return found


def _distance(scorer: Scorer, paragraphs: Encoded, earlier: Indices, later: Indices) -> float:
    """The log odds of a seam between two stretches, if they stood side by side. The shorter is the passage."""
    first, second, nothing = paragraphs[earlier], paragraphs[within_reach(paragraphs.sizes, later)], paragraphs[:0]
    if first.tokens < second.tokens:
        return scorer.score_apart(nothing, first, second)
    return scorer.score_apart(first, second, nothing)
