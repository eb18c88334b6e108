"""Each page in `cases/` (model-written) has the known answers beside it."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from styleseam.cli import main

PAGES = sorted(path for path in Path(__file__).with_name("cases").iterdir() if path.suffix != ".json")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_hints_and_edits_are_the_known_ones(page, tmp_path):
    expected = json.loads(page.with_suffix(".expected.json").read_text(encoding="utf-8"))

    def checked(*options):
        copy = tmp_path / page.name
        copy.write_bytes(page.read_bytes())
        run = CliRunner().invoke(main, ["check", "--no-cache", "--format=json", *options, str(copy)])
        assert run.exit_code in (0, 1), run.output
        return copy.read_text(encoding="utf-8"), json.loads(run.stdout)["files"][0]["findings"]

    def listed(*keys):
        return [words for key in keys for words in expected.get(key, [])]

    safely, _ = checked("--fix")
    assert [words for words in listed("keeps", "never", "makes") if words not in safely] == []
    wholly, _ = checked("--fix", "--unsafe-fixes")
    assert [words for words in listed("never", "suggests") if words not in wholly] == []
    assert [words for words in listed("absent") if words in wholly] == []
    if "hints" in expected:
        assert [each["convention"] for each in checked()[1] if "convention" in each] == expected["hints"]
