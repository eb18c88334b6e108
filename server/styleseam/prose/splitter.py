"""The one place that loads spaCy, for its English tokens and its sentences."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace
from typing import Any

_PLAIN = re.compile(
    r"""(\(?)
        (?: ([A-Za-z]{2,}+) ([-/]) )?
        ([A-Za-z]*(?:[a-z]{2}|[A-Z]{2}))
        ('s)?
        (\)?) ([,.:;?!]?)""",
    re.VERBOSE,
)
"""Most new runs are a word or two with a mark beside them, which spaCy takes twenty times as long to part."""
_MOST_WORDS = 100_000
"""spaCy keeps every word that it meets, so after this many its tokenizer is made anew."""


class Splitter:
    def __init__(self) -> None:
        with _without_extras():
            from spacy.lang.en import English
            from spacy.lang.lex_attrs import is_punct
            from spacy.pipeline import Sentencizer

        self._rules = English.Defaults
        self._exceptions = self._rules.tokenizer_exceptions.keys()
        self._stops = frozenset(Sentencizer.default_punct_chars)
        self._is_mark = is_punct
        self._renew()

    def tokens(self, chunk: str) -> Sequence[str]:
        if chunk.isascii() and chunk.isalpha() and chunk not in self._exceptions:
            return [chunk]
        if plain := _PLAIN.fullmatch(chunk):
            _, first, _, last, possessive, bracket, mark = parts = plain.groups("")
            # spaCy has its own way with "cannot", "etc.", "it's", "and/or" and the smiley "):".
            doubtful = first, last, last + possessive, last + mark, bracket + mark, "".join(parts[1:4])
            if self._exceptions.isdisjoint(doubtful):
                return [part for part in parts if part]
        self._forget_if_full()
        return [token.text for token in self._tokenizer(chunk)]

    def sentence_starts(self, tokens: list[str]) -> list[int]:
        """By the rule of spaCy's `Sentencizer`, whose `Doc` would take ten times as long to make: a sentence starts
        at the first word after a stop."""
        starts, stopped = [0] if tokens else [], False
        for index, token in enumerate(tokens):
            if token in self._stops:
                stopped = True
            elif stopped and not self._is_mark(token):
                starts.append(index)
                stopped = False
        return starts

    def _forget_if_full(self) -> None:
        if len(self._tokenizer.vocab) > _MOST_WORDS:
            self._renew()

    def _renew(self) -> None:
        """The tokenizer of `spacy.blank("en")`, over a vocabulary that works out nothing about its words."""
        from spacy import util
        from spacy.tokenizer import Tokenizer
        from spacy.vocab import Vocab

        rules = self._rules
        self._tokenizer = Tokenizer(
            Vocab(),
            rules.tokenizer_exceptions,
            util.compile_prefix_regex(rules.prefixes or ()).search,
            util.compile_suffix_regex(rules.suffixes or ()).search,
            util.compile_infix_regex(rules.infixes or ()).finditer,
            url_match=rules.url_match,
        )


@cache
def splitter() -> Splitter:
    return Splitter()


@contextmanager
def _without_extras() -> Iterator[None]:
    """spaCy also imports its own command line, which is a third of its load time, and PyTorch wherever that is
    installed, which takes seconds. Neither is used here, and both can still be imported afterwards."""
    stand_ins: dict[str, Any] = {"spacy.cli.info": SimpleNamespace(info=None), "torch": None}
    hidden = {name: module for name, module in stand_ins.items() if name not in sys.modules}
    sys.modules.update(hidden)
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
