"""The files of a model's folder, and the manifest that ties them together."""

import hashlib
from pathlib import Path
from typing import TypeVar

import msgspec

from styleseam.voice.errors import BrokenModel

T = TypeVar("T")

VOCABULARY = "vocabulary.txt"
RATER = "rater.onnx"
STYLE_ENCODER = "encoder.onnx"
STYLE_SCORER = "scorer.onnx"
USAGE = "usage.npy"
JUDGE = "judge.onnx"
CALIBRATION = "calibration.json"
HOUSE = "house.json"
TRAINED = (VOCABULARY, RATER, STYLE_ENCODER, STYLE_SCORER, USAGE, JUDGE, CALIBRATION, HOUSE)
"""These are made together, and one of them means nothing beside the others of another training."""

MANIFEST = "manifest.json"
_ARCHITECTURE = 2
"""Rises whenever the code reads the files in another way."""


def read_json(path: Path, shape: type[T]) -> T:
    return msgspec.json.decode(path.read_bytes(), type=shape)


def write_json(path: Path, value: object) -> None:
    path.write_bytes(msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def write_manifest(folder: Path, made_with: dict[str, str]) -> None:
    digests = {name: _digest(folder / name) for name in TRAINED}
    manifest = {"architecture": _ARCHITECTURE, "sha256": digests, "made_with": made_with}
    write_json(folder / MANIFEST, manifest)


def verify(folder: Path) -> None:
    """Raises `BrokenModel` unless the folder holds one whole model that this code can read."""
    remedy = "install styleseam again, or rebuild the model"
    try:
        manifest = read_json(folder / MANIFEST, dict)
        if manifest["architecture"] != _ARCHITECTURE:
            raise BrokenModel(f"the model in {folder} was built for another release; {remedy}")
        for name in TRAINED:
            if _digest(folder / name) != manifest["sha256"][name]:
                raise BrokenModel(f"{folder / name} is not the file that the model was built with; {remedy}")
    except (OSError, msgspec.DecodeError, KeyError) as error:
        raise BrokenModel(f"the model in {folder} is incomplete ({error}); {remedy}") from error


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
