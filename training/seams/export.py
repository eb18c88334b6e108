"""Writes trained networks as the files that the product reads."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from styleseam.voice import files
from styleseam.voice.likeness import MEASURES
from styleseam.voice.vocabulary import GAP, SHAPES, Vocabulary
from training.seams.network import WIDTH, Encoder, Scorer
from training.to_onnx import as_convolution, in_rows, to_onnx, write_in_eight_bits


class _Frozen(nn.Module):
    """The encoder as it ships: every word's embedding worked out once, and convolutions for its layers."""

    words: Tensor

    def __init__(self, encoder: Encoder, words: int) -> None:
        super().__init__()
        # Half precision halves the file.
        self.register_buffer("words", encoder.words(torch.arange(words)).detach().half())
        self.shapes = encoder.shapes
        self.near = as_convolution(encoder.near.weights, 3, encoder.near.delay)
        self.narrow = as_convolution(encoder.narrow, 1)
        self.far = as_convolution(encoder.far.weights, 3, encoder.far.delay)

    def forward(self, codes: Tensor) -> Tensor:
        embedded = self.words[torch.div(codes, SHAPES, rounding_mode="trunc")].float() + self.shapes(codes % SHAPES)
        near = self.near(embedded.T[None]).relu()  # (1, values, steps)
        far = self.far(self.narrow(near)).relu()
        (delay,) = self.far.dilation
        return torch.cat([embedded[GAP:-GAP], near.squeeze(0).T[delay:-delay], far.squeeze(0).T], dim=1)


def export(encoder: Encoder, scorer: Scorer, vocabulary: Vocabulary, samples: Sequence[str], folder: Path) -> None:
    """The samples are paragraphs, which show how large the encoder's values get."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / files.VOCABULARY).write_text("\n".join(vocabulary.words) + "\n", encoding="utf-8")
    frozen = _Frozen(encoder.eval(), len(vocabulary.words))
    rows = in_rows(list(map(vocabulary.encode, samples)))
    write_in_eight_bits(frozen, "codes", rows, folder / files.STYLE_ENCODER)
    inputs = {"sums": torch.ones(3, WIDTH), "sizes": torch.ones(3), "rows": torch.tensor([[0, 1, 2, 3]] * 2)}
    inputs["likeness"] = torch.zeros(2, MEASURES)
    (folder / files.STYLE_SCORER).write_bytes(to_onnx(scorer, inputs))
