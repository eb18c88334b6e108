"""The steps from a data folder to a model. Each leaves its files in a work folder, and is skipped if they are there."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from importlib.metadata import version
from math import ceil
from pathlib import Path

import torch

from styleseam.voice import files
from styleseam.voice.scorer import Scorer
from styleseam.voice.vocabulary import Vocabulary
from training import houses, pretrained, projects
from training.judge import fit as judge_fit
from training.judge.calibrate import calibrate
from training.judge.cases import FOLDS, MadePage, fold_of, made_pages
from training.judge.examples import Witness
from training.model.folders import draft_beside
from training.real_pages import read_real_pages
from training.scales import fit as rater_fit
from training.scales import narrowing
from training.scales.lessons import Lessons, labelled
from training.scales.network import Frozen, Rater
from training.scales.passages import Passage, choose_passages, voiced_passages
from training.scales.ratings import Rating, own_ratings, read_ratings
from training.scales.teacher import Teacher, tune
from training.seams import export as style_export
from training.seams import fit as style_fit
from training.seams import tables
from training.seams.material import Material, load
from training.to_onnx import in_rows, write_in_eight_bits

_QUANTISING_SAMPLES = 1500
_TRAINING = Path(__file__).parents[1]


@dataclass(frozen=True)
class Build:
    data: Path
    work: Path
    effort: float = 1.0
    """Scales the number of steps."""
    pretrained: bool = True
    """Without downloads there is no teacher, and the words start from their counts alone."""

    @cached_property
    def folder(self) -> Path:
        """Where the stages leave their files. Other data, labels or options get another folder."""
        digest = sha256(repr((self.effort, self.pretrained)).encode())
        own = set(_TRAINING.glob("*/*.jsonl.xz")) - {projects.OWN_LABELS}  # No stage reads those.
        for file in [*sorted(self.data.rglob("*.jsonl.xz")), *sorted(own)]:
            digest.update(file.read_bytes())
        return self.work / digest.hexdigest()[:12]

    @cached_property
    def material(self) -> Material:
        return load(self.data)

    @cached_property
    def learnt(self) -> Material:
        return self.material.split()[0]

    @cached_property
    def made(self) -> list[MadePage]:
        return made_pages(self.data, self.material.split()[1])

    @cached_property
    def _samples(self) -> list[str]:
        """Paragraphs that fix the ranges of the networks' eight-bit values."""
        ratings = read_ratings(self.data, "train")
        return [paragraph for rating in ratings for paragraph in rating.paragraphs][:_QUANTISING_SAMPLES]

    def fold_models(self) -> list[Path]:
        """For each fold, a whole model whose judges never saw that quarter of the repositories."""
        return [self._judges() / f"fold-{fold}" for fold in range(FOLDS)]

    def model(self) -> Path:
        return self._judges() / "all"

    def _style(self) -> Path:
        def train(folder: Path) -> None:
            recipe = style_fit.Recipe().scaled(self.effort)
            prepared = tables.prepare(self.learnt, recipe.usage_steps, pretrained=self.pretrained)
            trainer = style_fit.Trainer(self.learnt, prepared, recipe)
            trainer.fit()
            style_export.export(trainer.encoder, trainer.scorer, prepared.vocabulary, self._samples, folder)
            prepared.usage.save(folder)

        return self._stage("style", train)

    def _rater(self) -> Path:
        def train(folder: Path) -> None:
            vocabulary = Vocabulary((self._style() / files.VOCABULARY).read_text(encoding="utf-8").split())
            passages = choose_passages(self.learnt.documents)
            rated, marked = read_ratings(self.data, "train"), own_ratings(passages)
            lessons = self._lessons(passages, rated, marked) if self.pretrained else []
            torch.manual_seed(0)
            rater = Rater(torch.from_numpy(tables.rater_facts(self.learnt, vocabulary.words, self.pretrained)))
            recipe = rater_fit.Recipe(steps=ceil(self.effort * rater_fit.Recipe.steps))
            trainer = rater_fit.Trainer(rater, vocabulary, rated + marked, lessons, recipe)
            trainer.fit(self.folder / "checkpoints" / "rater.pt")
            narrow = self._narrowed(rater, vocabulary)
            samples = in_rows(list(map(vocabulary.tokens, self._samples)))
            write_in_eight_bits(Frozen(narrow), "tokens", samples, folder / files.RATER)

        return self._stage("rater", train)

    def _narrowed(self, wide: Rater, vocabulary: Vocabulary) -> Rater:
        recipe = narrowing.Recipe(steps=ceil(self.effort * narrowing.Recipe.steps))
        checkpoint = self.folder / "checkpoints" / "narrow-rater.pt"
        return narrowing.narrowed(wide, vocabulary, self.learnt.paragraphs(), recipe, checkpoint)

    def _lessons(self, passages: list[Passage], rated: list[Rating], marked: list[Rating]) -> Lessons:
        torch.manual_seed(0)
        teacher = Teacher(pretrained.DISTILROBERTA)
        tune(teacher, rated, marked, self.effort, self.folder / "checkpoints")
        # The rated text has better labels already, and that of the `dev` split measures the rater.
        known = {text for rating in (*rated, *marked, *read_ratings(self.data, "dev")) for text in rating.paragraphs}
        chosen = []
        for kind in (passages, voiced_passages(self.learnt)):
            unrated = [passage for passage in kind if known.isdisjoint(passage.paragraphs)]
            chosen += unrated[: ceil(self.effort * len(unrated))]
        return list(zip(chosen, labelled(chosen, teacher.label, self.folder / "checkpoints" / "lessons"), strict=True))

    def _judges(self) -> Path:
        return self._stage("judges", self._train_judges)

    def _train_judges(self, folder: Path) -> None:
        models = [*(folder / f"fold-{fold}" for fold in range(FOLDS)), folder / "all"]
        for model in models:
            shutil.copytree(self._style(), model)
            shutil.copy(self._rater() / files.RATER, model)

        witness, real = Witness(models[0]), read_real_pages(self.data)
        searched, named = witness.examples(real, self.made)
        for fold, model in enumerate(models):
            judge = judge_fit.fit_judge(
                [page for page in searched if fold_of(page.source) != fold],
                [passage for passage in named if fold_of(passage.source) != fold],
                judge_fit.Recipe(self.effort),
            )
            judge_fit.export(judge, model / files.JUDGE)
        calibration = calibrate(witness.encoder, [Scorer(model) for model in models[:FOLDS]], real, self.made)

        trials = houses.trials(witness.encoder, self.data, self.material)
        house_judges = houses.fit_house_judges(witness.encoder, self.material, trials)
        for model, house_judge in zip(models, house_judges, strict=True):
            files.write_json(model / files.CALIBRATION, calibration)
            files.write_json(model / files.HOUSE, house_judge)
            files.write_manifest(model, self._made_with())

    def _made_with(self) -> dict[str, str]:
        libraries = {name: version(name) for name in ("torch", "onnxruntime", "spacy", "transformers")}
        return {"data": self.folder.name, **libraries, **(dict(pretrained.ALL) if self.pretrained else {})}

    def _stage(self, name: str, make: Callable[[Path], None]) -> Path:
        folder = self.folder / name
        if not folder.exists():
            with draft_beside(folder) as draft:
                make(draft)
                draft.rename(folder)
        return folder
