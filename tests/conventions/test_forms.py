import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.conventions.hinting import fixed, flagged, hints

AMERICAN = "The color of the center shows its behavior, and our favorite flavor is plain. "
EM_DASHES = "We tried it once more—and it held. They ran it again—and it held. "
SERIAL = "We grow apples, pears, and plums. The flag is red, white, and blue. "
NO_SERIAL = "We grow apples, pears and plums. The flag is red, white and blue. "
CURLY = "It’s the “first” and the “second”, isn’t it? "


@pytest.mark.parametrize(
    ("convention", "host", "before", "after"),
    [
        ("dialect", AMERICAN, "Colours help us organise it.", "Colors help us organize it."),
        ("dialect", "We organise by colour and flavour. ", "We optimize the color.", "We optimise the colour."),
        ("dialect", "We organise and prioritise. ", "We also optimize.", "We also optimise."),
        ("word:email", "Send an email. Your email arrives. ", "E-mails pile up.", "Emails pile up."),
        ("word:email", "Send an e-mail. Your e-mail arrives. ", "Each email counts.", "Each e-mail counts."),
        ("word:website", "Our website is old. Websites age. ", "The web site is up.", "The website is up."),
        ("word:canceled", "It was canceled, then canceled. ", "We cancelled it.", "We canceled it."),
        ("dash", EM_DASHES, "Then we tried it at night -- and it held.", "Then we tried it at night—and it held."),
        ("dash", EM_DASHES, "Then we tried it at night – and it held.", "Then we tried it at night—and it held."),
        ("quote-shape", CURLY, "That's the \"one that's last\".", "That’s the “one that's last”."),
        ("quote-shape", 'It\'s "one" or "two". ', "That’s the “third”.", 'That\'s the "third".'),
        ("serial-comma", SERIAL, "They keep cats, dogs and geese.", "They keep cats, dogs, and geese."),
        ("serial-comma", SERIAL, "It can take `a`, `b` or `c`.", "It can take `a`, `b`, or `c`."),
        ("serial-comma", NO_SERIAL, "They keep cats, dogs, and geese.", "They keep cats, dogs and geese."),
        ("latin-comma", "Fruit (e.g., figs) keeps, i.e., lasts. ", "Nuts (e.g. these) do.", "Nuts (e.g., these) do."),
        ("latin-comma", "Fruit (e.g. figs) keeps, i.e. lasts. ", "Nuts (e.g., these) do.", "Nuts (e.g. these) do."),
    ],
)
def test_the_minority_form_is_flagged_once_and_fixed(convention, host, before, after):
    (hint,) = hints(f"{host}\n\n{before}\n")
    assert (hint.rule, hint.severity, hint.convention) == ("mixed-convention", "hint", convention)
    assert hint.span.start > len(host)
    assert fixed(f"{host}\n\n{before}\n") == f"{host}\n\n{after}\n"


def test_a_hint_stands_on_the_first_minority_form_and_lists_the_others():
    text = f"A grey sky. {AMERICAN} We analyse it with rigour."
    assert flagged(text) == ["grey", "analyse", "rigour"]
    assert hints(text)[0].message == (
        'British spelling "grey" here (and 2 more like it); elsewhere the page has American spelling, 5 times'
    )


def test_a_tie_gets_a_hint_on_the_later_form_and_no_edit():
    text = "One colour came. One flavor went."
    assert (flagged(text), fixed(text)) == (["flavor"], text)


