"""Trains the rater on three kinds of text at once: model-labelled, labelled by the teacher, and with planted slips."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from styleseam.prose.tokens import own_voice
from styleseam.voice.rater import HAND_COLUMNS, JOB_COLUMNS, SCALE_COLUMNS
from styleseam.voice.scales import JOBS, SCALES
from styleseam.voice.vocabulary import ATTACHED, Tokens, Vocabulary
from training.descent import descend
from training.scales.losses import SCALE_WEIGHTS, slip_loss
from training.scales.network import Rater
from training.scales.passages import Passage
from training.scales.ratings import Rating
from training.scales.slips import Planter
from training.scales.teacher import Label
from training.seams.hiding import with_words_hidden
from training.seams.losses import author_loss

_CLEAN = 7.2
"""Slips are planted only in text with this much polish, which has few of its own."""
_CHUNK = re.compile(r"\S+")


@dataclass(frozen=True)
class Recipe:
    steps: int = 16_000
    rated: int = 22
    """Passages of each kind in a batch."""
    taught: int = 60
    planted: int = 30
    learning_rate: float = 3e-3
    weight_decay: float = 0.12
    hidden_words: float = 0.1
    """The share of less common words that are replaced by an unknown word, so that no rating rests on a subject."""
    hand_weight: float = 0.1
    seed: int = 0


@dataclass(frozen=True)
class _Example:
    paragraphs: list[Tokens]
    scales: NDArray[np.float32]
    jobs: NDArray[np.float32]
    slips: NDArray[np.float32]
    """For each token, the probability that it is a slip. Not a number where that is unknown."""


class Trainer:
    def __init__(
        self,
        rater: Rater,
        vocabulary: Vocabulary,
        ratings: Sequence[Rating],
        lessons: Sequence[tuple[Passage, Label]],
        recipe: Recipe,
    ) -> None:
        self.rater, self._vocabulary, self._recipe = rater, vocabulary, recipe
        self._chance = random.Random(recipe.seed)
        self._generator = np.random.default_rng(recipe.seed)
        self._rated = [self._from_rating(rating) for rating in ratings]
        self._by_source: dict[str, dict[str, list[_Example]]] = {}
        for passage, label in lessons:
            authors = self._by_source.setdefault(passage.source, {})
            authors.setdefault(passage.author, []).append(self._from_lesson(passage, label))
        self._source_sizes = [sum(map(len, authors.values())) for authors in self._by_source.values()]

        clean = [passage for passage, label in lessons if label.scales[SCALES.index("polish")] >= _CLEAN]
        clean_texts = [p for rating in ratings if rating.polish >= _CLEAN for p in rating.paragraphs]
        self._clean = clean_texts + [paragraph for passage in clean for paragraph in passage.paragraphs]
        self._planter = Planter([*clean_texts, *(passage.text for passage, _ in lessons)], recipe.seed)

    def fit(self, checkpoint: Path | None) -> None:
        recipe = self._recipe
        optimizers = self.rater.optimizers(recipe.learning_rate, recipe.weight_decay)
        descend("Rater", self.rater, optimizers, recipe.steps, self._loss, checkpoint)

    def _loss(self, step: int) -> Tensor:
        recipe = self._recipe
        authors, taught = self._colleagues(recipe.taught)
        scored = [*taught, *self._chance.choices(self._rated, k=recipe.rated)]
        planted = [self._plant(text) for text in self._chance.choices(self._clean, k=recipe.planted)]
        passages = [[self._with_words_hidden(tokens) for tokens in example.paragraphs] for example in scored]
        rated = self.rater.rate([*passages, *([tokens] for tokens, _ in planted)])

        means = rated.means[: len(scored)]
        errors = (means[:, SCALE_COLUMNS] - torch.from_numpy(np.stack([e.scales for e in scored]))) ** 2
        loss = (errors * SCALE_WEIGHTS).mean()
        jobs = torch.from_numpy(np.stack([example.jobs for example in scored]))
        loss = loss + 0.4 * functional.cross_entropy(means[:, JOB_COLUMNS], jobs)

        slips = np.concatenate([*(example.slips for example in scored), *(wrong for _, wrong in planted)])
        loss = loss + slip_loss(rated.slip_logits, slips)
        if authors:
            loss = loss + recipe.hand_weight * author_loss(means[: len(taught), HAND_COLUMNS], torch.tensor(authors))
        # A token should carry a share of a scale only where it is evidence, so that the shares can be shown.
        return loss + 2e-4 * rated.tokens[:, SCALE_COLUMNS].var(0).mean()

    def _colleagues(self, count: int) -> tuple[list[int], list[_Example]]:
        """Pairs of passages by writers of two repositories, with a number for each writer."""
        writers: list[list[_Example]] = []
        if self._by_source:
            for authors in self._chance.choices(list(self._by_source.values()), self._source_sizes, k=2):
                hands = list(authors.values())
                writers += self._chance.choices(hands, list(map(len, hands)), k=count // 4)
        numbers = {id(hand): number for number, hand in enumerate(writers)}
        drawn = [(numbers[id(hand)], e) for hand in writers for e in self._chance.sample(hand, min(2, len(hand)))]
        return [number for number, _ in drawn], [example for _, example in drawn]

    def _from_rating(self, rating: Rating) -> _Example:
        paragraphs = [self._vocabulary.tokens(paragraph) for paragraph in rating.paragraphs]
        slips = _by_token(rating.paragraphs, np.concatenate(paragraphs), rating.wrong)
        jobs = np.eye(len(JOBS), dtype=np.float32)[rating.job]
        return _Example(paragraphs, np.array(rating.scales, np.float32), jobs, slips)

    def _from_lesson(self, passage: Passage, label: Label) -> _Example:
        paragraphs = [self._vocabulary.tokens(paragraph) for paragraph in passage.paragraphs]
        slips = _by_token(passage.paragraphs, np.concatenate(paragraphs), label.slips)
        return _Example(paragraphs, label.scales, label.jobs, slips)

    def _plant(self, paragraph: str) -> tuple[Tokens, NDArray[np.float32]]:
        words, wrong = self._planter.plant(paragraph.split()[:80], 0.08)
        text = " ".join(words)
        tokens = self._vocabulary.tokens(text)
        return tokens, _by_token([text], tokens, np.array(wrong, np.float32))

    def _with_words_hidden(self, tokens: Tokens) -> Tokens:
        codes = with_words_hidden(tokens[:, 0], self._recipe.hidden_words, self._vocabulary, self._generator)
        return np.column_stack([codes, tokens[:, 1]])


def _by_token(paragraphs: list[str], tokens: Tokens, by_word: NDArray[np.float32]) -> NDArray[np.float32]:
    """Gives each word's value to its first token. A quotation has one token for all its words."""
    text, voice = " ".join(paragraphs), " ".join(map(own_voice, paragraphs))
    word_starts, kept_starts = ([chunk.start() for chunk in _CHUNK.finditer(each)] for each in (text, voice))
    padded = np.full(len(word_starts), np.nan, np.float32)
    padded[: len(by_word)] = by_word
    values = np.full(len(tokens), np.nan, np.float32)
    values[tokens[:, 1] & ATTACHED == 0] = padded[np.searchsorted(word_starts, kept_starts, "right") - 1]
    return values
