"""The rater in PyTorch: a residual time-delay network that gives each token its share of the scales."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from styleseam.voice.rater import JOB_COLUMNS, OUTPUTS, POLISH_COLUMN, SCALE_COLUMNS, SLIP_COLUMN, SLIP_COST
from styleseam.voice.vocabulary import GAP, SHAPES, TRAITS, Tokens, lay_out
from training.descent import adam
from training.to_onnx import as_convolution, convolved

_DELAYS = (1, 1, 2, 3)
_FREE_WORDS = 3000
"""The commonest words have an embedding of their own. The others are known only by their facts."""
_HIGHEST_ACTIVATION = 6.0
"""A cap on each layer's outputs, so that eight bits hold them well."""


class Rated(NamedTuple):
    means: Tensor  # (passages, OUTPUTS)
    tokens: Tensor  # (tokens, OUTPUTS), in the order of the passages

    @property
    def slip_logits(self) -> Tensor:
        return self.tokens[:, SLIP_COLUMN]


class Rater(nn.Module):
    facts: Tensor

    def __init__(self, facts: Tensor, width: int = 192, dropout: float = 0.1) -> None:
        super().__init__()
        self._dropout = dropout
        self.register_buffer("facts", facts, persistent=False)
        self.from_facts = nn.Sequential(nn.Linear(facts.shape[1], 320), nn.GELU(), nn.Linear(320, width))
        self.free = nn.Embedding(_FREE_WORDS + 1, width, padding_idx=_FREE_WORDS)
        self.looks = nn.Embedding(SHAPES * TRAITS, width)
        self.layers = nn.ModuleList(nn.Linear(3 * width, width) for _ in _DELAYS)
        self.head = nn.Linear(width, OUTPUTS)
        with torch.no_grad():
            self.free.weight *= 0.1
            self.looks.weight *= 0.1
            self.head.bias[SCALE_COLUMNS] = 4 / _gains()[SCALE_COLUMNS]
            self.head.bias[SLIP_COLUMN] = -4.5

    def word_vectors(self, words: Tensor) -> Tensor:
        vectors: Tensor = self.from_facts(self.facts[words]) + self.free(words.clamp(max=_FREE_WORDS))
        return vectors.clamp(-_HIGHEST_ACTIVATION, _HIGHEST_ACTIVATION)

    def every_word_vector(self) -> Tensor:
        return self.word_vectors(torch.arange(len(self.facts))).detach()

    def optimizers(self, rate: float, weight_decay: float) -> list[torch.optim.Optimizer]:
        """Muon lowers the loss faster than Adam, but is only for the matrices between two layers."""
        inner = [weights for part in (self.from_facts, self.layers) for weights in part.parameters()]
        matrices = [weights for weights in inner if weights.dim() == 2]
        others = [weights for weights in self.parameters() if not any(weights is matrix for matrix in matrices)]
        muon = torch.optim.Muon(matrices, rate, weight_decay, adjust_lr_fn="match_rms_adamw")
        return [muon, adam(others, rate, weight_decay)]

    def forward(self, tokens: Tensor) -> Tensor:
        """`OUTPUTS` values for each row of `lay_out`."""
        words, looks, is_token = _split(tokens)
        distinct, back = torch.unique(words * SHAPES * TRAITS + looks, return_inverse=True)
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training):
            table = self.word_vectors(distinct // (SHAPES * TRAITS)) + self.looks(distinct % (SHAPES * TRAITS))
            kind = torch.bfloat16 if self.training else torch.float32
            mask = is_token[:, None].to(kind)
            # Dropping values of the table, and not of each token, costs almost nothing.
            table = functional.dropout(table, self._dropout, self.training)
            steps = functional.embedding(back, table).to(kind) * mask
            for delay, layer in zip(_DELAYS, self.layers, strict=True):
                padded = functional.pad(steps, (0, 0, delay, delay))
                taps = torch.cat([padded[: -2 * delay], steps, padded[2 * delay :]], dim=1)
                steps = torch.addcmul(steps, functional.relu6(layer(taps)), mask)
            outputs: Tensor = functional.linear(steps, self.head.weight)
        return (outputs.float() + self.head.bias) * _gains()

    def rate(self, passages: Sequence[Sequence[Tokens]]) -> Rated:
        """Each passage is a list of paragraphs."""
        row, _ = lay_out([paragraph for passage in passages for paragraph in passage])
        # Rows of a few fixed lengths let the matrix library keep its compiled kernels.
        row = np.pad(row, ((0, -len(row) % 256), (0, 0)))
        outputs = self(torch.from_numpy(row).long())[torch.from_numpy(row[:, 0] > 0)]
        slips = outputs[:, SLIP_COLUMN].sigmoid()
        shares = outputs - SLIP_COST * slips[:, None] * (torch.arange(OUTPUTS) == POLISH_COLUMN)
        sizes = torch.tensor([sum(map(len, passage)) for passage in passages])
        owners = torch.repeat_interleave(sizes)
        return Rated(shares.new_zeros(len(passages), OUTPUTS).index_add(0, owners, shares) / sizes[:, None], outputs)


class Frozen(nn.Module):
    """The same network as it ships: a table of words, and convolutions, which run fastest in eight bits."""

    words: Tensor
    looks: Tensor

    def __init__(self, rater: Rater) -> None:
        super().__init__()
        with torch.no_grad():
            vectors = rater.every_word_vector()
            self.word_step = float(vectors.abs().max()) / 127
            vectors[0] = 0  # A gap is word 0, and has the looks of the added last row.
            self.register_buffer("words", (vectors / self.word_step).round().to(torch.int8))
            self.register_buffer("looks", functional.pad(rater.looks.weight, (0, 0, 0, 1)))
            layers = zip(rater.layers, _DELAYS, strict=True)
            self.layers = nn.ModuleList(as_convolution(layer, 3, delay, padding=delay) for layer, delay in layers)
            self.head = nn.Linear(rater.head.in_features, OUTPUTS)
            gains = _gains()
            self.head.load_state_dict({"weight": rater.head.weight * gains[:, None], "bias": rater.head.bias * gains})

    def forward(self, tokens: Tensor) -> Tensor:
        words, looks, is_token = _split(tokens)
        looks = torch.where(is_token, looks, SHAPES * TRAITS)
        steps = self.words[words].float() * self.word_step + self.looks[looks]  # (tokens, width)
        mask = is_token.float()[:, None]
        for layer in self.layers:
            added = convolved(layer, functional.relu6, steps)
            # The gaps must be zero for the next layer, but nothing reads their outputs.
            steps = steps + (added if layer is self.layers[-1] else added * mask)
        outputs: Tensor = self.head(steps)
        return outputs


def _split(tokens: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each row: its word, its shape and traits as one number, and whether it is a token and not a gap."""
    codes, traits = tokens[:, 0], tokens[:, 1]
    return torch.div(codes, SHAPES, rounding_mode="trunc"), codes % SHAPES * TRAITS + traits, codes > 0


def _gains() -> Tensor:
    """A mean over a hundred tokens moves little, so the outputs that are averaged are amplified."""
    gains = torch.ones(OUTPUTS)
    gains[SCALE_COLUMNS] = gains[JOB_COLUMNS] = 4.0
    return gains


assert max(_DELAYS) <= GAP