@pytest.mark.parametrize(
    "text",
    [
        AMERICAN + "The Labour Party met at the Barbican Centre. Grey said so.",
        AMERICAN + 'Set `colour` to red. She said "the colour is off".',
        AMERICAN + "See colour.js, colour_map, text-colour and colour().",
        AMERICAN + "Read [the colour guide](https://example.org/colour).",
        AMERICAN + "\n\n> A quoted colour.\n\n```\ncolour\n```\n",
        "The colour and flavour of the cheque: check the licence, and license the program for a metre of meter.",
        "We organize and recognize the colour of each neighbour.",
        "The colour and flavour stay. Set the color property.",
        "Do not resign. Please re-sign it. We recover and re-cover chairs.",
        "The plugin is small, as each plugin is. It can plug-in to anything.",
        "The username is set. A username is short. The user names the file.",
        EM_DASHES + "It took from pages 10 - 20 and then x - y, with the flag --force on.",
        EM_DASHES + "\n\n- Speed - it is what we want from this.\n",
        SERIAL + "However, cats and dogs differ. In most towns, cats and dogs differ.",
        SERIAL + "If the first call fails, wait and retry. We need two tools, make and git.",
        SERIAL + "For more, see the long manual, sections 8.2 and 10.1.",
        SERIAL + "We record the date, place and depth of each sample, its type, its mass, and more.",
        SERIAL + "The guide is useful to our employees, temporary and permanent.",
        SERIAL + "It is a free tool, owned and run by us.",
        NO_SERIAL + "We left the house, too, and walked.",
        "Fruit (e.g. figs) keeps, e.g. plums. See, e.g., the manual.",
        "He said \"come in now\" and typed 'x' and 'y'.",
    ],
)
def test_what_is_no_mix_is_left_alone(text):
    assert flagged(text) == []


def test_a_comma_that_could_part_the_wrong_words_is_not_added():
    text = SERIAL + "Put it in accessible, convenient places and formats."
    assert fixed(text) == text


def test_oxford_spelling_keeps_its_ize():
    text = "We organize the colour, flavour and behaviour of each neighbour by color."
    assert fixed(text) == text.replace("color", "colour")


def test_single_among_double_quotation_marks_get_a_hint_but_no_fix():
    text = 'She said "come in" and "sit down", then \'go home\'.'
    assert flagged(text) == ["'go home'"]
    assert hints(text)[0].convention == "quote-marks"
    assert fixed(text) == text


def test_a_fix_keeps_the_byte_order_mark_line_ends_and_markup():
    marked = "The *colour* of `colour`\r\nis [colour](colour.md), col*ou*r, a flavour."
    text = f"\ufeff# Colour\r\n\r\n{AMERICAN}\r\n\r\n{marked}\r\n"
    assert fixed(text) == text.replace("flavour", "flavor")


def test_a_dash_at_a_line_end_is_flagged_but_not_joined_up():
    text = f"{EM_DASHES}Then we tried it at night --\nand it held."
    assert flagged(text) == [" --\n"]
    assert fixed(text) == text


def test_a_pair_of_dashes_is_never_left_half_changed():
    text = f"{EM_DASHES}\n\nThen we tried it at night -- in the dark -- Monday to Friday."
    assert flagged(text) == [" -- "]
    assert fixed(text) == text


def test_a_dash_is_written_as_the_source_writes_it():
    text = EM_DASHES.replace("—", "&mdash;") + "Then we tried it at night - and it held."
    assert fixed(text).endswith("night&mdash;and it held.")
    text = EM_DASHES.replace("—", "---") + "Then we tried it at night -- and it held."
    assert fixed(text, "latex").endswith("night---and it held.")


@pytest.mark.parametrize(
    ("form", "link"),
    [
        ("markdown", "[colour]"),
        ("markdown", '<a href="x">the colour</a>'),
        ("rst", "`the colour`_"),
        ("rst", "colour_"),
        ("rst", "`the colour <https://example.org>`__"),
        ("asciidoc", "https://example.org[the colour]"),
        ("latex", r"\href{https://example.org}{the colour}"),
    ],
)
def test_the_text_of_a_link_stays(form, link):
    assert fixed(f"{AMERICAN}See {link} for the flavour.\n", form) == f"{AMERICAN}See {link} for the flavor.\n"


def test_latex_quotes_are_neither_curly_nor_straight():
    assert flagged("It's the ``first'' and it's the ``second''.\n", "latex") == []
    text = "It's what we've got, and it's “the last”.\n"
    assert fixed(text, "latex") == text


PIECES = [AMERICAN, EM_DASHES, SERIAL, NO_SERIAL, CURLY, "colour ", "e-mail ", "email ", "it's ", '"a b" ', "e.g., x "]
PIECES += ["e.g. x ", "now - and ", "organise ", "organize ", "`colour - it's` ", "\r\n", "\n\n", "*", "'", "😀 "]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_fixing_settles_and_leaves_code_and_line_ends(text):
    once = fixed(text)
    assert not any(hint.fixes for hint in hints(once))
    for kept in ("`colour - it's`", "\r\n", "\n", "*"):
        assert once.count(kept) == text.count(kept)
