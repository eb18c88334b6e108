"""Headings, lists, gaps and protected words: one page, written in each format, gives one document."""

import pytest

from styleseam.formats import FORMATS
from tests.formats.reading import fill

PAGES = {
    "markdown": "# Bread\n\nPROSE\n\n## The *first* rise\n\nPROSE\n\n- Two eggs\n- PROSE\n  1. Salt\n  2. Flour\n"
    "- PROSE\n\nPROSE\n\n```\ncode\n```\n\nPROSE\n\n<!-- a remark -->\n\nPROSE\n\n- Water\n\nPROSE",
    "rst": "=====\nBread\n=====\n\nPROSE\n\nThe *first* rise\n----\n\nPROSE\n\n- Two eggs\n- PROSE\n\n  1. Salt\n"
    "  2. Flour\n\n- PROSE\n\nPROSE\n\n.. code::\n\n  code\n\nPROSE\n\n.. a remark\n\nPROSE\n\n- Water\n\nPROSE",
    "asciidoc": "= Bread\n\nPROSE\n\n== The _first_ rise\n\nPROSE\n\n* Two eggs\n* PROSE\n. Salt\n. Flour\n"
    "* PROSE\n\nPROSE\n\n----\ncode\n----\n\nPROSE\n\n// a remark\n\nPROSE\n\n* Water\n\nPROSE",
    "latex": "\\chapter{Bread}\nPROSE\n\\section[Rise]{The \\emph{first} rise}\nPROSE\n\\begin{itemize}\n"
    "\\item Two eggs\n\\item PROSE\n\\begin{enumerate}\\item Salt\\item Flour\\end{enumerate}\n\\item PROSE\n"
    "\\end{itemize}\nPROSE\n\\begin{verbatim}\ncode\n\\end{verbatim}\nPROSE\n\n% a remark\n\nPROSE\n"
    "\\begin{itemize}\\item Water\\end{itemize}\nPROSE",
    "typst": "= Bread\nPROSE\n== The _first_ rise <a>\nPROSE\n- Two eggs\n- PROSE\n  + Salt\n  + Flour\n- PROSE\n"
    "PROSE\n```\ncode\n```\nPROSE\n\n// a remark\n\nPROSE\n\n#list[Water]\nPROSE",
    "text": "Bread\n=====\n\nPROSE\n\nThe first rise\n-----\n\nPROSE\n\n- Two eggs\n- PROSE\n  1. Salt\n"
    "  2. Flour\n- PROSE\n\nPROSE\n\n    some code\n\nPROSE\n\nPROSE\n\n- Water\n\nPROSE",
}
PAGES["mdx"] = PAGES["notebook"] = PAGES["markdown"]


def parse(name, layout):
    return FORMATS[name].parse(fill(layout)[0])


def places(document):
    """For each paragraph: L in a list, H after a heading, G after a gap."""
    return ["L" * p.in_list + "H" * p.after_heading + "G" * p.after_gap for p in document.paragraphs]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("name", PAGES)
def test_a_page_has_the_same_structure_in_every_format(name, line_end):
    source, prose = fill("\ufeff" + PAGES[name].replace("\n", line_end))
    document = FORMATS[name].parse(source)
    assert [paragraph.text for paragraph in document.paragraphs] == prose
    assert places(document) == ["H", "H", "LG", "LG", "", "G", "", "G"]
    assert [(h.level, h.words.text) for h in document.headings] == [
        (1, "Bread"),
        (2, "The first rise"),
    ]
    assert [(item.list_number, item.words.text, item.is_prose, item.goes_on) for item in document.items] == [
        (0, "Two eggs", False, False),
        (0, prose[2], True, True),
        (1, "Salt", False, False),
        (1, "Flour", False, False),
        (0, prose[3], True, False),
        (2, "Water", False, False),
    ]
    assert source[slice(*document.headings[1].words.locate(10, 14))] == "rise"
    assert source[slice(*document.items[3].words.span)] == "Flour"


@pytest.mark.parametrize(
    ("name", "layout", "expected"),
    [
        ("markdown", "Term\n: PROSE\n\nPROSE", ["L", ""]),
        ("rst", "Term\n  PROSE\n\nPROSE", ["L", ""]),
        ("asciidoc", "Term:: PROSE\nOther::\n\nPROSE\n\nPROSE", ["L", "L", ""]),
        ("latex", "\\begin{description}\\item[Term] PROSE\\end{description}PROSE", ["L", ""]),
        ("markdown", "- PROSE\n\n  PROSE\n\n!!! note\n\n    PROSE", ["L", "L", ""]),
        ("asciidoc", "* PROSE\n+\n----\na\n----\n+\nPROSE\n\nNOTE: PROSE", ["L", "LG", ""]),
        ("markdown", "<h2>Bread</h2>\n<ul><li>PROSE</li></ul>\n<p>PROSE</p>", ["LH", ""]),
        ("markdown", "![a](b)\n\nPROSE\n\n| a |\n|---|\n\nPROSE\n\n> a\n\nPROSE\n\n$$\nx\n$$\n\nPROSE", ["G"] * 4),
        ("markdown", "{{< figure >}}\n\nPROSE\n\n<img src=a>\n\nPROSE\n\n:::{figure}\n:::\n\nPROSE", ["G"] * 3),
        ("markdown", "---\na: b\n---\nPROSE\n\n[a]: b\n\n[^1]: c\n\n:::tip\n![a](b) PROSE\n:::", ["", ""]),
        ("markdown", "<!-- styleseam: off -->\nOTHER\n\n<!-- styleseam: on -->\nPROSE", ["G"]),
        ("rst", ".. image:: a\n\nPROSE\n\n  a\n\nPROSE\n\n.. _a:\n.. index:: b\n\nPROSE", ["G", "G", ""]),
        ("asciidoc", "image::a[]\n\nPROSE\n\n|===\n|===\nPROSE\n\n:a: b\n[[c]]\nPROSE", ["G", "G", ""]),
        ("latex", "\\includegraphics{a}PROSE\n\\[x\\]\nPROSE\n\n\\label{a}\n\\newpage PROSE", ["G", "G", ""]),
    ],
)
def test_what_counts_as_a_list_and_as_a_gap(name, layout, expected):
    assert places(parse(name, layout)) == expected


