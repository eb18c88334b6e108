"""The shipped model, through the one door to the core."""

import pytest

from tests.voice.samples import CHATTY, DIARY, FORMAL, MANUAL, ROUGH, SMOOTH, judge, passages

IGNORE = "<!-- styleseam: ignore -->\n"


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


def test_an_odd_opening_gets_the_finding():
    assert passages(CHATTY + MANUAL) == [(0, 1)]


@pytest.mark.parametrize("copies", [1, 5], ids=["short", "long"])
def test_a_chatty_greeting_and_sign_off_get_the_findings_and_not_the_manual_between_them(copies):
    last = 1 + copies * len(MANUAL)
    assert passages(CHATTY[:1] + MANUAL * copies + CHATTY[1:]) == [(0, 0), (last, last)]


def test_the_pages_voice_gets_no_finding_where_it_comes_back_after_the_openings():
    assert passages(CHATTY[:1] + MANUAL + CHATTY[1:] + MANUAL) == [(0, 0), (10, 10)]


def test_a_third_voice_after_the_openings_is_set_against_the_pages_voice():
    texts = CHATTY[:1] + MANUAL + CHATTY[1:] + FORMAL
    *_, last = (finding for finding in judge(texts).findings if finding.rule == "style-change")
    assert passages(texts)[-1] == (11, len(texts) - 1)
    assert "\n\n".join(texts)[slice(*last.typical.span)] in [text.strip() for text in MANUAL]


def test_an_opening_of_over_a_third_is_the_pages_voice():
    assert passages(DIARY + MANUAL[:6]) == [(5, 10)]


@pytest.mark.parametrize("at", [0, 2], ids=["on the opening", "where the first release put it"])
def test_an_odd_opening_can_be_marked_as_intended_at_either_end(at):
    texts = CHATTY + MANUAL
    texts[at] = IGNORE + texts[at]
    assert passages(texts) == []


@pytest.mark.parametrize(("at", "left"), [(2, [(4, 5)]), (3, []), (4, []), (5, []), (6, [(4, 5)])])
def test_a_comment_still_holds_when_its_seam_has_moved_by_one_paragraph(at, left):
    texts = MANUAL[:4] + CHATTY + MANUAL[4:]
    texts[at] = IGNORE + texts[at]
    assert passages(texts) == left


def test_a_comment_does_not_excuse_new_text_after_its_paragraph():
    before = [*MANUAL[:3], IGNORE + MANUAL[3]]
    assert passages(before + CHATTY + MANUAL[4:], earlier=before + MANUAL[4:]) == [(4, 5)]


def test_a_change_of_polish_alone_is_found():
    assert passages(MANUAL[:4] + ROUGH + MANUAL[4:]) == [(4, 5)]
    assert passages(MANUAL[:4] + SMOOTH + MANUAL[4:]) == []


def test_a_page_that_is_rough_throughout_is_in_one_voice():
    assert passages(ROUGH + [text.replace("snapshot", "backup") for text in ROUGH]) == []


@pytest.mark.parametrize(
    "block",
    [
        "## Options\n\n"
        "- `--source`: Path of the snapshot to restore. Required.\n"
        "- `--until`: Time at which to stop the replay. Defaults to the end of the log.\n"
        "- `--jobs`: Number of files to verify in parallel. Defaults to 4.\n"
        "- `--force`: Overwrite an existing data directory. Off by default.\n"
        "- `--quiet`: Suppress progress output. Errors are still printed.",
        "## Steps\n\n"
        "1. Stop the service on every node.\n2. Copy the snapshot to the data directory.\n"
        "3. Run the restore command and wait for it to finish.\n4. Check the log for errors.\n"
        "5. Start the service on the primary node.\n6. Start the service on the other nodes.",
        "## Acknowledgements\n\nThanks to everyone who reviewed earlier drafts of this page and reported errors in "
        "it. This document is licensed under the Creative Commons Attribution 4.0 International License.",
        "## Contributors\n\n"
        + ", ".join(f"{first} {last}" for first in ("Ash", "Bo", "Cy", "Di") * 3 for last in ("Oak", "Elm", "Fir"))
        + ".",
    ],
    ids=["options", "steps", "thanks", "names"],
)
def test_a_part_with_another_job_is_no_change_of_voice(block):
    assert passages([*MANUAL, block]) == []


@pytest.mark.parametrize("heading", ["License", "7. The MIT Licence", "Licence (MIT)", "Copyright and licence"])
def test_formal_text_under_a_legal_heading_is_no_change_of_voice(heading):
    assert passages([*DIARY, f"## {heading}\n{FORMAL[0]}", *FORMAL[1:]]) == []


@pytest.mark.parametrize(
    ("host", "heading", "guest"),
    [(DIARY, "Choosing a licence", FORMAL), (DIARY, "Activate your license", FORMAL), (MANUAL, "License", CHATTY)],
)
def test_any_other_text_near_a_licence_is_still_found(host, heading, guest):
    assert passages([*host, f"## {heading}\n{guest[0]}", *guest[1:]]) == [(len(host), len(host) + len(guest) - 1)]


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
