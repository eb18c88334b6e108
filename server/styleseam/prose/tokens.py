"""The writer's own words in a paragraph, as spaCy's tokens and sentences."""

import re
from itertools import chain

from styleseam.prose.memo import Table
from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.splitter import splitter
from styleseam.prose.text import Span

_CURLY = {"‘": "'", "’": "'", "“": '"', "”": '"', "„": '"', "«": '"', "»": '"'}
_QUOTATION = re.compile(
    r"""
      "(?<![\w"]")(?P<double>[^"\s][^"]*)(?:"|$)  # speech that runs on into the next paragraph has no closing mark
    | '(?<![\w\ufffc'.)]')(?P<single>\w(?:[^']|(?<=\w)'(?=\w))*+)'(?!\w)
    """,
    re.VERBOSE,
)
_WORD = re.compile(rf"[\w{NEUTRAL_WORD}]\S*")
_ASCII_MARKS = bytes(code for code in range(128) if not re.match(r"[\w\s]", chr(code)))
_AS_X_OR_SPACE = bytes(ord(" " if chr(code).isspace() else "x") for code in range(256))
_ALWAYS_APART = re.compile(f"({NEUTRAL_WORD}|--+|—)")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LONGEST_CHUNK = 48
"""spaCy takes quadratic time on a run of punctuation, so anything longer stays one token."""


def own_voice(prose: str) -> str:
    """The prose with straight quotes, and each quotation as one neutral word. No character moves."""
    prose = _straightened(prose)
    return _QUOTATION.sub(_neutralise, prose) if '"' in prose or "'" in prose else prose


def _straightened(prose: str) -> str:
    if not prose.isascii():
        for curly, straight in _CURLY.items():
            prose = prose.replace(curly, straight)
    return prose


def quotations(prose: str) -> list[Span]:
    """The quotations that `own_voice` leaves out, with their marks."""
    return [Span(*found.span()) for found in _QUOTATION.finditer(_straightened(prose))]


def _neutralise(quotation: re.Match[str]) -> str:
    speech = quotation["double"] or quotation["single"]
    return quotation[0][0] + NEUTRAL_WORD.ljust(len(speech)) + quotation[0][1 + len(speech) :]


def count_words(text: str) -> int:
    """The number of runs between spaces that hold a letter, a digit or the neutral word."""
    plain = text.replace(NEUTRAL_WORD, "x")
    if plain.isascii():  # The usual case, in a fraction of the time.
        return f"{plain} ".encode().translate(_AS_X_OR_SPACE, _ASCII_MARKS).count(b"x ")
    return len(_WORD.findall(text))


def tokenize(text: str) -> list[str]:
    """The tokens of a text. Joined, they are the text without its spaces."""
    return list(chain.from_iterable(map(split_chunk, text.split())))


def token_spans(text: str) -> list[Span]:
    """Where each token of `tokenize(text)` stands in the text."""
    tokens = tokenize(text)
    return [Span(start, start + len(token)) for start, token in zip(token_starts(text, tokens), tokens, strict=True)]


def token_starts(text: str, tokens: list[str]) -> list[int]:
    starts, end = [], 0
    for token in tokens:
        start = text.index(token, end)
        end = start + len(token)
        starts.append(start)
    return starts


def sentence_starts(tokens: list[str]) -> list[int]:
    """The index of each token that opens a sentence."""
    return splitter().sentence_starts(tokens)


def _split(chunk: str) -> tuple[str, ...]:
    if len(chunk) > _LONGEST_CHUNK or _SURROGATE.search(chunk):
        return (chunk,)
    tokens: list[str] = []
    for part in filter(None, _ALWAYS_APART.split(chunk)):
        tokens += splitter().tokens(part)
    return tuple(tokens)


split_chunk = Table(_split).__getitem__
"""The tokens of a run between spaces."""
