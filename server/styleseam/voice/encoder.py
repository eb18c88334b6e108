"""Runs the two time-delay networks over a paragraph's tokens: the rater, and the encoder of style."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

from styleseam.prose.memo import Memo, batches
from styleseam.prose.paragraph import NEUTRAL_WORD, Paragraph
from styleseam.prose.runtime import Session, open_network
from styleseam.voice import files, rater
from styleseam.voice.encoded import CAPITALS, CODE, ENDS_SENTENCE, IN_LIST, Encoded, Layout
from styleseam.voice.usage import Floats
from styleseam.voice.vocabulary import GAP, SHAPES, Codes, Tokens, Vocabulary, lay_out

_LONGEST_PARAGRAPH = 2000
"""In tokens. The start of a longer one stands for the whole."""
_BATCH_TOKENS = 1024
"""Few enough to stay in the processor's cache."""
_KEPT_BATCHES = 128
_CLOSING_MARKS = "\"')]”’"


class _Known(NamedTuple):
    """What is known of one paragraph from its text alone."""

    codes: Codes
    style_sums: Floats
    row: Floats
    """Its row of `Encoded.table`, up to the layout."""


class _Batch:
    """Some paragraphs in one row, as `lay_out` gives it. Each network runs when its outputs are first asked for."""

    def __init__(self, texts: list[str], paragraphs: list[Tokens], rate: Session, style: Session) -> None:
        self.texts = texts
        self._rater, self._style = rate, style
        self._row, self.starts = lay_out(paragraphs)
        self.ends = self.starts + np.fromiter(map(len, paragraphs), np.int64)
        self.codes = np.ascontiguousarray(self._row[:, 0])
        self.places = list(map(slice, self.starts.tolist(), self.ends.tolist()))
        """Where each paragraph's tokens are."""

    @cached_property
    def ratings(self) -> Floats:
        return rater.finish(self._rater.run(None, {"tokens": self._row})[0])

    def ratings_by_text(self) -> dict[str, Floats]:
        return {text: self.ratings[place] for text, place in zip(self.texts, self.places, strict=True)}

    def styles(self) -> list[Floats]:
        """Those of each paragraph."""
        styles = self._style.run(None, {"codes": self.codes})[0]  # They leave out the gap at each end of the row.
        return [styles[place.start - GAP : place.stop - GAP] for place in self.places]


class Encoder:
    """Remembers the paragraphs that it met lately, so a save costs little more than what was edited."""

    def __init__(self, folder: Path) -> None:
        self.vocabulary = Vocabulary((folder / files.VOCABULARY).read_text(encoding="utf-8").split())
        self._style = open_network(folder / files.STYLE_ENCODER)
        self._rater = open_network(folder / files.RATER)
        self._memo = Memo()
        self._latest_ratings: deque[dict[str, Floats]] = deque(maxlen=_KEPT_BATCHES)
        """Each token's outputs in the latest batches, which the advice is likely to ask for next."""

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

    def ratings_by_token(self, texts: Sequence[str]) -> list[Floats]:
        """For each text, the rater's outputs for the first tokens of `tokenize(own_voice(text))`: all, unless there
        are thousands."""
        rated = {text: batch[text] for batch in self._latest_ratings for text in texts if text in batch}
        for new in self._batches([text for text in texts if text not in rated]):
            rated |= new.ratings_by_text()
        return [rated[text].copy() for text in texts]  # A view would keep its whole batch in memory.

    def styles_by_token(self, texts: Sequence[str]) -> Iterator[Floats]:
        """The style encoder's outputs for the same tokens. A paragraph's `style_sums` are their sum."""
        for batch in self._batches(texts):
            yield from batch.styles()

    def _batches(self, texts: Sequence[str]) -> Iterator[_Batch]:
        tokens = [self.vocabulary.tokens(text)[:_LONGEST_PARAGRAPH] for text in texts]
        waiting = iter(texts)
        for paragraphs in batches(tokens, _BATCH_TOKENS):
            yield _Batch(list(islice(waiting, len(paragraphs))), paragraphs, self._rater, self._style)

    def _run(self, texts: list[str]) -> Iterator[_Known]:
        for batch in self._batches(texts):
            self._latest_ratings.append(batch.ratings_by_text())
            for place, row, styles in zip(batch.places, self._table_rows(batch), batch.styles(), strict=True):
                yield _Known(batch.codes[place].copy(), np.add.reduce(styles), row)

    def _table_rows(self, batch: _Batch) -> Floats:
        """For each paragraph of a batch, the means over its tokens, and how it ends."""
        words, shapes = np.divmod(batch.codes, SHAPES)
        edges = np.stack([batch.starts, batch.ends], axis=1).ravel()
        rows = np.empty((len(batch.texts), IN_LIST), np.float32)
        rows[:, : rater.OUTPUTS] = np.add.reduceat(batch.ratings, edges)[::2]
        rows[:, CODE] = np.add.reduceat(words == self.vocabulary.rows.get(NEUTRAL_WORD, -1), edges)[::2]
        rows[:, CAPITALS] = np.add.reduceat(shapes > 0, edges)[::2]
        rows[:, :ENDS_SENTENCE] /= (batch.ends - batch.starts)[:, None].astype(np.float32)
        rows[:, rater.JOB_COLUMNS] = _softmax(rows[:, rater.JOB_COLUMNS])
        rows[:, ENDS_SENTENCE:] = list(map(_ending, batch.texts))
        return rows


def _ending(text: str) -> tuple[bool, bool]:
    """Whether the text ends a sentence, and whether it ends in a colon."""
    last = text.rstrip(_CLOSING_MARKS)[-1:]
    return last in (".", "!", "?"), last == ":"


def _softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return np.asarray(odds / odds.sum(1, keepdims=True))
