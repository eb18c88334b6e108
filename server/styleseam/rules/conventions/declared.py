"""Reads the `[conventions]` table of the settings."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from styleseam.rules.conventions import terms, words
from styleseam.rules.conventions.registry import CONVENTIONS

OFF = "off"
_WORD = re.compile(r"[^\W_][\w.+#'-]*(?: [\w.+#'-]+)*")


class BadDeclaration(ValueError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def declarations(table: Any) -> dict[str, str]:
    """The style, or `OFF`, for each convention, word or term that the table names."""
    if not isinstance(table, Mapping):
        raise BadDeclaration("conventions", 'conventions must be a table, with lines such as dialect = "british"')
    return dict(declared for key, value in table.items() for declared in _read(key, value))


def _read(key: str, value: Any) -> Iterator[tuple[str, str]]:
    if key == "words":
        if not isinstance(value, list):
            raise BadDeclaration(key, 'conventions.words must be a list of words, such as ["email", "GitHub"]')
        yield from _preferred_words(key, value)
    elif key in CONVENTIONS:
        choices = (*CONVENTIONS[key].styles, OFF)
        if value not in choices:
            listed = ", ".join(map(repr, choices))
            raise BadDeclaration(key, f"conventions.{key} is {value!r}, but must be one of {listed}")
        yield key, value
    elif key.startswith(("word:", "term:")):
        yield from _one_word(key, value)
    else:
        known = (*CONVENTIONS, "words")
        nearest = get_close_matches(key, known, n=1, cutoff=0)[0]
        message = f"unknown key {key!r} in conventions; did you mean {nearest!r}? (known: {', '.join(known)})"
        raise BadDeclaration(key, message)


def _one_word(key: str, value: Any) -> Iterator[tuple[str, str]]:
    kind, _, word = key.lower().partition(":")
    topic = words.topic_of(word) if kind == "word" else terms.topic_of(word)
    if value != OFF and topic not in dict(_preferred_words(key, [value])):
        raise BadDeclaration(key, f'conventions."{key}" is {value!r}, but must be a way to write {word!r}, or "off"')
    yield topic, value


def _preferred_words(key: str, listed: list[Any]) -> Iterator[tuple[str, str]]:
    seen: dict[str, str] = {}
    for word in listed:
        if not isinstance(word, str) or not _WORD.fullmatch(word):
            raise BadDeclaration(key, f'conventions.{key} has {word!r}, which is no word such as "email" or "GitHub"')
        for topic in (terms.topic_of(word), words.topic_of(word)) if word.islower() else (terms.topic_of(word),):
            if words.singular(seen.setdefault(topic, word)) != words.singular(word):
                raise BadDeclaration(key, f"conventions.{key} has both {seen[topic]!r} and {word!r}; keep one")
            yield topic, word
