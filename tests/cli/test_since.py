import pytest

from tests.cli.project import CLEAN, MIXED, SEAM

IGNORED = SEAM.replace("Okay, so", "<!-- styleseam: ignore -->\nOkay, so")


def branch_off(project, **files):
    for name, content in files.items():
        project.write(f"{name}.md", content)
    project.commit()
    project.git("switch", "--create", "topic")


@pytest.mark.parametrize(
    ("old", "new", "reported"),
    [
        ("a single server", "one server", False),
        ("each quarter", "every quarter", False),
        ("in that case", "in that event", True),
        ("Pretty neat", "Kinda neat", True),
        ("Go grab\na coffee!\n", "Go grab\n", True),
    ],
)
def test_an_old_finding_counts_only_if_its_passage_or_seam_is_touched(project, old, new, reported):
    branch_off(project, a=SEAM)
    project.edit("a.md", old, new)
    assert project.found("--since", "main") == [("a.md", 15)] * reported


def test_deleting_the_ignore_comment_touches_the_seam(project):
    branch_off(project, a=IGNORED)
    project.write("a.md", SEAM)
    assert project.found("--since", "main") == [("a.md", 15)]


def test_a_convention_counts_when_any_minority_form_is_touched(project):
    branch_off(project, a=MIXED, b=MIXED)
    project.write("a.md", MIXED + "\nMy neighbour likes that color.\n")
    project.write("b.md", MIXED + "\nMy neighbour likes it.\n")
    assert project.found("--since", "main") == [("a.md", 3)]


def test_committed_staged_and_untracked_files_all_count_and_git_is_left_as_it_was(project):
    branch_off(project, old=MIXED)
    project.write("committed.md", MIXED)
    project.commit()
    project.write("staged.md", MIXED)
    project.git("add", "staged.md")
    project.write('un "tracked" é*.md', MIXED)
    before = project.git("status", "--porcelain"), project.git("count-objects")
    assert list(project.files("--since", "main")) == ["committed.md", "staged.md", 'un "tracked" é*.md']
    assert len(project.found("--since", "main")) == 3
    assert (project.git("status", "--porcelain"), project.git("count-objects")) == before


def test_changes_are_counted_from_the_merge_base(project):
    branch_off(project, a=SEAM)
    project.git("switch", "main")
    project.write("a.md", CLEAN)
    project.commit()
    project.git("switch", "topic")
    assert project.files("--since", "main") == {}


@pytest.mark.parametrize("committed", [True, False])
def test_a_rename_is_followed(project, committed):
    branch_off(project, a=SEAM)
    (project.root / "a.md").rename("new name.md")
    project.edit("new name.md", "a single server", "one server")
    if committed:
        project.commit()
    assert project.files("--since", "main")["new name.md"]["findings"] == []
    project.edit("new name.md", "Pretty neat", "Kinda neat")
    assert project.found("--since", "main") == [("new name.md", 15)]


def test_a_page_is_followed_when_another_takes_its_name(project):
    branch_off(project, a=SEAM)
    project.write("b.md", SEAM)
    project.write("a.md", "This page has moved.\n")
    assert project.found("--since", "main") == []


def test_line_ends_and_the_users_diff_settings_change_nothing(project, monkeypatch):
    project.write("docs/a.md", SEAM)
    branch_off(project)
    for setting in ("color.ui=always", "diff.relative=true", "diff.interHunkContext=50", "diff.external=false"):
        project.git("config", *setting.split("="))
    edited = SEAM.replace("a single server", "one server").replace("each quarter", "every quarter")
    project.write("docs/a.md", edited.replace("\n", "\r\n"))
    monkeypatch.chdir("docs")
    assert project.files("--since", "main")["a.md"] == {"path": "a.md", "status": "checked", "findings": []}


def test_fixes_stay_within_what_is_reported(project):
    branch_off(project, a=MIXED)
    project.write("a.md", MIXED + "\nMy neighbour likes it.\n")
    assert project.run("check", "--since", "main", "--diff", "--unsafe-fixes").out == ""


@pytest.mark.parametrize("ref", ["mian", "--output=x", ""])
def test_an_unknown_ref_says_what_to_do(project, ref):
    project.commit()
    status, _, err = project.run("check", f"--since={ref}")
    assert status == 2
    assert err.startswith(f"Error: --since: git does not know {ref!r}; check its spelling, and fetch it")


@pytest.mark.parametrize("ref", ["origin/main", "HEAD~1"])
def test_a_shallow_clone_says_how_to_deepen_it(project, monkeypatch, ref):
    branch_off(project, a=MIXED)
    project.commit()
    project.git("clone", "--depth=1", "--no-single-branch", project.root.as_uri(), "../shallow")
    monkeypatch.chdir("../shallow")
    status, _, err = project.run("check", "--since", ref)
    assert status == 2
    assert "this clone is shallow" in err
    assert "fetch-depth: 0" in err


def test_it_needs_a_repository(project):
    status, _, err = project.run("check", "--since", "main")
    assert status == 2
    assert err.startswith("Error: --since needs a git repository")
