"""What training asks of the networks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from styleseam.voice.candidates import Indices, candidates, return_of, seam_of
from styleseam.voice.likeness import likeness
from styleseam.voice.usage import Floats
from styleseam.voice.vocabulary import Codes
from training.seams.cases import Case, Text
from training.seams.network import Scorer

_SAMPLED = 0.2
"""Of the excursions that are far from the truth, this share is scored and stands for all."""


@dataclass(frozen=True)
class Reading:
    """The distinct paragraphs of a batch, with the style and the precision that the networks give each."""

    numbers: dict[str, int]
    codes: list[Codes]
    sizes: Indices
    departures: Floats
    style: Tensor
    precision: Tensor

    def indices(self, text: Text) -> Indices:
        return np.array([self.numbers[paragraph] for paragraph in text])

    def pooled(self, texts: Sequence[Text]) -> Tensor:
        """The style of each text: its paragraphs' styles, weighed by their precision."""
        index = torch.from_numpy(np.concatenate([self.indices(text) for text in texts]))
        offsets = torch.tensor([0, *np.cumsum([len(text) for text in texts[:-1]])])
        weighted = functional.embedding_bag(index, self.style * self.precision, offsets, mode="sum")
        return weighted / functional.embedding_bag(index, self.precision, offsets, mode="sum")


class Truth(NamedTuple):
    """For each candidate of a case."""

    exact: NDArray[np.bool_]
    """It is a seam's passage."""
    close: NDArray[np.bool_]
    """It starts within a paragraph of a seam."""
    sure: NDArray[np.bool_]
    """It is a step, or nearly a seam's passage, so a sample of the candidates must not leave it out."""


def truth_of(case: Case, rows: Indices) -> Truth:
    seams, returns = seam_of(rows), return_of(rows)
    exact, close, sure = np.zeros(len(rows), bool), np.zeros(len(rows), bool), returns == 0
    for start, end in case.seams:
        exact |= (seams == start) & (returns == end)
        close |= abs(seams - start) <= 1
        sure |= (abs(seams - start) <= 1) & (abs(returns - end) <= 1)
    return Truth(exact, close, sure)


def seam_loss(
    scorer: Scorer,
    reading: Reading,
    cases: Sequence[Case],
    weights: Mapping[str, float],
    generator: np.random.Generator,
) -> Tensor:
    """A softmax over each case's candidates and "none". The true candidate and those that start by it share the
    credit."""
    case_weights: list[float] = []
    parts, offset = [], 0
    for case in cases:
        paragraphs = reading.indices(case.paragraphs)
        rows = candidates(reading.sizes[paragraphs])
        exact, close, sure = truth_of(case, rows)
        if not len(rows) or (case.seams and not exact.any()):
            continue
        kept = sure | (generator.random(len(rows)) < _SAMPLED)
        alike = likeness([reading.codes[index] for index in paragraphs], reading.departures[paragraphs], rows[kept])
        columns = (rows + offset, np.full(len(rows), len(case_weights)), np.where(sure, 1, 1 / _SAMPLED), exact, close)
        parts.append([paragraphs, alike, *(column[kept] for column in columns)])
        case_weights.append(weights.get(case.kind, 1.0))
        offset += len(paragraphs)
    index, measures, all_rows, owner, stands_for, is_exact, is_close = (
        torch.from_numpy(np.concatenate(column)) for column in zip(*parts, strict=True)
    )
    style, precision = reading.style.index_select(0, index), reading.precision.index_select(0, index)
    scores = scorer.compare(style, precision, torch.from_numpy(reading.sizes).float()[index], all_rows, measures)
    odds = scores.double().exp() * stands_for

    def total(values: Tensor) -> Tensor:
        return values.new_zeros(len(parts)).index_add(0, owner, values)

    no_seam = total(is_exact.double()) == 0
    right = ((total(odds * is_exact) + no_seam).log() + (total(odds * is_close) + no_seam).log()) / 2
    return ((total(odds).log1p() - right) * torch.tensor(case_weights)).mean().float()


def author_loss(vectors: Tensor, authors: Tensor) -> Tensor:
    """Each text should lie nearer to the other texts by its author than to those by colleagues."""
    directions = functional.normalize(vectors)
    nearness = 10 * directions @ directions.T
    itself = torch.eye(len(vectors), dtype=torch.bool)
    same = (authors[:, None] == authors[None, :]) & ~itself
    chances = nearness.masked_fill(itself, -1e9).log_softmax(1)
    return -((chances * same).sum(1) / same.sum(1).clamp(min=1)).mean()
