"""The training loops: both networks together, then the scorer alone on longer documents."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from math import ceil

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from styleseam.voice.vocabulary import Codes
from training.descent import adam, descend
from training.seams.cases import Case, CaseMaker, Text, halves
from training.seams.hiding import with_words_hidden
from training.seams.losses import Reading, author_loss, seam_loss
from training.seams.material import Material
from training.seams.network import STYLE, Encoder, Scorer
from training.seams.rewrites import SAME
from training.seams.tables import Tables

_SHORT, _LONG = 750, 2200
"""The usual words in a text while the encoder learns, and once its outputs are fixed and length costs little."""
_CASE_WEIGHTS = {
    "clean": 3,
    "original": 3,
    "whole-voice": 5,
    "whole-voice-brief": 2,
    "brief-clean": 2,
    "paraphrase": 5,
    "brief-paraphrase": 2.5,
    "join-control": 4,
    "insert-control": 2.5,
    "voice": 2.5,
    "voice-short": 2.5,
    "voice-forward": 1.5,
    "voice-reverse": 1.5,
    "insert": 0.6,
}
"""Quiet on one voice comes first, then the changes that any editor would notice. Other kinds weigh 1."""


@dataclass(frozen=True)
class Recipe:
    usage_steps: int = 300
    steps: int = 1000
    """Twice as many find no more seams by held-aside authors, and make the false alarms more confident."""
    scorer_steps: int = 500
    learning_rate: float = 4e-3
    weight_decay: float = 0.05
    dropout: float = 0.2
    hidden_words: float = 0.25
    """The share of less common words that are replaced by an unknown word, so that no style rests on one topic."""
    author_weight: float = 0.3
    rewrites: int = 15
    """Rewritten passages in each batch."""
    case_weights: dict[str, float] = field(default_factory=_CASE_WEIGHTS.copy)
    seed: int = 0

    def scaled(self, effort: float) -> "Recipe":
        """The same with fewer or more steps. The wide path is quick, so it keeps its steps down to a small effort."""
        usage, steps, scorer = min(1, 10 * effort) * self.usage_steps, effort * self.steps, effort * self.scorer_steps
        return replace(self, usage_steps=ceil(usage), steps=ceil(steps), scorer_steps=ceil(scorer))


class Trainer:
    def __init__(self, material: Material, tables: Tables, recipe: Recipe) -> None:
        torch.manual_seed(recipe.seed)
        self.tables, self.recipe = tables, recipe
        self.encoder, self.scorer = Encoder(torch.from_numpy(tables.facts)), Scorer(recipe.dropout)
        voices = sorted({SAME, *(rewrite.voice for rewrite in material.passages)})
        self.heads = nn.ModuleDict({"author": nn.Linear(STYLE, STYLE), "voice": nn.Linear(STYLE, len(voices))})
        self._voices = {voice: number for number, voice in enumerate(voices)}
        self._generator = np.random.default_rng(recipe.seed)
        # The encoder knows the rewrites that it has met too well. The whole documents are kept from it, so that the
        # scorer learns how much an unfamiliar voice really varies from one paragraph to the next.
        self._maker = CaseMaker(replace(material, whole_rewrites=[]), recipe.seed)
        self._long_maker = CaseMaker(material, recipe.seed + 1)
        self._frozen_sums: dict[str, Tensor] = {}

    def fit(self) -> None:
        recipe, rate = self.recipe, self.recipe.learning_rate
        modules = nn.ModuleList([self.encoder, self.scorer, self.heads])
        optimizer = adam(modules.parameters(), rate, recipe.weight_decay)
        descend("Style", modules, [optimizer], recipe.steps, lambda _: self.joint_loss())
        for settled in (self.scorer.linear, self.scorer.paragraph):
            settled.requires_grad_(False)
        optimizer = adam(self.scorer.parameters(), rate / 2, recipe.weight_decay)
        descend("Style scorer", self.scorer, [optimizer], recipe.scorer_steps, lambda _: self._long_loss())

    def joint_loss(self) -> Tensor:
        batch = self._maker.batch(_SHORT, self.recipe.rewrites)
        texts = [*(case.paragraphs for case in batch.cases), *(text for _, text in batch.writings + batch.voiced)]
        reading = self._read(texts, self._learning_sums)
        loss = self._seam_loss(reading, batch.cases)
        loss = loss + self.recipe.author_weight * self._author_loss(reading, batch.writings)
        if batch.voiced:
            guesses = self.heads["voice"](reading.pooled([text for _, text in batch.voiced]))
            voices = torch.tensor([self._voices[voice] for voice, _ in batch.voiced])
            loss = loss + functional.cross_entropy(guesses, voices, label_smoothing=0.1)
        return loss

    def _long_loss(self) -> Tensor:
        cases = self._long_maker.batch(_LONG, self.recipe.rewrites).cases
        return self._seam_loss(self._read((case.paragraphs for case in cases), self._fixed_sums), cases)

    def _seam_loss(self, reading: Reading, cases: list[Case]) -> Tensor:
        return seam_loss(self.scorer, reading, cases, self.recipe.case_weights, self._generator)

    def _author_loss(self, reading: Reading, writings: list[tuple[str, Text]]) -> Tensor:
        parts = [(author, half) for author, text in writings for half in halves(text) if half]
        authors = torch.from_numpy(np.unique([author for author, _ in parts], return_inverse=True)[1])
        return author_loss(self.heads["author"](reading.pooled([half for _, half in parts])), authors)

    def _read(self, texts: Iterable[Text], sums: Callable[[Text], Tensor]) -> Reading:
        distinct = list(dict.fromkeys(paragraph for text in texts for paragraph in text))
        codes = [self.tables.encode(paragraph) for paragraph in distinct]
        sizes = np.array([len(paragraph) for paragraph in codes])
        numbers = {paragraph: number for number, paragraph in enumerate(distinct)}
        styles = self.scorer.styles(sums(distinct), torch.from_numpy(sizes).float())
        return Reading(numbers, codes, sizes, self.tables.usage.departures(codes), *styles)

    def _learning_sums(self, paragraphs: Text) -> Tensor:
        return self.encoder.sums([self._with_words_hidden(self.tables.encode(paragraph)) for paragraph in paragraphs])

    def _fixed_sums(self, paragraphs: Text) -> Tensor:
        if new := [paragraph for paragraph in paragraphs if paragraph not in self._frozen_sums]:
            with torch.no_grad():
                self._frozen_sums.update(zip(new, self.encoder.sums([self.tables.encode(p) for p in new]), strict=True))
        return torch.stack([self._frozen_sums[paragraph] for paragraph in paragraphs])

    def _with_words_hidden(self, codes: Codes) -> Codes:
        return with_words_hidden(codes, self.recipe.hidden_words, self.tables.vocabulary, self._generator)
