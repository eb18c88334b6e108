"""A pretrained transformer, tuned on the ratings, that labels the corpus for the small network. It does not ship."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.voice.rater import SLIP_COST
from styleseam.voice.scales import JOBS, SCALES
from training.descent import descend
from training.pretrained import Pretrained
from training.scales.losses import SCALE_WEIGHTS, slip_loss
from training.scales.ratings import Rating
from training.scales.slips import Planter

_FROZEN_LAYERS = 2
_BATCH = 12
_FIRST_EPOCHS, _SECOND_EPOCHS = 1.25, 0.5
_PLANTED_EVERY = 5
"""One batch in this many has planted slips in place of ratings."""
_CLEAN = 8
"""A passage with this much polish is taken to have no slip."""
_MIDDLE = 4.0
_LONGEST = 256
_LABELLED_AT_ONCE = 1500
"""In pieces, which are the transformer's tokens."""

Words = list[str]


class Label(NamedTuple):
    """What the teacher makes of a text."""

    scales: NDArray[np.float32]
    jobs: NDArray[np.float32]
    """The probability of each job."""
    slips: NDArray[np.float32]
    """For each run between spaces, the probability that it is a slip."""


@dataclass(frozen=True)
class _Reading:
    scales: Tensor  # (texts, scales)
    jobs: Tensor  # (texts, jobs), as logits
    slips: list[Tensor]  # for each text (words,), as logits


class Teacher(nn.Module):
    def __init__(self, source: Pretrained) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(source.name, revision=source.revision)
        self.body = AutoModel.from_pretrained(
            source.name,
            revision=source.revision,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        )
        self.body.embeddings.requires_grad_(False)
        self.body.encoder.layer[:_FROZEN_LAYERS].requires_grad_(False)
        width = self.body.config.hidden_size
        self.rate = nn.Linear(width, len(SCALES) + len(JOBS))
        self.slip = nn.Linear(width, 1)
        nn.init.constant_(self.slip.bias, -4.5)

    def read(self, texts: Sequence[Words]) -> _Reading:
        spelt = [["`x`".join(word.split(NEUTRAL_WORD)) for word in words] for words in texts]
        pieces = self.tokenizer(
            [" ".join(words) for words in spelt],
            padding=True,
            pad_to_multiple_of=8,
            truncation=True,
            max_length=_LONGEST,
            return_offsets_mapping=True,
            return_tensors="pt",
        )
        with torch.autocast("cpu", torch.bfloat16):
            states = self.body(pieces["input_ids"], pieces["attention_mask"]).last_hidden_state.float()
        shares = pieces["attention_mask"] / pieces["attention_mask"].sum(1, keepdim=True)
        scales, jobs = self.rate((shares[:, :, None] * states).sum(1)).split([len(SCALES), len(JOBS)], dim=1)
        slips = self.slip(states)[:, :, 0]
        # Slips cost polish, so the ratings of rough passages teach what real slips look like.
        cost = SLIP_COST * (shares * slips.sigmoid()).sum(1, keepdim=True)
        scales = _MIDDLE + 3 * scales - cost * torch.tensor([scale == "polish" for scale in SCALES])
        by_word = map(_first_pieces, slips, spelt, pieces["offset_mapping"])
        return _Reading(scales, jobs, list(by_word))

    @torch.no_grad()
    def label(self, texts: Sequence[str]) -> list[Label]:
        labels: dict[int, Label] = {}
        for batch in _by_length(texts):
            reading = self.read([texts[index].split() for index in batch])
            rows = zip(batch, reading.scales, reading.jobs.softmax(1), reading.slips, strict=True)
            for index, scales, jobs, slips in rows:
                labels[index] = Label(scales.numpy(), jobs.numpy(), slips.sigmoid().numpy())
        return [labels[index] for index in range(len(texts))]


