"""A paragraph in the writer's own voice, as tagged tokens and sentences."""

from bisect import bisect_left
from functools import lru_cache
from itertools import pairwise

from styleseam.prose import tagger, tokens
from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.text import Span

_REMEMBERED = 128
_LONGEST_REMEMBERED = 8000


class Tagged:
    def __init__(self, prose: str) -> None:
        self.voice = tokens.own_voice(prose)
        self.spans = tokens.token_spans(self.voice)
        self.tokens = tokens.tokenize(self.voice)
        # Code and quotations are no part of speech, whatever the tagger makes of them.
        guesses = zip(self.tokens, tagger.tag(self.tokens), strict=True)
        self.tags = ["CODE" if token == NEUTRAL_WORD else tag for token, tag in guesses]
        starts = tokens.sentence_starts(self.tokens)
        self.sentences = [range(*ends) for ends in pairwise([*starts, len(self.tokens)])]
        """Each sentence's tokens."""

    def span(self, start: int, stop: int) -> Span:
        """Where a run of tokens stands in the text."""
        return Span(self.spans[start].start, self.spans[stop - 1].end)

    def following(self, offset: int, most: int) -> list[tuple[str, str]]:
        """The next tokens after an offset, with their tags, and filled up with empty ones."""
        index = bisect_left(self.spans, (offset,))
        found = list(zip(self.tokens[index : index + most], self.tags[index : index + most], strict=True))
        return found + [("", "")] * (most - len(found))


def tagged(prose: str) -> Tagged:
    """One finding reads a paragraph twice: for its habits, and for the sentences to edit."""
    return _remembered(prose) if len(prose) <= _LONGEST_REMEMBERED else Tagged(prose)


_remembered = lru_cache(_REMEMBERED)(Tagged)
