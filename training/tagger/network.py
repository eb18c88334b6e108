"""The student: hashed embeddings under three convolutions, and its export."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from styleseam.prose.tagger import FORM_ROWS, WORD_ROWS, table_rows
from training.to_onnx import convolved, write_in_eight_bits

_EMBEDDING = 40
_WIDTH = 80


class Student(nn.Module):
    def __init__(self, tags: int) -> None:
        super().__init__()
        self.table: nn.Module = nn.Embedding.from_pretrained(  # type: ignore[no-untyped-call]
            torch.randn(WORD_ROWS + FORM_ROWS, _EMBEDDING) * 0.05, freeze=False
        )
        self.dropout = nn.Dropout(0.1)
        self.first = nn.Conv1d(_EMBEDDING, _WIDTH, 3, padding=1)
        self.layers = nn.ModuleList(nn.Conv1d(_WIDTH, _WIDTH, 3, padding=gap, dilation=gap) for gap in (1, 2))
        self.scores = nn.Linear(_WIDTH, tags)

    def forward(self, rows: Tensor) -> Tensor:
        """From (tokens, rows of the table) to (tokens, scores of the tags). Negative rows are a gap between texts."""
        mask = (rows[:, :1] >= 0).float()
        hidden = convolved(self.first, torch.relu, self.dropout(self.table(rows).sum(1)) * mask)
        for layer in self.layers:
            hidden = hidden * mask
            hidden = hidden + convolved(layer, torch.relu, hidden)
        scores: Tensor = self.scores(hidden)
        return scores


class _ByteTable(nn.Module):
    """An embedding at one byte a value, a quarter of the size on disk."""

    def __init__(self, weights: Tensor) -> None:
        super().__init__()
        self.step = float(weights.abs().max()) / 127
        self.steps = nn.Buffer((weights / self.step).round().to(torch.int8))

    def forward(self, rows: Tensor) -> Tensor:
        return self.steps[rows].float() * self.step


def export(student: Student, tags: Sequence[str], samples: Sequence[Sequence[str]], path: Path) -> None:
    """Round the student's table to bytes, in place, and write the student as ONNX with its tags' names.

    The samples are the tokens of some paragraphs, which show how large the student's values get.
    """
    student.table = _ByteTable(next(student.table.parameters()).detach())
    write_in_eight_bits(student, "rows", [np.array(table_rows(tokens)) for tokens in samples], path)
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"tags": " ".join(tags)})
    onnx.save(model, path)
