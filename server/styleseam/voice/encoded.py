"""Paragraphs as numbers. Nothing here depends on the settings or on any other page."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from styleseam.voice.candidates import Indices, within_reach
from styleseam.voice.house import Profile
from styleseam.voice.rater import JOB_COLUMNS, OUTPUTS, SCALE_COLUMNS
from styleseam.voice.scales import DECIMALS, HIGHEST, JOBS, SCALES
from styleseam.voice.usage import Floats

# A row of `Encoded.table` opens with the rater's outputs, with the jobs as probabilities. These columns follow.
CODE, CAPITALS, ENDS_SENTENCE, ENDS_IN_COLON, IN_LIST, AFTER_HEADING, AFTER_GAP = range(OUTPUTS, OUTPUTS + 7)
COLUMNS = AFTER_GAP + 1
_VOICELESS_JOBS = [JOBS.index("boilerplate"), JOBS.index("not-prose")]


class Layout(NamedTuple):
    """Where a paragraph stands in its page, as `Paragraph` describes it."""

    in_list: bool = False
    after_heading: bool = False
    after_gap: bool = False


@dataclass(frozen=True, slots=True)
class Encoded:
    """Each array has an item for each paragraph. Those of objects hold arrays, so that a part of them copies none."""

    sizes: Indices
    """In tokens."""
    codes: NDArray[np.object_]
    style_sums: NDArray[np.object_]
    """The style encoder's outputs, summed over the tokens."""
    table: Floats  # (paragraphs, COLUMNS)
    fingerprints: Indices
    """Equal for two paragraphs with the same tokens."""

    def __len__(self) -> int:
        return len(self.sizes)

    def __getitem__(self, which: Indices | list[int] | slice) -> "Encoded":
        which = np.array(which, np.int64) if isinstance(which, list) else which  # Or each array would convert it.
        return Encoded(*[array[which] for array in self._arrays()])

    def __add__(self, other: "Encoded") -> "Encoded":
        return Encoded(*map(np.concatenate, zip(self._arrays(), other._arrays(), strict=True)))

    @property
    def tokens(self) -> int:
        return int(self.sizes.sum())

    def opening(self) -> "Encoded":
        """The first paragraphs: as many as stand on one side of a candidate."""
        return self[within_reach(self.sizes, np.arange(len(self)))]

    def means(self) -> Floats:
        """The table's row for all the paragraphs as one text."""
        return np.asarray(self.sizes @ self.table / self.sizes.sum(), np.float32)

    def scales(self) -> dict[str, float]:
        """The scales of all the paragraphs as one text."""
        (scales,) = _shown_scales(self.means()[None])
        return scales

    def voiceless(self) -> Floats:
        """For each paragraph, the probability that it is thanks, a licence or the like, or is barely prose."""
        return np.asarray(self.table[:, JOB_COLUMNS][:, _VOICELESS_JOBS].sum(1))

    def profile(self, words: int) -> Profile:
        """The paragraphs as one page, of whose voice the voiceless ones say little."""
        voiced = 1.01 - self.voiceless()
        weights = self.sizes * voiced
        scales = weights @ self.table[:, SCALE_COLUMNS] / weights.sum()
        return Profile(words, scales.round(3).tolist(), self.means()[JOB_COLUMNS].astype(float).round(3).tolist())

    def scales_of_each(self) -> list[dict[str, float]]:
        return _shown_scales(self.table)

    def job_of_each(self) -> list[str]:
        return [JOBS[job] for job in self.table[:, JOB_COLUMNS].argmax(1).tolist()]

    def _arrays(self) -> tuple[NDArray[Any], ...]:
        return self.sizes, self.codes, self.style_sums, self.table, self.fingerprints


def _shown_scales(table: Floats) -> list[dict[str, float]]:
    """The scales of each row by name, as users see them. A save needs those of every paragraph."""
    rows = table[:, SCALE_COLUMNS].astype(float).clip(0, HIGHEST).round(DECIMALS)
    return [dict(zip(SCALES, row, strict=True)) for row in rows.tolist()]
