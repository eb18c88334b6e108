"""The ways in which a run could pass while a warning exists, each in a real git repository."""

import json
import os
import subprocess
from dataclasses import replace

import pyromark
import pytest

from styleseam.rules.registry import RULES
from tests.cli.project import CHATTER, CLEAN, COMMAND, GROWN, MIXED, SEAM

WINDOWS_1252 = SEAM.replace("coffee", "café").encode("cp1252")
LOW = 'sensitivity = "low"\n'


def since(project, *arguments):
    return project.found("--since", "HEAD", *arguments)


@pytest.mark.parametrize("patterns", [["*", "!*/", "!*.md"], ["docs/**/"], ["/*", "!/docs"], ["docs/*", "!docs/a.md"]])
@pytest.mark.parametrize("where", ["git", "an ignore file without git", "the settings"])
def test_an_allow_list_lets_its_pages_through(project, patterns, where):
    if where == "git":
        project.commit()
    if where == "the settings":
        project.write("styleseam.toml", f"exclude = {json.dumps(patterns)}")
    else:
        project.write(".gitignore", "\n".join(patterns))
    project.write("docs/a.md", MIXED)
    project.write("docs/deep/b.txt", MIXED)
    expected = ["docs/a.md", *["docs/deep/b.txt"] * ("!/docs" in patterns)]
    assert list(project.files()) == expected
    assert list(project.files("--force-exclude", "docs/a.md")) == ["docs/a.md"]


def test_a_tracked_page_is_checked_wherever_it_lies(project):
    for name in ("build/a.md", "docs/venv/a.md", "gone.md"):
        project.write(name, MIXED)
    project.commit()
    project.write(".gitignore", "build/")
    (project.root / "gone.md").unlink()
    for untracked in ("build/b.md", "docs/venv/b.md"):
        project.write(untracked, MIXED)
    assert list(project.files()) == ["build/a.md", "docs/venv/a.md"]


def test_without_git_a_work_tree_is_walked_and_the_run_says_what_that_misses(project):
    project.write("docs/a.md", MIXED)
    project.commit()
    project.write(".gitignore", "*.gen.md")
    project.write("docs/b.gen.md", MIXED)
    run = project.run("check", "docs", "--format", "concise", env={"PATH": ""})
    assert [line.partition(":")[0] for line in run.out.splitlines()] == ["docs/a.md"]
    assert "git cannot be run" in run.err


@pytest.mark.parametrize(
    ("settings", "name", "cause"),
    [
        ('include = ["doc/"]', "docs/a.md", "such as docs/a.md, as no pattern in `include` matches it"),
        ('exclude = ["docs/"]', "docs/a.md", "such as docs, by the pattern 'docs' in `exclude`"),
        ("", "report.odt", "report.odt is in a format that styleseam does not read"),
        ("", "tool.py", "no file's name ends with one of .md"),
    ],
)
@pytest.mark.parametrize("command", [["check"], ["check", "--since", "HEAD"], ["segment", "."], ["report"]])
def test_a_run_without_a_document_is_an_error_that_names_the_cause(project, settings, name, cause, command):
    project.write("styleseam.toml", settings)
    project.write(name, MIXED)
    project.commit()
    status, _, err = project.run(*command)
    assert status == 2
    assert cause in err


def test_since_and_force_exclude_may_empty_a_run(project):
    project.write("styleseam.toml", 'exclude = ["b.md"]')
    project.write("a.md", SEAM)
    project.write("b.md", SEAM)
    project.commit()
    assert project.run("check", "--since", "HEAD").status == 0
    assert project.run("check", "--force-exclude", "b.md").status == 0


def test_a_changed_page_that_is_not_utf8_fails_since_and_an_unchanged_one_does_not(project):
    project.write("a.md", SEAM)
    project.write("old.md", WINDOWS_1252)
    project.commit()
    assert project.run("check", "--since", "HEAD").status == 0
    project.write("a.md", WINDOWS_1252)
    status, _, err = project.run("check", "--since", "HEAD")
    assert status == 2
    assert err.startswith("error: a.md: not UTF-8 text: byte 0xE9")


@pytest.mark.parametrize("output_format", ["text", "json", "github", "gitlab", "sarif"])
def test_every_format_shows_a_page_that_was_skipped_as_not_utf8(project, output_format):
    project.write("a.md", WINDOWS_1252)
    project.commit()
    status, out, _ = project.run("check", "--format", output_format)
    assert status == 0
    assert "a.md" in out
    assert "not UTF-8 text" in out


def test_since_reports_a_page_that_becomes_readable(project):
    project.write("a.md", WINDOWS_1252)
    project.commit()
    project.write("a.md", WINDOWS_1252.decode("cp1252"))
    assert since(project) == [("a.md", 15)]


