"""`styleseam: ignore`, `off` and `on`."""

import pytest

from styleseam.formats import FORMATS
from tests.formats.reading import assert_reads_only_the_prose, fill

# Users' documents hold these, so every later release must read them.
COMMENTS = [
    ("markdown", "<!-- styleseam: {} -->"),
    ("markdown", "<!--styleseam:{} because it is a letter-->"),
    ("markdown", "[//]: # (styleseam: {})"),
    ("markdown", "% styleseam: {}"),
    ("markdown", "{{% comment %}} styleseam: {} {{% endcomment %}}"),
    ("markdown", "{{# styleseam: {} #}}"),
    ("markdown", "{{{{/* styleseam: {} */}}}}"),
    ("markdown", "<%# styleseam: {} %>"),
    ("markdown", "%% styleseam: {} %%"),
    ("markdown", "{{::comment}}styleseam: {}{{:/}}"),
    ("markdown", "{{>> styleseam: {} <<}}"),
    ("markdown", "<!--styleseam:{}-->"),
    ("mdx", "{{/* styleseam: {} */}}"),
    ("rst", ".. styleseam: {}"),
    ("rst", "..\n   styleseam: {}"),
    ("asciidoc", "// styleseam: {}"),
    ("asciidoc", "////\nstyleseam: {}\n////"),
    ("latex", "% styleseam: {}"),
    ("typst", "// styleseam: {}"),
    ("typst", "/* styleseam: {} */"),
    ("notebook", "<!-- styleseam: {} -->"),
    ("text", "[styleseam: {}]"),
    ("text", "# styleseam: {}"),
]
LAYOUTS = {
    "markdown": "PROSE\n\n**PROSE**\n- PROSE\n  1. [PROSE](a)\n\n     PROSE\n- [ ] PROSE\n\n!!! note\n\tPROSE\n\n"
    "> [!TIP]\n> PROSE\n\n<p>PROSE</p>\n\n```{note} PROSE\n```\n{{< note >}}PROSE{{< /note >}}\n\nTerm\n: PROSE",
    "mdx": "PROSE\n\n- PROSE\n- PROSE\n\n<Note>\n    PROSE\n</Note>\n\n<Note>PROSE</Note>",
    "rst": "PROSE\n\nTitle\n=====\n*PROSE*\n\n- PROSE\n- 1. PROSE\n\n     PROSE\n\n.. note:: PROSE\n\n"
    ".. tip::\n   PROSE\n\n.. deprecated:: 1\n   PROSE\n\nTerm\n\tPROSE",
    "asciidoc": "PROSE\n\n.Title\n*PROSE*\n\n. PROSE\n\n. PROSE\n. PROSE\n+\nPROSE\n\nNOTE: PROSE\n\nTerm::\n  PROSE",
    "latex": "PROSE\n\n\\emph{PROSE}\n\\begin{itemize}\n  \\item PROSE \\item PROSE\n\\end{itemize}\\section{A} PROSE",
    "typst": "PROSE\n\n*PROSE*\n- PROSE\n  + PROSE\n\n    PROSE\n/ Term: PROSE\n\n"
    "#note[PROSE]\n#note[\n  PROSE\n]\n= A\nPROSE",
    "text": "PROSE\nPROSE\n- PROSE\n- PROSE\nPROSE",
}


@pytest.mark.parametrize(("name", "comment"), COMMENTS)
def test_ignore_marks_only_the_next_paragraph(name, comment):
    source, _ = fill(f"PROSE\n\n{comment.format('ignore')}\n\nPROSE\n\nPROSE")
    assert [paragraph.intended for paragraph in FORMATS[name].read(source)] == [False, True, False]


@pytest.mark.parametrize(("name", "comment"), COMMENTS)
@pytest.mark.parametrize(
    ("command", "rules"),
    [("ignore house-voice", {"house-voice"}), ("ignore house-voices", set()), ("ignore (a guest wrote it)", set())],
)
def test_ignore_with_a_rule_is_for_the_page_and_with_a_reason_for_the_paragraph(name, comment, command, rules):
    document = FORMATS[name].parse(fill(f"PROSE\n\n{comment.format(command)}\n\nPROSE")[0])
    assert document.ignored_rules == rules
    assert [paragraph.intended for paragraph in document.paragraphs] == [False, not rules]


@pytest.mark.parametrize(("name", "comment"), COMMENTS)
def test_off_leaves_out_everything_up_to_on_or_the_end(name, comment):
    off, on = comment.format("off"), comment.format("on")
    assert_reads_only_the_prose(name, f"PROSE\n\n{off}\n\nOTHER\n\nOTHER\n\n{on}\n\nPROSE\n\n{off}\n\nOTHER")


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("markdown", "```\n<!-- styleseam: off -->\n```\n\n    <!-- styleseam: off -->\n\n`<!-- styleseam: off -->`"),
        ("markdown", "<!-- styleseam: offer -->\n\n<!-- We could write styleseam: off here. -->"),
        ("rst", "::\n\n  .. styleseam: off"),
        ("typst", "```\n// styleseam: off\n```\n`// styleseam: off`"),
        ("asciidoc", "----\n// styleseam: off\n----"),
        ("latex", "\\begin{verbatim}\n% styleseam: off\n\\end{verbatim}\n\\verb|% styleseam: off|"),
    ],
)
def test_a_comment_that_is_only_shown_or_mentioned_does_nothing(name, layout):
    assert_reads_only_the_prose(name, layout + "\n\nPROSE")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("name", LAYOUTS)
def test_the_inserted_comment_marks_its_paragraph_and_changes_no_prose(name, line_end):
    source, prose = fill("\ufeff" + LAYOUTS[name].replace("\n", line_end))
    form = FORMATS[name]
    assert [paragraph.text for paragraph in form.read(source)] == prose
    for chosen in form.read(source):
        (start, end), comment = form.ignore_edit(source, chosen.span.start)
        edited = source[:start] + comment + source[end:]
        assert [(p.text, p.intended) for p in form.read(edited)] == [(text, text == chosen.text) for text in prose]
        assert edited.startswith("\ufeff")
        assert "\n" not in edited.replace(line_end, "")


@pytest.mark.parametrize(
    ("name", "source"), [("latex", "\\section{Kilns} It is so."), ("typst", "#block[It is so.]"), ("mdx", "It is so.")]
)
def test_the_inserted_comment_can_turn_a_rule_off_for_the_page(name, source):
    (paragraph,) = FORMATS[name].read(source)
    (start, end), comment = FORMATS[name].ignore_edit(source, paragraph.span.start, "house-voice")
    assert FORMATS[name].parse(source[:start] + comment + source[end:]).ignored_rules == {"house-voice"}


@pytest.mark.parametrize(
    ("name", "source", "edited"),
    [
        ("markdown", "1. *It* is so.", "1. <!-- styleseam: ignore -->\n   *It* is so."),
        ("mdx", "It is so.", "{/* styleseam: ignore */}\nIt is so."),
        ("rst", "- It is so.", "- .. styleseam: ignore\n\n  It is so."),
        ("asciidoc", ". One\n\n. It is so.", ". One\n// styleseam: ignore\n\n. It is so."),
        ("latex", "  \\item It is so.", "  % styleseam: ignore\n  \\item It is so."),
        ("text", "It is so.", "[styleseam: ignore]\nIt is so."),
    ],
)
def test_the_inserted_comment_keeps_a_list_whole(name, source, edited):
    (paragraph,) = FORMATS[name].read(source)
    (start, end), comment = FORMATS[name].ignore_edit(source, paragraph.span.start)
    assert source[:start] + comment + source[end:] == edited
