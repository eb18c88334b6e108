"""The judge in PyTorch: three small opinions on the evidence, which make its two verdicts."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from styleseam.voice.rater import POLISH_COLUMN
from training.judge.evidence import RATINGS, STYLE_COLUMN, Evidence
from training.sides import sum_sides

_TWO_WAY = 2 * RATINGS
_PRIOR_LOG_ODDS = -9.0
"""Of one among the hundreds of passages that a search tries."""
_SOUND_POLISH, _ALLOWANCE = 6.5, 0.75
"""A rough text varies more by chance, and must get no more findings for that. So a search asks for this much more
evidence, in log odds, for each point of polish that the text lacks."""
_SEARCH_IN_NAMED = 0.3
"""The search's opinions learnt from far more passages, so they have this share in the verdict on new text."""


class Inputs(nn.Module):
    """The evidence in standard units, and how large its differences are whichever way they point."""

    middle: Tensor
    spread: Tensor

    def __init__(self, sample: Tensor) -> None:
        """`sample` gives the usual range of the evidence."""
        super().__init__()
        middle = sample.mean(0)
        middle[:_TWO_WAY] = 0
        self.register_buffer("middle", middle)
        self.register_buffer("spread", sample.std(0) + 1e-3)
        self.width = sample.shape[1] + _TWO_WAY

    def forward(self, evidence: Tensor) -> Tensor:
        standard = (evidence - self.middle) / self.spread
        sizes = torch.sqrt(standard[:, :_TWO_WAY] ** 2 + 1) - 1
        return torch.cat([standard, sizes], dim=1)


class Opinion(nn.Module):
    """Log odds that are linear in the inputs, but for a bend where there are `hidden` values."""

    def __init__(self, inputs: Inputs, *, hidden: int = 0, from_style: bool = False, prior: float = 0) -> None:
        """An opinion `from_style` corrects the style scorer's."""
        super().__init__()
        self.inputs = inputs
        self._from_style, self._prior = from_style, prior
        width = inputs.width
        self.linear = nn.Linear(width, 1)
        nn.init.zeros_(self.linear.weight)
        nn.init.zeros_(self.linear.bias)
        self.bend = nn.Sequential(nn.Linear(width, hidden), nn.ReLU(), nn.Linear(hidden, 1)) if hidden else None

    def forward(self, evidence: Tensor) -> Tensor:
        return self.given(evidence, self.inputs(evidence))

    def given(self, evidence: Tensor, inputs: Tensor) -> Tensor:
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
        self.inputs = Inputs(sample)
        self.real = Opinion(self.inputs, prior=_PRIOR_LOG_ODDS)
        self.made = Opinion(self.inputs, hidden=16, from_style=True)
        self.named = Opinion(self.inputs)
        self._made_offset = made_offset

    def forward(self, table: Tensor, sizes: Tensor, rows: Tensor, style: Tensor) -> Tensor:
        """(candidates, 2): the verdicts `SEARCHED` and `NAMED`."""
        evidence = self.evidence(table, sizes, rows, style)
        inputs = self.inputs(evidence)
        real, made, named = (opinion.given(evidence, inputs) for opinion in (self.real, self.made, self.named))
        either = real + functional.softplus(made + self._made_offset - real)  # The log of the sum of their odds.
        roughness = torch.relu(_SOUND_POLISH - _polish_of_both_sides(table, sizes, rows))
        searched = either - _ALLOWANCE * roughness
        return torch.stack([searched, named + _SEARCH_IN_NAMED * (either - named)], dim=1)


def _polish_of_both_sides(table: Tensor, sizes: Tensor, rows: Tensor) -> Tensor:
    inside, outside = sum_sides(torch.stack([sizes * table[:, POLISH_COLUMN], sizes], dim=1), rows)
    polish, tokens = (inside + outside).unbind(1)
    return polish / tokens