def test_a_region_that_is_off_has_no_headings_or_items():
    document = parse("markdown", "# One\n\n<!-- styleseam: off -->\n\n# Two\n\n- Eggs")
    assert ([heading.words.text for heading in document.headings], document.items) == (["One"], [])


@pytest.mark.parametrize(
    ("name", "source", "protected"),
    [
        ("markdown", "It is *so* and **very _much_\r\nso**, or ~~not~~ at all.", ["so", "very much so", "not"]),
        ("markdown", "[The page](a) is here, and [so is][b] that.", ["The page", "so is"]),
        ("markdown", "Press <b>Save all</b> or <Key>Enter</Key><img src=a> to go on.", ["Save all", "Enter"]),
        ("markdown", "Press {{< ui >}}Save{{< /ui >}} and read {ref}`the guide <a>` now.", ["Save", "the guide"]),
        ("markdown", "<Note>It is all plain here.</Note>", []),
        ("markdown", "It is [a name] or {a brace} here.", ["[a name]", "{a brace}"]),
        ("markdown", '!embed "intro.md"\nThe rest is plain here.', ['!embed "intro.md"']),
        (
            "rst",
            "See *this* and `the page <a>`_ on Python_ and _`a target` now.",
            ["this", "the page", "Python", "a target"],
        ),
        ("asciidoc", "See *this* and link:a[the _page_] or <<b,that>> now.", ["this", "the page", "that"]),
        ("latex", "See \\emph{this} and {\\bf that one} or \\href{a}{the page} now.", ["this", "that one", "the page"]),
        ("latex", "We use \\mine{a few plain words} and \\mbox{these} here.", ["a few plain words"]),
        ("typst", 'See _this_ and *that _one_* or #link("a")[the page] now.', ["this", "that one", "the page"]),
        (
            "markdown",
            "It is [a [b] c](a d.md) or {a {b} c} that we all have to read here.",
            ["[a [b] c](a d.md)", "{a {b} c}"],
        ),
        ("markdown", "It is \\textit{so very} plain, says \\cite[p. 3]{a}.", ["so very"]),
        ("rst", "It is *so very* [1]_ plain here.", ["so very"]),
        ("asciidoc", "It is a ((true term)) here.", ["true term"]),
        ("latex", "We use \\mine {these words} and {\\small\\ttfamily those} here.", ["these words", "those here."]),
        ("typst", '#text(style: "italic")[It is so here.]', ["It is so here."]),
        ("text", "She said ``it isn't so'' and left.", ["`it isn't so'"]),
        ("text", "It is *so* here, and 2 * 3 < 7 > 1 costs $5 or 10%.", ["*so*"]),
    ],
)
def test_emphasis_links_and_unknown_markup_are_protected(name, source, protected):
    (paragraph,) = FORMATS[name].read(source)
    assert [paragraph.text[start:end] for start, end in paragraph.protected] == protected


@pytest.mark.parametrize(
    ("name", "layout", "protected"),
    [
        ("markdown", "PROSE\n\n```\na\n\nPROSE", [False, True]),
        ("markdown", "- ```\n  a\n\n  PROSE\n- PROSE", [True, False]),
        ("markdown", "PROSE\n\n<!-- a\n\nPROSE", [False, True]),
        ("markdown", "PROSE\n\n%%\na\n\nPROSE", [False, True]),
        ("markdown", "PROSE\n\n<pre>\n\nPROSE", [False, True]),
        ("markdown", "<em>\n\nPROSE\n\n</em>\n\nPROSE", [True, False]),
        ("markdown", "<b>\n\nPROSE<br>\n\nPROSE\n\n</b>\n\nPROSE", [True, True, False]),
        ("markdown", "<i>\n\nPROSE\n\n<img src='a'>\n\n</i>\n\nPROSE", [True, False]),
        ("markdown", "<a name='a'>\n\nPROSE\n\n<a href='b'>\n\nPROSE\n\n</a>", [False, True]),
        ("asciidoc", "PROSE\n\n----\na\n\nPROSE", [False, True]),
        ("latex", "\\textit{PROSE\n\nPROSE\n\nPROSE}\n\nPROSE", [True, True, True, False]),
        ("latex", "\\enquote{A\n\nPROSE\n\nB}\n\nPROSE", [True, False]),
        ("latex", "\\begin{em}\nPROSE\n\\end{em}\nPROSE", [True, False]),
        ("typst", "#strong[PROSE\n\nPROSE\n\nPROSE]\n\nPROSE", [True, True, True, False]),
    ],
)
def test_whole_paragraphs_are_protected_in_emphasis_and_after_what_is_never_closed(name, layout, protected):
    paragraphs = parse(name, layout).paragraphs
    assert [each.protected == ((0, len(each.text)),) for each in paragraphs] == protected


def test_a_range_is_protected_if_any_of_it_is():
    (paragraph,) = FORMATS["markdown"].read("One *two* three is so.")
    ranges = [(0, 4), (0, 5), (6, 9), (7, 9), (5, 5), (7, 7)]
    assert [paragraph.is_protected(*span) for span in ranges] == [False, True, True, False, True, False]
    assert paragraph.part(5, 13).protected == ((0, 2),)
