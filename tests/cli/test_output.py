"""The formats of `check`, and the output of `segment`, `explain` and `report`."""

import json
import re

import pytest

from tests.cli.project import MIXED, SEAM

AWKWARD = "docs/a,b: 100% [x]\n.md"


@pytest.fixture
def message(project):
    """That of the hint in a file with an awkward name, in a repository that also has a seam."""
    project.write(AWKWARD, MIXED)
    project.write("docs/seam.md", SEAM)
    project.commit()
    return project.files()[AWKWARD]["findings"][0]["message"]


def test_json_places_the_finding_and_every_example(project):
    project.write("a.md", SEAM)
    output = json.loads(project.run("check", "--format", "json").out)
    assert output["version"] == 1
    (finding,) = output["files"][0]["findings"]
    lines = SEAM.splitlines()
    keys = ("rule", "severity", "line", "column", "end_line", "end_column", "passage_end_line")
    assert [finding[key] for key in keys] == ["style-change", "warning", 15, 1, 20, len(lines[19]) + 1, 20]
    marks = next(habit for habit in finding["habits"] if habit["name"] == "!")
    assert (marks["kind"], marks["count"], marks["other_count"]) == ("punctuation", 3, 0)
    assert marks["words"] < marks["other_words"]
    assert [lines[at["line"] - 1][at["column"] - 1 : at["end_column"] - 1] for at in marks["examples"]] == ["!"] * 3


def test_github_annotations_are_escaped_and_start_from_the_repository(project, message, monkeypatch):
    monkeypatch.chdir("docs")
    error, hint, seam = project.run("check", "--format", "github", ".", "gone.md").out.splitlines()
    assert error.startswith("::error file=docs/gone.md,title=styleseam::docs/gone.md: not checked: cannot be opened")
    assert hint == (
        "::notice file=docs/a%2Cb%3A 100%25 [x]%0A.md,line=3,endLine=3,col=5,endColumn=9,"
        f"title=styleseam (mixed-convention)::docs/a,b: 100%25 [x]\ufffd.md:3: {message}"
    )
    assert seam.startswith("::warning file=docs/seam.md,line=15,endLine=20,title=styleseam (style-change)::docs/seam")
    assert "%0A" in seam


def test_gitlab_issues_have_the_required_keys(project, message):
    hint, seam = json.loads(project.run("check", "--format", "gitlab").out)
    assert re.fullmatch("[0-9a-f]{32}", hint.pop("fingerprint"))
    assert hint == {
        "type": "issue",
        "check_name": "mixed-convention",
        "description": message,
        "categories": ["Style"],
        "severity": "info",
        "location": {"path": AWKWARD, "lines": {"begin": 3, "end": 3}},
    }
    assert seam["severity"] == "major"


def test_sarif_gives_addresses_regions_and_skipped_files(project, message):
    (run,) = json.loads(project.run("check", "--format", "sarif").out)["runs"]
    hint, seam = run["results"]
    assert hint["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "docs/a%2Cb%3A%20100%25%20%5Bx%5D%0A.md"},
        "region": {"startLine": 3, "startColumn": 5, "endLine": 3, "endColumn": 10},
    }
    assert (hint["level"], hint["message"]["text"], seam["level"]) == ("note", message, "warning")
    assert run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"].startswith("too short")


def test_fingerprints_differ_by_file_and_outlast_moved_lines(project):
    def fingerprints():
        return [issue["fingerprint"] for issue in json.loads(project.run("check", "--format", "gitlab").out)]

    project.write("a.md", SEAM)
    project.write("b.md", SEAM)
    before = fingerprints()
    project.write("a.md", "## Moved\n\n" + SEAM.replace("fun part! ", "fun part!\n"))
    assert fingerprints() == before
    assert len(set(before)) == 2


