"""Writes the rater as the file that the product reads."""

from collections.abc import Sequence
from pathlib import Path

from styleseam.voice.vocabulary import Tokens
from training.scales.network import Frozen, Rater
from training.to_onnx import write_in_eight_bits


def export(rater: Rater, samples: Sequence[Tokens], path: Path) -> None:
    write_in_eight_bits(Frozen(rater), "tokens", samples, path)
