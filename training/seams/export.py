"""Writes trained networks as the files that the product reads."""

import copy
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from styleseam.voice import files
from styleseam.voice.likeness import MEASURES
from training.seams.network import WIDTH, Encoder, Scorer
from training.to_onnx import to_onnx


class _Table(nn.Module):
    """Every word's embedding worked out once, and stored in half precision to halve the file."""

    table: Tensor

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.register_buffer("table", table.half())

    def forward(self, words: Tensor) -> Tensor:
        return self.table[words].float()


def export(encoder: Encoder, scorer: Scorer, words: Sequence[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / files.VOCABULARY).write_text("\n".join(words) + "\n", encoding="utf-8")
    frozen = copy.deepcopy(encoder)
    frozen.words = _Table(encoder.words(torch.arange(len(words))).detach())
    (folder / files.STYLE_ENCODER).write_bytes(to_onnx(frozen, {"codes": torch.zeros(9, dtype=torch.int32)}))
    inputs = {"sums": torch.ones(3, WIDTH), "sizes": torch.ones(3), "rows": torch.tensor([[0, 1, 2, 3]] * 2)}
    inputs["likeness"] = torch.zeros(2, MEASURES)
    (folder / files.STYLE_SCORER).write_bytes(to_onnx(scorer, inputs))
