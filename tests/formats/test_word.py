from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from docx.enum.style import WD_STYLE_TYPE

from styleseam.formats.limits import Damaged, TooLarge
from styleseam.formats.word.source import load
from tests.formats.packed import saved, word_file
from tests.formats.reading import fill
from tests.formats.test_structure import places


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content if '<' in content else run(content)}</w:p>"


def edge(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def field_start(instruction):
    return f"{edge('begin')}<w:r><w:instrText>{instruction}</w:instrText></w:r>{edge('separate')}"


def field(instruction, result):
    return field_start(instruction) + run(result) + edge("end")


def control(properties, content):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def parse(*paragraphs, body=""):
    return load(saved(word_file(*paragraphs, body=body))).parse()


def texts(document):
    return [each.text.replace("\ufffc", "□") for each in document.paragraphs]


CONTENTS = '<w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj>'
BLOCKS = {
    "tables": f"<w:tbl><w:tr><w:tc>{paragraph('OTHER')}</w:tc></w:tr></w:tbl>{paragraph('PROSE')}",
    "text boxes": paragraph(
        f"<w:r><w:pict><w:txbxContent>{paragraph('OTHER')}</w:txbxContent></w:pict></w:r>{run('PROSE')}"
    ),
    "contents as a field": paragraph(field_start("TOC \\o") + run("OTHER"))
    + paragraph(field("PAGEREF a", "1") + run("OTHER"))
    + paragraph(edge("end") + run("PROSE")),
    "a bibliography": paragraph(field_start("ADDIN ZOTERO_BIBL") + run("OTHER"))
    + paragraph(run("OTHER") + edge("end")),
    "a field that is never closed": paragraph(field_start("REF a") + run("OTHER")) + paragraph("PROSE"),
    "content controls": control(CONTENTS, paragraph("OTHER"))
    + control("<w:showingPlcHdr/>", paragraph("OTHER"))
    + control("", paragraph("PROSE")),
    "a caption without its style": paragraph(run("Figure ") + field("SEQ Figure", "1") + run("OTHER")),
    "a typed caption": paragraph("Table 2: OTHER"),
    "pasted prose": paragraph(run("PROSE", '<w:rFonts w:ascii="Arial"/>'), '<w:pStyle w:val="HTMLPreformatted"/>'),
    "moved text": paragraph(f"<w:moveFrom>{run('OTHER')}</w:moveFrom>")
    + paragraph(f"<w:moveTo>{run('PROSE')}</w:moveTo>"),
    "code in a font": paragraph("PROSE") + paragraph(run("OTHER", '<w:rFonts w:ascii="Consolas"/>')),
    "a typewritten manuscript": paragraph(run("PROSE", '<w:rFonts w:ascii="Courier New"/>')),
    "outline levels": paragraph("OTHER", '<w:outlineLvl w:val="1"/>') + paragraph("PROSE", '<w:outlineLvl w:val="9"/>'),
}
DELETED = "<w:del><w:r><w:delText>was</w:delText></w:r></w:del>"
INLINE = [
    (run("Figure 1 shows that it is so."), "Figure 1 shows that it is so."),
    (run("It ") + DELETED + f"<w:ins>{run('is')}</w:ins>" + run(" s") + run("o here."), "It is so here."),
    (run("It is so ") + field("ADDIN EN.CITE", "(Baker, 2020)") + run("."), "It is so □."),
    (run("See ") + f'<w:fldSimple w:instr="REF a">{run("Table 1")}</w:fldSimple>' + run(" for it."), "See □ for it."),
    (run("It is so ") + control("<w:citation/>", run("(Baker)")) + run("."), "It is so □."),
    (
        field("HYPERLINK a", "This page") + f"<w:hyperlink>{run(' is here')}</w:hyperlink>" + run("."),
        "This page is here.",
    ),
    (run("It is") + field("XE a", "") + '<w:r><w:footnoteReference w:id="1"/></w:r>' + run(" so."), "It is so."),
    (run("We know that ") + "<m:oMath><m:r><m:t>x = 1</m:t></m:r></m:oMath>" + run("."), "We know that □."),
    (run("It is ") + run("not ", "<w:vanish/>") + run("so.", '<w:vanish w:val="0"/>'), "It is so."),
    (
        "<w:r><w:t>An</w:t><w:tab/><w:t>e</w:t><w:noBreakHyphen/><w:t>mail</w:t><w:br/><w:t>came.</w:t></w:r>",
        "An e-mail came.",
    ),
    (run("We now call ") + run("a b ", '<w:rStyle w:val="VerbatimChar"/>') + run("here."), "We now call □ here."),
    (run("It is ") + '<w:r><w:sym w:font="Symbol" w:char="F061"/></w:r>' + run(" here."), "It is □ here."),
    (run("It is ") + "<w:r><w:object/></w:r>" + run(" here."), "It is □ here."),
    ('<w:r><w:sym w:font="Wingdings" w:char="F0FC"/></w:r>' + run("It is so."), "It is so."),
    ('<w:r><w:object><w:control w:name="Option1"/></w:object></w:r>' + run("It is so."), "It is so."),
]


@pytest.mark.parametrize("kind", BLOCKS)
def test_blocks(kind):
    body, prose = fill(BLOCKS[kind])
    assert texts(parse(body=body)) == prose


@pytest.mark.parametrize(("content", "text"), INLINE)
def test_inline(content, text):
    assert texts(parse(body=paragraph(content))) == [text]


def test_styles_tell_prose_from_the_rest_and_so_do_those_that_they_are_based_on():
    document = word_file()
    document.styles.add_style("Source Code", WD_STYLE_TYPE.PARAGRAPH)
    document.styles.add_style("Zitat", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Quote"]
    document.styles.add_style("Haus", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Body Text"]
    others = ["Title", "Subtitle", "Heading 2", "Quote", "Intense Quote", "Caption", "Source Code", "Zitat"]
    prose = ["Normal", "Haus", "List Bullet", "List Paragraph", "No Spacing"]
    for style in others + prose:
        document.add_paragraph(f"This is in {style}.", style)
    assert texts(load(saved(document)).parse()) == [f"This is in {style}." for style in prose]


def test_the_structure_is_that_of_the_other_formats():
    so = "It is all so."
    items = [("Two eggs", "List Bullet"), (so, "List Bullet"), ("Salt", "List Number 2"), (so, "List Bullet")]
    table = f"<w:tbl/>{paragraph(run('It is ') + run('very much', '<w:i/>') + run(' so.'))}"
    document = parse(("Bread", "Heading 1"), so, "", so, ("The first rise", "Heading 2"), *items, so, body=table)
    assert places(document) == ["H", "", "LHG", "LG", "", "G"]
    assert [(heading.level, heading.words.text) for heading in document.headings] == [
        (1, "Bread"),
        (2, "The first rise"),
    ]
    assert [(item.list_number, item.goes_on) for item in document.items] == [
        (0, False),
        (0, True),
        (1, False),
        (0, False),
    ]
    assert document.paragraphs[-1].protected == ((6, 15),)


def test_a_deleted_paragraph_mark_joins_two_paragraphs():
    source = load(saved(word_file(body=paragraph("It goes on ", "<w:rPr><w:del/></w:rPr>") + paragraph("to here."))))
    (joined,) = source.parse().paragraphs
    assert (joined.text, source.place(joined.span)[:4]) == ("It goes on to here.", (1, 1, 2, 9))


def test_a_comment_is_no_prose_but_may_be_a_command():
    document = word_file()
    for comment in ["styleseam: ignore", "It is a remark.", "styleseam: off", "Is it so?", "styleseam: on"]:
        document.add_comment(document.add_paragraph(f"It says “{comment}” here.").runs, comment)
    found = load(saved(document)).parse().paragraphs
    assert [(each.text[9:-7], each.intended) for each in found] == [
        ("styleseam: ignore", True),
        ("It is a remark.", False),
        ("styleseam: on", False),
    ]


def repacked(change):
    """A small Word file, with its parts passed through a function."""
    original, copy = ZipFile(BytesIO(saved(word_file("It is all so.")))), BytesIO()
    with ZipFile(copy, "w", ZIP_DEFLATED, compresslevel=1) as package:
        for name, content in change({name: original.read(name) for name in original.namelist()}).items():
            package.writestr(name, content)
    return copy.getvalue()


def test_strict_open_xml_is_read():
    usual, strict = b"schemas.openxmlformats.org/wordprocessingml/2006/", b"purl.oclc.org/ooxml/wordprocessingml/"
    data = repacked(lambda parts: {name: xml.replace(usual, strict) for name, xml in parts.items()})
    assert texts(load(data).parse()) == ["It is all so."]


def test_a_missing_picture_does_not_matter():
    data = repacked(lambda parts: {name: part for name, part in parts.items() if "thumbnail" not in name})
    assert texts(load(data).parse()) == ["It is all so."]


def test_pictures_do_not_count_toward_the_limit_and_text_does():
    filler = b" " * 60 * 1024**2
    assert texts(load(repacked(lambda parts: parts | {"docProps/thumbnail.jpeg": filler})).parse()) == ["It is all so."]
    with pytest.raises(TooLarge, match="once unpacked"):
        load(repacked(lambda parts: parts | {"word/document.xml": filler}))


COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "damaged"),
        (lambda: b"It is only text.", "damaged"),
        (lambda: saved(word_file("It is so."))[:5000], "damaged"),
        (lambda: repacked(lambda parts: {"a.txt": b""}), "damaged"),
        (lambda: repacked(lambda parts: parts | {"word/document.xml": b"<a>"}), "damaged"),
        (lambda: repacked(lambda parts: parts | {"word/document.xml": b"<a/>"}), "damaged"),
        (lambda: COMPOUND, "old .doc format"),
        (lambda: COMPOUND + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    ],
)
def test_a_file_that_cannot_be_read_gets_its_cause(make, cause):
    with pytest.raises(Damaged, match=cause):
        load(make())


def test_one_run_that_is_past_the_limit_is_too_large_and_not_damaged():
    def lengthened(parts):
        return {name: xml.replace(b"It is all so.", b"word " * 2_500_000) for name, xml in parts.items()}

    with pytest.raises(TooLarge):
        load(repacked(lengthened))


def test_a_drop_cap_is_the_first_letter_of_its_paragraph():
    body = paragraph("T", '<w:framePr w:dropCap="drop"/>') + paragraph("he kiln is lit at dawn.")
    assert texts(parse(body=body)) == ["The kiln is lit at dawn."]


def test_a_character_style_of_the_writers_own_may_hide_its_text():
    document = word_file()
    document.styles.add_style("Prompt", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    document.add_paragraph("The kiln is lit at dawn.").add_run(" Say here when it is lit.", "Prompt")
    assert texts(load(saved(document)).parse()) == ["The kiln is lit at dawn."]


def test_a_citation_in_raised_numbers_is_one_neutral_word():
    raised = '<w:vertAlign w:val="superscript"/>'
    body = paragraph(run("It was the 1") + run("st", raised) + run(" kiln in town.") + run("1,2", raised))
    assert texts(parse(body=body)) == ["It was the 1st kiln in town.□"]


def test_a_sentence_about_a_figures_panel_is_no_caption():
    sentence = "Figure 2A shows how the kiln is fired."
    assert texts(parse(sentence, "Figure 2. A kiln is fired here.")) == [sentence]
