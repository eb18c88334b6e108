"""How a trained network becomes ONNX."""

import io
import logging
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from styleseam.prose import runtime  # noqa: F401 (turns onnxruntime's telemetry off before it loads)
from styleseam.voice.vocabulary import Codes, Tokens, lay_out

_PARAGRAPHS_IN_BATCH = 40


def to_onnx(network: nn.Module, inputs: dict[str, Tensor]) -> bytes:
    """The network as traced on these examples. The first axis of each input, and of the output, may have any length."""
    stream = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            stream,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=["output"],
            dynamic_axes={name: {0: f"{name}_length"} for name in [*inputs, "output"]},
            opset_version=17,
            dynamo=False,
        )
    return stream.getvalue()


def as_convolution(layer: nn.Module, taps: int, delay: int = 1, padding: int = 0) -> nn.Conv1d:
    """A linear layer over some taps laid side by side, as the convolution that gives the same outputs."""
    weights, bias = layer.get_parameter("weight"), layer.get_parameter("bias")
    by_tap = weights.view(len(weights), taps, -1).transpose(1, 2)
    convolution = nn.Conv1d(by_tap.shape[1], len(weights), taps, padding=padding, dilation=delay)
    convolution.load_state_dict({"weight": by_tap, "bias": bias})
    return convolution


def convolved(layer: nn.Module, activation: Callable[[Tensor], Tensor], steps: Tensor) -> Tensor:
    """From (tokens, values) to the same. onnxruntime convolves in that layout, so it drops both transposes."""
    return activation(layer(steps.T[None])).squeeze(0).T


def in_rows(paragraphs: Sequence[Codes | Tokens]) -> list[Codes]:
    """The paragraphs as the rater or the style encoder is given them, several in each row."""
    starts = range(0, len(paragraphs), _PARAGRAPHS_IN_BATCH)
    return [lay_out(paragraphs[start : start + _PARAGRAPHS_IN_BATCH])[0] for start in starts]


def write_in_eight_bits(network: nn.Module, input_name: str, samples: Sequence[np.ndarray], path: Path) -> None:
    """Writes a network of convolutions, which run several times as fast in eight bits.

    The ranges of the values are fixed from the sample inputs. If each run found its own, a paragraph's outputs would
    depend on the paragraphs beside it.
    """
    from onnxruntime import quantization

    waiting = iter(samples)

    class Samples(quantization.CalibrationDataReader):  # type: ignore[misc]
        def get_next(self) -> dict[str, np.ndarray] | None:
            return next(({input_name: sample} for sample in waiting), None)

    with tempfile.TemporaryDirectory() as folder, _without_warnings():
        full = Path(folder, "full.onnx")
        full.write_bytes(to_onnx(network, {input_name: torch.from_numpy(samples[0])}))
        quantization.quantize_static(
            full,
            path,
            Samples(),
            quant_format=quantization.QuantFormat.QOperator,
            op_types_to_quantize=["Conv", "Clip", "Relu"],
            activation_type=quantization.QuantType.QUInt8,
            per_channel=True,
            reduce_range=True,  # Older processors overflow on weights of eight full bits.
        )


@contextmanager
def _without_warnings() -> Iterator[None]:
    logging.disable(logging.WARNING)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
