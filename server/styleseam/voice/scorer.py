"""Weighs passages against the text around them.

The style scorer compares their small habits. The judge sets that beside the scales, the jobs and the page's layout.
"""

from collections.abc import Sequence
from hashlib import sha1
from pathlib import Path

import numpy as np
from cachetools import LRUCache

from styleseam.prose.runtime import open_network
from styleseam.voice import files
from styleseam.voice.candidates import Indices, surroundings
from styleseam.voice.encoded import IN_LIST, Encoded
from styleseam.voice.likeness import likeness
from styleseam.voice.usage import Floats, Usage

SEARCHED, NAMED = range(2)
"""The judge's two verdicts: on one of the many passages that a search tries, and on one that is known to be new."""
_REMEMBERED_BLOCKS = 1024


class StyleScorer:
    def __init__(self, folder: Path) -> None:
        self._network = open_network(folder / files.STYLE_SCORER)
        self._usage = Usage.load(folder)

    def score(self, paragraphs: Encoded, rows: Indices) -> Floats:
        """For each candidate, the log odds that its habits are another writer's."""
        codes = list(paragraphs.codes)
        inputs = {
            "sums": np.array(list(paragraphs.style_sums)),
            "sizes": paragraphs.sizes.astype(np.float32),
            "rows": rows,
            "likeness": likeness(codes, self._usage.departures(codes), rows),
        }
        scores: Floats = self._network.run(None, inputs)[0]
        return scores


class Scorer:
    """Remembers the verdicts that it gave lately, so a save weighs only the passages near an edit."""

    def __init__(self, folder: Path) -> None:
        self._style = StyleScorer(folder)
        self._judge = open_network(folder / files.JUDGE)
        self._remembered: LRUCache[bytes, Floats] = LRUCache(_REMEMBERED_BLOCKS)

    def score(self, paragraphs: Encoded, rows: Indices, verdict: int = SEARCHED) -> Floats:
        """For each candidate, the log odds that it is in another voice than the rest."""
        first, last = rows[:, 0].min(), rows[:, 3].max()
        near, rows = paragraphs[first:last], rows - first
        content = near.fingerprints.tobytes() + near.table[:, 0].tobytes() + near.table[:, IN_LIST:].tobytes()
        key = sha1(content + rows.tobytes(), usedforsecurity=False).digest()
        if key not in self._remembered:
            inputs = {
                "table": near.table,
                "sizes": near.sizes.astype(np.float32),
                "rows": rows,
                "style": self._style.score(near, rows),
            }
            self._remembered[key] = self._judge.run(None, inputs)[0]
        return self._remembered[key][:, verdict]

    def weigh(
        self, paragraphs: Encoded, passage: range, others: Sequence[int] | None = None, verdict: int = SEARCHED
    ) -> float:
        """The same for one passage, against the nearest of some other paragraphs. By default they are all the rest."""
        before, own, after = surroundings(
            paragraphs.sizes, passage, range(len(paragraphs)) if others is None else others
        )
        return self.score_apart(paragraphs[before], paragraphs[own], paragraphs[after], verdict)

    def score_apart(self, before: Encoded, passage: Encoded, after: Encoded, verdict: int = SEARCHED) -> float:
        """The same for one passage, between paragraphs that need not be its neighbours in any page."""
        start, end = len(before), len(before) + len(passage)
        row = np.array([[0, start, end, end + len(after)]])
        return float(self.score(before + passage + after, row, verdict)[0])
