"""Trains each of the judge's opinions, and writes the judge as ONNX."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from styleseam.voice.encoded import COLUMNS
from training.descent import descend
from training.judge.cases import BARE_SHARE, ONE_AUTHOR_KINDS
from training.judge.examples import REAL, REAL_BARE, Named, Searched
from training.judge.network import Judge, Opinion
from training.to_onnx import to_onnx

_CHANCES = {
    "clean": 2,
    "voice": 3,
    "voice-short": 3,
    "voice-sentences": 3,
    "brief-voice": 2,
    "brief-voice-short": 2,
    "paraphrase": 3,
    "whole-voice": 4,
    "whole-voice-brief": 2,
    "join-control": 3,
    "insert-control": 1.5,
    "insert": 0.7,
    REAL: 1 - BARE_SHARE,
    REAL_BARE: BARE_SHARE,
}
"""How often each kind of page is drawn, beside the others. Kinds that are not listed have 1."""
_SAMPLED = 0.25
"""Of a real page's candidates that are no seam's passage, this share is scored in a step and stands for all."""


@dataclass(frozen=True)
class Recipe:
    effort: float = 1.0
    made_offset: float = -1.0
    """Shares out the false alarms that a page may have between the opinion from real seams and that from made ones."""
    real_simplicity: float = 0.006
    made_simplicity: float = 0.003
    named_simplicity: float = 0.01
    named_made_weight: float = 0.04
    seed: int = 0


def fit_judge(searched: Sequence[Searched], named: Sequence[Named], recipe: Recipe) -> Judge:
    torch.manual_seed(recipe.seed)
    generator = np.random.default_rng(recipe.seed)
    real = [page for page in searched if page.kind in (REAL, REAL_BARE)]
    made = [page for page in searched if page.kind not in (REAL, REAL_BARE)]
    # Without labelled pages, the made ones must teach both opinions.
    real = real or made
    quiet = [page for page in real if not page.clear]
    judge = Judge(torch.from_numpy(np.concatenate([page.evidence[::10] for page in real])), recipe.made_offset)
    one_author = [page for page in made if page.kind in ONE_AUTHOR_KINDS]
    draw_real, draw_quiet, draw_made, draw_one_author = (
        _drawer(pages, generator) for pages in (real, quiet, made, one_author)
    )

    def real_loss() -> Tensor:
        on_one_author = _search_loss(judge.real, draw_one_author(24), generator)
        return _search_loss(judge.real, draw_real(24), generator, learn_from_faint=True) + 0.6 * on_one_author

    def made_loss() -> Tensor:
        on_quiet = _search_loss(judge.made, draw_quiet(10), generator)
        return _search_loss(judge.made, draw_made(48), generator) + 0.5 * on_quiet

    _fit(judge.real, real_loss, 0.015, ceil(900 * recipe.effort), recipe.real_simplicity)
    _fit(judge.made, made_loss, 0.01, ceil(400 * recipe.effort), recipe.made_simplicity)
    named_loss = _named_loss(judge.named, named, recipe.named_made_weight)
    _fit(judge.named, named_loss, 0.03, ceil(300 * recipe.effort), recipe.named_simplicity)
    return judge


def export(judge: Judge, path: Path) -> None:
    inputs = {
        "table": torch.ones(3, COLUMNS),
        "sizes": torch.ones(3),
        "rows": torch.tensor([[0, 1, 2, 3]] * 2),
        "style": torch.zeros(2),
    }
    path.write_bytes(to_onnx(judge, inputs))


def _fit(opinion: Opinion, loss: Callable[[], Tensor], rate: float, steps: int, simplicity: float) -> None:
    optimizer = torch.optim.Adam(opinion.parameters(), rate, betas=(0.9, 0.98))
    descend("Judge", opinion, [optimizer], steps, lambda _: loss() + simplicity * opinion.complexity())


def _drawer(pages: Sequence[Searched], generator: np.random.Generator) -> Callable[[int], list[Searched]]:
    chances = np.array([_CHANCES.get(page.kind, 1.0) for page in pages])
    return lambda count: [pages[index] for index in generator.choice(len(pages), count, p=chances / chances.sum())]


def _search_loss(
    opinion: Opinion, pages: list[Searched], generator: np.random.Generator, *, learn_from_faint: bool = False
) -> Tensor:
    """A softmax over each page's candidates and "none". The exact candidates and the close ones share the credit.

    A page with faint seams alone should get no finding, but it still shows where seams lie.
    """
    columns = []
    for number, page in enumerate(pages):
        share = np.where(page.exact | (page.stands_for.max() > 1), 1, _SAMPLED)
        kept = generator.random(len(share)) < share
        whole = page.evidence, page.stands_for / share, page.exact, page.close, np.full(len(share), number)
        columns.append([column[kept] for column in whole])
    evidence, stands_for, exact, close, owner = (
        torch.from_numpy(np.concatenate(column)) for column in zip(*columns, strict=True)
    )
    odds = opinion(evidence).clamp(-60, 60).double().exp() * stands_for

    def by_page(values: Tensor) -> Tensor:
        return values.new_zeros(len(pages)).index_add(0, owner, values)

    clear = torch.tensor([page.clear for page in pages])
    has_seam = by_page(exact.double()) > 0
    right = ((by_page(odds * exact) + ~has_seam).log() + (by_page(odds * close) + ~has_seam).log()) / 2
    losses = by_page(odds).log1p() - clear * right
    if learn_from_faint:
        losses = losses + (has_seam & ~clear) * ((by_page(odds) + 1e-30).log() - right)
    return losses.mean().float()


def _named_loss(opinion: Opinion, named: Sequence[Named], made_weight: float) -> Callable[[], Tensor]:
    evidence = torch.from_numpy(np.stack([passage.evidence for passage in named]))
    truths = torch.tensor([passage.truth for passage in named])
    weights = torch.tensor([1.0 if each.kind == REAL else made_weight * _CHANCES.get(each.kind, 1) for each in named])
    return lambda: functional.binary_cross_entropy_with_logits(opinion(evidence), truths, weights / weights.mean())
