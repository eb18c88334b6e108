"""Several files read as one: `--as-one`, and a LaTeX file with its inputs."""

import json
from pathlib import Path

import pytest

from tests.cli.project import CHATTY, FORMAL

BRITISH = "The colour of the harbour is my favourite, and the water's edge isn't far.\n"
AMERICAN = "The color of the sea isn’t a shade darker.\n"


def document(*lines):
    return "\n".join(
        [r"\documentclass{book}", r"\input{glyphtounicode}", r"\begin{document}", *lines, r"\end{document}"]
    )


def seams(project, *arguments):
    files = project.files(*arguments)
    return [
        (path, each["line"]) for path in files for each in files[path]["findings"] if each["rule"] != "mixed-convention"
    ]


@pytest.fixture
def book(project):
    project.write("main.tex", document(r"\include{parts/one}", r"\input parts/two"))
    project.write("parts/one.tex", "\\chapter{One}\n" + FORMAL)
    project.write("parts/two.tex", "\\chapter{Two}\n" + CHATTY)


@pytest.mark.parametrize("second", ["two.md", "two.rst", "two.txt"])
def test_a_formal_and_a_chatty_chapter_get_one_finding_as_one_and_none_apart(project, second):
    project.write("one.md", FORMAL)
    project.write(second, ("\ufeff" + CHATTY).replace("\n", "\r\n"))
    assert seams(project, "one.md", second) == []
    assert seams(project, "--as-one", "one.md", second) == seams(project, "--as-one", ".") == [(second, 1)]
    (finding,) = project.files("--as-one", "one.md", second)[second]["findings"]
    assert (finding["column"], finding["passage_end_line"], "passage_end_path" in finding) == (1, 7, False)


@pytest.mark.usefixtures("book")
@pytest.mark.parametrize("others", [[], ["parts/two.tex", "parts/one.tex"], ["."], ["--as-one", "parts/two.tex"]])
def test_a_latex_root_gets_that_finding_once_whatever_else_is_named(project, others):
    assert seams(project, "main.tex", *others) == [("parts/two.tex", 2)]
    assert project.run("check", "main.tex", *others).out.startswith("parts/two.tex:2:1: warning[style-change]")


@pytest.mark.usefixtures("book")
def test_a_hook_and_a_walk_read_each_file_alone(project):
    assert list(project.files("--force-exclude", "main.tex")) == ["main.tex"]
    assert project.files(".")["main.tex"]["reason"].startswith("too short")


@pytest.mark.usefixtures("book")
def test_the_other_commands_and_formats_know_a_book(project, monkeypatch):
    project.write("styleseam.toml", 'sensitivity = "low"')
    project.commit()
    files = json.loads(project.run("segment", "--format", "json", "main.tex").out)["files"]
    assert [{paragraph["voice"] for paragraph in file["paragraphs"]} for file in files] == [set(), {1}, {2}]
    assert files[0]["scales"] is None
    assert files[1]["scales"]["formality"] > files[2]["scales"]["formality"] + 1
    assert "parts/two.tex:2:1" in project.run("explain", "main.tex").out
    assert "finally caved" in project.run("report", "main.tex", "-o", "-").out
    assert project.run("report", "main.tex").out.startswith("Checked 3 files")
    monkeypatch.chdir("parts")
    assert project.run("check", "--format", "github", "../main.tex").out.startswith(
        "::warning file=parts/two.tex,line=2,"
    )


def test_a_passage_says_in_which_file_it_ends(project):
    first, _, rest = CHATTY.partition("\n\n")
    project.write("one.md", f"{FORMAL}\n{first}\n")
    project.write("two.md", rest)
    (finding,) = project.files("--as-one", "one.md", "two.md")["one.md"]["findings"]
    assert (finding["passage_end_path"], finding["passage_end_line"]) == ("two.md", 4)
    assert "… to line 4 of two.md" in project.run("check", "--as-one", "one.md", "two.md").out


@pytest.mark.usefixtures("book")
def test_a_baseline_and_since_know_a_book(project):
    project.run("check", "main.tex", "--write-baseline", "baseline.json")
    assert list(json.loads(Path("baseline.json").read_text())["files"]) == ["parts/two.tex"]
    assert seams(project, "main.tex", "--baseline", "baseline.json") == []

    project.commit()
    assert project.files("main.tex", "--since", "HEAD") == {}
    project.edit("parts/one.tex", "a single server", "one server")
    assert seams(project, "main.tex", "--since", "HEAD") == []
    project.edit("parts/two.tex", "Pretty neat", "Kinda neat")
    assert seams(project, "main.tex", "--since", "HEAD") == [("parts/two.tex", 2)]


@pytest.mark.usefixtures("book")
def test_since_reports_a_chapter_that_the_root_begins_to_input(project):
    project.edit("main.tex", r"\input parts/two", r"%\input parts/two")
    project.commit()
    project.edit("main.tex", "%", "")
    assert seams(project, "main.tex", "--since", "HEAD") == [("parts/two.tex", 2)]


@pytest.mark.usefixtures("book")
@pytest.mark.parametrize(
    ("command", "status", "name", "reason"),
    [
        (r"\input{three}", 2, "three.tex", "cannot be opened: No such file or directory (input at parts/one.tex:1)"),
        (r"\input{main}", 2, "main.tex", "the inputs go round in a loop: main.tex > one.tex > main.tex"),
        (r"\input{../secret}", 1, "../secret.tex", "outside the project"),
        (r"\input{link}", 1, "link.tex", "outside the project"),
        (r"\input{\folder/a}", 1, r"\folder/a.tex", "its name is made by a macro"),
        (r"\input xy ", 1, "xy.tex", "not found, so taken for one of TeX's own files"),
    ],
)
def test_an_input_that_is_not_read_is_reported_and_the_rest_is_checked(project, command, status, name, reason):
    project.write("styleseam.toml", 'sensitivity = "low"')
    Path("link.tex").symlink_to(project.write("../secret.tex", CHATTY))
    project.edit("parts/one.tex", r"\chapter", rf"{command}\chapter")
    assert project.files("main.tex")[name]["reason"].startswith(reason)
    assert seams(project, "main.tex") == [("parts/two.tex", 2)]
    assert project.run("check", "main.tex").status == status


