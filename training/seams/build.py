"""From a trainer to a folder that the product can load."""

from pathlib import Path

from styleseam.voice.network import Network
from styleseam.voice.seams import Model
from training.seams.calibrate import calibrate
from training.seams.evaluate import held_aside_cases
from training.seams.export import export
from training.seams.fit import Trainer
from training.seams.material import Material


def build(trainer: Trainer, held: Material, folder: Path) -> Model:
    trainer.fit()
    export(trainer.encoder, trainer.scorer, trainer.tables.vocabulary.words, folder)
    trainer.tables.usage.save(folder)
    return recalibrate(held, folder)


def recalibrate(held: Material, folder: Path) -> Model:
    calibrate(Network(folder), held, held_aside_cases(held)).save(folder)
    return Model.load(folder)
