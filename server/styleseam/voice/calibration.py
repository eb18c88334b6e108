"""What the network's scores mean, as measured on authors that it never saw."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from styleseam.voice.search import Odds

_FILE = "calibration.json"


@dataclass(frozen=True)
class Calibration:
    tokens: list[int]
    """The lengths of document at which thresholds are given."""
    thresholds: dict[str, dict[str, list[float]]]
    """By sensitivity and severity, the score to pass at each length."""
    raw: list[float]
    observed: list[float]
    """How often there was a change where the network gave the probabilities in `raw`."""

    def threshold(self, sensitivity: str, severity: str, tokens: int) -> float:
        return float(np.interp(np.log(tokens), np.log(self.tokens), self.thresholds[sensitivity][severity]))

    def probabilities(self, raw: Odds) -> Odds:
        return np.asarray(np.interp(raw, self.raw, self.observed))

    @classmethod
    def load(cls, folder: Path) -> "Calibration":
        return cls(**json.loads((folder / _FILE).read_text(encoding="utf-8")))

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(json.dumps(asdict(self)) + "\n", encoding="utf-8")
