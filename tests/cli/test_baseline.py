import json
import textwrap

import pytest

from styleseam.cli import workers
from tests.cli.project import CHATTER, CLEAN, GROWN, MIXED, OTHER_SEAM, SEAM

VERSION_1 = """{
  "version": 1,
  "files": {
    "docs/a.md": [
      {
        "rule": "style-change",
        "opening": "Okay, so here's the fun part! You've copied your snapshot, and now you just sit back while it \
chews through the logs. How long's that gonna take? Honestly, it depends,"
      }
    ],
    "docs/b.md": [
      {
        "rule": "mixed-convention",
        "convention": "dialect",
        "forms": 1
      }
    ]
  }
}
"""


@pytest.fixture
def baseline(project):
    project.write("docs/a.md", SEAM)
    project.write("docs/b.md", MIXED)
    return project.write("baseline.json", VERSION_1)


def test_version_1_is_read_as_it_is_and_written_as_version_2(project, baseline):
    assert project.found("--baseline", "baseline.json") == []
    assert baseline.read_text() == VERSION_1
    assert project.run("check", "docs/a.md", "--write-baseline", "baseline.json").status == 0
    content = json.loads(baseline.read_text())
    assert content["version"] == 2
    (passage,) = content["files"]["docs/a.md"]["findings"]
    assert (passage["severity"], passage["size"]) == ("warning", 1)
    assert content["files"]["docs/b.md"] == {"findings": [{"rule": "mixed-convention", "name": "dialect", "size": 1}]}
    assert project.found("--baseline", "baseline.json") == []


def test_version_1_knows_no_length_or_severity(project, baseline):
    project.write("docs/a.md", GROWN)
    project.write("styleseam.toml", 'sensitivity = "low"\nrules.mixed-convention = "warning"')
    assert project.found("--baseline", "baseline.json") == []


def test_it_survives_moved_lines_rewrapping_and_a_typo_fix(project, baseline):
    edited = "## Intro\n\n" + SEAM.replace("chews through", "chews thru").replace("Okay,", "OK,")
    project.write("docs/a.md", "\r\n\r\n".join(textwrap.fill(block, 50) for block in edited.split("\n\n")))
    assert len(project.found()) == 2
    assert project.found("--baseline", "baseline.json") == []


def test_it_survives_a_seam_that_moves_by_one_paragraph(project, baseline):
    content = json.loads(VERSION_1)
    content["files"]["docs/a.md"][0]["opening"] = " ".join(SEAM[SEAM.index("When the replay") :].split()[:30])
    baseline.write_text(json.dumps(content))
    assert project.found("--baseline", "baseline.json") == []


def test_version_1_knows_an_odd_opening_by_the_paragraph_after_it(project, baseline):
    manual = CLEAN.split("\n\n", 1)[1]
    project.write("docs/a.md", f"{CHATTER}\n\n{CHATTER.replace('Oh', 'Wow')}\n\n{manual}")
    assert project.found("--baseline", "baseline.json") == [("docs/a.md", 1)]
    content = json.loads(VERSION_1)
    content["files"]["docs/a.md"][0]["opening"] = " ".join(manual.split()[:30])
    baseline.write_text(json.dumps(content))
    assert project.found("--baseline", "baseline.json") == []


def test_it_hides_neither_another_passage_nor_another_file(project, baseline):
    project.write("docs/a.md", OTHER_SEAM)
    project.write("docs/copy.md", SEAM)
    assert project.found("--baseline", "baseline.json") == [("docs/a.md", 18), ("docs/copy.md", 15)]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("in_workers", [False, True])
def test_a_deleted_pages_entry_hides_its_passage_in_one_page_only(project, baseline, monkeypatch, version, in_workers):
    if version == 2:
        project.run("check", "--write-baseline", "baseline.json")
    if in_workers:
        monkeypatch.setattr(workers, "_WORKER_BYTES", 100)
    (project.root / "docs/a.md").unlink()
    for name in "cde":
        project.write(f"docs/{name}.md", SEAM)
    assert project.found("--baseline", "baseline.json", "--jobs", "2") == [("docs/d.md", 15), ("docs/e.md", 15)]


def test_a_deleted_pages_passages_may_go_to_two_pages(project, baseline):
    content = json.loads(VERSION_1)
    opening = " ".join(OTHER_SEAM[OTHER_SEAM.index("The quality of") :].split()[:30])
    content["files"]["docs/a.md"].append({"rule": "style-change", "opening": opening})
    baseline.write_text(json.dumps(content))
    (project.root / "docs/a.md").rename("docs/c.md")
    project.write("docs/d.md", OTHER_SEAM)
    assert project.found("--baseline", "baseline.json") == []


def test_a_convention_returns_when_it_gains_a_minority_form(project, baseline):
    project.edit("docs/b.md", "darker.", "darker in color, says my neighbour.")
    assert project.found("--baseline", "baseline.json") == [("docs/b.md", 3)]


def test_it_holds_from_any_working_folder(project, baseline, monkeypatch):
    monkeypatch.chdir("docs")
    assert project.found("--baseline", "../baseline.json") == []
    assert project.found("--baseline", str(baseline), str(project.root / "docs")) == []


def test_writing_it_for_some_files_keeps_the_others_unless_they_are_gone(project, baseline):
    project.write("docs/a.md", CLEAN)
    project.run("check", "docs/a.md", "--write-baseline", "baseline.json")
    assert list(json.loads(baseline.read_text())["files"]) == ["docs/b.md"]
    (project.root / "docs/b.md").unlink()
    project.run("check", "--write-baseline", "baseline.json")
    assert json.loads(baseline.read_text())["files"] == {}


@pytest.mark.parametrize("option", ["--baseline", "--write-baseline"])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (MIXED, "not a styleseam baseline (Expecting value: line 1 column 1"),
        ("[]", "not a styleseam baseline;"),
        (VERSION_1.replace('"forms": 1', '"forms": "1"'), "not a styleseam baseline;"),
        ('{"version": 3}', "version is 3, but this release reads 1 and 2; upgrade styleseam"),
    ],
)
def test_another_file_is_refused_and_left_alone(project, option, content, message):
    path = project.write("notes", content)
    status, _, err = project.run("check", option, "notes")
    assert (status, path.read_text()) == (2, content)
    assert err.startswith(f"Error: notes: {message}")


def test_a_missing_baseline_says_how_to_make_it(project):
    message = "Error: b.json: no such baseline; make it with `styleseam check --write-baseline b.json`\n"
    assert project.run("check", "--baseline", "b.json") == (2, "", message)