def _first_pieces(values: Tensor, words: Words, offsets: Tensor) -> Tensor:
    """The value at the first piece of each word. Words past the end of a text that was cut short are left out."""
    ends = offsets[:, 1].cummax(0).values.contiguous()
    starts = torch.tensor([0, *(len(word) + 1 for word in words[:-1])]).cumsum(0)
    return values[torch.searchsorted(ends, starts[starts < ends[-1]], right=True)]


def _by_length(texts: Sequence[str]) -> Iterator[list[int]]:
    """Batches of texts of about one length, since padding costs as much as text."""
    batch: list[int] = []
    for index in sorted(range(len(texts)), key=lambda index: len(texts[index])):
        batch.append(index)
        if len(batch) * len(texts[index]) / 4 > _LABELLED_AT_ONCE:
            yield batch
            batch = []
    if batch:
        yield batch


def tune(teacher: Teacher, rated: Sequence[Rating], marked: Sequence[Rating], effort: float, folder: Path) -> None:
    """First on the data folder's ratings and planted slips, then mostly on the ratings whose real slips are marked."""
    chance = random.Random(0)
    planter = Planter(paragraph for rating in rated for paragraph in rating.paragraphs)
    clean = [rating.words for rating in rated if rating.polish >= _CLEAN]

    def planted_loss() -> Tensor:
        texts = [planter.plant(words[:70], 0.08) for words in chance.sample(clean, min(2 * _BATCH, len(clean)))]
        guesses = teacher.read([words for words, _ in texts]).slips
        return _slip_loss(guesses, [np.array(wrong, np.float32) for _, wrong in texts])

    first = _shuffled_batches(rated, _BATCH, chance)

    def first_loss(step: int) -> Tensor:
        return _rating_loss(teacher, first[step % len(first)]) if step % _PLANTED_EVERY else planted_loss()

    steps = ceil(effort * _FIRST_EPOCHS * len(first))
    descend("Teacher, on ratings", teacher, [_optimizer(teacher)], steps, first_loss, folder / "teacher-first.pt")

    second = _shuffled_batches(marked, 3 * _BATCH // 2, chance) + _shuffled_batches(rated, _BATCH, chance)[::4]
    chance.shuffle(second)

    def second_loss(step: int) -> Tensor:
        return _rating_loss(teacher, second[step % len(second)])

    steps = ceil(effort * _SECOND_EPOCHS * len(second))
    descend("Teacher, on slips", teacher, [_optimizer(teacher)], steps, second_loss, folder / "teacher-second.pt")


def _optimizer(teacher: Teacher) -> torch.optim.Optimizer:
    heads = [*teacher.rate.parameters(), *teacher.slip.parameters()]
    body = [weights for weights in teacher.body.parameters() if weights.requires_grad]
    groups = [{"params": body, "lr": 6e-5}, {"params": heads, "lr": 1e-3}]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def _rating_loss(teacher: Teacher, batch: list[Rating]) -> Tensor:
    reading = teacher.read([rating.words for rating in batch])
    errors = (reading.scales - torch.tensor([rating.scales for rating in batch])) ** 2
    jobs = functional.cross_entropy(reading.jobs, torch.tensor([rating.job for rating in batch]))
    return (errors * SCALE_WEIGHTS).mean() + 0.3 * jobs + _slip_loss(reading.slips, [each.wrong for each in batch])


def _slip_loss(guesses: list[Tensor], wrong: list[NDArray[np.float32]]) -> Tensor:
    truths = [truth[: len(guess)] for guess, truth in zip(guesses, wrong, strict=True)]
    return slip_loss(torch.cat(guesses), np.concatenate(truths))


def _shuffled_batches(ratings: Sequence[Rating], size: int, chance: random.Random) -> list[list[Rating]]:
    ordered = sorted(ratings, key=lambda rating: sum(map(len, rating.paragraphs)) + chance.uniform(0, 60))
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    chance.shuffle(batches)
    return batches
