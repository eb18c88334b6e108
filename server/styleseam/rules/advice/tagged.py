"""A paragraph in the writer's own voice, as tagged tokens and sentences."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from styleseam.prose import tagger
from styleseam.prose.memo import Memo
from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.text import Span
from styleseam.prose.tokens import own_voice, sentence_starts, token_starts, tokenize

_REMEMBERED = 512


class Tagged:
    def __init__(self, voice: str, tokens: list[str], guesses: list[str]) -> None:
        self.voice = voice
        self.tokens = tokens
        self.starts = token_starts(voice, tokens)
        """Where each token starts in `voice`."""
        # Code and quotations are no part of speech, whatever the tagger makes of them.
        self.tags = ["CODE" if token == NEUTRAL_WORD else tag for token, tag in zip(tokens, guesses, strict=True)]
        self.sentences = [range(*ends) for ends in pairwise([*sentence_starts(tokens), len(tokens)])]
        """Each sentence's tokens."""

    def span(self, start: int, stop: int) -> Span:
        """Where a run of tokens stands in the text."""
        return Span(self.starts[start], self.starts[stop - 1] + len(self.tokens[stop - 1]))

    def is_attached(self, token: int) -> bool:
        """Whether no space stands between a token and the one before it."""
        return self.starts[token - 1] + len(self.tokens[token - 1]) == self.starts[token]

    def following(self, offset: int, most: int) -> list[tuple[str, str]]:
        """The next tokens after an offset, with their tags, and filled up with empty ones."""
        index = bisect_left(self.starts, offset)
        found = list(zip(self.tokens[index : index + most], self.tags[index : index + most], strict=True))
        return found + [("", "")] * (most - len(found))


def tag_all(texts: Sequence[str]) -> list[Tagged]:
    voices = list(map(own_voice, texts))
    tokens = list(map(tokenize, voices))
    return list(map(Tagged, voices, tokens, tagger.tag(tokens)))


def tagged(texts: Sequence[str], memo: Memo) -> list[Tagged]:
    """One finding reads a paragraph twice: for its habits, and for the sentences to edit."""
    return memo.together(tag_all, texts, most=_REMEMBERED)
