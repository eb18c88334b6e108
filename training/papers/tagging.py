"""Paragraphs as the product's tokens with the teacher's tags, and the features that are counted on them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from sys import intern
from typing import NamedTuple

from styleseam.prose.tokens import tokenize
from training import teacher
from training.papers.cache import remembered


class Tagged(NamedTuple):
    text: str
    tokens: list[str]
    tags: list[str]


def tag(texts: Sequence[str], cache: Path) -> list[Tagged]:
    tokens = [tokenize(text) for text in texts]
    tags = remembered(cache, "tags", [" ".join(paragraph) for paragraph in tokens], _tag_joined)
    return [
        Tagged(text, own_tokens, list(map(intern, own_tags.split())))
        for text, own_tokens, own_tags in zip(texts, tokens, tags, strict=True)
    ]


def _tag_joined(paragraphs: list[str]) -> Iterable[str]:
    return map(" ".join, teacher.tag(paragraph.split() for paragraph in paragraphs))


def is_word(token: str) -> bool:
    return token.isalpha() or any(map(str.isalpha, token))


def words(tokens: Iterable[str]) -> list[str]:
    """The tokens that hold a letter, in lower case."""
    return [intern(token.lower()) for token in tokens if is_word(token)]


def triples(tags: Sequence[str]) -> list[str]:
    """Each run of three parts of speech, such as `DT JJ NN`. Two letters of a tag name its class: `NNS` is `NN`."""
    return [intern(f"{a[:2]} {b[:2]} {c[:2]}") for a, b, c in zip(tags, tags[1:], tags[2:], strict=False)]
