import pytest

from tests.formats.reading import assert_reads_only_the_prose, texts

BLOCKS = {
    "blank lines": "PROSE\n\nPROSE\n \t\nPROSE\n\f\nPROSE",
    "one paragraph a line": "A title\nPROSE\nPROSE\n\tPROSE",
    "underlined headings": "OTHER\n=====\nPROSE\n\n* * *\n\nPROSE",
    "lists": "PROSE\n- PROSE\n- Two eggs\n\n1. PROSE\n\n    PROSE\n\nPROSE",
    "quotations and code": "PROSE\n\n> OTHER\n> OTHER\n\nPROSE\n\n    OTHER\n\nPROSE\n\nPROSE",
    "an indented body": "Abstract\n\n    PROSE\n\n    PROSE\n\n        OTHER\n\n    PROSE",
    "a listing with a line at the margin": "PROSE\n\n    $ cat a_b.h\n[Dull parts left out...]\n\n    int a_b;\n\n"
    "    /* Frees every list. */\n    free_list(a);\n[Dull parts left out...]\n\nPROSE",
    "a listing that touches the prose": "PROSE\n    start(pump, valve); // Opens valve two.\nPROSE",
    "a table": "PROSE\n\nPROSE\nrye    dark loaf, baked daily\nspelt  pale loaf, baked weekly\n"
    "       unless sold out\nwheat  white loaf, never sliced.\n\nPROSE",
    "headers": "From: Ann\nSubject: OTHER\n\nPROSE",
}
ONE, TWO = "The dough rests all night. It is shaped at dawn.", "We bake it at six. The shop opens at seven."


@pytest.mark.parametrize("kind", BLOCKS)
def test_blocks(kind):
    assert_reads_only_the_prose("text", BLOCKS[kind])


@pytest.mark.parametrize(
    "source",
    [
        "The dough rests all\nnight. It is shaped\nat dawn.\n\nWe bake it at six.\nThe shop opens\nat seven.",
        "The dough rests all night.\nIt is shaped at dawn.\n\nWe bake it at six.\nThe shop opens at seven.",
        "  The dough rests all\nnight. It is shaped at\ndawn.\n  We bake it at six. The\nshop opens at seven.",
        f"Dough\n{ONE}\n\nBaking\n{TWO}",
        f"{ONE}\n{TWO}\n",
    ],
    ids=["wrapped", "a sentence a line", "first-line indents", "bare headings", "a paragraph a line"],
)
def test_each_layout_gives_the_same_paragraphs(source):
    assert texts("text", source) == [ONE, TWO]


def test_indented_output_is_no_prose_even_where_it_fills_most_of_the_file():
    dump = "    read 512 bytes\n" + "    00000000:  cd cd cd cd cd cd cd cd  ........\n" * 12
    assert texts("text", f"{ONE}\n\n{dump}\n{TWO}\n\n{dump}") == [ONE, TWO]


def test_paragraphs_on_their_own_lines_may_be_grouped_in_sections():
    assert texts("text", f"{ONE}\n{TWO}\n\n{TWO}\n{ONE}\n\n{ONE}\n{TWO}") == [ONE, TWO, TWO, ONE, ONE, TWO]


@pytest.mark.parametrize(
    "source",
    [
        "The oven is set by the option\n    max_heat=250.",
        "    Ann set heat=250 quickly,\nand the loaves were burnt.",
        "We shape  the dough at dawn,\nand bake  it in the oven for\none hour  or until it is done.",
    ],
    ids=["a hanging indent", "a first-line indent", "justified lines"],
)
def test_prose_is_not_taken_for_a_listing_or_a_table(source):
    assert texts("text", f"{ONE}\n\n{source}\n\n{TWO}") == [ONE, " ".join(source.split()), TWO]
