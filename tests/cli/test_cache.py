import os
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

import styleseam_model
from styleseam import engine
from styleseam.rules.registry import RULES
from tests.cli.project import COMMAND, MIXED, SEAM


@pytest.fixture
def analysed(monkeypatch):
    """The pages that reach a rule."""
    pages, rule = [], RULES["style-change"]
    check = rule.check
    monkeypatch.setattr(rule, "check", lambda page, context: pages.append(page) or check(page, context))
    return pages


def database():
    return Path(os.environ["STYLESEAM_CACHE_DIR"], "results/cache.sqlite3")


def query(statement, *values):
    with closing(sqlite3.connect(database(), isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def test_a_cached_run_says_the_same_without_loading_the_model(project):
    project.write("a.md", SEAM)
    fresh = project.run("check")
    run = subprocess.run([sys.executable, "-X", "importtime", COMMAND, "check"], capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stdout) == fresh[:2]
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "styleseam.engine" in imported
    assert not imported & {"numpy", "spacy", "onnxruntime"}


def test_the_key_covers_content_format_and_settings_but_not_the_path(project, analysed):
    project.write("a.md", MIXED)
    project.write("copy.md", MIXED)
    project.write("a.txt", MIXED)
    project.write("edited.md", MIXED + "More.")
    project.write("high/a.md", MIXED)
    project.write("high/styleseam.toml", 'sensitivity = "high"')
    project.run("check")
    project.run("check")
    assert len(analysed) == 4


@pytest.mark.parametrize("changed", ["code/habits/rule.py", "model/weights.onnx", "site/spacy-99.dist-info"])
def test_the_key_covers_the_code_the_model_and_the_libraries(project, analysed, monkeypatch, tmp_path, changed):
    for folder in ("code/habits", "site"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.setattr(engine, "__file__", str(tmp_path / "code/engine.py"))
    monkeypatch.setattr(styleseam_model, "FOLDER", shutil.copytree(styleseam_model.FOLDER, tmp_path / "model"))
    monkeypatch.syspath_prepend(tmp_path / "site")
    project.write("a.md", MIXED)
    project.run("check")
    project.run("check")
    (tmp_path / changed).write_text("new")
    project.run("check")
    assert len(analysed) == 2


def test_no_cache_neither_reads_nor_writes(project, analysed):
    project.write("a.md", MIXED)
    project.run("check", "--no-cache")
    assert not Path(os.environ["STYLESEAM_CACHE_DIR"]).exists()
    project.run("check")
    project.run("check", "--no-cache")
    assert len(analysed) == 3


def test_the_cache_is_private_and_holds_no_sentence(project):
    project.write("a.md", SEAM)
    database().parent.mkdir(mode=0o755, parents=True)
    (finding,) = project.files()["a.md"]["findings"]
    assert (database().parent.stat().st_mode & 0o777, database().stat().st_mode & 0o777) == (0o700, 0o600)
    held = b"".join(zlib.decompress(value) for (value,) in query("SELECT value FROM entries"))
    assert finding["message"].encode() in held
    words = SEAM.split()
    assert [start for start in range(len(words) - 5) if " ".join(words[start : start + 6]).encode() in held] == []


@pytest.mark.parametrize("value", [b"", b"junk", "text", zlib.compress(msgspec.msgpack.encode([{"rule": 1}]))])
def test_a_damaged_entry_is_made_again(project, analysed, value):
    project.write("a.md", MIXED)
    fresh = project.run("check")
    query("UPDATE entries SET value = ?", value)
    assert project.run("check") == project.run("check") == fresh
    assert len(analysed) == 2


def test_a_damaged_database_is_made_again(project, analysed):
    project.write("a.md", MIXED)
    fresh = project.run("check")
    database().write_bytes(b"junk" * 2000)
    assert project.run("check") == project.run("check") == fresh
    assert len(analysed) == 2


def test_a_cache_that_cannot_be_written_is_no_error(project):
    project.write("a.md", MIXED)
    assert project.run("check", "--cache-dir", "a.md/cache") == project.run("check")


def test_old_entries_are_dropped(project):
    project.write("a.md", MIXED)
    project.run("check")
    query("UPDATE entries SET made = 0")
    project.write("a.md", "Other words.")
    project.run("check")
    assert query("SELECT count(*) > 0, min(made) > 0 FROM entries") == [(1, 1)]
