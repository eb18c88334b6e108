"""Text that a change adds is weighed as a passage of its own."""

import pytest

from styleseam.rules import new_text
from styleseam.rules.context import Context
from tests.voice.samples import CHATTY, DIARY, ENGINE, MANUAL, ROUGH, SLANGY, SMOOTH, changes, passages, source


def named(texts, earlier):
    page = ENGINE.page(source(texts))
    return new_text.new_passages(page, Context(earlier=ENGINE.page(source(earlier))))


@pytest.mark.parametrize("at", [0, 4, len(MANUAL)])
def test_one_slangy_paragraph_added_to_a_manual_is_a_warning(at):
    texts = [*MANUAL[:at], SLANGY, *MANUAL[at:]]
    assert passages(texts, MANUAL) == [(at, at)]
    assert [finding.severity for finding in changes(texts, MANUAL)] == ["warning"]


def test_new_text_in_the_pages_voice_is_quiet():
    assert passages(MANUAL[:4] + SMOOTH + MANUAL[4:], MANUAL) == []
    assert passages(MANUAL, MANUAL[:3] + MANUAL[5:]) == []


def test_a_change_that_the_search_finds_too_is_reported_once():
    assert passages(MANUAL[:4] + ROUGH + MANUAL[4:], MANUAL) == [(4, 5)]


def test_only_the_odd_part_of_new_text_is_marked():
    earlier = MANUAL[:5] * 2
    assert passages(MANUAL[:5] + MANUAL[5:] + CHATTY + MANUAL[:5] * 2, earlier) == [(9, 10)]


def test_each_run_of_new_paragraphs_is_a_passage():
    assert named([ROUGH[0], *MANUAL[:4], *SMOOTH, *MANUAL[4:]], MANUAL) == [range(1), range(5, 7)]


def test_a_few_new_words_are_not_weighed():
    assert named([*MANUAL, "Yeah, that's it, folks!"], MANUAL) == []


def test_a_page_that_is_mostly_new_gets_the_ordinary_search():
    texts = MANUAL[:4] + DIARY
    assert named(texts, MANUAL[:4]) == []
    assert passages(texts, MANUAL[:4]) == passages(texts)