def test_a_preamble_in_a_file_of_its_own_may_input_what_is_not_there(project):
    project.write("preamble.tex", "\\usepackage{babel}\n\\input{hyphenex}\n")
    assert project.run("check", "preamble.tex").status == 0
    project.write("opening.tex", "\\begin{document}\n")
    project.write("main.tex", "\\documentclass{book}\n\\input{preamble}\n\\input{opening}\n\\input{lost}\n")
    files = project.files("main.tex")
    assert (files["hyphenex.tex"]["status"], files["lost.tex"]["status"]) == ("skipped", "error")


def test_only_what_tex_would_read_is_followed(project):
    unread = [r"% \input{a}", r"\verb|\input{a}|", r"\begin{verbatim}\input{a}\end{verbatim}", r"\iffalse\input{a}\fi"]
    unread += [r"\newcommand{\part}[1]{\input{#1}}", r"\input{figure.pdf_tex}", r"\includegraphics{a}"]
    read = [r"100\% \input{b}", r"\subfile{c.tex}", r"\import{deep/}{d}", r"\input{b}"]
    project.write("main.tex", document(*unread, *read) + r"\input{a}")
    for name in ("b", "deep/e"):
        project.write(f"{name}.tex", "These words are one sentence of the body.\n")
    project.write("c.tex", document("These words are in the body of a subfile."))
    project.write("deep/d.tex", r"\input{e}")
    files = json.loads(project.run("segment", "--format", "json", "main.tex").out)["files"]
    assert [file["path"] for file in files] == ["main.tex", "b.tex", "c.tex", "deep/d.tex", "deep/e.tex"]
    assert "subfile" in json.dumps(files[2])
    assert "sentence" in json.dumps(files[4])


@pytest.mark.parametrize("before", [r"\iffalse \ifx\x\y x\fi \input{a} \fi", r"\iffalse"])
def test_a_condition_hides_inputs_only_up_to_its_own_end(project, before):
    project.write("main.tex", document(before, r"\input{b}"))
    project.write("b.tex", FORMAL)
    assert set(project.files("main.tex")) == {"main.tex", "b.tex"}


def test_a_condition_that_is_only_named_hides_no_input(project):
    project.write("main.tex", "\\let\\ifdraft\\iffalse\n" + document(r"\input{b}", r"\ifdraft x \fi"))
    project.write("b.tex", FORMAL)
    assert set(project.files("main.tex")) == {"main.tex", "b.tex"}


def test_an_input_that_the_file_asks_about_first_may_be_missing(project):
    inputs = [r"\IfFileExists{a.tex}{\input{a}}{}", r"\InputIfFileExists{b}{}{}", r"\InputIfFileExists{c}{}{}"]
    project.write("main.tex", document(*inputs))
    project.write("c.tex", FORMAL)
    assert {path: file["status"] for path, file in project.files("main.tex").items()} == {
        "main.tex": "checked",
        "c.tex": "checked",
    }


def test_two_roots_that_share_a_file_report_its_finding_once(project):
    project.write("shared.tex", f"{BRITISH}\n{AMERICAN}".replace("’", "'"))
    for root in ("a", "b"):
        project.write(f"{root}.tex", document(r"\input{shared}"))
    assert project.found("a.tex", "b.tex") == [("shared.tex", 3)]


@pytest.mark.parametrize("named", [["main.tex"], ["main.tex", "two.tex"], ["--as-one", "main.tex", "two.tex"]])
def test_fixes_go_only_into_files_that_were_named(project, named):
    root = document(3 * BRITISH, r"\input{two}", "", "That color is the sea's.", "")
    project.write("main.tex", root)
    chapter = project.write("two.tex", "\ufeffThe color of the sea is darker.\r\n")
    project.run("check", "--fix", "--unsafe-fixes", *named)
    assert Path("main.tex").read_text() == root.replace("color", "colour")
    word = "colour" if "two.tex" in named else "color"
    assert chapter.read_bytes().decode() == f"\ufeffThe {word} of the sea is darker.\r\n"


def test_a_chapter_that_cannot_be_read_is_an_error_and_the_others_are_one(project):
    project.write("one.md", FORMAL)
    project.write("two.md", CHATTY)
    assert seams(project, "--as-one", "gone.md", "one.md", "two.md") == [("two.md", 1)]
    assert project.run("check", "--as-one", "gone.md", "one.md", "two.md").status == 2


@pytest.mark.usefixtures("book")
@pytest.mark.parametrize("arguments", [["main.tex"], ["--as-one", "parts/one.tex", "parts/two.tex"]])
def test_a_cached_finding_names_its_typical_paragraph_from_the_folder_of_this_run(project, monkeypatch, arguments):
    def typical(folder):
        files = project.files(*(each if each.startswith("-") else folder + each for each in arguments))
        return [each["typical"]["path"] for each in files[f"{folder}parts/two.tex"]["findings"] if "typical" in each]

    assert typical("") == ["parts/one.tex"]
    monkeypatch.chdir(project.root.parent)
    assert typical("project/") == ["project/parts/one.tex"]
