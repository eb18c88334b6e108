"""Draws documents so that their subject says nothing of their author.

People write on the same subjects again and again. Against a colleague's document drawn at random, a network would learn
to follow topic and look good doing it.
"""

import random
from collections import Counter
from functools import cached_property

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from styleseam.voice.usage import Floats
from training.corpus import Document
from training.seams.material import grouped

_MATCHES = 3


class Colleagues:
    """The documents of one repository or forum."""

    def __init__(self, documents: list[Document]) -> None:
        self.documents = documents
        self._authors = np.array([document.author for document in documents])
        written = Counter(document.author for document in documents)
        # The most prolific authors are drawn more often than the others, but not in proportion.
        self._chances = [written[d.author] ** -0.4 if written[d.author] > 1 else 0 for d in documents]
        self.has_trios = len(written) > 1 and any(self._chances)

    def trio(self, chance: random.Random) -> tuple[Document, Document, Document]:
        """A document, another by its author, and a colleague's that is as near to it in subject as that one."""
        host = chance.choices(range(len(self.documents)), self._chances)[0]
        same = self._authors == self._authors[host]
        own = chance.choice([index for index in np.flatnonzero(same) if index != host])
        others, nearness = np.flatnonzero(~same), self._nearness[host]
        other = chance.choice(others[np.argsort(abs(nearness[others] - nearness[own]))[:_MATCHES]].tolist())
        return self.documents[host], self.documents[own], self.documents[other]

    @cached_property
    def _nearness(self) -> Floats:
        subjects = TfidfVectorizer(stop_words="english", sublinear_tf=True, dtype=np.float32)
        vectors = subjects.fit_transform(" ".join(document.paragraphs) for document in self.documents)
        return np.asarray((vectors @ vectors.T).toarray())


def colleagues(documents: list[Document]) -> list[Colleagues]:
    groups = map(Colleagues, grouped(documents, lambda document: document.source).values())
    return [group for group in groups if group.has_trios]


def draw(groups: list[Colleagues], chance: random.Random) -> Colleagues:
    return chance.choices(groups, [len(group.documents) for group in groups])[0]
