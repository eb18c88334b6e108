"""Part-of-speech tags for the product's own tokens, from spaCy's en_core_web_sm."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from styleseam.prose.paragraph import NEUTRAL_WORD

FOLDER = Path(__file__).parents[1] / "build" / "teacher" / "en_core_web_sm" / "en_core_web_sm-3.8.0"
_STAND_IN = "Foo"
"""The teacher has never seen the neutral word, which mostly does the work of a name."""


def tag(paragraphs: Iterable[Sequence[str]]) -> Iterator[list[str]]:
    """The Penn Treebank tag of each token, for paragraphs that `styleseam.prose.tokens.tokenize` has split."""
    teacher = _load()
    docs = (
        Doc(teacher.vocab, words=[_STAND_IN if token == NEUTRAL_WORD else token for token in tokens])
        for tokens in paragraphs
    )
    for doc in teacher.pipe(docs, batch_size=32):
        yield [token.tag_ for token in doc]


@cache
def _load() -> Language:
    if not FOLDER.is_dir():
        raise SystemExit(f"The tagger en_core_web_sm is not in {FOLDER}: run .ci/install-training")
    return spacy.load(FOLDER, exclude=["parser", "senter", "ner", "attribute_ruler", "lemmatizer"])
