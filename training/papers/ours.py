"""Trains our own architecture, from fresh weights, on one file of documents with a label at every break."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import count

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from tqdm import tqdm

from styleseam.voice.likeness import likeness
from styleseam.voice.usage import Usage
from styleseam.voice.vocabulary import SHAPES, Codes, Vocabulary
from training.corpus import Document
from training.papers.breaks import Labelled, Split
from training.papers.head import BreakLabeller, Coded, Verdicts, windows
from training.seams import lexicon
from training.seams.losses import author_loss
from training.seams.network import STYLE
from training.seams.tables import STYLE_VECTORS
from training.seams.usage import fit_usage

STEPS = 700
_VOCABULARY = 30_000
_BATCH_PARAGRAPHS = 100
_PIECE = 15
"""Longer documents are learnt in pieces of this many breaks, which makes a batch varied and quick."""
_RATE = 4e-3
_HIDDEN_WORDS = 0.1
_TYPOGRAPHY = ["’", "'", "“", '"', "  "]


def our_network(split: Split) -> tuple[Verdicts, Verdicts]:
    """Trains the network, and gives its verdicts on the held part and the test part."""
    torch.manual_seed(0)
    holders = lexicon.count_holders([p] for document in split.fitted for p in document.paragraphs)
    vocabulary = Vocabulary(lexicon.choose_words(holders, _VOCABULARY))
    encode = cache(lambda paragraph: vocabulary.encode(paragraph.strip() or "."))
    usage = fit_usage(list(_halves_of_runs(split.fitted)), encode, steps=0)
    fitted, held, test = (
        [_coded(document, encode, usage) for document in documents if document.changes]
        for documents in (_pieces(split.fitted), split.held, split.test)
    )
    network = BreakLabeller(lexicon.word_facts(vocabulary.words, [holders], STYLE_VECTORS), 2 * len(_TYPOGRAPHY))
    _fit(network, fitted, unknown=vocabulary.rows["<word>"] * SHAPES)
    return _verdicts(network, held), _verdicts(network, test)


def _halves_of_runs(documents: list[Labelled]) -> Iterator[Document]:
    """The usage table needs two texts by each author, and all that is known is that a run has one author."""
    for number, document in enumerate(documents):
        for run in np.split(np.arange(len(document.paragraphs)), np.flatnonzero(document.changes) + 1):
            for half in np.array_split(run, 2) if len(run) > 1 else []:
                paragraphs = [document.paragraphs[index] for index in half]
                yield Document(f"{number}/{half[0]}", str(number), f"{number}/{run[0]}", paragraphs)


def _pieces(documents: list[Labelled]) -> Iterator[Labelled]:
    for paragraphs, changes in documents:
        for start in range(0, len(changes), _PIECE):
            yield Labelled(paragraphs[start : start + _PIECE + 1], changes[start : start + _PIECE])


def _coded(document: Labelled, encode: Callable[[str], Codes], usage: Usage) -> Coded:
    codes, rows = list(map(encode, document.paragraphs)), windows(len(document.paragraphs))
    marks = torch.tensor([[mark in paragraph for mark in _TYPOGRAPHY] for paragraph in document.paragraphs])
    typography = torch.cat([marks[:-1] & marks[1:], marks[:-1] ^ marks[1:]], dim=1).float()
    alike = likeness(codes, usage.departures(codes), rows)
    return Coded(codes, rows, alike, typography, torch.tensor(document.changes).float())


def _fit(network: BreakLabeller, documents: list[Coded], unknown: int) -> None:
    random, project = np.random.default_rng(0), nn.Linear(STYLE, STYLE)

    def with_words_hidden(document: Coded) -> Coded:
        hidden = [np.where(random.random(len(c)) < _HIDDEN_WORDS, unknown + c % SHAPES, c) for c in document.paragraphs]
        return document._replace(paragraphs=hidden)

    weights = [*network.parameters(), *project.parameters()]
    optimiser = torch.optim.AdamW(weights, _RATE, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, STEPS, pct_start=0.1)
    order = (index for _ in count() for index in random.permutation(len(documents)))
    batches = _batches(with_words_hidden(documents[index]) for index in order)
    for _ in tqdm(range(STEPS), desc="Training", disable=None, leave=False):
        optimiser.zero_grad()
        torch.autograd.backward(_loss(network, project, next(batches)))
        for part in (network.with_typography, network.plain, network.scorer, network.encoder):
            nn.utils.clip_grad_norm_(part.parameters(), 1.0)
        optimiser.step()
        schedule.step()


def _loss(network: BreakLabeller, project: nn.Module, batch: list[Coded]) -> Tensor:
    """Both heads and the narrowest window should each call the breaks, and a run's paragraphs should lie together."""
    verdicts, scores, style = network(batch)
    changes = torch.cat([document.changes for document in batch])
    runs = torch.cat([part for document in batch for part in (torch.ones(1), document.changes)]).cumsum(0)
    calls = [binary_cross_entropy_with_logits(odds, changes) for odds in (*verdicts, scores[:, 0])]
    return torch.stack(calls).sum() + 0.2 * author_loss(project(style), runs)


def _verdicts(network: BreakLabeller, documents: list[Coded]) -> Verdicts:
    network.eval()
    with torch.no_grad():
        return Verdicts(*map(torch.cat, zip(*(network(batch)[0] for batch in _batches(documents)), strict=True)))


def _batches(documents: Iterable[Coded]) -> Iterator[list[Coded]]:
    batch: list[Coded] = []
    for document in documents:
        batch.append(document)
        if sum(len(member.paragraphs) for member in batch) >= _BATCH_PARAGRAPHS:
            yield batch
            batch = []
    if batch:
        yield batch
