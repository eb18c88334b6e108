"""The one place that loads spaCy, for its English tokens and its sentences."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace
from typing import Any

_PLAIN = re.compile(r"(\(?)([A-Za-z]*[a-z]{2})([,.:;?!)]?)")
"""Most new runs are a word with at most a mark on each side, which spaCy takes twenty times as long to part."""
_MOST_WORDS = 100_000
"""spaCy keeps every word that it meets, so after this many its tokenizer is made anew."""


class Splitter:
    def __init__(self) -> None:
        with _without_extras():
            from spacy.lang.en import English
            from spacy.pipeline import Sentencizer

        self._rules = English.Defaults
        self._exceptions = self._rules.tokenizer_exceptions
        self._sentencizer = Sentencizer()
        self._renew()

    def tokens(self, chunk: str) -> Sequence[str]:
        plain = _PLAIN.fullmatch(chunk)
        if plain and plain[2] not in self._exceptions and plain[2] + plain[3] not in self._exceptions:
            return [part for part in plain.groups() if part]
        self._forget_if_full()
        return [token.text for token in self._tokenizer(chunk)]

    def sentence_starts(self, tokens: list[str]) -> list[bool]:
        from spacy.tokens import Doc

        self._forget_if_full()
        starts: list[bool] = self._sentencizer.predict([Doc(self._tokenizer.vocab, words=tokens)])[0]
        return starts

    def _forget_if_full(self) -> None:
        if len(self._tokenizer.vocab) > _MOST_WORDS:
            self._renew()

    def _renew(self) -> None:
        """The tokenizer of `spacy.blank("en")`, over a vocabulary that works out only what sentences need of a word."""
        from spacy import attrs, util
        from spacy.lang.lex_attrs import is_punct
        from spacy.tokenizer import Tokenizer
        from spacy.vocab import Vocab

        rules = self._rules
        self._tokenizer = Tokenizer(
            Vocab({attrs.IS_PUNCT: is_punct}),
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