@pytest.mark.parametrize("old_name", ["drafts/a.md", "a.bak"])
def test_since_reports_a_page_that_moves_to_where_it_is_checked(project, old_name):
    project.write("styleseam.toml", f'{LOW}exclude = ["drafts/"]')
    project.write(old_name, SEAM)
    project.commit()
    project.git("mv", old_name, "a.md")
    assert since(project) == [("a.md", 15)]


@pytest.mark.parametrize("old", ['exclude = ["a.md"]', 'rules.style-change = "off"', 'rules.style-change = "info"'])
def test_since_reports_what_a_change_of_settings_brings_about(project, old):
    project.write("styleseam.toml", LOW + old)
    project.write("a.md", SEAM)
    project.write("b.md", MIXED)
    project.commit()
    project.write("styleseam.toml", LOW)
    assert since(project) == [("a.md", 15)]


def test_since_reports_a_page_that_a_link_brings_in(project):
    project.write("old.text", CLEAN)
    project.write("new.text", SEAM)
    link = project.root / "a.md"
    link.symlink_to("old.text")
    project.commit()
    link.unlink()
    link.symlink_to("new.text")
    assert project.found("--since", "HEAD") == [("a.md", 15)]
    project.commit()
    assert project.found("--since", "HEAD") == []


def test_since_reports_a_page_that_loses_its_off_comment(project):
    project.write("a.md", f"<!-- styleseam: off -->\n{SEAM}")
    project.commit()
    project.write("a.md", SEAM)
    assert since(project) == [("a.md", 15)]


@pytest.mark.parametrize(("old", "reported"), [("Pretty neat", True), ("a single server", False)])
def test_since_counts_lines_that_end_with_cr(project, old, reported):
    project.write("a.md", SEAM.replace("\n", "\r"))
    project.commit()
    project.edit("a.md", old, old.replace(" ", "  "))
    assert since(project) == [("a.md", 15)] * reported


def test_since_reports_a_finding_that_an_edit_elsewhere_makes_more_severe(project, monkeypatch):
    """How strong the evidence is depends on the model, so here the first paragraph decides it."""
    rule = RULES["style-change"]

    def weighed(page, context, check=rule.check):
        severity = "info" if "a single server" in page.source.text else "warning"
        return [replace(finding, severity=severity) for finding in check(page, context)]

    monkeypatch.setattr(rule, "check", weighed)
    project.write("a.md", SEAM)
    project.commit()
    project.edit("a.md", "a single server", "one server")
    assert since(project) == [("a.md", 15)]
    project.commit()
    project.write("a.md", SEAM)
    assert since(project) == []


@pytest.fixture
def submodule(project):
    """The submodule `manual`, in which `old.md` has a seam and `a.md` has none."""
    project.write("manual/old.md", SEAM)
    project.write("manual/a.md", CLEAN)
    project.write("styleseam.toml", LOW + 'rules.mixed-convention = "off"')
    for arguments in (["init"], ["add", "."], ["commit", "--message=Start"]):
        project.git("-C", "manual", *arguments)
    project.git("init")
    project.git("submodule", "add", "./manual", "manual")
    project.commit()


@pytest.mark.parametrize("committed", [False, True])
@pytest.mark.parametrize("paths", [[], ["manual"]])
@pytest.mark.usefixtures("submodule")
def test_since_looks_inside_a_submodule(project, committed, paths):
    assert since(project, *paths) == []
    project.write("manual/a.md", SEAM)
    if committed:
        project.git("-C", "manual", "commit", "--all", "--message=Edit")
    assert since(project, *paths) == [("manual/a.md", 15)]


@pytest.mark.usefixtures("submodule")
def test_a_host_gets_a_submodules_paths_from_the_repository_that_has_it(project):
    assert project.run("check", "--format", "github").out.startswith("::warning file=manual/old.md,")


def test_since_head_works_before_the_first_commit(project):
    project.git("init")
    project.write("a.md", SEAM)
    project.git("add", "a.md")
    assert since(project, "--force-exclude", "a.md") == [("a.md", 15)]


def test_a_hooks_environment_does_not_mislead_git(project, monkeypatch):
    project.write("docs/a.md", SEAM)
    project.commit()
    project.write(".gitignore", "*.md")
    monkeypatch.setenv("GIT_INDEX_FILE", ".git/index")
    monkeypatch.setenv("GIT_DIR", ".git")
    assert project.found("docs") == [("docs/a.md", 15)]


@pytest.fixture
def accepted(project):
    """Gives the findings that a baseline of `SEAM` and `MIXED` does not hide."""
    project.write("a.md", SEAM)
    project.write("b.md", MIXED)
    project.run("check", "--write-baseline", "baseline.json")
    project.commit()
    return lambda: project.found("--baseline", "baseline.json")


