import os
import subprocess

import pytest

from styleseam.cli import fixing
from styleseam.project.files import Target
from tests.cli.project import MIXED, MIXED_FIXED, SEAM


def as_windows_saves_it(text):
    return text.replace("\n", "\r\n").removesuffix("\r\n").encode("utf-8-sig")


def test_a_fix_keeps_the_bom_line_ends_permissions_and_link(project):
    real = project.write("docs/a.md", as_windows_saves_it(MIXED))
    real.chmod(0o640)
    (project.root / "link.md").symlink_to("docs/a.md")
    status, out, _ = project.run("check", "--fix", "--fail-on", "hint", "link.md")
    assert (status, out.splitlines()[-1]) == (0, "Checked 0 files, skipped 1, fixed 1: no findings.")
    assert real.read_bytes() == as_windows_saves_it(MIXED_FIXED)
    assert real.stat().st_mode & 0o777 == 0o640
    assert (project.root / "link.md").is_symlink()
    assert list(real.parent.iterdir()) == [real]


def test_what_is_left_is_reported_and_a_second_run_writes_nothing(project):
    path = project.write("a.md", SEAM)
    left = project.files("--fix")
    assert "it'll" not in path.read_text()
    assert left == project.files()
    written = path.stat()
    assert "fixed 0" in project.run("check", "--fix").out
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (written.st_ino, written.st_mtime_ns)


def test_a_diff_is_printed_and_nothing_changes(project):
    path = project.write("a.md", MIXED)
    status, out, err = project.run("check", "--diff")
    assert out == (
        "--- a/a.md\n+++ b/a.md\n@@ -1,3 +1,3 @@\n The colour of the harbour is my favourite.\n \n"
        "-The color of the sea is a shade darker.\n+The colour of the sea is a shade darker.\n"
    )
    assert (status, err.splitlines()[-1]) == (0, "Checked 0 files, skipped 1, would fix 1: 1 hint.")
    assert project.run("check", "--diff", "--fail-on", "hint").status == 1
    assert path.read_text() == MIXED


def test_applying_the_diff_is_the_same_as_fixing(project):
    long = "".join(MIXED + "\n```\n" + "code\n" * gap + "```\n\n" for gap in range(8))
    texts = {"my notes.md": as_windows_saves_it(MIXED), "docs/seam.md": SEAM, "long.md": long}
    paths = [project.write(name, text) for name, text in texts.items()]
    project.commit()
    subprocess.run(["git", "apply"], input=project.run("check", "--diff").out.encode(), check=True)
    patched = [path.read_bytes() for path in paths]
    project.git("restore", ".")
    assert "fixed 3" in project.run("check", "--fix").out
    assert [path.read_bytes() for path in paths] == patched


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [("a.md", MIXED, MIXED_FIXED), ("a.md", "Fine.", "Fine."), ("a.py", MIXED, MIXED), ("robots.txt", MIXED, MIXED)],
)
def test_standard_input_always_comes_back_on_standard_output(project, name, text, expected):
    assert project.run("check", "--fix", "--force-exclude", "--stdin-filename", name, stdin=text).out == expected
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
    status, _, err = project.run("check", "--fix")
    assert (status, err) == (2, "error: a.md: not fixed: No space left on device\n")
    assert (list(project.root.iterdir()), path.read_text()) == ([path], MIXED)
