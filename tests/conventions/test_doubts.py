"""A mere majority does not rule against what may be a name, a command or a label. The samples are model-written."""

import pytest

from tests.conventions.hinting import fixed, flagged, hints
from tests.conventions.test_guards import SENTENCE_CASE, SERIAL

OPENSSL = "We build with OpenSSL at home, and we test with OpenSSL at work."
DECLARED = {
    OPENSSL: {"words": ["OpenSSL"]},
    SENTENCE_CASE: {"heading-case": "sentence"},
    SERIAL: {"serial-comma": "always"},
}


@pytest.mark.parametrize(
    ("host", "text"),
    [
        (OPENSSL, "Pass the flag to openssl at once, as in `openssl install -y`."),
        (OPENSSL, "You can start openssl like this:\n\n```\n$ openssl init\n```"),
        (OPENSSL, "Undo it with openssl rollback, as in `openssl rollback 2`."),
        (OPENSSL, "The tool is old. openssl can be slow too."),
        (OPENSSL, "It is quicker than openssl or gpg."),
        (OPENSSL, "It works with gpg, openssl and others."),
        (SENTENCE_CASE, "## Linux Test Project\n\nEach test in the project runs alone."),
        (SENTENCE_CASE, "## Joining the Open Kiln Society"),
        (SENTENCE_CASE, "## Rolling Stones\n\n## Harbour Bridge"),
        (SERIAL, "He showed us a new glaze, lead-free and available at the shop."),
    ],
)
def test_a_doubtful_departure_gets_a_hint_only_from_a_declared_form(host, text):
    page = f"{host}\n\n{text}\n"
    assert flagged(page) == []
    assert len(hints(page, declared=DECLARED[host])) == 1


@pytest.mark.parametrize(
    ("host", "text", "places"),
    [
        (OPENSSL, "We moved to openssl last year.", ["openssl"]),
        (OPENSSL, "Make an openssl environment with `openssl create`.", ["openssl"]),
        (OPENSSL, "We like `gpg` openssl too.", ["openssl"]),
        (SENTENCE_CASE, "## Types of Clay", ["Types of Clay"]),
        (SENTENCE_CASE, "## Useful Links", ["Useful Links"]),
        (SENTENCE_CASE, "## Next Steps\n\n## Glaze Mixing Room", ["Next Steps", "Glaze Mixing Room"]),
        (SERIAL, "We mostly run MySQL, NSQ and HAProxy and like them.", ["NSQ and"]),
    ],
)
def test_a_plain_departure_still_gets_its_hint(host, text, places):
    assert flagged(f"{host}\n\n{text}\n") == places


@pytest.mark.parametrize(
    "text",
    [
        f"{SERIAL} The pots can be big or small, plain or glazed.",
        "- Ann Smith\n- Bob S.\n- Clare Brown\n- Dan Green",
        "We thank:\n\n- Ann for the clay.\n- Bob for the wood\n- and lastly Clare for the kiln.",
    ],
)
def test_what_shows_no_choice_gets_no_hint(text):
    assert flagged(text) == []


@pytest.mark.parametrize(
    "heading",
    [
        "Choosing a Slow-Drying Glaze",
        "Custom Page Renderers\n\nWe keep the renderers in one place.",
        "The Plain Format\n\nThe format is set in the Format menu.",
        "Linux Test Project\n\nEach test in the project runs alone.",
        "Joining the Open Kiln Society\n\nThe society has an open kiln.",
        "The Lord of the Rings",
        "Harbour Bridge",
        "Rolling Stones",
        "Hearing the Talking Heads",
        "Writing for the Associated Press",
    ],
)
def test_a_heading_that_may_hold_a_name_is_left_to_the_writer(heading):
    text, declared = f"{SENTENCE_CASE}## {heading}\n", DECLARED[SENTENCE_CASE]
    assert len(hints(text, declared=declared)) == 1
    assert fixed(text, declared=declared) == text


def test_the_hint_for_a_tie_stands_on_the_hyphen():
    assert flagged("We wash at the end of the day - it is quick. The glue sets — but only slowly.") == [" - "]


@pytest.mark.parametrize(
    ("text", "declared", "place"),
    [
        ("We run on Ceph at home and on Ceph at work. We moved to ceph last year.", {"words": ["Ceph"]}, "ceph"),
        ("""They said "come in" and "sit down", then 'go home'.""", {"quote-marks": "double"}, "'go home'"),
    ],
)
def test_other_terms_and_quotation_marks_need_a_declared_form(text, declared, place):
    assert flagged(text) == []
    assert flagged(text, declared=declared) == [place]


def test_a_call_in_quotation_marks_is_no_speech():
    assert flagged("We start it with 'fire(9, true) now' at dawn.", declared={"quote-marks": "double"}) == []