@pytest.mark.parametrize("arguments", [["check"], ["segment", "."], ["explain", "a\x1b[2J.md"], ["check", "\x1b.md"]])
def test_a_document_cannot_steer_the_terminal(project, arguments):
    project.write("a\x1b[2J.md", MIXED.replace("color", "\x1b]0;title\x07 \x9b \u202e color"))
    _, out, err = project.run(*arguments, "--color", "always")
    assert "\ufffd" in out + err
    assert not re.search("\x1b(?!\\[[\\d;]*m)|[\x07\x9b\u202e]", out + err)


def test_a_long_line_is_cut_around_the_finding(project):
    project.write("a.md", MIXED.replace("The color", "The water is deep. " * 50 + "The color"))
    excerpt = project.run("check").out.splitlines()[1]
    assert excerpt.startswith("  3 | …")
    assert excerpt.endswith("The color of the sea is a shade darker.")
    assert len(excerpt) < 170


def test_many_skipped_files_are_counted_and_a_rare_reason_still_shows(project):
    for number in range(12):
        project.write(f"{number:02}.md", "Stub.")
    project.write("z.md", b"\xff")
    lines = project.run("check").out.splitlines()
    assert lines[10] == "skipped 2 more: too short (--verbose lists them)"
    assert lines[11].startswith("skipped z.md: not UTF-8")
    assert len(project.run("check", "--verbose").out.splitlines()) == 14


def test_segment_gives_voices_and_lists_the_paragraphs_of_skipped_files(project):
    project.write("a.md", SEAM)
    project.write("b.md", "# Title\n\nSome *light*\nprose.\n")
    judged, skipped = json.loads(project.run("segment", "--format", "json", "a.md", "b.md").out)["files"]
    assert [paragraph["voice"] for paragraph in judged["paragraphs"]] == [1, 1, 1, 1, 2, 1, 1, 1]
    assert judged["paragraphs"][4]["change"] > judged["paragraphs"][2]["change"]
    assert (skipped["status"], skipped["reason"], skipped["scales"]) == ("skipped", "too short: 3 words of prose", None)
    (paragraph,) = skipped["paragraphs"]
    assert [paragraph[key] for key in ("line", "end_line", "text", "change", "voice")] == [
        3,
        4,
        "Some light prose.",
        None,
        None,
    ]
    assert judged["paragraphs"][4]["scales"]["formality"] < judged["scales"]["formality"]
    assert re.search(r"\n +15 +2 +[01]\.\d\d .* Okay, so here's", project.run("segment", "a.md").out)


def test_explain_shows_every_habit_with_marked_examples(project):
    project.write("a.md", SEAM)
    habits = project.files()["a.md"]["findings"][0]["habits"]
    status, out, _ = project.run("explain", "a.md:20")
    assert status == 0
    assert all(f"\n{habit['phrase']}: {habit['detail']}\n" in out for habit in habits)
    assert "15 | Okay, so here's the fun part[!] You've copied" in out
    assert out == project.run("explain", "a.md").out == project.run("explain", "a.md:15:1").out
    assert "fun part\x1b[35m\x1b[1m\x1b[4m!\x1b[0m" in project.run("explain", "a.md", "--color", "always").out


def test_explain_refuses_a_line_that_the_file_lacks(project):
    project.write("a.md", SEAM)
    assert project.run("explain", "a.md:300") == (2, "", "Error: a.md has no line 300\n")


def test_a_report_does_not_overwrite_a_document(project):
    path = project.write("a.md", SEAM)
    assert project.run("report", "-o", "a.md").status == 2
    assert path.read_text() == SEAM
    assert project.run("report") == (0, "Checked 1 file, skipped 0. Wrote report.html.\n", "")
    assert (project.root / "report.html").read_text() == project.run("report", "-o", "-").out


def test_a_passage_on_one_line_is_not_given_as_a_range(project):
    project.write("a.md", "\n\n".join(" ".join(block.split()) for block in SEAM.split("\n\n")))
    ((_, line),) = project.found("a.md")
    assert f"The distance of line {line} (" in project.run("explain", f"a.md:{line}").out
