"""The advice through the real command and the real model."""

import json
import re
import subprocess
import sys
from pathlib import Path

CHATTY = (Path(__file__).parents[2] / "examples" / "chatty-passage.md").read_text(encoding="utf-8")


def styleseam(*arguments):
    command = [sys.executable, "-m", "styleseam", "check", "--no-cache", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout


def test_habits_in_the_json_can_be_recounted_from_the_lines_of_the_passage(tmp_path):
    (tmp_path / "a.md").write_text(CHATTY, encoding="utf-8")
    (file,) = json.loads(styleseam("--format", "json", tmp_path / "a.md"))["files"]
    recounted = set()
    for finding in file["findings"]:
        lines = CHATTY.splitlines()[finding["line"] - 1 : finding["passage_end_line"]]
        prose = re.sub("`.*?`", "x", " ".join(lines))
        for habit in finding["habits"]:
            assert habit["words"] == len(prose.split())
            if habit["kind"] == "function-word":
                assert habit["count"] == len(re.findall(rf"(?i)\b{habit['name']}\b", prose))
            elif habit["kind"] == "punctuation":
                assert habit["count"] == prose.count(habit["name"])
            recounted.add(habit["kind"])
    assert {"function-word", "punctuation"} <= recounted


def test_fix_smooths_the_passage_through_a_link_and_keeps_the_rest_of_the_file(tmp_path):
    file, link = tmp_path / "a.md", tmp_path / "link.md"
    before = ("\ufeff" + CHATTY + "\n```\ndon't\n```\n").replace("\n", "\r\n").encode()
    file.write_bytes(before)
    file.chmod(0o640)
    link.symlink_to(file)

    styleseam("--fix", "--unsafe-fixes", link)
    after = file.read_bytes()
    assert b"so do not sweat it" in after
    assert after.startswith(before[:400])
    assert after.endswith(b"```\r\ndon't\r\n```\r\n")
    assert after.count(b"\r\n") == after.count(b"\n") == before.count(b"\n")
    assert link.is_symlink()
    assert file.stat().st_mode & 0o777 == 0o640

    styleseam("--fix", "--unsafe-fixes", link)
    assert file.read_bytes() == after
