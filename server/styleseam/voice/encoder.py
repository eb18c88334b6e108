"""Runs the two time-delay networks over a paragraph's tokens: the rater, and the encoder of style."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

from styleseam.prose.memo import Memo, batches
from styleseam.prose.paragraph import NEUTRAL_WORD, Paragraph
from styleseam.prose.runtime import open_network
from styleseam.voice import files, rater
from styleseam.voice.candidates import Indices
from styleseam.voice.encoded import CAPITALS, CODE, ENDS_SENTENCE, IN_LIST, Encoded, Layout
from styleseam.voice.usage import Floats
from styleseam.voice.vocabulary import GAP, SHAPES, Codes, Vocabulary, lay_out

_LONGEST_PARAGRAPH = 2000
"""In tokens. The start of a longer one stands for the whole."""
_BATCH_TOKENS = 2048
"""Few enough to stay in the processor's cache."""
_CLOSING_MARKS = "\"')]”’"


class _Known(NamedTuple):
    """What is known of one paragraph from its text alone."""

    codes: Codes
    style_sums: Floats
    row: Floats
    """Its row of `Encoded.table`, up to the layout."""


class _Batch(NamedTuple):
    """Some paragraphs in one row, as `lay_out` gives it, with what the networks make of each token."""

    starts: Indices
    ends: Indices
    codes: Codes
    ratings: Floats
    styles: Floats
    """These leave out the gap at each end of the row."""

    def paragraphs(self) -> Iterator[slice]:
        return map(slice, self.starts.tolist(), self.ends.tolist())

    def styles_of(self, paragraph: slice) -> Floats:
        return self.styles[paragraph.start - GAP : paragraph.stop - GAP]


class Encoder:
    """Remembers the paragraphs that it met lately, so a save costs little more than what was edited."""

    def __init__(self, folder: Path) -> None:
        self.vocabulary = Vocabulary((folder / files.VOCABULARY).read_text(encoding="utf-8").split())
        self._style = open_network(folder / files.STYLE_ENCODER)
        self._rater = open_network(folder / files.RATER)
        self._memo = Memo()

    def encode(self, paragraphs: Sequence[Paragraph]) -> Encoded:
        layouts = [(paragraph.in_list, paragraph.after_heading, paragraph.after_gap) for paragraph in paragraphs]
        return self.encode_texts([paragraph.text for paragraph in paragraphs], layouts)

    def encode_texts(self, texts: Sequence[str], layouts: Sequence[tuple[bool, bool, bool]] = ()) -> Encoded:
        """Without layouts, the texts are paragraphs that follow one another with nothing between them."""
        codes, style_sums, rows = zip(*self._memo.together(self._run, texts), strict=True)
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

    def read_ahead(self, paragraphs: Iterable[Paragraph]) -> None:
        """Runs the networks on the paragraphs of several pages in full batches, for `encode` to find them done."""
        self._memo.together(self._run, [paragraph.text for paragraph in paragraphs])

    def outputs_by_token(self, texts: Sequence[str]) -> Iterator[tuple[Floats, Floats]]:
        """For each text, the rater's outputs and the style encoder's, with a row for each of the first tokens of
        `tokenize(own_voice(text))`: all, unless there are thousands."""
        for batch in self._batches(texts):
            yield from ((batch.ratings[own], batch.styles_of(own)) for own in batch.paragraphs())

    def _batches(self, texts: Sequence[str]) -> Iterator[_Batch]:
        tokens = [self.vocabulary.tokens(text)[:_LONGEST_PARAGRAPH] for text in texts]
        for paragraphs in batches(tokens, _BATCH_TOKENS):
            row, starts = lay_out(paragraphs)
            codes = np.ascontiguousarray(row[:, 0])
            ratings = rater.finish(self._rater.run(None, {"tokens": row})[0])
            styles = self._style.run(None, {"codes": codes})[0]
            yield _Batch(starts, starts + np.fromiter(map(len, paragraphs), np.int64), codes, ratings, styles)

    def _run(self, texts: list[str]) -> Iterator[_Known]:
        waiting = iter(texts)
        for batch in self._batches(texts):
            rows = self._table_rows(list(islice(waiting, len(batch.starts))), batch)
            for own, table_row in zip(batch.paragraphs(), rows, strict=True):
                yield _Known(batch.codes[own].copy(), np.add.reduce(batch.styles_of(own)), table_row)

    def _table_rows(self, texts: list[str], batch: _Batch) -> Floats:
        """For each paragraph of a batch, the means over its tokens, and how it ends."""
        starts, ends, codes, ratings, _ = batch
        words, shapes = np.divmod(codes, SHAPES)
        edges = np.stack([starts, ends], axis=1).ravel()
        rows = np.empty((len(texts), IN_LIST), np.float32)
        rows[:, : rater.OUTPUTS] = np.add.reduceat(ratings, edges)[::2]
        rows[:, CODE] = np.add.reduceat(words == self.vocabulary.rows.get(NEUTRAL_WORD, -1), edges)[::2]
        rows[:, CAPITALS] = np.add.reduceat(shapes > 0, edges)[::2]
        rows[:, :ENDS_SENTENCE] /= (ends - starts)[:, None].astype(np.float32)
        rows[:, rater.JOB_COLUMNS] = _softmax(rows[:, rater.JOB_COLUMNS])
        rows[:, ENDS_SENTENCE:] = list(map(_ending, texts))
        return rows


def _ending(text: str) -> tuple[bool, bool]:
    """Whether the text ends a sentence, and whether it ends in a colon."""
    last = text.rstrip(_CLOSING_MARKS)[-1:]
    return last in (".", "!", "?"), last == ":"


def _softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return np.asarray(odds / odds.sum(1, keepdims=True))
