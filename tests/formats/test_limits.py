"""Texts that take a careless reader quadratic time, or all of the stack. Such a reader would not finish these."""

import tracemalloc

import pytest

from styleseam.formats import FORMATS
from styleseam.formats.limits import TooLarge
from tests.formats.reading import TEXT_FORMATS, fill

FIRST, LAST = "The first sentence is here.", "The last sentence is here."
NESTED = {
    "markdown": ["> " * 1500 + "a", "- " * 1500 + "a", "*a _" * 1500 + "_ a*" * 1500, "<div>" * 1500 + "</div>" * 1500],
    "mdx": [
        "<A>\n" * 1500 + "</A>\n" * 1500,
        "{" * 1500 + "}" * 1500,
        "".join("\t" * n + "a\n\n" for n in range(1500)),
    ],
    "rst": ["- " * 1500 + "a", "".join(" " * n + ".. note::\n\n" for n in range(1500))],
    "asciidoc": ["".join("=" * (n + 4) + "\n" for n in range(1500)), "".join("*" * n + " a\n" for n in range(1, 1500))],
    "latex": ["\\emph{\\a{" * 1500 + "}}" * 1500, "\\begin{itemize}\\item " * 1500 + "\\end{itemize}" * 1500],
    "typst": [
        "#emph[#a(b, [" * 1500 + "])]" * 1500,
        "#{(" * 1500 + ")}" * 1500,
        "/*" * 1500 + "*/" * 1500,
        "#a[\n- " * 1500 + "]" * 1500,
    ],
    "text": ["".join(" " * n + "- a\n" for n in range(1500))],
}
UNCLOSED = {
    "markdown": [
        "[",
        "![a](",
        "<a ",
        "<A {",
        "{{ ",
        "{% a ",
        "<!-- ",
        "$ a",
        "[^",
        "[@a ",
        "\\(_",
        "<% ",
        "{++ ",
        "{~~ ",
        "{: a",
        "]{.a}",
        " ==a",
        " :a[",
        "^[",
        "[!code[",
        "\n:::image a",
        "\n--- ---",
        "{::comment}",
        " ^^a",
        "\n:::a b",
        "\\aa{",
        "{+ a",
        "[ [a]",
        "<blockquote><blockquote></blockquote>",
    ],
    "mdx": ["{", "{/* "],
    "rst": ["[", " `a", " *a", " |a", ":a:`", ".. only:: a\n"],
    "asciidoc": ["[", "a:b[", "<<a", "{a}[", " _a", " `a"],
    "latex": [
        "[",
        "{",
        "\\a{",
        "\\cite[",
        "\\[",
        "\\begin{table}",
        "\\iffalse ",
        "\\a<",
        "\\section{",
        "\\alt{",
        "\\item[",
    ],
    "typst": ["[", "#a[", "#a(", '#a("', "#{", "/* ", "#if a ", "#let a = (", "] #show: a(", "@a[", "\n/ a", "$#a("],
    "text": ["[", "(", "http://("],
}


def between_sentences(name, middle):
    texts = [paragraph.text for paragraph in FORMATS[name].read(f"{FIRST}\n\n{middle}\n\n{LAST}\n")]
    assert (texts[0], texts[-1]) == (FIRST, LAST)
    return texts[1:-1]


@pytest.mark.parametrize("name", TEXT_FORMATS)
def test_a_line_of_a_megabyte(name):
    line = "It goes on and on, and " * 45_000 + "ends."
    assert between_sentences(name, line) == [line]


@pytest.mark.parametrize("name", TEXT_FORMATS)
def test_200_000_exclamation_marks(name):
    line = "It is so" + "!" * 200_000
    assert between_sentences(name, line) == [line]


@pytest.mark.parametrize("name", TEXT_FORMATS)
def test_30_000_paragraphs(name):
    assert between_sentences(name, "\n\n".join(["It is so."] * 30_000)) == ["It is so."] * 30_000


@pytest.mark.parametrize("name", TEXT_FORMATS)
def test_1_500_levels_of_nesting(name):
    for middle in NESTED[name]:
        between_sentences(name, middle)


@pytest.mark.parametrize(("name", "opener"), [(name, opener) for name in TEXT_FORMATS for opener in UNCLOSED[name]])
def test_30_000_unclosed_brackets(name, opener):
    between_sentences(name, opener * 30_000)


def test_an_environment_with_a_name_of_a_megabyte():
    assert between_sentences("latex", "\\begin{" + "item" * 250_000 + "-}") == []


@pytest.mark.parametrize("name", TEXT_FORMATS)
def test_memory_is_a_small_multiple_of_the_text(name):
    source, _ = fill("PROSE\r\n\r\n" * 2000)
    FORMATS[name].read("")
    tracemalloc.start()
    try:
        FORMATS[name].read(source)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 40 * len(source)


@pytest.mark.parametrize(
    ("name", "piece", "times", "limit"),
    [
        ("markdown", "*a ", 3_300_000, "2,000,000 brackets, asterisks"),
        ("markdown", "*a ", 300_000, "200,000 marks of punctuation in one block"),
        ("rst", "It is so.\n\n", 900_000, "1,000,000 lines"),
        ("text", "and so on ", 300_000, "2,000,000 characters in one paragraph"),
        ("typst", "é", 6_000_000, "10 MB"),
    ],
)
def test_a_text_past_a_limit_is_refused_by_name(name, piece, times, limit):
    with pytest.raises(TooLarge, match=f"too large: over {limit}"):
        FORMATS[name].parse(piece * times)


@pytest.mark.parametrize("name", TEXT_FORMATS)
def test_so_is_one_with_too_many_paragraphs(name, monkeypatch):
    monkeypatch.setattr("styleseam.formats.outline.MOST_BLOCKS", 100)
    with pytest.raises(TooLarge, match="over 100 paragraphs"):
        FORMATS[name].parse("It is so.\n\n" * 200)


def test_long_markdown_is_read_in_pieces_as_it_would_be_whole(monkeypatch):
    layout = "PROSE\n\n```\nOTHER\n\nOTHER\n```\n\n- PROSE\n\n  PROSE\n\n- PROSE\n\nTerm\n\n: PROSE\n\n> OTHER\n\n" * 5
    source, prose = fill(layout)
    whole = FORMATS["markdown"].parse(source)
    assert [paragraph.text for paragraph in whole.paragraphs] == prose
    monkeypatch.setattr("styleseam.formats.markdown.pieces._LENGTH", 1)
    assert FORMATS["markdown"].parse(source) == whole


def test_a_long_stretch_that_counts_as_one_word_is_within_the_limits():
    text = "The tag {% raw %}" + "x y\n" * 600_000 + "{% endraw %} prints them all.\n\nThis paragraph comes after it.\n"
    assert [paragraph.text for paragraph in FORMATS["markdown"].read(text)] == [
        "The tag \ufffc prints them all.",
        "This paragraph comes after it.",
    ]
