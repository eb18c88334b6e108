import pytest

from tests.formats.reading import assert_reads_only_the_prose, texts

BLOCKS = {
    "quotations by other names": "#pullquote[OTHER]\n\n#block-quote[OTHER]\n\nPROSE",
    "headings": "= OTHER <a>\nPROSE\n  == OTHER\nPROSE\n#heading(level: 2)[OTHER]\nPROSE",
    "lists": "PROSE\n- PROSE\n- Two eggs\n  + PROSE\n\n    PROSE\n1. PROSE\nPROSE\n/ OTHER: PROSE",
    "list functions": "#enum[PROSE][PROSE]\n#list(marker: [OTHER], [PROSE], [PROSE])",
    "raw text": 'PROSE\n```rust\nOTHER\n\n#a[ $ OTHER\n```\nPROSE\n````\n```\nOTHER\n````\n\n#raw("OTHER")',
    "maths": 'PROSE\n$ OTHER "$" \\$\n\n  x $ <a>\nPROSE\n\n$\n#text[$x$] OTHER\n$',
    "comments": "// OTHER\nPROSE // OTHER\n\n/* OTHER\n\n/* OTHER */ OTHER */\nPROSE",
    "statements": '#import "a": *\n#set page(\n  header: [OTHER],\n)\n#let a(b) = {\n  [OTHER]\n\n  "]"\n}\nPROSE\n\n'
    "#let c = [OTHER\n\nOTHER]; PROSE\n\n#show link: it => [OTHER]",
    "template": "#show: a.with(\n  title: [OTHER],\n  abstract: [PROSE],\n  authors: ((note: [OTHER]),),\n)\nPROSE",
    "figures": '#figure(\n  image("a)"),\n  caption: [OTHER],\n) <a>\nPROSE\n#table([OTHER])\n#grid[OTHER]',
    "quotations": "#quote(block: true, attribution: [OTHER])[\n  OTHER\n]\nPROSE\n\n#quote[OTHER]",
    "notes": "PROSE#footnote[OTHER\n\n#emph[OTHER]] #todo[OTHER]",
    "containers": '#block(fill: red)[\n  PROSE\n\n  PROSE\n]\n#theorem("OTHER", title: [OTHER])[PROSE] <a>\n'
    "#align(center, [PROSE])\n#columns(2)[#note[PROSE]]",
    "text in a colour": "#text(red)[PROSE\n\n= OTHER\n- PROSE]\n\n#[PROSE]",
    "conditions": "#if a == (1,) [\n  PROSE\n] else if b [\n  PROSE\n] else { 'OTHER' }\n\n#for a in b [\n- PROSE\n]",
    "code": "#{\n  let a = [OTHER]\n\n  a\n}\nPROSE\n\n#context {\n  [OTHER]\n}",
    "breaks": 'PROSE #pagebreak() PROSE\n#v(1em)\nPROSE\n#include "a.typ"\n#bibliography("a.bib", title: [OTHER])',
    "unclosed": "```\nOTHER\n\nPROSE\n\n/* OTHER\n\nPROSE\n\n$PROSE\n\n#a(\n\nPROSE",
}
INLINE = [
    (
        "It is _very_ *much* #emph[so #strong[very]] here, in snake_case.",
        "It is very much so very here, in snake_case.",
    ),
    ("Call `a` or ```py b``` or $c_1$ or #d.e(1).f or #(1 + 2) now.", "Call □ or □ or □ or □ or □ now."),
    ("See @fig:a, @b[p. 7] and #cite(<c>) or #name.", "See □, □ and □ or □."),
    ('Go to https://a.org/b_c//d. Or #link("https://a.org")[the page] or #link("a").', "Go to □. Or the page or □."),
    ("It is 1--2---or so\\u{2026}~we \\#think \\ and hy-?phen.", "It is 1–2—or so… we #think and hyphen."),
    ("He said #quote[no more] to us.", 'He said "no more" to us.'),
    ("One line\n// a remark\nand /* this */ another <a> too.", "One line and another too."),
    ("We use #ours[x] and #mine[a few plain words] in all.", "We use □ and a few plain words in all."),
    ("We know that\n$ x = 1 $\nwhere it holds.", "We know that □ where it holds."),
    ("A sentence about\n#name\nthat wraps.", "A sentence about □ that wraps."),
    ("- An item that\n  wraps [in brackets] here.", "An item that wraps [in brackets] here."),
    ("It is #if a [hot] else [cold] here.", "It is hot cold here."),
]


@pytest.mark.parametrize("kind", BLOCKS)
def test_blocks(kind):
    assert_reads_only_the_prose("typst", BLOCKS[kind])


@pytest.mark.parametrize(("source", "text"), INLINE)
def test_inline(source, text):
    assert texts("typst", source) == [text]
