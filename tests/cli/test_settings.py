import re
from pathlib import Path

import pytest

from styleseam.project.config import Config
from styleseam.rules.settings import Settings
from tests.cli.project import CHECKOUT, MIXED, SEAM

VERSION_1 = """
version = 1
sensitivity = "high"
run = "onType"
include = ["docs/", "README.md"]
exclude = ["./docs/old/", "!requirements.txt"]

[rules]
mixed-convention = "off"

[[overrides]]
paths = ["docs/blog/"]
sensitivity = "low"
rules = { style-change = "hint" }
"""


def test_a_settings_file_of_version_1_keeps_its_meaning(project):
    project.write("styleseam.toml", VERSION_1)
    config, off = Config(), ("mixed-convention", "off")
    assert config.settings(Path("docs/a.md")) == Settings("high", "onType", (off,))
    assert config.settings(Path("docs/blog/a.md")) == Settings("low", "onType", (off, ("style-change", "hint")))
    names = ["README.md", "docs/a.md", "docs/requirements.txt", "docs/old/a.md", "notes.md"]
    assert [config.excludes(Path(name)) for name in names] == [False, False, False, True, True]


def test_the_nearest_file_wins_and_nothing_is_merged(project):
    project.write("styleseam.toml", 'sensitivity = "low"\nrun = "onType"')
    project.write("pyproject.toml", '[tool.styleseam]\nsensitivity = "high"')
    project.write("own/pyproject.toml", '\ufeff[tool.styleseam]\r\nsensitivity = "high"\r\n')
    project.write("other/pyproject.toml", '[project]\ndependencies = ["styleseam"]')
    project.write("template/pyproject.toml", "{% not toml %}")
    assert Config().settings(Path("own/deep/a.md")) == Settings("high")
    for name in ("a.md", "other/a.md", "template/a.md", "own/../a.md"):
        assert Config().settings(Path(name)) == Settings("low", "onType")


def test_levels_decide_the_findings_and_the_exit_status(project):
    project.write("a.md", SEAM)
    project.write("b.md", MIXED)
    project.write("styleseam.toml", 'rules.style-change = "info"')
    statuses = [project.run("check", "--fail-on", level).status for level in ("warning", "info", "hint", "never")]
    assert statuses == [0, 1, 1, 0]
    project.write("styleseam.toml", 'rules.style-change = "off"')
    assert project.found() == [("b.md", 3)]
    assert [project.run("check", "--fail-on", level).status for level in ("info", "hint")] == [0, 1]


@pytest.mark.parametrize("pattern", ["api/*", "api/**"])
def test_a_file_can_be_taken_back_from_an_exclusion(project, pattern):
    project.write("styleseam.toml", f'exclude = ["{pattern}", "!api/intro.md"]')
    for name in ("api/intro.md", "api/a.md", "api/deep/a.md"):
        project.write(name, MIXED)
    assert list(project.files()) == ["api/intro.md"]


def test_a_named_file_is_checked_unless_exclusion_is_forced(project):
    project.write("styleseam.toml", 'exclude = ["old/"]')
    project.write("old/a.md", MIXED)
    assert project.run("check").status == 2
    assert project.found("old/a.md") == [("old/a.md", 3)]
    assert project.files("--force-exclude", "old/a.md") == {}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('sensitivty = "low"', "unknown key 'sensitivty' in the settings; did you mean 'sensitivity'?"),
        ('rules.style_change = "off"', "unknown key 'style_change' in rules; did you mean 'style-change'?"),
        ('[[overrides]]\npath = ["a"]', "unknown key 'path' in overrides; did you mean 'paths'?"),
        ("sensitivity = 3", "sensitivity is 3, but must be one of 'low', 'normal', 'high'"),
        ('[[overrides]]\npaths = []\nrules.style-change = "error"', "rules.style-change is 'error', but must be"),
        ('exclude = "old"', "exclude must be a list of patterns"),
        ('exclude = ["!"]', "exclude: Invalid git pattern"),
        ('[overrides]\npaths = ["a"]', "overrides must be a list of tables; write [[overrides]]"),
        ("version = 2\nnew = 1", "version is 2, but this release reads 1; upgrade styleseam"),
        ("sensitivity = low", "Invalid value (at line 1, column 15)"),
        ('run = "onSave"'.encode("utf-16"), "not UTF-8 text"),
    ],
)
def test_bad_settings_are_named_with_their_remedy(project, content, message):
    path = project.write("styleseam.toml", content)
    project.write("a.md", MIXED)
    status, out, err = project.run("check")
    assert (status, out) == (2, "")
    assert err.startswith(f"Error: {path}: {message}")


def test_the_settings_in_the_manual_are_valid(project):
    snippets = re.findall(r"```toml\n(.*?)```", (CHECKOUT / "docs/configuration.md").read_text(), re.DOTALL)
    assert snippets
    for number, snippet in enumerate(snippets):
        project.write(f"{number}/{'pyproject' if '[tool.' in snippet else 'styleseam'}.toml", snippet)
        project.write(f"{number}/a.md", MIXED)
    assert project.run("check").err == ""


def test_a_pyproject_whose_tool_key_is_no_table_has_no_settings(project):
    project.write("pyproject.toml", 'tool = "styleseam"')
    project.write("a.md", "A page.")
    assert project.run("check").status == 0
