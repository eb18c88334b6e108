"""The seam model in PyTorch: a time-delay encoder of tokens, and a scorer of passages against the rest."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from styleseam.voice.likeness import MEASURES
from styleseam.voice.vocabulary import GAP, SHAPES, Codes, lay_out
from training.sides import Sides, sum_sides, unexplained

EMBEDDING, NEAR, FAR = 64, 128, 64
WIDTH = EMBEDDING + NEAR + FAR
STYLE = 48
_FREE_WORDS = 1500
"""The commonest words have an embedding of their own. The others are known only by their facts."""


class Embedding(nn.Module):
    """Learns a word's embedding from its fixed facts, so that what is learnt of one word spreads to words like it."""

    facts: Tensor

    def __init__(self, facts: Tensor) -> None:
        super().__init__()
        self.register_buffer("facts", facts)
        self.from_facts = nn.Sequential(nn.Linear(facts.shape[1], 128), nn.GELU(), nn.Linear(128, EMBEDDING))
        self.free = nn.Embedding(_FREE_WORDS + 1, EMBEDDING, padding_idx=_FREE_WORDS)
        self.free.weight.data *= 0.2

    def forward(self, words: Tensor) -> Tensor:
        distinct, back = torch.unique(words, return_inverse=True)
        table = self.from_facts(self.facts[distinct]) + self.free(distinct.clamp(max=_FREE_WORDS))
        return functional.embedding(back, table)


class TimeDelay(nn.Module):
    """One layer whose weights are shared over time: it sees each step with the steps `delay` before and after."""

    def __init__(self, inputs: int, outputs: int, delay: int) -> None:
        super().__init__()
        self.delay = delay
        self.weights = nn.Linear(3 * inputs, outputs)

    def forward(self, steps: Tensor) -> Tensor:
        delay = self.delay
        taps = torch.cat([steps[: -2 * delay], steps[delay:-delay], steps[2 * delay :]], dim=1)
        return torch.relu(self.weights(taps))


class Encoder(nn.Module):
    def __init__(self, facts: Tensor) -> None:
        super().__init__()
        self.words: nn.Module = Embedding(facts)
        self.shapes = nn.Embedding(SHAPES, EMBEDDING)
        self.shapes.weight.data *= 0.2
        self.near = TimeDelay(EMBEDDING, NEAR, delay=1)
        self.narrow = nn.Linear(NEAR, 32)
        self.far = TimeDelay(32, FAR, delay=2)

    def layers(self, codes: Tensor) -> list[Tensor]:
        """Each layer's outputs for a row from `lay_out`, less the gap at each end."""
        embedded = self.words(torch.div(codes, SHAPES, rounding_mode="trunc")) + self.shapes(codes % SHAPES)
        near = self.near(embedded)
        return [embedded[GAP:-GAP], near[2:-2], self.far(self.narrow(near))]

    def forward(self, codes: Tensor) -> Tensor:
        """`WIDTH` values for each step of the row, less the gap at each end."""
        return torch.cat(self.layers(codes), dim=1)

    def sums(self, paragraphs: Sequence[Codes]) -> Tensor:
        """The outputs summed over each paragraph."""
        codes, starts = lay_out(paragraphs)
        owner = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(codes)))[:-GAP]
        bins = torch.from_numpy(np.where(codes[GAP:-GAP] > 0, owner, len(starts)))
        layers = self.layers(torch.from_numpy(codes).long())
        return torch.cat([x.new_zeros(len(starts) + 1, x.shape[1]).index_add(0, bins, x)[:-1] for x in layers], dim=1)


