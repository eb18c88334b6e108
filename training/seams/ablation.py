"""Short trainings that each differ from a base in one thing, to show what the model owes to what."""

import random
import tempfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from styleseam.prose.tokens import own_voice, tokenize
from styleseam.rules.advice.choices import stability_rows
from styleseam.voice.vocabulary import GAP, lay_out
from training import teacher
from training.markdown import row, table
from training.seams.build import build
from training.seams.evaluate import findings, held_aside_cases, outcomes
from training.seams.fit import Recipe, Trainer
from training.seams.material import Material
from training.seams.network import WIDTH
from training.seams.tables import Tables, prepare

_FIGURES = ("voice found", "voice-short found", "pasted found", "join found", "insert found", "join-control flagged")
_TAGGED_PARAGRAPHS, _TAGGED_IN_BATCH = 6000, 60
_UNSTABLE_WORDS = 1000


class TaggingTrainer(Trainer):
    """Also asks the encoder for each token's part of speech, as spaCy's tagger gives it."""

    def __init__(self, material: Material, tables: Tables, recipe: Recipe) -> None:
        super().__init__(material, tables, recipe)
        self._chance = random.Random(recipe.seed)
        self._texts = self._chance.choices([p for d in material.documents for p in d.paragraphs], k=_TAGGED_PARAGRAPHS)
        tags = list(teacher.tag(tokenize(own_voice(text)) for text in self._texts))
        numbers = {tag: number for number, tag in enumerate(sorted(set(chain.from_iterable(tags))), 1)}
        self._tags = [np.array([numbers[tag] for tag in row], np.int32) for row in tags]
        self.heads["tags"] = nn.Linear(WIDTH, len(numbers) + 1)

    def joint_loss(self) -> Tensor:
        drawn = self._chance.sample(range(len(self._texts)), _TAGGED_IN_BATCH)
        codes, _ = lay_out([self.tables.encode(self._texts[index]) for index in drawn])
        tags = torch.from_numpy(lay_out([self._tags[index] for index in drawn])[0][GAP:-GAP]).long()
        guesses = self.heads["tags"](self.encoder(torch.from_numpy(codes).long()))
        return super().joint_loss() + functional.cross_entropy(guesses, tags, ignore_index=0)


def variants(material: Material, recipe: Recipe) -> dict[str, Callable[[], Trainer]]:
    tables = cache(partial(prepare, material, recipe.usage_steps))

    def less_corpus(parts: int) -> Trainer:
        less = replace(material, documents=[d for d in material.documents if _in_share(d.author, parts)])
        return Trainer(less, prepare(less, recipe.usage_steps), recipe)

    def fewer_rewrites(parts: int) -> Trainer:
        less = material.by_authors(lambda author: _in_share(author, parts))
        return Trainer(replace(material, passages=less.passages, whole_rewrites=less.whole_rewrites), tables(), recipe)

    return {
        "base": lambda: Trainer(material, tables(), recipe),
        "another-seed": lambda: Trainer(material, tables(), replace(recipe, seed=recipe.seed + 1)),
        "half-corpus": partial(less_corpus, 2),
        "quarter-corpus": partial(less_corpus, 4),
        "half-rewrites": partial(fewer_rewrites, 2),
        "quarter-rewrites": partial(fewer_rewrites, 4),
        "part-of-speech": lambda: TaggingTrainer(material, tables(), recipe),
        "unstable-vocabulary": lambda: Trainer(material, tables(admits=_unstable_and_frequent()), recipe),
    }


def ablate(material: Material, held: Material, recipe: Recipe, names: tuple[str, ...]) -> Iterator[str]:
    """The lines of a table, each as soon as its training ends."""
    cases = held_aside_cases(held)
    yield table(["Training", *_FIGURES], [])
    for name, trainer in variants(material, recipe).items():
        if name in names or not names:
            with tempfile.TemporaryDirectory() as folder:
                results = outcomes(cases, findings(build(trainer(), held, Path(folder)), cases))
            yield row([name, *(fmean(results[figure]) for figure in _FIGURES)], digits=2)


def _in_share(author: str, parts: int) -> bool:
    return zlib.crc32(author[::-1].encode()) % parts == 0


def _unstable_and_frequent() -> Callable[[str], bool]:
    """Admits the words that rank highest by instability times frequency, and punctuation."""
    rows = sorted(stability_rows(), key=lambda row: (float(row["stability"]) - 1) * float(row["frequency"]))
    chosen = {row["feature"] for row in rows[:_UNSTABLE_WORDS]}
    return lambda word: word in chosen or not any(map(str.isalnum, word))
