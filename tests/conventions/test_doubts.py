"""A mere majority does not rule against what may be a name, a command or a label. The samples are model-written."""

import pytest

from tests.conventions.hinting import fixed, flagged, hints
from tests.conventions.test_guards import SENTENCE_CASE, SERIAL

CONDA = "We build with Conda at home, and we test with Conda at work."
PLAYBOOK = "Each rule is in Playbook, and we read from Playbook daily."
CEPH = "We store with Ceph at home, and we test with Ceph at work."
OPENSSL = "We sign with OpenSSL at home, and we test with OpenSSL at work."
ATTACK = "We warn about Clickjacking at home, and we test for Clickjacking at work."
SSH = "We connect over SSH at home, and we copy over SSH at work."
YAML = "We write in YAML at home, and we read from YAML at work."
SAN = "The disks are on a SAN, and the SAN is full."
SPEECH = 'They said "come in" and "sit down" to us.'
LABELS = 'We read "Getting Started" and "Next Steps" first.'
DECLARED = {
    LABELS: {"quote-marks": "double"},
    CONDA: {"words": ["Conda"]},
    PLAYBOOK: {"words": ["Playbook"]},
    CEPH: {"words": ["Ceph"]},
    OPENSSL: {"words": ["OpenSSL"]},
    ATTACK: {"words": ["Clickjacking"]},
    SSH: {"words": ["SSH"]},
    SAN: {"words": ["SAN"]},
    SENTENCE_CASE: {"heading-case": "sentence"},
    SERIAL: {"serial-comma": "always"},
    SPEECH: {"quote-marks": "double"},
}


@pytest.mark.parametrize(
    ("host", "text"),
    [
        (CONDA, "Pass the flag to conda at once, as in `conda install -y`."),
        (CONDA, "You can start conda like this:\n\n```\n$ conda init\n```"),
        (CONDA, "Undo it with conda rollback, as in `conda rollback 2`."),
        (CONDA, "The tool is old. conda can be slow too."),
        (SAN, "Each San has a size, so make a `San` first."),
        (CONDA, "It is quicker than conda or pipx."),
        (CONDA, "It works with pipx, conda and others."),
        (PLAYBOOK, "We review the whole playbook every year."),
        (PLAYBOOK, "We read one playbook today, and two playbooks before."),
        (ATTACK, "There is no cure for clickjacking yet."),
        (OPENSSL, "The old library (openssl) is slow."),
        (SSH, "You can connect with ssh from home."),
        (CEPH, "We read the output of ceph osd today."),
        (CEPH, "We moved to ceph last year.\n\n```\ncat /etc/ceph/keys\n```"),
        (CEPH, "We moved to ceph last year, and set `use_ceph` to match."),
        (CEPH, "- waiting for ceph to start"),
        (SAN, "We met in San Diego."),
        (SAN, "We wrote to Kenji San about it."),
        (SENTENCE_CASE, "## Linux Test Project\n\nEach test in the project runs alone."),
        (SENTENCE_CASE, "## Joining the Open Kiln Society"),
        (SENTENCE_CASE, "## Rolling Stones\n\n## Harbour Bridge"),
        (SERIAL, "He showed us a new glaze, lead-free and available at the shop."),
        (SPEECH, "Then click 'Save as draft' to leave."),
        (SPEECH, "It is on the 'Audit log' tab."),
        (SPEECH, "It then prints 'out of paper' and stops."),
        (SPEECH, "She wrote 'A History of Clay' last year."),
        (SPEECH, "We tried 'kilnctl fire now' at dawn."),
        (SPEECH, "It ended with 'level 3 reached' at dawn."),
        (LABELS, "Then they said 'go home' to us."),
        (SPEECH, "We found that 'git status' was slow."),
    ],
)
def test_a_doubtful_departure_gets_a_hint_only_from_a_declared_form(host, text):
    page = f"{host}\n\n{text}\n"
    assert flagged(page) == []
    assert len(hints(page, declared=DECLARED[host])) == 1


@pytest.mark.parametrize(
    ("host", "text", "places"),
    [
        (CEPH, "We moved to ceph last year.", ["ceph"]),
        (CEPH, "We moved the ceph cluster, as https://example.org/ceph explains.", ["ceph"]),
        (CEPH, "We moved to CEPH last year, and set `use_ceph` to match.", ["CEPH"]),
        (CONDA, "We keep it all in conda now.", ["conda"]),
        (YAML, "We keep a Yaml file too.", ["Yaml"]),
        (YAML, "We keep a yaml file in `kiln.yaml`.\n\n```yaml\nheat: 9\n```", ["yaml"]),
        ("We built KilnWatch in May, and we sell KilnWatch now.", "Ask how Kilnwatch works.", ["Kilnwatch"]),
        (OPENSSL, "Make an openssl environment with `openssl genrsa`.", ["openssl"]),
        (OPENSSL, "We like `gpg` openssl too.", ["openssl"]),
        (SPEECH, "Ann asked, 'Is the kiln hot?' and left.", ["'Is the kiln hot?'"]),
        (SAN, "The data is on the San by now.", ["San"]),
        (SENTENCE_CASE, "## Types of Clay", ["Types of Clay"]),
        (SENTENCE_CASE, "## Useful Links", ["Useful Links"]),
        (SENTENCE_CASE, "## Next Steps\n\n## Glaze Mixing Room", ["Next Steps", "Glaze Mixing Room"]),
        (SERIAL, "We mostly run MySQL, NSQ and HAProxy and like them.", ["NSQ and"]),
        (SPEECH, "Then they said 'go home' to us.", ["'go home'"]),
    ],
)
def test_a_plain_departure_still_gets_its_hint(host, text, places):
    assert flagged(f"{host}\n\n{text}\n") == places


@pytest.mark.parametrize(
    "text",
    [
        "We ship with Frontend today. Most frontend apps are small.",
        f"{SERIAL} The pots can be big or small, plain or glazed.",
        f"{SPEECH} The call 'kiln.fire(9, true)' starts it.",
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


def test_the_hint_for_a_tie_stands_on_the_less_careful_form():
    assert flagged("We drew the map in NODEXL today, and Ann says that she likes NodeXL a lot.") == ["NODEXL"]


def test_a_call_in_quotation_marks_is_no_speech():
    assert flagged("We start it with 'fire(9, true) now' at dawn.", declared={"quote-marks": "double"}) == []


def test_the_hint_for_a_tie_stands_on_the_hyphen():
    assert flagged("We wash at the end of the day - it is quick. The glue sets — but only slowly.") == [" - "]


def test_a_quotation_with_a_very_long_dotted_word_takes_no_quadratic_time():
    quotation = "'" + "a." * 90_000 + "a b'"
    assert flagged(f"{SPEECH} He said {quotation} to us.", declared={"quote-marks": "double"}) == [quotation]
