"""What is fixed before the networks are trained: the vocabulary, the facts about its words, and the wide path."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from styleseam.voice.usage import Floats, Usage
from styleseam.voice.vocabulary import Codes, Vocabulary
from training.corpus import Document
from training.seams import lexicon
from training.seams.material import Material, grouped
from training.seams.usage import fit_usage

_VOCABULARY = 30_000


@dataclass(frozen=True)
class Tables:
    vocabulary: Vocabulary
    encode: Callable[[str], Codes]
    facts: Floats
    usage: Usage


def prepare(
    material: Material, usage_steps: int, *, pretrained: bool = True, admits: Callable[[str], bool] = bool
) -> Tables:
    def holders(documents: list[Document], key: Callable[[Document], str]) -> Counter[str]:
        groups = grouped(documents, key).values()
        return lexicon.count_holders([p for document in group for p in document.paragraphs] for group in groups)

    authors, posters = (holders(texts, lambda d: d.author) for texts in (material.documents, material.posts))
    repositories, chapters = holders(material.documents, lambda d: d.source), holders(material.novels, lambda d: d.id)
    admitted = Counter({word: count for word, count in (authors + posters + chapters).items() if admits(word)})
    vocabulary = Vocabulary(lexicon.choose_words(admitted, _VOCABULARY))
    encode = cache(vocabulary.encode)
    facts = lexicon.word_facts(vocabulary.words, [authors, repositories, posters, chapters], pretrained)
    return Tables(vocabulary, encode, facts, fit_usage(material.documents, encode, usage_steps))
