"""Our own encoder and scorer, with the head that a label at every break needs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_sequence, unpack_sequence

from styleseam.voice.candidates import Indices
from styleseam.voice.usage import Floats
from styleseam.voice.vocabulary import Codes
from training.seams.network import STYLE, Encoder, Scorer

_WINDOWS = [(1, 1), (2, 2), (4, 4), (1, 3), (3, 1)]
"""The paragraphs before and after a break that the scorer weighs against each other."""
_ROLE, _STATE = 8, 24


class Coded(NamedTuple):
    paragraphs: list[Codes]
    rows: Indices
    """The document's `windows`."""
    likeness: Floats
    typography: Tensor
    """For each break, the marks that the product ignores on purpose."""
    changes: Tensor


class Verdicts(NamedTuple):
    """Log odds of a change at each break."""

    plain: Tensor
    with_typography: Tensor


def windows(paragraphs: int) -> Indices:
    """Each break's windows in turn, as the scorer's rows: left, start, end, right."""
    return np.array(
        [
            (max(seam - back, 0), seam, min(seam + on, paragraphs), min(seam + on, paragraphs))
            for seam in range(1, paragraphs)
            for back, on in _WINDOWS
        ]
    )


class Context(nn.Module):
    """Reads each document's breaks in both directions."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.along = nn.GRU(inputs, _STATE, bidirectional=True)
        self.verdict = nn.Linear(2 * _STATE + inputs, 1)

    def forward(self, evidence: Tensor, lengths: list[int]) -> Tensor:
        states, _ = self.along(pack_sequence(list(torch.split(evidence, lengths)), enforce_sorted=False))
        odds: Tensor = self.verdict(torch.cat([torch.cat(unpack_sequence(states)), evidence], dim=1))
        return odds[:, 0]


class BreakLabeller(nn.Module):
    def __init__(self, facts: Floats, marks: int) -> None:
        super().__init__()
        self.encoder, self.scorer = Encoder(torch.from_numpy(facts)), Scorer(dropout=0.3)
        self.role = nn.Sequential(nn.Linear(STYLE + 1, _ROLE), nn.Tanh())
        evidence = len(_WINDOWS) + 2 * _ROLE
        self.plain, self.with_typography = Context(evidence), Context(evidence + marks)

    def forward(self, documents: Sequence[Coded]) -> tuple[Verdicts, Tensor, Tensor]:
        """For all the documents: the verdicts, the scores of each break's windows, and each paragraph's style."""
        paragraphs = [codes for document in documents for codes in document.paragraphs]
        sizes = torch.tensor([len(codes) for codes in paragraphs]).float()
        style, precision = self.scorer.styles(self.encoder.sums(paragraphs), sizes)
        starts = np.cumsum([0, *(len(document.paragraphs) for document in documents[:-1])])
        rows = torch.from_numpy(np.vstack([d.rows + start for d, start in zip(documents, starts, strict=True)]))
        likeness = torch.from_numpy(np.vstack([document.likeness for document in documents]))
        scores = self.scorer.compare(style, precision, sizes, rows, likeness).view(-1, len(_WINDOWS))
        # A greeting opens a posting and thanks close one, so a paragraph alone says something of its breaks.
        roles, after = self.role(torch.cat([style, sizes.log()[:, None] - 4], dim=1)), rows[:: len(_WINDOWS), 1]
        evidence = torch.cat([scores, roles[after - 1], roles[after]], dim=1)
        # No gradient flows back from the second head, so the plain verdicts learn nothing from typography.
        marked = torch.cat([evidence.detach(), torch.cat([document.typography for document in documents])], dim=1)
        lengths = [len(document.changes) for document in documents]
        return Verdicts(self.plain(evidence, lengths), self.with_typography(marked, lengths)), scores, style
