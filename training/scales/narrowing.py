"""Teaches a narrow rater to give the outputs of a trained wide one, in half the time.

A passage's label says little about any one of its words, and it takes a wide network to learn from that. The wide one
then gives every output for every token of any amount of text, which is enough to teach a narrow one.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from styleseam.prose.memo import batches
from styleseam.voice.rater import OUTPUTS, SCALE_COLUMNS, SLIP_COLUMN
from styleseam.voice.vocabulary import Tokens, Vocabulary
from training.descent import descend
from training.scales.losses import SCALE_WEIGHTS, slip_loss
from training.scales.network import Rated, Rater
from training.scales.slips import Planter

_BATCH_TOKENS = 6000
_LONGEST_PARAGRAPH = 400
"""In tokens."""
_WITH_SLIPS = 0.15
"""This share of the paragraphs comes a second time with planted slips, since real ones are few."""


@dataclass(frozen=True)
class Recipe:
    steps: int = 12_000
    width: int = 128
    learning_rate: float = 4e-3
    weight_decay: float = 0.02
    mean_weight: float = 2.0
    """Of an error in a paragraph's means, beside one in a token's outputs."""


class _Batch(NamedTuple):
    paragraphs: list[list[Tokens]]
    """Each is a passage of its own."""
    wanted: Rated


def narrowed(wide: Rater, vocabulary: Vocabulary, paragraphs: Sequence[str], recipe: Recipe, checkpoint: Path) -> Rater:
    lessons = _lessons(wide, vocabulary, paragraphs, most=recipe.steps)
    torch.manual_seed(0)
    narrow = Rater(wide.every_word_vector(), recipe.width, dropout=0)
    usual = lessons[0].wanted
    token_weights, mean_weights = _weights(usual.tokens), recipe.mean_weight * _weights(usual.means)

    def loss(step: int) -> Tensor:
        passages, wanted = lessons[step % len(lessons)]
        rated = narrow.rate(passages)
        sizes = torch.tensor([len(tokens) for (tokens,) in passages])
        in_tokens = ((rated.tokens - wanted.tokens) ** 2 @ token_weights).mean()
        in_means = ((rated.means - wanted.means) ** 2 @ mean_weights * sizes).sum() / sizes.sum()
        return in_tokens + in_means + slip_loss(rated.slip_logits, wanted.slip_logits.sigmoid().numpy())

    optimizers = narrow.optimizers(recipe.learning_rate, recipe.weight_decay)
    descend("Narrow rater", narrow, optimizers, recipe.steps, loss, checkpoint)
    return narrow


def _lessons(wide: Rater, vocabulary: Vocabulary, paragraphs: Sequence[str], most: int) -> list[_Batch]:
    chance, planter = random.Random(0), Planter(paragraphs)
    with_slips = [_with_slips(text, planter) for text in paragraphs if chance.random() < _WITH_SLIPS]
    tokens = [vocabulary.tokens(text)[:_LONGEST_PARAGRAPH] for text in (*paragraphs, *with_slips)]
    chance.shuffle(tokens)
    chosen = [[[paragraph] for paragraph in batch] for batch in batches(tokens, _BATCH_TOKENS)][:most]
    with torch.no_grad():
        return [_Batch(passages, wide.rate(passages)) for passages in chosen]


def _with_slips(paragraph: str, planter: Planter) -> str:
    words, _ = planter.plant(paragraph.split(), rate=0.06)
    return " ".join(words)


def _weights(outputs: Tensor) -> Tensor:
    """For each column, the weight of its squared error: the scales count most, each by its own spread."""
    shares = torch.full((OUTPUTS,), 0.25)
    shares[SCALE_COLUMNS] = SCALE_WEIGHTS
    shares[SLIP_COLUMN] = 0  # It has a loss of its own.
    return shares / shares.sum() / outputs.var(0)
