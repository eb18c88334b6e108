"""What holds for every reader, on seeded random texts."""

import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzz.invariants import assert_sound
from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.prose.tokens import own_voice

ENGINE = Engine()

EXAMPLES = Path(__file__).parents[2] / "examples"
MARKS = r"""` `` ``` ~~~ * ** _ [ ] ]( ) < > <p> </p> <A </A> <pre> <!-- --> { } {{ }} {% %} {{< >}} $ $$ \ \[ \] % # =
\begin{a} \end{a} \emph{ \cite \item \' \verb| | -- ---- ==== .. :: ::: |=== + &amp; &# @ // http://a " [^ ![ :a:` `_
{note} link:a[ #a[ #a( #{ #let #if else /* */ @a <a> / <% %> %% {++ ++} {~~ ~> ~~} == {.a} (a) :::row::: :::row-end:::
\section{ \alt{ ifdef::a[""".split()  # noqa: SIM905
PIECES = [*MARKS, " ", "\n", "\n\n", "\r\n", "\r", "\t", "    ", "- ", "> ", "!!! a\n", ".. note:: ", "\ufeff", "\0"]
WORDS = ["It is so. ", "We say that it is", "café", "e\u0301", "🌱", "\ud800", "\u2028", "\xa0", "\x01", "\x02", "\x1e"]
soup = st.lists(st.sampled_from(PIECES) | st.sampled_from(WORDS) | st.text(max_size=3), min_size=10).map("".join)


def seeded(examples):
    return settings(derandomize=True, database=None, deadline=None, max_examples=examples)


@seeded(100)
@given(st.lists(soup, max_size=3).map(" It is a sentence.\n\nThe next one is ".join))
def test_any_text_is_read_and_every_span_points_at_its_words(source):
    for form in FORMATS.values():
        assert_sound(form, source)


def example(name):
    source = (EXAMPLES / name).read_text(encoding="utf-8")
    return [p.text.replace("\ufffc", "it") for p in FORMATS["markdown"].read(source)]


def curly(text):
    return re.sub(r'(?<![^\s(])"', "“", text).replace('"', "”").replace("'", "’")


def straight(text):
    return text.translate(str.maketrans("“”‘’", "\"\"''"))


def written(name, paragraphs, width, line_end, bom, quotes):
    """The paragraphs as someone would type them in a format."""
    paragraphs = [quotes(paragraph) for paragraph in paragraphs]
    if name == "latex":
        marks = str.maketrans({"“": "``", "”": "''", "—": "---", "–": "--", **{mark: f"\\{mark}" for mark in "%&$#_"}})
        paragraphs = [paragraph.translate(marks) for paragraph in paragraphs]
    if name == "typst":
        paragraphs = [re.sub(r"[#$*_@<`~/\\]", r"\\\g<0>", paragraph) for paragraph in paragraphs]
    wrapped = [textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False) for text in paragraphs]
    return bom + "\n\n".join(wrapped).replace("\n", line_end)


ways = st.tuples(
    st.integers(20, 400) | st.just(10**6),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["", "\ufeff"]),
    st.sampled_from([curly, straight]),
)


@seeded(40)
@given(st.lists(st.sampled_from(example("chatty-passage.md") + example("one-voice.md")), min_size=1), ways)
def test_the_same_prose_gives_the_same_paragraphs(paragraphs, way):
    for name, form in FORMATS.items():
        read = form.read(written(name, paragraphs, *way))
        assert [own_voice(paragraph.text) for paragraph in read] == [own_voice(text) for text in paragraphs]


def changes(name, source):
    """Each change of style, with the number of its paragraph in the place of its span."""
    result = ENGINE.check(Source(source, FORMATS[name]))
    spans = [segment.span for segment in result.segments]
    return [(spans.index(f.span), f.severity, f.message) for f in result.findings if f.rule == "style-change"]


@pytest.mark.parametrize("document", ["chatty-passage.md", "formal-ending.md"])
@seeded(5)
@given(ways)
def test_the_same_prose_gives_the_same_findings(document, way):
    paragraphs = example(document)
    expected = changes("markdown", "\n\n".join(paragraphs))
    assert expected
    for name in FORMATS:
        assert changes(name, written(name, paragraphs, *way)) == expected
