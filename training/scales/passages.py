"""The corpus in passages of a few sentences, which is what the teacher and the labels rate."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from training.corpus import Document
from training.seams.material import Material
from training.seams.rewrites import SAME

_FEWEST_WORDS, _MOST_WORDS = 40, 150


@dataclass(frozen=True)
class Passage:
    source: str
    author: str
    document: str
    paragraphs: list[str]

    @property
    def text(self) -> str:
        return " ".join(self.paragraphs)


def choose_passages(documents: Sequence[Document], seed: int = 0) -> list[Passage]:
    """All the passages, in an order whose every beginning is spread evenly over the authors."""
    chance = random.Random(seed)
    by_author: dict[str, list[Passage]] = {}
    for document in documents:
        by_author.setdefault(document.author, []).extend(_passages(document))
    hands = list(by_author.values())
    chance.shuffle(hands)
    for hand in hands:
        chance.shuffle(hand)
    return [passage for passage in chain.from_iterable(zip_longest(*hands)) if passage]


def voiced_passages(material: Material) -> list[Passage]:
    """Passages of the rewrites, whose loud voices the corpus has little of. Each voice stands for one author."""
    rewrites = [rewrite for rewrite in (*material.passages, *material.whole_rewrites) if rewrite.voice != SAME]
    return choose_passages([Document(each.author, "rewrites", each.voice, each.rewritten) for each in rewrites])


def _passages(document: Document) -> Iterator[Passage]:
    run: list[str] = []
    words = 0
    for paragraph in document.paragraphs:
        run.append(paragraph)
        words += paragraph.count(" ") + 1
        if words >= _FEWEST_WORDS:
            if words <= _MOST_WORDS:
                yield Passage(document.source, document.author, document.id, run)
            run, words = [], 0