@pytest.mark.parametrize("grown", [GROWN, SEAM.replace("Okay, so", f"{CHATTER}\n\nOkay, so")], ids=["end", "start"])
def test_a_passage_in_the_baseline_is_reported_when_it_grows(project, accepted, grown):
    project.write("a.md", grown)
    assert accepted() == [("a.md", 15)]


def test_a_passage_in_the_baseline_may_be_split_and_edited(project, accepted):
    project.edit("a.md", "coffee!\n", "coffee!\n\n")
    project.edit("a.md", "Pretty neat", "Pretty darn neat")
    assert accepted() == []


def test_a_finding_in_the_baseline_is_reported_when_its_severity_rises(project, accepted):
    project.write("styleseam.toml", f'{LOW}rules = {{ mixed-convention = "info", style-change = "info" }}')
    assert accepted() == [("b.md", 3)]


@pytest.mark.parametrize("edited", [False, True])
def test_a_page_in_the_baseline_may_be_renamed(project, accepted, edited):
    project.git("mv", "a.md", "restore.md")
    project.git("mv", "b.md", "sea.md")
    if edited:
        project.edit("restore.md", "a single server", "one server")
        project.edit("sea.md", "darker", "deeper")
    assert accepted() == []


def test_a_page_in_the_baseline_may_leave_its_name_to_another(project, accepted):
    project.write("c.md", SEAM)
    assert accepted() == [("c.md", 15)]
    project.write("a.md", "This page has moved.\n")
    assert accepted() == []


def test_a_deleted_pages_entries_hide_nothing_in_another_page(project, accepted):
    project.git("rm", "b.md")
    project.write("c.md", "Her neighbour has a flavour for humour.\n\nNobody could name its color that day.\n")
    assert accepted() == [("c.md", 3)]


def test_a_walk_leaves_out_legal_texts_but_not_pages_about_them(project):
    legal = [
        "LICENSE.md",
        "licence.rst",
        "LICENSE-MIT.adoc",
        "COPYING.tex",
        "NOTICE.md",
        "Notice.md",
        "MIT-LICENSE.txt",
    ]
    legal += ["CODE_OF_CONDUCT.md", "docs/code-of-conduct.rst", "THIRD_PARTY_NOTICES.md", "LICENSES/MIT.txt"]
    pages = ["NOTICEBOARD.md", "license-keys.md", "licensing.md", "notice-periods.md", "notices.md"]
    for name in legal + pages:
        project.write(name, MIXED)
    (project.root.parent / "styleseam.toml").unlink()
    assert list(project.files()) == list(project.files("--force-exclude", *legal, *pages)) == pages
    project.write("styleseam.toml", 'exclude = ["*", "!*/", "!*.md", "!NOTICE.md"]')
    assert list(project.files()) == ["NOTICE.md", *pages]


def test_a_walk_says_how_many_documents_it_passed_over(project):
    for name in ("a.md", "b.odt", "c.ODT", "d.doc", "~$d.doc", "tool.py", "drafts/e.org"):
        project.write(name, MIXED)
    project.write("styleseam.toml", 'exclude = ["drafts/"]')
    assert "passed over 3 files in formats that styleseam does not read: .doc, .odt\n" in project.run("check").out


def test_github_gets_each_place_in_the_message_and_every_finding_in_the_summary(project, tmp_path):
    names = [f"page_{number:02}|<b>.md" for number in range(12)]
    for name in names:
        project.write(name, SEAM)
    project.write("styleseam.toml", LOW)
    project.commit()
    summary = tmp_path / "summary.md"
    out = project.run("check", "--format", "github", env={"GITHUB_STEP_SUMMARY": str(summary)}).out
    assert [line.split("::")[2].partition(" ")[0] for line in out.splitlines()] == [f"{name}:15:" for name in names]

    shown = pyromark.html(summary.read_text(), options=pyromark.Options.ENABLE_TABLES)
    for name in names:
        assert f"<td>{name.replace('<b>', '&lt;b&gt;')}:15</td>" in shown


def test_piped_output_is_utf8_whatever_the_code_page(project):
    project.write("café→.md", MIXED)
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([COMMAND, "check"], capture_output=True, env=environment)
    assert done.stdout.startswith("café→.md:3:5".encode())


def test_a_page_that_is_mostly_rows_of_english_words_is_not_taken_for_another_language(project):
    rows = "".join(f"{number} : network bridge adapter, legacy serial port\n" for number in range(1000, 1040))
    project.write("a.txt", f"{MIXED}\n{rows}")
    assert project.found("a.txt") == [("a.txt", 3)]
