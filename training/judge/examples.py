"""The evidence about each candidate of each page, worked out once, beside what is true of it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from styleseam.voice.candidates import FEWEST_TOKENS, Indices, candidates, surroundings
from styleseam.voice.encoded import Encoded
from styleseam.voice.encoder import Encoder
from styleseam.voice.scorer import StyleScorer
from styleseam.voice.usage import Floats
from training.judge.cases import MadePage
from training.judge.evidence import Evidence
from training.real_pages import RealPage, meets, overlap
from training.seams.losses import truth_of

Flags = NDArray[np.bool_]

REAL, REAL_BARE = "real", "real-bare"
_SAMPLED = 0.2
"""Of a made-up page's passages that are neither near the truth nor suspect, this share stands for all."""
_SUSPECTS = 15
_NEARLY_EXACT = 0.6
_RANDOM_RUNS = 4
_RUN_LENGTHS = (1, 1, 2, 3, 4, 6, 9, 14, 20)


@dataclass(frozen=True)
class Searched:
    """A page whose passages a search would try. Each array has an item for each candidate."""

    kind: str
    source: str
    paragraphs: int
    rows: Indices
    evidence: Floats
    stands_for: Floats
    exact: Flags
    """The candidate is a seam's passage. A page with faint seams alone has these too, but is not `clear`."""
    close: Flags
    """The candidate would count as finding a seam."""
    clear: bool


@dataclass(frozen=True)
class Named:
    """One passage that is known to be new."""

    kind: str
    source: str
    evidence: Floats
    truth: float
    """The probability that an editor would query it."""


class Witness:
    """Gives the evidence, by the networks in a folder that has no judge yet."""

    def __init__(self, folder: Path) -> None:
        self.encoder = Encoder(folder)
        self._style = StyleScorer(folder)
        self._chance = random.Random(0)
        self._generator = np.random.default_rng(0)

    def examples(self, real: Sequence[RealPage], made: Sequence[MadePage]) -> tuple[list[Searched], list[Named]]:
        found = [example for page in real for example in self._of_real(page)]
        found += [example for page in made for example in self._of_made(page)]
        return [x for x in found if isinstance(x, Searched)], [x for x in found if isinstance(x, Named)]

    def _of_real(self, page: RealPage) -> Iterator[Searched | Named]:
        laid_out = self.encoder.encode(page.paragraphs)
        bare = self.encoder.encode_texts([paragraph.text for paragraph in page.paragraphs])
        rows = candidates(laid_out.sizes)
        if len(rows):
            style = self._style.score(laid_out, rows)
            exact, close = _truth_of_real(page, rows)
            every = np.ones(len(rows), np.float32)
            for kind, encoded in ((REAL, laid_out), (REAL_BARE, bare)):
                evidence = _evidence(encoded, rows, style)
                yield Searched(kind, page.source, len(encoded), rows, evidence, every, exact, close, bool(page.clear))

        runs = {*page.contributions, *(label.passage for label in page.labels), *self._runs(len(laid_out))}
        for run in sorted(runs, key=lambda run: (run.start, run.stop)):
            wanted = page.should_be_found(run)
            faint = any(overlap(run, label.passage) >= 0.5 for label in page.unmeant)
            if wanted is not None or faint:
                yield from self._named(REAL, page.source, laid_out, run, 0.4 if wanted is None else wanted)

    def _of_made(self, page: MadePage) -> Iterator[Searched | Named]:
        case, encoded = page.case, page.encode(self.encoder)
        rows = candidates(encoded.sizes)
        exact, close, sure = truth_of(case, rows)
        if not len(rows) or (case.seams and not exact.any()):
            return
        style = self._style.score(encoded, rows)
        sure[np.argsort(-style)[:_SUSPECTS]] = True
        kept = sure | (self._generator.random(len(rows)) < _SAMPLED)
        stands_for = np.where(sure, 1, 1 / _SAMPLED).astype(np.float32)
        evidence = _evidence(encoded, rows[kept], style[kept])
        truth = exact[kept], close[kept], bool(case.seams)
        yield Searched(case.kind, page.source, len(encoded), rows[kept], evidence, stands_for[kept], *truth)

        if len(case.seams) == 1:
            _, start, end, _ = rows[exact][0]
            yield from self._named(case.kind, page.source, encoded, range(start, end), 1)
        elif not case.seams:
            yield from self._named(case.kind, page.source, encoded, self._runs(len(encoded))[0], 0)

    def _runs(self, paragraphs: int) -> list[range]:
        starts = self._chance.choices(range(paragraphs), k=_RANDOM_RUNS)
        return [range(start, min(start + self._chance.choice(_RUN_LENGTHS), paragraphs)) for start in starts]

    def _named(self, kind: str, source: str, encoded: Encoded, run: range, truth: float) -> Iterator[Named]:
        before, own, after = surroundings(encoded.sizes, run, range(len(encoded)))
        if min(encoded.sizes[own].sum(), encoded.tokens - encoded.sizes[run].sum()) >= FEWEST_TOKENS:
            near = encoded[np.concatenate([before, own, after])]
            row = np.array([[0, len(before), len(before) + len(own), len(near)]])
            yield Named(kind, source, _evidence(near, row, self._style.score(near, row))[0], float(truth))


def _evidence(encoded: Encoded, rows: Indices, style: Floats) -> Floats:
    inputs = encoded.table, encoded.sizes.astype(np.float32), rows, style
    return np.asarray(Evidence()(*map(torch.from_numpy, inputs)))


def passages_of(rows: Indices, paragraphs: int) -> list[range]:
    """Each candidate's passage as a finding would give it: a step runs on to the end of the page."""
    return [range(start, paragraphs if end == right else end) for _, start, end, right in rows.tolist()]


def _truth_of_real(page: RealPage, rows: Indices) -> tuple[Flags, Flags]:
    passages = passages_of(rows, len(page.paragraphs))
    exact, close = np.zeros(len(rows), bool), np.zeros(len(rows), bool)
    for label in page.clear or page.unmeant:
        overlaps = np.array([overlap(passage, label.passage) for passage in passages])
        exact |= overlaps >= max(min(_NEARLY_EXACT, overlaps.max()), 0.01)
        close |= [meets(passage, label.passage) for passage in passages]
    return exact, close | exact
