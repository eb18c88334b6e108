"""Runs the two time-delay networks over a paragraph's tokens: the rater, and the encoder of style."""

from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

from styleseam.prose.paragraph import NEUTRAL_WORD, Paragraph
from styleseam.prose.runtime import open_network
from styleseam.voice import files, rater
from styleseam.voice.candidates import Indices
from styleseam.voice.encoded import CAPITALS, CODE, ENDS_SENTENCE, IN_LIST, Encoded, Layout
from styleseam.voice.usage import Floats
from styleseam.voice.vocabulary import GAP, SHAPES, Codes, Tokens, Vocabulary, lay_out

_LONGEST_PARAGRAPH = 2000
"""In tokens. The start of a longer one stands for the whole."""
_BATCH_TOKENS = 2048
_REMEMBERED_PARAGRAPHS = 8192
_LONGEST_REMEMBERED = 10_000
_KEPT_BATCHES = 32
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
        self._remembered: OrderedDict[str, _Known] = OrderedDict()
        self._latest_ratings: deque[dict[str, Floats]] = deque(maxlen=_KEPT_BATCHES)
        """Each token's outputs in the latest batches, which the advice is likely to ask for next."""

    def encode(self, paragraphs: Sequence[Paragraph]) -> Encoded:
        layouts = [(paragraph.in_list, paragraph.after_heading, paragraph.after_gap) for paragraph in paragraphs]
        return self.encode_texts([paragraph.text for paragraph in paragraphs], layouts)

    def encode_texts(self, texts: Sequence[str], layouts: Sequence[tuple[bool, bool, bool]] = ()) -> Encoded:
        """Without layouts, the texts are paragraphs that follow one another with nothing between them."""
        known = {text: self._remembered[text] for text in texts if text in self._remembered}
        new = [text for text in dict.fromkeys(texts) if text not in known]
        known.update(zip(new, self._run(new), strict=True))
        self._remember(known)

        codes, style_sums, rows = zip(*map(known.__getitem__, texts), strict=True)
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
        for ratings in self._latest_ratings:
            if text in ratings:
                return ratings[text].copy()
        row, _ = lay_out([self._tokens(text)])
        return self._rate(row)[GAP:-GAP]

    def _remember(self, known: dict[str, _Known]) -> None:
        for text, paragraph in known.items():
            if len(text) < _LONGEST_REMEMBERED:
                self._remembered[text] = paragraph
                self._remembered.move_to_end(text)
        while len(self._remembered) > _REMEMBERED_PARAGRAPHS:
            self._remembered.popitem(last=False)

    def style_tokens(self, text: str) -> Floats:
        """The style encoder's outputs for the same tokens. A paragraph's `style_sums` are their sum."""
        row, _ = lay_out([self._tokens(text)])
        styles: Floats = self._style.run(None, {"codes": np.ascontiguousarray(row[:, 0])})[0]
        return styles

    def _tokens(self, text: str) -> Tokens:
        return self.vocabulary.tokens(text)[:_LONGEST_PARAGRAPH]

    def _rate(self, row: Tokens) -> Floats:
        return rater.finish(self._rater.run(None, {"tokens": row})[0])

    def _run(self, texts: list[str]) -> Iterator[_Known]:
        waiting = iter(texts)
        for batch in _batches(map(self._tokens, texts)):
            batch_texts = list(islice(waiting, len(batch)))
            row, starts = lay_out(batch)
            ends = starts + np.fromiter(map(len, batch), np.int64)
            codes, ratings = np.ascontiguousarray(row[:, 0]), self._rate(row)
            rows = self._table_rows(batch_texts, codes, ratings, starts, ends)
            # This network's outputs leave out the gap at each end of the row.
            styles = self._style.run(None, {"codes": codes})[0]
            self._latest_ratings.append({})
            for text, start, end, table_row in zip(batch_texts, starts.tolist(), ends.tolist(), rows, strict=True):
                self._latest_ratings[-1][text] = ratings[start:end]
                yield _Known(codes[start:end].copy(), np.add.reduce(styles[start - GAP : end - GAP]), table_row)

    def _table_rows(self, texts: list[str], codes: Codes, ratings: Floats, starts: Indices, ends: Indices) -> Floats:
        """For each paragraph of a batch, the means over its tokens, and how it ends."""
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
