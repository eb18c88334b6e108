import pytest

from tests.formats.reading import assert_reads_only_the_prose, texts

BLOCKS = {
    "header": "= OTHER\nAnn Baker <a@b.org>\nv1.0, 2020\n:summary: OTHER \\\n  OTHER\n\nPROSE",
    "front matter": "---\ntitle: OTHER\n---\nPROSE",
    "titles": "== OTHER\nPROSE\n\n.OTHER\nPROSE\n\n[[a]]\n## OTHER\n\nIt is an old title.\n-------------------\nPROSE",
    "lists": "* PROSE\n** Two eggs\n. PROSE\n+\nPROSE\n- [x] PROSE\n\n<1> PROSE",
    "descriptions": "Term:: PROSE\nOTHER::\n  PROSE\nThird;;\n\nPROSE",
    "verbatim": "....\nOTHER\n....\n++++\nOTHER\n++++\n```c\nOTHER\n```\n\n OTHER\n\nPROSE",
    "longer delimiters": "PROSE\n------\n----\n\nOTHER\n------\nPROSE",
    "styles": "[source]\n.A title\nOTHER\n\n[quote, Ann]\nOTHER\n\n[verse]\n--\nOTHER\n\nOTHER\n--\n\n[TIP]\nPROSE",
    "a style ends with its block": "[source]\ninclude::a.c[]\n\nPROSE",
    "styled indents": "[TIP,a]\n.A title\n  PROSE\n\n[sidebar#a]\n PROSE\n\n[.lead]\n OTHER\n\n[literal]\nOTHER",
    "conditional lines": "ifndef::a,b[NOTE: PROSE]\n\nifdef::a[:b: OTHER]\nifdef::a[image::b[OTHER]]\n\n"
    "* PROSE\nifdef::a[* PROSE]\n\nifdef::a[== OTHER]",
    "bibliographies": "[bibliography]\n== Books\n\n* [[[a]]] OTHER\n* [[[b]]] OTHER\n\nPROSE",
    "a style outlasts other attributes": "[source]\n[subs=+quotes]\nOTHER\n\nPROSE",
    "containers": "****\nPROSE\n\n====\nPROSE\n====\n****\n--\nPROSE\n--",
    "tables": "[cols=2]\n|===\na|OTHER\n\nOTHER\n|===\n,===\nOTHER\n,===\nPROSE",
    "comments": "// OTHER\nPROSE\n// OTHER\n\n////\nOTHER\n\nOTHER\n////",
    "macros": "image::a.png[OTHER]\nifdef::a[]\nPROSE\nendif::[]\n\ntoc::[]\n\n'''\n<<<\nPROSE",
    "quotations": '> OTHER\n\n"OTHER"\n-- Ann Baker\n\nPROSE',
    "unclosed blocks": "----\nOTHER\n\nPROSE\n\n====\nPROSE\n\n|===\n|OTHER\n\nPROSE",
}
INLINE = [
    ("It is ((the term)){empty}footnote:[A note of a few words.] here.", "It is the term here."),
    ("It is *very* _much_ **s**o #here# and *_there_*.", "It is very much so here and there."),
    ("Call `a` or `+b*+` or +c+ or pass:[d] or {e} or kbd:[F] now.", "Call □ or □ or □ or □ or □ or □ now."),
    ("See https://a.org/b_c_[the page^], link:b[this,role=c] and https://a.org[].", "See the page, this and □."),
    ("Read <<a,the guide>>, xref:b.adoc[that] and <<c>> or {url}/d[this].", "Read the guide, that and □ or this."),
    ("It is so.footnote:[A [long] note.] Yes image:a.png[b] it [[c]]is.", "It is so. Yes it is."),
    ('He said "`it`\'s fine`" &amp; left{nbsp}early.', 'He said "it\'s fine" & left early.'),
    (
        "Keep snake_case_name, C++ and C++, \\*this* and [.a]#that#.",
        "Keep snake_case_name, C++ and C++, *this* and that.",
    ),
    ("Set ``the `a` value`` on ``Map``s here.", "Set □ on □s here."),
    ("It is so\nifdef::a[in the link:b[cloud]]\nand at home.", "It is so in the cloud and at home."),
    ("It isn&#39;t &nbsp38; or &#38x; at all.", "It isn't &nbsp38; or &#38x; at all."),
    ("One line +\n// a remark\nand another - with\n- a dash.", "One line and another - with - a dash."),
]


@pytest.mark.parametrize("kind", BLOCKS)
def test_blocks(kind):
    assert_reads_only_the_prose("asciidoc", BLOCKS[kind])


@pytest.mark.parametrize(("source", "text"), INLINE)
def test_inline(source, text):
    assert texts("asciidoc", source) == [text]
