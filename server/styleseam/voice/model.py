"""A trained model, as one object."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from styleseam.voice import files
from styleseam.voice.house import HouseJudge

if TYPE_CHECKING:
    from styleseam.voice.calibration import Calibration
    from styleseam.voice.encoder import Encoder
    from styleseam.voice.scorer import Scorer


class Model:
    """Each part loads on first use. The networks' libraries take most of a second, and `house` needs none of them."""

    def __init__(self, folder: Path) -> None:
        files.verify(folder)
        self.folder = folder

    @cached_property
    def encoder(self) -> "Encoder":
        from styleseam.voice.encoder import Encoder

        return Encoder(self.folder)

    @cached_property
    def scorer(self) -> "Scorer":
        from styleseam.voice.scorer import Scorer

        return Scorer(self.folder)

    @cached_property
    def calibration(self) -> "Calibration":
        from styleseam.voice.calibration import Calibration

        return files.read_json(self.folder / files.CALIBRATION, Calibration)

    @cached_property
    def house(self) -> HouseJudge:
        return files.read_json(self.folder / files.HOUSE, HouseJudge)
