"""A rule is one file and one line of the registry. These tests add one to a copy of the package."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import styleseam
from tests.lsp.editor import Editor, capabilities

RULE = """
import re

from styleseam.rules.findings import Finding
from styleseam.rules.rule import Rule


class NoObviously(Rule):
    name = "no-obviously"
    summary = "The text calls something obvious"
    description = "What is obvious to the writer may not be to the reader."

    def check(self, page, context):
        for paragraph in page.prose:
            for word in re.finditer("obviously", paragraph.text):
                span = paragraph.locate(*word.span())
                yield Finding(self.name, "warning", span, "It may not be obvious", span)


RULE = NoObviously()
"""
TEXT = "# Notes\n\nThe answer is obviously six.\n"


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    rules = shutil.copytree(Path(styleseam.__file__).parent, folder / "styleseam") / "rules"
    (rules / "no_obviously.py").write_text(RULE)
    registry = rules / "registry.py"
    registry.write_text(registry.read_text().replace("_MODULES = [\n", '_MODULES = [\n    "no_obviously",\n'))
    start = f"import sys; sys.path.insert(0, {str(folder)!r}); from styleseam.cli import main; main()"
    return [sys.executable, "-c", start]


@pytest.fixture
def run(command, tmp_path):
    (tmp_path / "a.md").write_text(TEXT)
    environment = os.environ | {"STYLESEAM_CACHE_DIR": str(tmp_path / "cache"), "GITHUB_STEP_SUMMARY": ""}
    return lambda *words: subprocess.run(
        [*command, *words], cwd=tmp_path, env=environment, capture_output=True, text=True
    )


@pytest.mark.parametrize("output_format", ["text", "concise", "json", "github", "gitlab", "sarif"])
def test_every_output_format_shows_it(run, output_format):
    done = run("check", "--format", output_format)
    assert done.returncode == 1
    assert "no-obviously" in done.stdout
    assert "It may not be obvious" in done.stdout


def test_explain_and_the_report_show_it(run):
    assert "It may not be obvious" in run("explain", "a.md").stdout
    assert "It may not be obvious" in run("report", "-o", "-").stdout


def test_a_baseline_and_the_settings_know_it(run, tmp_path):
    run("check", "--write-baseline", "baseline.json")
    (entry,) = json.loads((tmp_path / "baseline.json").read_text())["files"]["a.md"]["findings"]
    assert entry["rule"] == "no-obviously"
    assert run("check", "--baseline", "baseline.json").returncode == 0

    (tmp_path / "a.md").write_text(f"{TEXT}\nThe other is obviously seven.\n")
    assert run("check", "--baseline", "baseline.json").returncode == 1
    (tmp_path / "styleseam.toml").write_text('rules.no-obviously = "off"')
    assert run("check").returncode == 0


async def test_the_server_shows_it(command, tmp_path):
    async with Editor.running(capabilities("neovim", "utf-8"), command=[*command, "server"]) as editor:
        page = await editor.open(tmp_path / "a.md", TEXT)
        (diagnostic,) = editor.client.diagnostics[page.uri]
        assert (diagnostic.code, diagnostic.range.start.line) == ("no-obviously", 2)
