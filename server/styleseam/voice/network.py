"""The trained networks: a time-delay encoder of paragraphs, and a scorer of passages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha1
from pathlib import Path
from zlib import crc32

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from styleseam.prose.runtime import open_network
from styleseam.voice.candidates import Indices
from styleseam.voice.likeness import likeness
from styleseam.voice.usage import Floats, Usage
from styleseam.voice.vocabulary import GAP, Codes, Vocabulary, lay_out

ENCODER, SCORER, VOCABULARY = "encoder.onnx", "scorer.onnx", "vocabulary.txt"
_LONGEST_PARAGRAPH = 2000
"""In tokens. The start of a longer one stands for the whole."""
_BATCH_TOKENS = 1024
_REMEMBERED_PARAGRAPHS = 8192
_REMEMBERED_SCORES = 1024


@dataclass(frozen=True, slots=True)
class Encoded:
    """Paragraphs as the scorer reads them."""

    sums: NDArray[np.object_]
    """The encoder's outputs, summed over each paragraph's tokens. They are arrays apart, so a part copies none."""
    sizes: Indices
    codes: NDArray[np.object_]
    fingerprints: Indices

    def __len__(self) -> int:
        return len(self.sizes)

    def __getitem__(self, which: Indices | slice) -> "Encoded":
        return Encoded(self.sums[which], self.sizes[which], self.codes[which], self.fingerprints[which])


class Network:
    """Remembers the paragraphs and the scores that it met lately, so a save costs little more than what was edited."""

    def __init__(self, folder: Path) -> None:
        self.vocabulary = Vocabulary((folder / VOCABULARY).read_text(encoding="utf-8").split())
        self._encoder = open_network(folder / ENCODER)
        self._scorer = open_network(folder / SCORER)
        self._usage = Usage.load(folder)
        self._paragraphs: LRUCache[str, tuple[Floats, Codes]] = LRUCache(_REMEMBERED_PARAGRAPHS)
        self._scores: LRUCache[bytes, Floats] = LRUCache(_REMEMBERED_SCORES)

    def encode(self, paragraphs: Sequence[str]) -> Encoded:
        known = {text: self._paragraphs[text] for text in paragraphs if text in self._paragraphs}
        new = [text for text in dict.fromkeys(paragraphs) if text not in known]
        known.update(zip(new, self._sums(map(self.vocabulary.encode, new)), strict=True))
        self._paragraphs.update((text, known[text]) for text in new[-_REMEMBERED_PARAGRAPHS:] if len(text) < 10_000)
        sums, codes = zip(*(known[text] for text in paragraphs), strict=True)
        sizes, prints = (np.fromiter(map(measure, codes), np.int64) for measure in (len, crc32))
        return Encoded(np.fromiter(sums, object), sizes, np.fromiter(codes, object), prints)

    def score(self, paragraphs: Encoded, rows: Indices) -> Floats:
        """For each candidate, the log odds that it is in another voice than the rest."""
        first, last = rows[:, 0].min(), rows[:, 3].max()
        near, rows = paragraphs[first:last], rows - first
        key = sha1(near.fingerprints.tobytes() + rows.tobytes(), usedforsecurity=False).digest()
        if key not in self._scores:
            codes = list(near.codes)
            alike = likeness(codes, self._usage.departures(codes), rows)
            sums, sizes = np.array(list(near.sums)), near.sizes.astype(np.float32)
            inputs = {"sums": sums, "sizes": sizes, "rows": rows, "likeness": alike}
            self._scores[key] = self._scorer.run(None, inputs)[0]
        return self._scores[key]

    def _sums(self, paragraphs: Iterator[Codes]) -> Iterator[tuple[Floats, Codes]]:
        for batch in _batches(paragraphs):
            row, starts = lay_out(batch)
            outputs = self._encoder.run(None, {"codes": row})[0]
            for start, codes in zip((starts - GAP).tolist(), batch, strict=True):
                yield outputs[start : start + len(codes)].sum(0), codes


def _batches(paragraphs: Iterator[Codes]) -> Iterator[list[Codes]]:
    """Runs of paragraphs that are small enough to stay in the processor's cache."""
    batch: list[Codes] = []
    tokens = 0
    for codes in paragraphs:
        batch.append(codes[:_LONGEST_PARAGRAPH].copy())
        tokens += len(codes)
        if tokens >= _BATCH_TOKENS:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch
