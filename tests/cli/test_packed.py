"""Notebooks and Word files, through every command."""

import json

import pytest

from tests.cli.project import CHATTER
from tests.formats.packed import CHATTY, PROSE, code_cell, notebook, saved, word_file

BEFORE, AFTER = PROSE[:CHATTY], PROSE[CHATTY + 1 :]
NOTEBOOK = notebook(
    "\n\n".join(BEFORE), code_cell(), f"# Replay\n\n{PROSE[CHATTY]}", code_cell(), "\n\n".join([CHATTER, *AFTER])
)
"""The chatty passage is on line 3 of cell 3 and line 1 of cell 5."""
WORD_PARAGRAPHS = [("Restoring", "Heading 1"), "", *PROSE]
WORD_LINE = CHATTY + 3
CURLY = "It’s the steward’s desk by the door.\nThe club’s shelf is the teacher’s too.\n"
STRAIGHT = "The member's locker is here."


@pytest.fixture(scope="module")
def word():
    return saved(word_file(*WORD_PARAGRAPHS))


def seams(file):
    return [finding for finding in file["findings"] if finding["rule"] == "style-change"]


def test_the_same_prose_gives_the_same_findings_as_in_markdown(project):
    project.write("a.md", "\n\n".join(PROSE))
    project.write("a.typ", "\n\n".join(PROSE))
    project.write("a.md.erb", "\n\n".join(PROSE))
    project.write("a.rst.inc", "\n\n".join(PROSE))
    project.write("a.ipynb", notebook(*PROSE))
    project.write("a.docx", saved(word_file(*PROSE)))
    found = {
        name: [(each["severity"], each["message"]) for each in seams(file)] for name, file in project.files().items()
    }
    assert found["a.md"]
    assert list(found.values()) == [found["a.md"]] * 6


def test_a_place_in_a_notebook_has_its_cell(project):
    project.write("a.ipynb", NOTEBOOK)
    (seam,) = seams(project.files()["a.ipynb"])
    assert [seam[key] for key in ("cell", "line", "column", "passage_end_cell", "passage_end_line")] == [3, 3, 1, 5, 1]
    assert {example["cell"] for habit in seam["habits"] for example in habit["examples"]} <= {3, 5}
    shown = project.run("check").out
    assert "a.ipynb:cell 3:3:1: " in shown and "3 | Okay, so" in shown and "… to cell 5, line 1" in shown
    (file,) = json.loads(project.run("segment", "--format", "json", "a.ipynb").out)["files"]
    assert [(each["cell"], each["line"]) for each in file["paragraphs"][CHATTY - 1 : CHATTY + 3]] == [
        (1, 2 * CHATTY - 1),
        (3, 3),
        (5, 1),
        (5, 3),
    ]
    for location in ("a.ipynb:cell 3:3:1:", "a.ipynb:5:1", "a.ipynb:3"):
        assert "a.ipynb:cell 3:3:1: " in project.run("explain", location).out


def test_a_place_in_a_word_file_is_a_paragraph_and_its_opening_words(project, word):
    project.write("a.docx", word)
    (seam,) = seams(project.files()["a.docx"])
    assert (seam["line"], seam["end_line"], "cell" in seam) == (WORD_LINE, WORD_LINE, False)
    shown = project.run("check", "--format", "concise").out
    assert f"a.docx:{WORD_LINE}:1: " in shown and "(“Okay, so here's the fun part!…”)" in shown
    assert f"a.docx:{WORD_LINE}:1: " in project.run("explain", f"a.docx:{WORD_LINE}").out
    assert project.run("check", "--stdin-filename", "b.docx", stdin=word).out.startswith("b.docx:")


def test_the_report_shows_both(project, word):
    project.write("a.docx", word)
    project.write("a.ipynb", NOTEBOOK)
    page = project.run("report", "-o", "-").out
    assert "ell 3, line 3" in page and f"aragraph {WORD_LINE}" in page


def test_hosts_get_a_line_of_the_file_and_a_message_that_names_the_place(project, word):
    project.write("a.docx", word)
    project.write("a.ipynb", NOTEBOOK)
    line = next(number for number, text in enumerate(NOTEBOOK.splitlines(), 1) if "Okay, so" in text)
    issues = [
        each for each in json.loads(project.run("check", "--format", "gitlab").out) if "style" in each["check_name"]
    ]
    assert [(each["location"]["lines"]["begin"], each["description"].partition(":")[0]) for each in issues] == [
        (1, f"Paragraph {WORD_LINE} (“Okay, so here's the fun part!…”)"),
        (line, "Cell 3, line 3"),
    ]
    assert f"file=a.ipynb,line={line}," in project.run("check", "--format", "github").out
    assert f'"startLine": {line},' in project.run("check", "--format", "sarif").out


@pytest.mark.parametrize(
    "layout", [{}, {"indent": None, "separators": (",", ":")}, {"indent": "\t", "ensure_ascii": True}], ids=str
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_fix_changes_only_the_text_of_a_cell(project, layout, line_end):
    def written(sentence):
        whole = {"source": f"It is 🌱 \\ so.\n\n{sentence}", "cell_type": "markdown", "metadata": {"source": STRAIGHT}}
        text = notebook(code_cell(STRAIGHT), CURLY + sentence, whole, CURLY, **layout)
        return ("\ufeff" + text.replace('"nbformat": 4', '"nbformat" : 4.0').replace("\n", line_end)).encode()

    path = project.write("a.ipynb", written(STRAIGHT))
    project.git("init")
    patch = project.run("check", "--diff").out
    project.git("apply", "--check", project.write("../fix.patch", patch))
    project.run("check", "--fix")
    assert path.read_bytes() == written(STRAIGHT.replace("'", "’"))


def test_a_picture_in_a_cells_text_is_past_no_limit_and_outlives_a_fix(project):
    def written(sentence):
        pictures = (f"![A](data:image/png;base64,{letter * 6_000_000})" for letter in "AB")
        return notebook("\n\n".join([CURLY, *pictures, sentence])).encode()

    path = project.write("a.ipynb", written(STRAIGHT))
    project.run("check", "--fix")
    is_fixed = path.read_bytes() == written(STRAIGHT.replace("'", "’"))
    assert is_fixed


def test_a_word_file_is_never_edited(project):
    data = saved(word_file(*CURLY.splitlines(), STRAIGHT))
    path = project.write("a.docx", data)
    assert [finding["fixable"] for finding in project.files()["a.docx"]["findings"]] == [False]
    assert project.run("check", "--diff").out == ""
    project.run("check", "--fix")
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    ("name", "pack"), [("a.ipynb", lambda texts: notebook(*texts)), ("a.docx", lambda texts: saved(word_file(*texts)))]
)
def test_since_and_a_baseline_know_an_old_finding_from_a_new_one(project, name, pack):
    project.git("init")
    project.write(name, pack(BEFORE + AFTER))
    project.git("add", ".")
    project.git("commit", "-m", "Plain")
    project.write(name, pack(PROSE))
    assert seams(project.files("--since", "HEAD")[name])
    project.git("commit", "-am", "Chatty")
    project.run("check", "--write-baseline", "known.json")
    project.write(name, pack([AFTER[-1].replace("A restore", "Each restore"), *PROSE]))
    assert seams(project.files()[name])
    assert not seams(project.files("--since", "HEAD")[name])
    assert not seams(project.files("--baseline", "known.json")[name])


def test_outputs_do_not_count_toward_the_limit_and_prose_does(project):
    filler = "It is so. " * 1_100_000
    project.write("outputs.ipynb", notebook(code_cell(filler), *PROSE))
    project.write("prose.ipynb", notebook(filler))
    files = project.files()
    assert seams(files["outputs.ipynb"])
    assert files["prose.ipynb"]["reason"] == "too large: over 10 MB"


def test_a_cell_between_two_rules_is_front_matter_only_if_it_is_yaml(project):
    project.write("a.ipynb", notebook("---\ntitle: It is a title here.\n---", "---\n# Title\nIt is prose here.\n\n---"))
    (file,) = json.loads(project.run("segment", "--format", "json", "a.ipynb").out)["files"]
    assert [paragraph["text"] for paragraph in file["paragraphs"]] == ["It is prose here."]


def test_what_one_cell_leaves_open_does_not_reach_the_next(project):
    project.write("a.ipynb", notebook("<!-- A remark", "It is prose here. -->", "```", "So is this here.\n```"))
    (file,) = json.loads(project.run("segment", "--format", "json", "a.ipynb").out)["files"]
    assert [paragraph["cell"] for paragraph in file["paragraphs"]] == [2, 4]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.ipynb", '{\n<<<<<<< HEAD\n"cells": []}', "JSON is broken on line 2"),
        ("a.ipynb", "[]", "no list of cells"),
        ("a.ipynb", "[" * 200_000, "nested too deeply"),
        ("a.ipynb", '{"cells": [{"cell_type": "markdown", "source": [1]}]}', "is not text"),
        ("a.ipynb", '{"worksheets": []}', "old format"),
        ("a.docx", "It is only text.", "damaged Word file"),
        ("a.doc", b"\xd0\xcf\x11\xe0\0", "old .doc format"),
    ],
    ids=range(7),
)
def test_a_named_file_that_cannot_be_read_is_an_error_with_its_cause(project, name, content, cause):
    project.write(name, content)
    run = project.run("check", name)
    assert run.status == 2
    assert name in run.err and cause in run.err
