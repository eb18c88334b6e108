"""The model-labelled passages, and how well a rater agrees with them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from styleseam.voice.scales import JOBS, SCALES
from training.corpus import read_records
from training.scales.passages import Passage

_OWN_LABELS = Path(__file__).parents[1] / "labels" / "passages.jsonl.xz"


@dataclass(frozen=True)
class Rating:
    host: str
    paragraphs: list[str]
    scales: tuple[float, ...]
    """In the order of `SCALES`. Where the passage was rated twice, the mean of the two."""
    job: int
    slips: tuple[int, ...] | None = None
    """The index of each word that is a slip, where they were marked."""

    @property
    def words(self) -> list[str]:
        return " ".join(self.paragraphs).split()

    @property
    def wrong(self) -> NDArray[np.float32]:
        """For each word: 1 for a slip, 0 for a sound word, and not a number where that is unknown."""
        if self.slips is None:
            return np.full(len(self.words), np.nan, np.float32)
        return np.isin(np.arange(len(self.words)), self.slips).astype(np.float32)

    @property
    def polish(self) -> float:
        return self.scales[SCALES.index("polish")]


def read_ratings(data: Path, split: str) -> list[Rating]:
    ratings = []
    for record in read_records(data / "ratings.jsonl.xz"):
        if record["split"] == split:
            first = record["scales"]
            second = record["second"] if split == "train" and "second" in record else first
            scales = tuple((first[scale] + second[scale]) / 2 for scale in SCALES)
            ratings.append(Rating(record["host"], record["paragraphs"], scales, JOBS.index(record["job"])))
    return ratings


def own_ratings(passages: Iterable[Passage]) -> list[Rating]:
    """The project's own labels, for those of the passages that have one."""
    records = {record["digest"]: record for record in read_records(_OWN_LABELS)}
    ratings = []
    for passage in passages:
        if record := records.get(digest(passage.text)):
            scales = tuple(float(record["scales"][scale]) for scale in SCALES)
            job, slips = JOBS.index(record["job"]), tuple(record["slips"])
            ratings.append(Rating(passage.document, passage.paragraphs, scales, job, slips))
    return ratings


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def agreement(ratings: Sequence[Rating], guesses: NDArray[np.floating]) -> dict[str, float]:
    """For each scale, the correlation of the ratings with a row of guesses for each."""
    given = np.array([rating.scales for rating in ratings])
    return {
        scale: round(float(np.corrcoef(given[:, column], guesses[:, column])[0, 1]), 3)
        for column, scale in enumerate(SCALES)
    }
