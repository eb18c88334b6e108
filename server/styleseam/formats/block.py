"""What every format shares once its markup is gone: addresses, accents, and what counts as a sentence."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from styleseam.formats.overlay import hidden, neutral, shown_as
from styleseam.formats.protection import in_text, protected_spans
from styleseam.prose.paragraph import MARKUP, character_end, visible
from styleseam.prose.text import Span

_ADDRESS = re.compile(
    rf"""
    (?<![\w.+@-])
    (?: (?:[a-z][a-z0-9+]{{1,15}}://|www\.|mailto:) (?:[^\s<>"“”(){MARKUP}]|\([^\s()]*+\)){{1,2000}} (?<=[\w/=#)])
      | [\w.+-]*+@\w[\w.:/-]*(?<=\w)  # an e-mail address, a mention or a citation key
    )""",
    re.VERBOSE,
)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_ACCENTED = re.compile("[^\\W\\d_][\u0300-\u036f]{1,4}")

STOP = r"""[.!?…。！？؟।]["'”’»)\]]*"""
"""The pattern of the end of a sentence."""
_LAST_MARK = re.compile(r"([.!?…。！？؟।:：])[^\w.!?…。！？؟।:：]*$")
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]{2}|[^\W\d_][^\s\u0e00-\u0eff\u3040-\u9fff]*")
_PLAIN_OPENING = re.compile(r"(?:[A-Za-z][^ ]{0,40}+ ){2}[A-Za-z]")
_SYMBOLS = b"{}[]<>=|\\^~"
_TABLE_MARKS = ("|", "+--", ": ")
"""How a stray row, a grid and Pandoc's caption begin."""
_FEWEST_WORDS = {"stop": 3, "colon": 4, "none": 10}
_SHORTEST = len("I am a.")
_OPENING = 400
"""A paragraph shows within this many characters whether it has enough words."""


class Block(NamedTuple):
    """The makings of a `Paragraph`."""

    start: int
    overlay: str
    text: str
    protected: tuple[Span, ...]


def block_at(start: int, overlay: str, emphases: Sequence[Span] = ()) -> Block | None:
    """The block whose overlay begins at `start`, without the markup around it, or None if it has no text.

    `emphases` are the spans of the overlay to protect where there is no markup to paint as their edges.
    """
    overlay, spans = protected_spans(overlay)
    spans += emphases
    if not overlay.isascii():
        overlay = _INVISIBLE.sub(lambda mark: hidden(mark[0]), overlay)
        if not unicodedata.is_normalized("NFC", overlay):
            overlay = _ACCENTED.sub(
                lambda letter: shown_as(unicodedata.normalize("NFC", letter[0]), letter[0]), overlay
            )
    if "@" in overlay or "://" in overlay or "www." in overlay:
        overlay = _ADDRESS.sub(lambda address: neutral(address[0]), overlay)
    text = visible(overlay)
    if not text:
        return None
    first = overlay.index(text[0])
    end = character_end(overlay, overlay.rindex(text[-1]))
    return Block(start + first, overlay[first:end], text, in_text(spans, overlay, text) if spans else ())


def is_sentence(text: str) -> bool:
    """Whether a text is running prose, and not a label, a title, a row of names or stray code."""
    if len(text) < _SHORTEST:
        return False
    plain = text.encode("ascii", "ignore")
    symbols = len(plain) - len(plain.translate(None, _SYMBOLS))
    if not symbols and text[-1] == "." and _PLAIN_OPENING.match(text):
        return True  # as the tests below would find, in several times as long
    mark = _LAST_MARK.search(text[-12:])
    if text.startswith(_TABLE_MARKS) or (symbols and symbols * (2 if mark else 6) > text.count(" ") + 4):
        return False
    if mark is None:
        words = _WORD.findall(text, 0, _OPENING)
        return len(words) >= _FEWEST_WORDS["none"] and 2 * sum(word[0].isupper() for word in words) < len(words)
    fewest = _FEWEST_WORDS["colon" if mark[1] in ":：" else "stop"]
    return len(_WORD.findall(text, 0, 40)) >= fewest or len(_WORD.findall(text, 0, _OPENING)) >= fewest
