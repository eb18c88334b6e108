"""The shipped model, through the one door to the core."""

from pathlib import Path

import pytest

from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source

ENGINE = Engine()
EXAMPLES = Path(__file__).parents[1] / "examples"


def paragraphs(name):
    return [" ".join(part.split()) for part in (EXAMPLES / name).read_text().split("\n\n")[1:]]


MANUAL = paragraphs("one-voice.md")
CHATTY = paragraphs("chatty-passage.md")[4:6]
DIARY, FORMAL = paragraphs("formal-ending.md")[:5], paragraphs("formal-ending.md")[5:]


def judge(texts):
    return ENGINE.check(Source("\n\n".join(texts), FORMATS["markdown"]))


def passages(texts):
    """The first and last paragraph of each finding's passage."""
    source = "\n\n".join(texts)
    found = [finding for finding in judge(texts).findings if finding.rule == "style-change"]
    return [tuple(source.count("\n\n", 0, offset) for offset in finding.passage) for finding in found]


@pytest.mark.parametrize("texts", [MANUAL, DIARY, FORMAL], ids=["manual", "chatty", "formal"])
def test_one_voice_is_quiet_whichever_it_is(texts):
    assert judge(texts).skipped is None
    assert passages(texts) == []


def test_a_passage_that_returns_is_one_finding_and_a_voice_of_its_own():
    texts = MANUAL[:4] + CHATTY + MANUAL[4:]
    result = judge(texts)
    assert passages(texts) == [(4, 5)]
    assert [segment.voice for segment in result.segments] == [1] * 4 + [2] * 2 + [1] * 5
    assert [index for index, segment in enumerate(result.segments) if segment.change > 0.5] == [4, 6]


def test_a_formal_passage_in_a_chatty_post():
    assert passages(DIARY[:3] + FORMAL[:2] + DIARY[3:]) == [(3, 4)]


def test_a_change_after_the_opening_is_marked_where_the_new_voice_starts():
    assert passages(CHATTY + MANUAL) == [(2, 10)]


def test_several_changes():
    assert passages(MANUAL[:3] + CHATTY + MANUAL[3:] + DIARY) == [(3, 4), (11, 15)]


def test_a_passage_too_long_for_one_excursion_is_still_one_finding():
    assert passages(MANUAL * 4 + DIARY * 6 + MANUAL * 4) == [(36, 65)]


def test_seams_in_a_manuscript_stay_when_it_is_edited_elsewhere():
    texts = MANUAL * 150 + CHATTY + MANUAL * 150 + DIARY + MANUAL * 20
    assert sum(len(text.split()) for text in texts) > 100_000
    assert passages(texts) == [(1350, 1351), (2702, 2706)]
    texts[700] += " A further sentence is added at this point."
    assert passages(texts) == [(1350, 1351), (2702, 2706)]


def test_speech_is_not_the_writers_voice():
    speech = [f'The operator who wrote the procedure described it as follows: "{text}"' for text in CHATTY]
    assert passages(MANUAL[:4] + speech + MANUAL[4:]) == []


def test_a_paragraph_is_scored_alike_whatever_was_checked_before():
    texts = [f"{text} It is new." for text in MANUAL[:4] + CHATTY + MANUAL[4:]]
    first = judge(texts)
    judge(texts[::-1] + DIARY)
    assert judge(texts) == first


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        ([], "too short: 0 words of prose"),
        (MANUAL[:2], "too short: 72 words of prose"),
        ([" ".join(MANUAL)], "too short: a single paragraph of prose"),
    ],
)
def test_too_little_prose_is_skipped(texts, reason):
    assert judge(texts).skipped == reason