class Scorer(nn.Module):
    """Gives each paragraph a style and a precision, and judges the t-statistics of a passage against the rest."""

    def __init__(self, dropout: float = 0.1) -> None:
        super().__init__()
        self.norm = nn.BatchNorm1d(WIDTH, affine=False, momentum=0.02)
        self.dropout = nn.Dropout(dropout)
        self.linear = nn.Linear(WIDTH, STYLE)
        self.paragraph = nn.Sequential(nn.Linear(WIDTH + 1, 128), nn.ReLU(), nn.Linear(128, 3 * STYLE))
        self.prior_paragraphs = nn.Parameter(torch.full((STYLE,), 2.5))
        self.judge = nn.Sequential(nn.Linear(3 * STYLE + 7 + MEASURES, 64), nn.ReLU())
        self.weigh = nn.Sequential(nn.Linear(64 + 8 + MEASURES, 48), nn.ReLU())
        self.verdict = nn.Linear(48, 1)
        self.evidence = nn.Linear(STYLE, 1)
        nn.init.constant_(self.evidence.weight, 0.1)
        nn.init.constant_(self.evidence.bias, -8.0)

    def styles(self, sums: Tensor, sizes: Tensor) -> tuple[Tensor, Tensor]:
        """Each paragraph's style, and how far each of its values can be trusted."""
        sizes = sizes[:, None]
        means = self.dropout(self.norm(sums / sizes))
        shift, noise, floor = self.paragraph(torch.cat([means, sizes.log() - 4], dim=1)).chunk(3, dim=1)
        variance = (noise.sigmoid() + 0.05) * 40 / sizes + floor.sigmoid() * 0.3 + 0.01
        return self.linear(means) + shift, 1 / variance

    def compare(self, style: Tensor, precision: Tensor, sizes: Tensor, rows: Tensor, likeness: Tensor) -> Tensor:
        """The log odds (candidates,) from each paragraph's `style` and `precision` (paragraphs, STYLE) and `sizes`
        (paragraphs,), for the `rows` (candidates, 4) with their `likeness` (candidates, MEASURES)."""
        weight = sum_sides(precision, rows)
        mean = sum_sides(precision * style, rows).per(weight)
        counts = sum_sides(torch.stack([sizes, torch.ones_like(sizes)], dim=1), rows)  # tokens, and paragraphs

        scatter = self._scatter(sum_sides(precision * style**2, rows), mean, weight, counts)
        chance = scatter * (1 / weight.inside + 1 / weight.outside + 0.01)
        t = mean.difference * chance.rsqrt()  # (candidates, STYLE)
        surprise = torch.log(1 + t**2)

        setting = _setting(counts, rows, scatter, likeness)
        judged = self.judge(torch.cat([0.5 * t, surprise, mean.outside, setting], dim=1))
        evidence = self.evidence(surprise)
        correction = self.verdict(self.weigh(torch.cat([judged, evidence / 4, setting], dim=1)))
        score: Tensor = evidence + 2 * correction
        return score[:, 0]

    def _scatter(self, squares: Sides, mean: Sides, weight: Sides, counts: Sides) -> Tensor:
        """How far the paragraphs lie from their own side's mean, drawn toward 1 where they are few."""
        prior = self.prior_paragraphs.exp()
        paragraphs = counts.inside[:, 1:] + counts.outside[:, 1:]
        return (unexplained(squares, mean, weight) + prior) / (paragraphs + prior)

    def forward(self, sums: Tensor, sizes: Tensor, rows: Tensor, likeness: Tensor) -> Tensor:
        return self.compare(*self.styles(sums, sizes), sizes, rows, likeness)


def _setting(counts: Sides, rows: Tensor, scatter: Tensor, likeness: Tensor) -> Tensor:
    """What is known of each candidate besides its style: its lengths, its place, the text's unevenness, `likeness`."""
    usual_log_lengths = torch.tensor([5.0, 1.0, 6.5, 2.5])
    lengths = torch.cat([*counts], dim=1).log() - usual_log_lengths
    left, start, end, right = rows.unbind(1)
    place = torch.stack([left == start, end == right], dim=1).float()
    return torch.cat([lengths, place, scatter.mean(1, keepdim=True).log(), 2 * likeness], dim=1)
