"""Which files are read, and what becomes of those that cannot be."""

import codecs
import json
import os
import shutil
import subprocess

import pytest

from styleseam.formats.limits import MAX_BYTES
from tests.cli.project import CLEAN, COMMAND, MIXED, SEAM

LATIN_1 = "Fine.\n\nCafé.\n".encode("latin-1")


@pytest.mark.parametrize(
    ("content", "reason"), [("", "too short: 0 words of prose"), ("Just three words.", "too short: 3 words of prose")]
)
def test_a_short_file_is_skipped_and_passes(project, content, reason):
    project.write("a.md", content)
    assert project.run("check", "a.md") == (
        0,
        f"skipped a.md: {reason}\nChecked 0 files, skipped 1: no findings.\n",
        "",
    )


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "cannot be opened: No such file or directory"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not UTF-8 text: it holds NUL bytes, as binary and UTF-16 files do"),
        ("Hello.".encode("utf-16"), "not UTF-8 text: it holds NUL bytes, as binary and UTF-16 files do"),
        (LATIN_1, "not UTF-8 text: byte 0xE9 on line 3; save the file as UTF-8"),
    ],
)
@pytest.mark.parametrize("command", [["check"], ["segment"], ["explain"], ["report", "-o", "out.html"]])
def test_a_named_file_that_cannot_be_read_is_an_error(project, command, content, reason):
    if content:
        project.write("a.md", content)
    status, _, err = project.run(*command, "a.md")
    assert (status, err) == (2, f"error: a.md: {reason}\n")


def test_other_files_are_still_checked_after_an_error(project):
    project.write("b.md", SEAM)
    assert [file["status"] for file in project.files("a.md", "b.md").values()] == ["error", "checked"]
    assert project.run("check", "--fail-on", "never", "a.md", "b.md").status == 2


def test_odd_files_in_a_folder_are_skipped_with_their_reasons(project):
    project.write("latin.md", LATIN_1)
    os.mkfifo("pipe.md")
    os.truncate(project.write("huge.md", ""), MAX_BYTES + 1)
    (project.root / "loop").symlink_to(".")
    assert project.run("check") == (
        0,
        "skipped huge.md: too large: over 10 MB\n"
        "skipped latin.md: not UTF-8 text: byte 0xE9 on line 3; save the file as UTF-8\n"
        "skipped pipe.md: not a regular file\n"
        "Checked 0 files, skipped 3: no findings.\n",
        "",
    )


def test_a_link_to_itself_is_an_error(project):
    (project.root / "a.md").symlink_to("a.md")
    status, _, err = project.run("check")
    assert (status, err) == (2, "error: a.md: cannot be opened: Too many levels of symbolic links\n")


@pytest.mark.parametrize("in_git", [False, True])
def test_permissions_are_obeyed(project, in_git):
    if in_git:
        project.commit()
    project.write("secret.md", MIXED).chmod(0)
    project.write("locked/a.md", MIXED).parent.chmod(0)
    read_only = project.write("read-only.md", MIXED)
    read_only.chmod(0o444)
    unprivileged = []
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root may open anything, and setpriv is not there to take that away")
        unprivileged = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]
    run = subprocess.run([*unprivileged, COMMAND, "check", "--fix", "--unsafe-fixes"], capture_output=True, text=True)
    (project.root / "locked").chmod(0o700)
    assert (run.returncode, run.stderr) == (
        2,
        "error: locked: cannot be opened: Permission denied\n"
        "error: read-only.md: not fixed: Permission denied\n"
        "error: secret.md: cannot be opened: Permission denied\n",
    )
    assert read_only.read_text() == MIXED


def test_a_named_file_of_another_kind_is_skipped(project):
    project.write("tool.py", "print(1)\n")
    assert project.files("tool.py")["tool.py"]["reason"].startswith("unknown format: the name must end with one of .md")


