import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsprotocol import types

from styleseam.lsp.drift import Drift
from styleseam.lsp.positions import Positions
from styleseam.prose.text import Span
from tests.lsp.editor import CHATTY, CODECS, ONE_VOICE, SEAM

TEXTS = st.text("ab é😀\u2028\n", max_size=24)
QUICK = settings(max_examples=150, derandomize=True, deadline=None)


@QUICK
@given(TEXTS, st.sampled_from(sorted(CODECS)))
def test_positions_count_code_units_and_lead_back(text, encoding):
    codec, size = CODECS[encoding]
    positions = Positions(text, encoding)
    for offset in range(len(text) + 1):
        *above, line = text[:offset].split("\n")
        position = positions.range(Span(offset, offset)).start
        assert position == types.Position(len(above), len(line.encode(codec)) // size)
        assert positions.offset(position) == offset


def test_a_position_past_an_end_stands_for_that_end():
    positions = Positions("a😀\r\nb", "utf-16")
    assert positions.offset(types.Position(0, 99)) == 2
    assert positions.offset(types.Position(9, 0)) == 5


@QUICK
@given(TEXTS, st.lists(st.tuples(st.integers(0, 24), st.integers(0, 3), TEXTS), max_size=4))
def test_a_span_that_is_followed_holds_the_same_text(analysed, edits):
    drift, text = Drift(analysed), analysed
    for at, removed, inserted in edits:
        text = text[:at] + inserted + text[at + removed :]
        drift.follow(text)
    for start in range(len(analysed)):
        for end in range(start + 1, len(analysed) + 1):
            if moved := drift.exact(Span(start, end)):
                assert text[moved.start : moved.end] == analysed[start:end]
                assert drift.remains(Span(start, end)) == moved


def test_a_word_that_grows_is_no_longer_followed():
    drift = Drift("the color red")
    drift.follow("the colorful red")
    assert drift.exact(Span(4, 9)) is None
    assert drift.exact(Span(10, 13)) == Span(13, 16)


def span_of(words, text):
    return Span(text.index(words), text.index(words) + len(words))


@pytest.mark.parametrize("text", [SEAM, re.sub(r"(?<=\S)\n(?=\S)", " ", SEAM)], ids=["wrapped", "unwrapped"])
def test_replacing_a_word_everywhere_keeps_every_other_word(text):
    drift = Drift(text)
    drift.follow(re.sub(r"\bthe\b", "that very", text))
    for word in re.finditer(r"\w+", text):
        if word[0] != "the":
            start = word.start() + len(re.findall(r"\bthe\b", text[: word.start()])) * (len("that very") - len("the"))
            assert drift.exact(Span(*word.span())) == Span(start, start + len(word[0]))


def test_a_reworded_paragraph_is_followed_and_a_replaced_one_is_not():
    first = CHATTY.split("\n\n")[0]
    drift, reworded = Drift(SEAM), first.replace("Okay", "Now").replace("fun part", "last step")
    drift.follow(text := SEAM.replace(first, reworded))
    assert drift.exact(span_of(first, SEAM)) is None
    assert drift.reworded(span_of(first, SEAM)) == span_of(reworded, text)
    drift.follow(SEAM.replace(first, f"Now, {ONE_VOICE[-300:].strip()}!"))
    assert drift.reworded(span_of(first, SEAM)) is None
