"""The judge in PyTorch: three small opinions on the evidence, which make its two verdicts."""

import torch
from torch import Tensor, nn

from training.judge.evidence import RATINGS, STYLE_COLUMN, Evidence

_TWO_WAY = 2 * RATINGS
_PRIOR_LOG_ODDS = -9.0
"""Of one among the hundreds of passages that a search tries."""


class Opinion(nn.Module):
    """Log odds that are linear in the evidence, and in how large its differences are whichever way they point."""

    middle: Tensor
    spread: Tensor

    def __init__(self, sample: Tensor, *, hidden: int = 0, from_style: bool = False, prior: float = 0) -> None:
        """`sample` gives the usual range of the evidence. An opinion `from_style` corrects the style scorer's."""
        super().__init__()
        middle = sample.mean(0)
        middle[:_TWO_WAY] = 0
        self.register_buffer("middle", middle)
        self.register_buffer("spread", sample.std(0) + 1e-3)
        self._from_style, self._prior = from_style, prior
        width = sample.shape[1] + _TWO_WAY
        self.linear = nn.Linear(width, 1)
        nn.init.zeros_(self.linear.weight)
        nn.init.zeros_(self.linear.bias)
        self.bend = nn.Sequential(nn.Linear(width, hidden), nn.ReLU(), nn.Linear(hidden, 1)) if hidden else None

    def forward(self, evidence: Tensor) -> Tensor:
        standard = (evidence - self.middle) / self.spread
        sizes = torch.sqrt(standard[:, :_TWO_WAY] ** 2 + 1) - 1
        inputs = torch.cat([standard, sizes], dim=1)
        # The bias counts four times, so that it can travel as far as it must in a short training.
        odds = self.linear(inputs) + 3 * self.linear.bias + self._prior
        if self.bend:
            odds = odds + self.bend(inputs)
        log_odds: Tensor = odds[:, 0] + evidence[:, STYLE_COLUMN] if self._from_style else odds[:, 0]
        return log_odds

    def complexity(self) -> Tensor:
        return torch.stack([(weights**2).sum() for weights in self.parameters() if weights.dim() > 1]).sum()


class Judge(nn.Module):
    """Real seams are few and mostly changes of polish. Made ones are many, and show every loud change. Each kind
    teaches an opinion of its own, and a passage that either believes in is a finding."""

    def __init__(self, sample: Tensor, made_offset: float) -> None:
        super().__init__()
        self.evidence = Evidence()
        self.real = Opinion(sample, prior=_PRIOR_LOG_ODDS)
        self.made = Opinion(sample, hidden=16, from_style=True)
        self.named = Opinion(sample)
        self._made_offset = made_offset

    def forward(self, table: Tensor, sizes: Tensor, rows: Tensor, style: Tensor) -> Tensor:
        """(candidates, 2): the verdicts `SEARCHED` and `NAMED`."""
        evidence = self.evidence(table, sizes, rows, style)
        either = torch.stack([self.real(evidence), self.made(evidence) + self._made_offset], dim=1)
        return torch.stack([either.logsumexp(1), self.named(evidence)], dim=1)
