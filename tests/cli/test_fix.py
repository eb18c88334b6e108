import os
import subprocess

import pytest

from styleseam.cli import fixing
from styleseam.project.files import Target
from tests.cli.project import MIXED, MIXED_FIXED, SEAM

FIX, DIFF = ("--fix", "--unsafe-fixes"), ("--diff", "--unsafe-fixes")


def as_windows_saves_it(text):
    return text.replace("\n", "\r\n").removesuffix("\r\n").encode("utf-8-sig")


def test_a_fix_keeps_the_bom_line_ends_permissions_and_link(project):
    real = project.write("docs/a.md", as_windows_saves_it(MIXED))
    real.chmod(0o640)
    (project.root / "link.md").symlink_to("docs/a.md")
    status, out, _ = project.run("check", *FIX, "--fail-on", "hint", "link.md")
    assert (status, out.splitlines()[-1]) == (0, "Checked 0 files, skipped 1, fixed 1: no findings.")
    assert real.read_bytes() == as_windows_saves_it(MIXED_FIXED)
    assert real.stat().st_mode & 0o777 == 0o640
    assert (project.root / "link.md").is_symlink()
    assert list(real.parent.iterdir()) == [real]


def test_what_is_left_is_reported_and_a_second_run_writes_nothing(project):
    path = project.write("a.md", SEAM)
    left = project.files(*FIX)
    assert "it'll" not in path.read_text()
    assert left == project.files()
    written = path.stat()
    assert "fixed 0" in project.run("check", *FIX).out
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (written.st_ino, written.st_mtime_ns)


def test_a_diff_is_printed_and_nothing_changes(project):
    path = project.write("a.md", MIXED)
    status, out, err = project.run("check", *DIFF)
    assert out == (
        "--- a/a.md\n+++ b/a.md\n@@ -1,3 +1,3 @@\n The colour of the harbour is my favourite.\n \n"
        "-The color of the sea is a shade darker.\n+The colour of the sea is a shade darker.\n"
    )
    assert (status, err.splitlines()[-1]) == (0, "Checked 0 files, skipped 1, would fix 1: 1 hint.")
    assert project.run("check", *DIFF, "--fail-on", "hint").status == 1
    assert path.read_text() == MIXED


def test_applying_the_diff_is_the_same_as_fixing(project):
    long = "".join(MIXED + "\n```\n" + "code\n" * gap + "```\n\n" for gap in range(8))
    texts = {"my notes.md": as_windows_saves_it(MIXED), "docs/seam.md": SEAM, "long.md": long}
    paths = [project.write(name, text) for name, text in texts.items()]
    project.commit()
    subprocess.run(["git", "apply"], input=project.run("check", *DIFF).out.encode(), check=True)
    patched = [path.read_bytes() for path in paths]
    project.git("restore", ".")
    assert "fixed 3" in project.run("check", *FIX).out
    assert [path.read_bytes() for path in paths] == patched


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [("a.md", MIXED, MIXED_FIXED), ("a.md", "Fine.", "Fine."), ("a.py", MIXED, MIXED), ("robots.txt", MIXED, MIXED)],
)
def test_standard_input_always_comes_back_on_standard_output(project, name, text, expected):
    assert project.run("check", *FIX, "--force-exclude", "--stdin-filename", name, stdin=text).out == expected
    assert list(project.root.iterdir()) == []


def test_a_file_that_was_saved_meanwhile_is_left_alone(project):
    path = project.write("a.md", "Newer words.")
    problem = fixing.write(Target(path, named=True), fixing.Repair(MIXED, MIXED_FIXED))
    assert (problem, path.read_text()) == ("not fixed: it changed while it was being checked", "Newer words.")


def test_a_failed_write_loses_nothing(project, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = project.write("a.md", MIXED)
    monkeypatch.setattr(os, "fsync", full_disk)
    status, _, err = project.run("check", *FIX)
    assert (status, err) == (2, "error: a.md: not fixed: No space left on device\n")
    assert (list(project.root.iterdir()), path.read_text()) == ([path], MIXED)


def test_suggestions_are_made_only_when_asked_for(project):
    text = SEAM + "\n" + MIXED + "\nThe glue sets—slowly. The clamps stay—always. It is washed at the end — in water.\n"
    path = project.write("a.md", text)
    assert "Suggestions exist for 2 findings: --diff --unsafe-fixes shows them." in project.run("check").out
    assert project.run("check", "--fix").status == 1
    assert path.read_text() == text.replace(" — ", "—")
    left = [(each["fixable"], each["has_suggestion"]) for each in project.files()["a.md"]["findings"]]
    assert left == [(False, True)] * 2


def test_a_fix_keeps_hard_links(project):
    path, twin = project.write("a.md", MIXED), project.root / "twin.txt"
    twin.hardlink_to(path)
    project.run("check", *FIX, "a.md")
    assert twin.samefile(path)
    assert twin.read_text() == MIXED_FIXED
    assert sorted(project.root.iterdir()) == [path, twin]


def test_a_failed_write_through_a_hard_link_loses_nothing(project, monkeypatch):
    path = project.write("a.md", MIXED)
    (project.root / "twin.txt").hardlink_to(path)
    real_fsync = os.fsync

    def full_disk(descriptor):
        if os.fstat(descriptor).st_nlink > 1 and path.read_text() != MIXED:
            raise OSError(28, "No space left on device")
        real_fsync(descriptor)

    monkeypatch.setattr(os, "fsync", full_disk)
    assert (project.run("check", *FIX, "a.md").status, path.read_text()) == (2, MIXED)


@pytest.mark.parametrize("tool", [["git", "apply"], ["patch", "-p1"]])
@pytest.mark.parametrize(
    ("folder", "named", "applied_in"),
    [
        (".", ["{root}/docs/a.md"], "."),
        (".", ["./docs/../docs/a.md"], "."),
        (".", ["../project/docs"], "."),
        (".", ["link.md", "docs/a.md"], "."),
        ("docs", ["a.md"], "docs"),
        ("src", ["../docs/a.md"], "."),
    ],
)
def test_the_patch_applies_whatever_path_was_named(project, monkeypatch, tool, folder, named, applied_in):
    path = project.write("docs/a.md", MIXED)
    project.write("src/a.py", "")
    (project.root / "link.md").symlink_to("docs/a.md")
    project.commit()
    monkeypatch.chdir(folder)
    _, patch, err = project.run("check", *DIFF, *(name.format(root=project.root) for name in named))
    assert (f"apply it in {project.root}" in err) == (folder != applied_in)
    subprocess.run(tool, input=patch.encode(), cwd=project.root / applied_in, check=True)
    assert path.read_text() == MIXED_FIXED


@pytest.mark.parametrize("name", ['say "hi".md', "tab\there.md", "back\\slash.md", "café.md"])
def test_the_patch_applies_whatever_the_file_is_called(project, name):
    path = project.write(name, MIXED)
    project.commit()
    subprocess.run(["git", "apply"], input=project.run("check", *DIFF).out.encode(), check=True)
    assert path.read_text() == MIXED_FIXED
