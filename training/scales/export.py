"""Writes the rater as an ONNX network in eight bits."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from styleseam.prose import runtime  # noqa: F401 (turns onnxruntime's telemetry off before it loads)
from styleseam.voice.vocabulary import Tokens, lay_out
from training.scales.network import Frozen, Rater
from training.to_onnx import to_onnx

_PARAGRAPHS_IN_BATCH = 40


def export(rater: Rater, samples: Sequence[Tokens], path: Path) -> None:
    """The ranges of the values are fixed from the samples. If each run found its own, a paragraph's rating would
    depend on the paragraphs beside it."""
    from onnxruntime import quantization

    batches = (samples[start : start + _PARAGRAPHS_IN_BATCH] for start in range(0, len(samples), _PARAGRAPHS_IN_BATCH))
    rows = [lay_out(batch)[0] for batch in batches]
    waiting = iter(rows)

    class Samples(quantization.CalibrationDataReader):  # type: ignore[misc]
        def get_next(self) -> dict[str, np.ndarray] | None:
            return next(({"tokens": row} for row in waiting), None)

    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder, "full.onnx")
        full.write_bytes(to_onnx(Frozen(rater), {"tokens": torch.from_numpy(rows[0])}))
        quantization.quantize_static(
            full,
            path,
            Samples(),
            quant_format=quantization.QuantFormat.QOperator,
            op_types_to_quantize=["Conv", "Clip"],
            activation_type=quantization.QuantType.QUInt8,
            per_channel=True,
            reduce_range=True,  # Older processors overflow on weights of eight full bits.
        )
    logging.disable(logging.NOTSET)