def test_a_walk_finds_documents_and_passes_over_the_rest(project):
    documents = ["A.MD", "b/c.rst", "b/requirements.md", "d.txt"]
    others = ["requirements-dev.txt", "b/CMakeLists.txt", "node_modules/x/README.md", "b/.#c.rst", "tool.py"]
    for name in documents + others:
        project.write(name, "Text.")
    assert list(project.files()) == documents
    assert list(project.files("b", "b/c.rst", "./b")) == ["b/c.rst", "b/requirements.md"]


def test_a_walk_agrees_with_git_on_what_is_ignored(project):
    project.commit()
    project.write(".gitignore", "build/\n/top.md\n*.gen.md\n!\nsite/**\n!site/keep.md\n")
    project.write(".git/info/exclude", "private.md\n")
    project.write("docs/.gitignore", "\ufeff!wanted.gen.md\r\ndraft*\r\n")
    for folder in (".", "docs", "docs/deep", "build", "docs/build", "site"):
        for name in ("a", "top", "x.gen", "wanted.gen", "draft1", "private", "keep"):
            project.write(f"{folder}/{name}.md", "Text.")
    for folder in (".", "docs", "docs/deep"):
        listed = project.git("ls-files", "--others", "--exclude-standard", f"{folder}/*.md")
        assert sorted(project.files(folder)) == sorted(listed.split())
    assert "build/a.md" in project.files("build")


def test_standard_input_takes_its_format_and_settings_from_the_name(project):
    project.write("styleseam.toml", '[[overrides]]\npaths = ["*.txt"]\nrules.mixed-convention = "warning"')
    indented = MIXED.replace("The", "    The")
    assert project.files("-", stdin=indented)["-"]["findings"] == []
    (finding,) = project.files("-", "--stdin-filename", "new/a.txt", stdin=indented)["new/a.txt"]["findings"]
    assert finding["severity"] == "warning"


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_columns_count_code_points_and_not_the_bom(project, ending):
    text = "🙂 the color is odd.\n\nThe colour of the harbour is my favourite.\n".replace("\n", ending)
    project.write("a.md", codecs.BOM_UTF8 + text.encode())
    (finding,) = project.files()["a.md"]["findings"]
    assert [finding[key] for key in ("line", "column", "end_line", "end_column")] == [1, 7, 1, 12]


def test_a_name_that_is_not_utf8_can_be_printed(project):
    project.write(os.fsdecode(b"caf\xe9.md"), MIXED)
    assert project.run("check").out.startswith("caf\ufffd.md:3:5: hint")
    sarif = json.loads(project.run("check", "--format", "sarif").out)
    assert sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "caf%E9.md"
    project.run("check", "--write-baseline", "baseline.json")
    assert project.found("--baseline", "baseline.json") == []


@pytest.mark.parametrize("dash", [[], ["-"]])
def test_standard_input_does_not_make_the_current_folder_a_project(project, dash):
    (project.root.parent / "styleseam.toml").unlink()
    for name in "abc":
        project.write(f"{name}.md", "The colour of the harbour is my favourite.\n")
    files = project.files(*dash, "--stdin-filename", "new.md", stdin="The color of the sea is darker.\n")
    assert files["new.md"]["findings"] == []


@pytest.mark.parametrize("output_format", ["text", "json"])
def test_a_walk_that_had_to_do_without_git_says_so(project, output_format):
    project.write("a.md", "A page.")
    project.write(".git", "gitdir: nowhere")
    assert "tracked pages that a .gitignore matches" in project.run("check", "--format", output_format).err


@pytest.mark.parametrize("command", ["check", "house"])
def test_a_damaged_model_gets_one_plain_message(project, tmp_path, monkeypatch, command):
    for name in "ab":
        project.write(f"{name}.md", CLEAN)
    monkeypatch.setattr("styleseam_model.FOLDER", tmp_path / "no-model")
    run = project.run(command)
    assert run.status == 2
    assert run.err.startswith("Error: the model in ")
    assert run.err.count("install styleseam again") == 1
