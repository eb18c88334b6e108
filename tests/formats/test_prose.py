"""What all formats share: the registry, the rule for sentences, positions, and the language of a paragraph."""

from pathlib import PurePath

import pytest

from styleseam.formats import FORMATS, format_for
from styleseam.prose.language import english
from tests.formats.reading import TEXT_FORMATS, texts

SENTENCES = [
    "It works well.",
    "Is that (really) so?",
    "She said “it is late.”",
    "The steps are these:",
    "We are done here! 🎉",
    "a long item that the writer did not bother to end with a stop",
    "市场在夏天开得更早，因为商贩想在天热之前收工。",
]
FRAGMENTS = [
    "Thanks!",
    "For example:",
    "Support for several files",
    "The Collected Papers Of The Royal Society Of Bakers And Millers",
    "total = price[0] + price[1] + tax[2] / rate[3]; print(total).",
]
ENGLISH = "The market opens earlier in summer, because the traders want to finish before it gets hot."
FOREIGN = [
    "Über den Sommer öffnet der Markt früher, weil die Händler vor der großen Hitze fertig sein möchten.",
    "En été, le marché ouvre plus tôt, car les marchands veulent finir avant la chaleur.",
    "En verano el mercado abre antes, porque los vendedores quieren terminar antes del calor.",
    "In de zomer gaat de markt eerder open, omdat de kooplui voor de hitte klaar willen zijn.",
    "Kesällä tori aukeaa aikaisemmin, koska myyjät haluavat lopettaa ennen päivän kuuminta hetkeä.",
    "Влітку ринок відкривається раніше, бо продавці хочуть закінчити роботу до спеки.",
    "市场在夏天开得更早，因为商贩想在天热之前用 Python 收工。",
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor.",
]


@pytest.mark.parametrize("name", TEXT_FORMATS)
def test_every_format_tells_sentences_from_fragments_alike(name):
    assert texts(name, "\n\n".join(SENTENCES + FRAGMENTS)) == SENTENCES


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("a b/READ ME.MD", "markdown"),
        ("a.Rmd", "markdown"),
        ("a.mdx", "mdx"),
        ("é.TeX", "latex"),
        ("a.md.txt", "text"),
        ("a.html.MD.erb", "markdown"),
        ("a.rst.inc", "rst"),
    ],
)
def test_extensions_match_in_any_case(path, name):
    assert format_for(PurePath(path)) is FORMATS[name]


def test_other_files_have_no_format():
    assert {format_for(PurePath(name)) for name in ("a.py", "a.html.erb", "a.inc")} == {None}


@pytest.mark.parametrize(
    ("name", "source", "words", "written"),
    [
        ("markdown", "\ufeff🌱 é\tIt *doesn&rsquo;t*\r\n  rain here.", "doesn’t rain", "doesn&rsquo;t*\r\n  rain"),
        ("markdown", "- We say [**no**](a)&nbsp;more, `x\r\n  y`.", " more, \ufffc", "&nbsp;more, `x\r\n  y`"),
        ("markdown", "Un cafe\u0301 is a coffee.", "café", "cafe\u0301"),
        ("rst", "-\tWe say :ref:`no\r\n\tmore <a>` here.", "no more", "no\r\n\tmore"),
        ("asciidoc", "We say link:a[*no*] more{nbsp}here.", "no more", "no*] more"),
        ("latex", "We say % a\r\n\\emph{caf\\'e}---no more.", "café—", "caf\\'e}---"),
        ("text", "We  say\r\tno more.", "say no", "say\r\tno"),
    ],
)
def test_words_are_located_through_markup(name, source, words, written):
    (paragraph,) = FORMATS[name].read(source)
    offset = paragraph.text.index(words)
    assert source[slice(*paragraph.locate(offset, offset + len(words)))] == written


@pytest.mark.parametrize("foreign", FOREIGN)
def test_a_foreign_paragraph_is_told_from_its_english_neighbours(foreign):
    assert english([ENGLISH, foreign, ENGLISH]) == [True, False, True]


def test_names_and_borrowed_words_do_not_make_a_paragraph_foreign():
    assert all(english([ENGLISH, "We met Ana de la Cruz in Los Angeles, and had a café au lait with her."]))


def test_a_paragraph_that_gives_no_sign_goes_with_the_document():
    assert english([ENGLISH, "Install Python 3 first."]) == [True, True]
    assert english([FOREIGN[0], "Python 3 zuerst installieren."]) == [False, False]
