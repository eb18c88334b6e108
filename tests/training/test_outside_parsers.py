"""Parsers other than ours judge the fixes: with every suggestion made, nothing but plain words may differ."""

import shutil

import pytest

from tests.conventions.hinting import fixed
from training.outside_parsers import skeleton

BAIT = "the colour of Github's e-mail - in 5MB, e.g. oak, ash and pine"
"""It departs from seven of the declared conventions."""
BAIT_FIXED = "the color of GitHub's email—in 5 MB, e.g., oak, ash, and pine"
DECLARED = {
    **{"dialect": "american", "quote-shape": "curly", "dash": "em", "unit-space": "always"},
    **{"latin-comma": "always", "serial-comma": "always", "words": ["email", "GitHub"]},
}
PLACES = {
    "markdown": [
        *("`X`", "*X*", "**X**", "[X](a.md)", '[a](a.md "X")', "![X](a.png)", "[X]\n\n[X]: a.md", "<code>X</code>"),
        *('<a title="X">a</a>', "<!-- X -->", "{{ X }}", "{% X %}", "<%= X %>", "%%X%%", "\n\n```\nX\n```\n"),
        *("\n\n    X\n\n", "\n\n## X\n\n", '\n\n<h2><a href="a.md">X</a></h2>\n\n'),
    ],
    "rst": [
        *("``X``", "*X*", "**X**", "`X <a.html>`_", "_`X` and `X`_", ":code:`X`", ":math:`X`", "\n\n.. X\n\n"),
        *("::\n\n  X\n\n", "::\n\n> X\n\n", f"\n\nX\n{'=' * len(BAIT)}\n\n"),
    ],
    "asciidoc": [
        *("`X`", "``X``", "_X_", "*X*", "link:a.html[X]", "<<a,X>>", "image:a.png[X]", "\n\n----\nX\n----\n"),
        "\n\n== X\n\n",
    ],
    "latex": [
        *(r"\verb|X|", r"\texttt{X}", r"\emph{X}", r"\textbf{X}", r"\href{a.html}{X}", r"\label{X}"),
        *(r"\includegraphics[alt={X}]{a.png}", "\n\n\\section{X}\n\n", "\n\\begin{verbatim}\nX\n\\end{verbatim}\n"),
    ],
}
PROGRAMS = {"asciidoc": "asciidoctor", "latex": "pandoc"}


@pytest.mark.parametrize("form", PLACES)
def test_fixes_change_plain_words_and_nothing_else(form):
    if form in PROGRAMS and not shutil.which(PROGRAMS[form]):
        pytest.skip(f"{PROGRAMS[form]} is not installed")
    text = "".join(f"We like {BAIT}.\n\nThen we see {place.replace('X', BAIT)}\n\n" for place in PLACES[form])
    after = fixed(text, form, DECLARED)
    assert after.replace("’", "'").count(f"We like {BAIT_FIXED}.") == len(PLACES[form])
    assert skeleton(after, form) == skeleton(text, form)


@pytest.mark.parametrize(("form", "place"), [(form, place) for form in ("markdown", "rst") for place in PLACES[form]])
def test_the_parsers_would_see_an_edit_in_any_of_those_places(form, place):
    text = f"Then we see {place}\n"
    assert skeleton(text.replace("X", BAIT), form) != skeleton(text.replace("X", BAIT.replace("colour", "color")), form)
