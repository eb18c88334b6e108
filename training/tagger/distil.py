"""Has the teacher tag a sample of the corpus, fits the student to it, and measures their agreement."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from tqdm import tqdm

from styleseam.prose import tagger
from styleseam.prose.tokens import own_voice, tokenize
from training import corpus, teacher
from training.tagger.network import Student

_PARAGRAPHS_A_STEP = 24
_UNKNOWN_WORDS = 0.08
"""The share of tokens that take random word rows, so that the student learns to read endings and context."""


class Tagged(NamedTuple):
    tokens: list[str]
    tags: list[str]


def sample(data: Path, split: str, size: int) -> list[list[str]]:
    """The tokens of the paragraphs of random Markdown documents, until there are `size` tokens."""
    records = [record for record in corpus.single_author_records(data, split) if record["format"] == "markdown"]
    random.Random(0).shuffle(records)
    paragraphs: list[list[str]] = []
    for record in records:
        if size <= 0:
            break
        found = [tokenize(own_voice(text)) for text in corpus.prose(record["text"])]
        paragraphs += found
        size -= sum(map(len, found))
    return paragraphs


def teach(paragraphs: Sequence[list[str]]) -> list[Tagged]:
    return list(map(Tagged, paragraphs, teacher.tag(tqdm(paragraphs, desc="Tagging", disable=None))))


def fit(lessons: Sequence[Tagged], epochs: int) -> tuple[Student, list[str]]:
    """A trained student, and the names of its outputs."""
    torch.manual_seed(0)
    names = sorted({name for lesson in lessons for name in lesson.tags})
    rows = [torch.tensor(tagger.table_rows(lesson.tokens)) for lesson in lessons]
    answers = [torch.tensor([names.index(name) for name in lesson.tags]) for lesson in lessons]
    steps = [step.tolist() for _ in range(epochs) for step in torch.randperm(len(rows)).split(_PARAGRAPHS_A_STEP)]  # type: ignore[no-untyped-call]
    student = Student(len(names))
    optimiser = torch.optim.AdamW(student.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, total_steps=len(steps), pct_start=0.1)
    for step in tqdm(steps, desc="Training", disable=None):
        batch = torch.cat([rows[index] for index in step])
        unknown = torch.rand(len(batch)) < _UNKNOWN_WORDS
        batch[unknown, :2] = torch.randint(tagger.WORD_ROWS, (int(unknown.sum()), 2))
        loss = torch.nn.functional.cross_entropy(student(batch), torch.cat([answers[index] for index in step]))
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    return student, names


def agreement(lessons: Iterable[Tagged]) -> dict[str, float]:
    """How often the shipped tagger gives the teacher's tag, and its class (noun, verb, adjective and so on)."""
    same: Counter[str] = Counter()
    total = 0
    for tokens, taught in lessons:
        total += len(tokens)
        for ours, theirs in zip(tagger.tag([tokens])[0], taught, strict=True):
            same["tag"] += ours == theirs
            same["word class"] += ours[:2] == theirs[:2]
    return {name: count / total for name, count in same.items()}
