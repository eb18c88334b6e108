"""Sums over each candidate's passage and over the rest of its text, for the networks that compare the two."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional


class Sides(NamedTuple):
    """Something summed or averaged over each passage, and over the rest of its text."""

    inside: Tensor
    outside: Tensor

    @property
    def difference(self) -> Tensor:
        return self.inside - self.outside

    def per(self, amounts: "Sides") -> "Sides":
        return Sides(self.inside / amounts.inside, self.outside / amounts.outside)


def sum_sides(values: Tensor, rows: Tensor) -> Sides:
    """Each side as (candidates, values), from (paragraphs, values) and the rows of `candidates`."""
    totals = functional.pad(values, (0, 0, 1, 0)).cumsum(0)
    left, start, end, right = (totals.index_select(0, edge) for edge in rows.unbind(1))
    return Sides(end - start, (right - end) + (start - left))


def unexplained(squares: Sides, means: Sides, weights: Sides) -> Tensor:
    """The weighted sum of squares that is left about the two sides' own means."""
    explained = weights.inside * means.inside**2 + weights.outside * means.outside**2
    return torch.relu(squares.inside + squares.outside - explained)
