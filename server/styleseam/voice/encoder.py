"""Runs the two time-delay networks over a paragraph's tokens: the rater, and the encoder of style."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from cachetools import LRUCache

from styleseam.prose.paragraph import NEUTRAL_WORD, Paragraph
from styleseam.prose.runtime import open_network
from styleseam.voice import files, rater
from styleseam.voice.encoded import IN_LIST, Encoded, Layout
from styleseam.voice.usage import Floats
from styleseam.voice.vocabulary import GAP, SHAPES, Codes, Tokens, Vocabulary, lay_out

_LONGEST_PARAGRAPH = 2000
"""In tokens. The start of a longer one stands for the whole."""
_BATCH_TOKENS = 1024
_REMEMBERED_PARAGRAPHS = 8192
_LONGEST_REMEMBERED = 10_000
_CLOSING_MARKS = "\"')]”’"


class _Known(NamedTuple):
    """What is known of one paragraph from its text alone."""

    codes: Codes
    style_sums: Floats
    row: Floats
    """Its row of `Encoded.table`, up to the layout."""


class Encoder:
    """Remembers the paragraphs that it met lately, so a save costs little more than what was edited."""

    def __init__(self, folder: Path) -> None:
        self.vocabulary = Vocabulary((folder / files.VOCABULARY).read_text(encoding="utf-8").split())
        self._style = open_network(folder / files.STYLE_ENCODER)
        self._rater = open_network(folder / files.RATER)
        self._remembered: LRUCache[str, _Known] = LRUCache(_REMEMBERED_PARAGRAPHS)

    def encode(self, paragraphs: Sequence[Paragraph]) -> Encoded:
        layouts = [(paragraph.in_list, paragraph.after_heading, paragraph.after_gap) for paragraph in paragraphs]
        return self.encode_texts([paragraph.text for paragraph in paragraphs], layouts)

    def encode_texts(self, texts: Sequence[str], layouts: Sequence[tuple[bool, bool, bool]] = ()) -> Encoded:
        """Without layouts, the texts are paragraphs that follow one another with nothing between them."""
        known = {text: self._remembered[text] for text in texts if text in self._remembered}
        new = [text for text in dict.fromkeys(texts) if text not in known]
        known.update(zip(new, self._run(new), strict=True))
        for text in new[-_REMEMBERED_PARAGRAPHS:]:
            if len(text) < _LONGEST_REMEMBERED:
                self._remembered[text] = known[text]

        codes, style_sums, rows = zip(*(known[text] for text in texts), strict=True)
        table = np.zeros((len(texts), IN_LIST + len(Layout._fields)), np.float32)
        table[:, :IN_LIST] = rows
        table[:, IN_LIST:] = layouts or 0
        return Encoded(
            sizes=np.fromiter(map(len, codes), np.int64),
            codes=np.fromiter(codes, object),
            style_sums=np.fromiter(style_sums, object),
            table=table,
            fingerprints=np.fromiter(map(crc32, codes), np.int64),
        )

    def rate_tokens(self, text: str) -> Floats:
        """The rater's outputs for the first tokens of `tokenize(own_voice(text))`: all, unless there are thousands."""
        row, _ = lay_out([self._tokens(text)])
        return self._rate(row)[GAP:-GAP]

    def _tokens(self, text: str) -> Tokens:
        return self.vocabulary.tokens(text)[:_LONGEST_PARAGRAPH]

    def _rate(self, row: Tokens) -> Floats:
        return rater.finish(self._rater.run(None, {"tokens": row})[0])

    def _run(self, texts: list[str]) -> Iterator[_Known]:
        endings = map(_ending, texts)
        neutral_word = self.vocabulary.rows.get(NEUTRAL_WORD, -1)
        for batch in _batches(map(self._tokens, texts)):
            row, starts = lay_out(batch)
            codes = np.ascontiguousarray(row[:, 0])
            sizes = np.fromiter(map(len, batch), np.int64)
            looks = np.column_stack([codes // SHAPES == neutral_word, codes % SHAPES > 0])
            by_token = np.hstack([self._rate(row), looks], dtype=np.float32)
            means = _sums(by_token, starts, sizes) / sizes[:, None].astype(np.float32)
            means[:, rater.JOB_COLUMNS] = _softmax(means[:, rater.JOB_COLUMNS])
            rows = np.hstack([means, [next(endings) for _ in batch]], dtype=np.float32)
            # This network's outputs leave out the gap at each end of the row.
            styles = self._style.run(None, {"codes": codes})[0]
            for start, size, table_row in zip(starts.tolist(), sizes.tolist(), rows, strict=True):
                style_sums = styles[start - GAP : start - GAP + size].sum(0)
                yield _Known(codes[start : start + size].copy(), style_sums, table_row)


def _ending(text: str) -> tuple[bool, bool]:
    """Whether the text ends a sentence, and whether it ends in a colon."""
    last = text.rstrip(_CLOSING_MARKS)[-1:]
    return last in (".", "!", "?"), last == ":"


def _sums(values: Floats, starts: np.ndarray, sizes: np.ndarray) -> Floats:
    edges = np.column_stack([starts, starts + sizes]).ravel()
    return np.add.reduceat(values, edges)[::2]


def _softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return np.asarray(odds / odds.sum(1, keepdims=True))


def _batches(paragraphs: Iterable[Tokens]) -> Iterator[list[Tokens]]:
    """Runs of paragraphs that are small enough to stay in the processor's cache."""
    batch: list[Tokens] = []
    size = 0
    for tokens in paragraphs:
        batch.append(tokens)
        size += len(tokens) + GAP
        if size >= _BATCH_TOKENS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
