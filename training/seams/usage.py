"""Fits the wide path: which features it counts, and how to weigh them so that they tell colleagues apart."""

import random
from collections.abc import Callable

import numpy as np
import torch
from sklearn.utils.extmath import randomized_svd
from torch.nn import functional
from tqdm import trange

from styleseam.voice.usage import FEATURE, NUISANCES, PAIRS, WORDS, Floats, Usage, keys
from styleseam.voice.vocabulary import Codes
from training.corpus import Document
from training.seams.colleagues import colleagues, draw

_FEATURES = 2048
_SAMPLE = 30
"""The paragraphs taken from each document."""
_TRIOS = 200


def fit_usage(documents: list[Document], encode: Callable[[str], Codes], steps: int, seed: int = 0) -> Usage:
    samples = [[encode(paragraph) for paragraph in document.paragraphs[:_SAMPLE]] for document in documents]
    holders = np.bincount(np.concatenate([np.unique(keys(sample)[0]) for sample in samples]), minlength=PAIRS + WORDS)
    features = np.zeros(_FEATURES, FEATURE)
    features["key"] = np.sort(np.argsort(-holders, kind="stable")[:_FEATURES])
    counter = Usage(features)
    sizes = np.array([sum(map(len, sample)) for sample in samples], np.float32)
    rates = np.array([counter.uses(sample).sum(0) for sample in samples]) / sizes[:, None]
    features["rate"] = np.average(rates, axis=0, weights=sizes)

    # A first guess: a feature counts for more where colleagues differ in it more than one author's documents do.
    own, one_author = _scatter(rates, [document.author for document in documents])
    _, among_colleagues = _scatter(rates, [document.source for document in documents])
    weights = np.maximum(among_colleagues / one_author - 1, 0.02) ** 0.25 / one_author**0.4
    weights /= weights.mean()
    nuisances = randomized_svd(own * weights, NUISANCES, random_state=seed)[2].T / 2

    factors, features["nuisance"] = _refine(documents, (rates - features["rate"]) * weights, nuisances, steps, seed)
    features["weight"] = weights * factors
    return Usage(features)


def _scatter(rates: Floats, labels: list[str]) -> tuple[Floats, Floats]:
    """How each row departs from the mean of those with its label, and the variance of that."""
    groups = np.unique(labels, return_inverse=True)[1]
    means = np.zeros((groups.max() + 1, rates.shape[1]), np.float32)
    np.add.at(means, groups, rates)
    residuals = rates - (means / np.bincount(groups)[:, None]).astype(np.float32)[groups]
    return residuals, (residuals**2).sum(0) / max(len(rates) - len(means), 1) + 1e-10


def _refine(documents: list[Document], rows: Floats, first: Floats, steps: int, seed: int) -> tuple[Floats, Floats]:
    """Learns a factor for each weight, and the nuisances, so that a document's cosine is higher with its author's other
    documents than with a colleague's on the same subject."""
    chance, groups = random.Random(seed), colleagues(documents)
    numbers = {document.id: number for number, document in enumerate(documents)}
    vectors = torch.from_numpy(100 * rows)
    logs, nuisances, bias = (x.requires_grad_() for x in (torch.zeros(len(first)), torch.tensor(first), torch.zeros(1)))
    optimizer = torch.optim.Adam([{"params": x, "lr": lr} for x, lr in ((logs, 0.01), (nuisances, 3e-4), (bias, 0.05))])
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(1, 2 * (1 - step / max(steps, 1))))
    for _ in trange(steps, desc="Usage", mininterval=10):
        trios = [[numbers[document.id] for document in draw(groups, chance).trio(chance)] for _ in range(_TRIOS)]
        weighed = vectors[torch.tensor(trios)] * logs.exp()
        host, own, other = functional.normalize(weighed - weighed @ nuisances @ nuisances.T, dim=2).unbind(1)
        same, different = (25 * (host * guest).sum(1) - bias for guest in (own, other))
        loss = (functional.softplus(-same) + functional.softplus(different)).mean() + (logs**2).mean()
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()
        schedule.step()
    return logs.detach().exp().numpy(), nuisances.detach().numpy()
