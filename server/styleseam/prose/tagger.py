"""Part-of-speech tags from a small network that was distilled from spaCy's tagger."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, islice
from struct import Struct
from zlib import crc32

from styleseam.prose.memo import Table, batches
from styleseam_model import FOLDER

NETWORK = FOLDER / "tagger.onnx"
WORD_ROWS = 20_000
FORM_ROWS = 4_000
"""The network's table has rows for hashed words, and then rows for their hashed endings and shapes."""

_LONGEST_TOKEN = 32
_BATCH_TOKENS = 1024
_MOST_TOKENS = 20_000
"""Of one paragraph in one run of the network, which bounds its memory."""
_ROWS_OF_A_TOKEN = 5
_PACKED_ROWS = Struct(f"{_ROWS_OF_A_TOKEN}q")
_GAP = _PACKED_ROWS.pack(*[-1] * _ROWS_OF_A_TOKEN) * 2
"""No layer of the network sees across this, so it keeps the paragraphs of a batch apart."""
_SHAPES = ((re.compile("[A-Z]+"), "X"), (re.compile("[a-z]+"), "x"), (re.compile(r"\d+"), "0"))


def tag(paragraphs: Sequence[Sequence[str]]) -> list[list[str]]:
    """The Penn Treebank tag of each token of each paragraph."""
    runs = (tokens[at : at + _MOST_TOKENS] for tokens in paragraphs for at in range(0, len(tokens), _MOST_TOKENS))
    tags = chain.from_iterable(map(_tag_batch, batches(runs, _BATCH_TOKENS)))
    return [list(islice(tags, len(tokens))) for tokens in paragraphs]


def _tag_batch(runs: list[Sequence[str]]) -> list[str]:
    return _network()(_GAP.join([b"".join(map(_ROWS.__getitem__, tokens)) for tokens in runs]))


def table_rows(tokens: Sequence[str]) -> list[tuple[int, ...]]:
    """For each token, the rows of the network's table whose sum stands for it."""
    return [_PACKED_ROWS.unpack(_ROWS[token]) for token in tokens]


def _rows(token: str) -> bytes:
    token = token[-_LONGEST_TOKEN:]
    word, shape = token.lower(), token
    for letters, sign in _SHAPES:
        shape = letters.sub(sign, shape)
    # Two rows for a word make it unlikely that another word shares both.
    words = (_hash(word) % WORD_ROWS, _hash(word[::-1] + " ") % WORD_ROWS)
    forms = (f"ends {word[-3:]}", f"ends {word[-2:]} ", f"shape {shape[:6]}")
    return _PACKED_ROWS.pack(*words, *[WORD_ROWS + _hash(form) % FORM_ROWS for form in forms])


_ROWS = Table(_rows)


def _hash(text: str) -> int:
    return crc32(text.encode("utf-8", "replace"))


@cache
def _network() -> Callable[[bytes], list[str]]:
    import numpy as np

    from styleseam.prose.runtime import open_network

    session = open_network(NETWORK)
    names = session.get_modelmeta().custom_metadata_map["tags"].split()

    def best_tags(rows: bytes) -> list[str]:
        table = np.frombuffer(rows, (np.int64, _ROWS_OF_A_TOKEN))
        (scores,) = session.run(None, {"rows": table})
        return [names[best] for best in scores.argmax(1)[table[:, 0] >= 0].tolist()]

    return best_tags
