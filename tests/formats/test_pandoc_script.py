"""`benchmark.agreement`, with a stand-in for pandoc."""

import json

import pytest
from click.testing import CliRunner

from benchmark.agreement import main

SENTENCE = "It is all so."
TREE = json.dumps({"blocks": [{"t": "Para", "c": [{"t": "Str", "c": SENTENCE}]}]})


@pytest.mark.parametrize(
    ("pandoc", "content", "status", "said"),
    [
        (f"echo '{TREE}'", f"{SENTENCE}\n\nThis one is ours.".encode(), 0, "pandoc finds 50.0% of our 2 paragraphs"),
        (f"echo '{TREE}'", b"\xff", 1, "a.md: styleseam cannot read it"),
        ("""echo '{"blocks": []}'""", SENTENCE.encode(), 1, "nothing to compare"),
        ("exit 1", SENTENCE.encode(), 1, "no file was read by both"),
        (None, SENTENCE.encode(), 1, "pandoc is not on your PATH"),
    ],
)
def test_it_gives_its_figures_or_says_why_it_has_none(tmp_path, pandoc, content, status, said):
    if pandoc:
        (tmp_path / "pandoc").write_text(f"#!/bin/sh\n{pandoc}\n")
        (tmp_path / "pandoc").chmod(0o755)
    (tmp_path / "a.md").write_bytes(content)
    result = CliRunner().invoke(main, [str(tmp_path / "a.md")], env={"PATH": str(tmp_path)}, catch_exceptions=False)
    assert result.exit_code == status
    assert said in result.output
