"""How the server follows a project and git. It runs with one more rule, which reports what it was handed."""

import asyncio
import os
import shutil
import subprocess
import sys

import pytest
from lsprotocol import types

from tests.lsp.editor import ONE_VOICE, SEAM, Editor, capabilities, until

SERVER = """
import os, sys, time
from styleseam.lsp import serve
from styleseam.prose.text import Span
from styleseam.rules.findings import Finding
from styleseam.rules.page import Fact
from styleseam.rules.registry import RULES
from styleseam.rules.rule import Rule

def first_word(page):
    if page.source.text.startswith("slow") and not os.path.exists(os.environ["HURRY"]):
        time.sleep(0.5)
    return "".join(page.source.text.split()[:1])

class Echo(Rule):
    name = "echo"
    house_facts = (Fact("first word", str, first_word),)

    def check(self, page, context):
        words = sorted(context.house.facts(self.house_facts[0]).values()) if context.house else []
        yield Finding("echo", "hint", Span(0, 1), f"house: {' '.join(words)}", Span(0, 1))
        yield Finding("echo", "hint", Span(0, 1), f"new: {context.new(page)}", Span(0, 1))

RULES["echo"] = Echo()
sys.exit(serve())
"""
FIRST = "first of all, this page has one paragraph that was committed.\n"
ADDED = "\nA paragraph about something else was added to the end of this page.\n"


def running(supports=None, folders=()):
    return Editor.running(supports or capabilities(None, "utf-16"), folders, [sys.executable, "-c", SERVER])


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def commit(folder):
    git(folder, "add", "--all")
    git(folder, "commit", "--message=Change")


async def echoes(buffer, message):
    await until(lambda: message in [each.message for each in buffer.found("echo")])


async def test_the_house_follows_saves_and_new_and_deleted_files(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.md").write_text(name)
    async with running(capabilities("visual-studio-code", "utf-16"), [tmp_path]) as editor:
        first, second = [await editor.open(tmp_path / f"{name}.md", name) for name in "ab"]
        await echoes(first, "house: a b")

        await first.type(f"a\n\n{SEAM}")
        (tmp_path / "b.md").write_text("saved")
        await second.type("saved")
        await second.save()
        await echoes(first, "house: a saved")
        assert not first.found(), "its own edits have not been saved"

        (tmp_path / "c.rst").write_text("made")
        editor.announce(tmp_path / "c.rst", types.FileChangeType.Created)
        await echoes(second, "house: a made saved")

        (tmp_path / "c.rst").unlink()
        await second.save()
        await echoes(first, "house: a saved")
    watched = [watcher["globPattern"] for watcher in editor.registrations[0].register_options["watchers"]]
    assert "**/*.rst" in watched


async def test_a_document_has_its_findings_while_the_project_is_being_read(tmp_path, monkeypatch):
    """The project would take 40 seconds to read, until the test has seen its findings and lets the server hurry."""
    monkeypatch.setenv("HURRY", str(hurry := tmp_path / "hurry"))
    for number in range(80):
        (tmp_path / f"{number}.md").write_text(f"slow {number}")
    async with running(capabilities("neovim", "utf-8"), [tmp_path]) as editor:

        def reading():
            reports = editor.client.progress_reports.values()
            return next((each for each in reports if each and each[0].title == "Reading the project"), None)

        buffer = await editor.open(tmp_path / "page.md", ONE_VOICE)
        steps = await until(reading)
        await buffer.type(SEAM)
        await buffer.save()
        assert buffer.found()
        assert not isinstance(steps[-1], types.WorkDoneProgressEnd)
        hurry.touch()
        await echoes(buffer, f"house: {' '.join(['slow'] * 80)}")
    assert [step.message for step in steps[1:-1]][-1] == "80 of 80 pages"
    assert isinstance(steps[-1], types.WorkDoneProgressEnd)


@pytest.fixture(params=["clone", "linked work tree"])
def repository(request, tmp_path):
    (folder := tmp_path / "main").mkdir()
    (folder / "page.md").write_text(FIRST)
    git(folder, "init")
    commit(folder)
    if request.param == "clone":
        return folder
    git(folder, "worktree", "add", tmp_path / "linked")
    return tmp_path / "linked"


async def test_a_client_that_watches_no_files_sees_commits_and_other_branches(repository):
    page = repository / "page.md"
    git(repository, "branch", "before")
    async with running() as editor:
        page.write_text(text := FIRST + ADDED)
        buffer = await editor.open(page, text)
        await echoes(buffer, "new: [1]")

        (repository / "other.md").write_text("other")
        commit(repository)
        await echoes(buffer, "new: []")
        await echoes(buffer, "house: first other")

        git(repository, "switch", "before")
        await echoes(buffer, "new: [1]")
        await echoes(buffer, "house: first")


async def test_no_save_waits_for_git(tmp_path, monkeypatch):
    (folder := tmp_path / "docs").mkdir()
    (folder / "page.md").write_text(FIRST)
    git(folder, "init")
    commit(folder)
    gate, held_git = tmp_path / "gate", tmp_path / "git"
    held_git.write_text(f'#!/bin/sh\nuntil [ -e "{gate}" ]; do sleep 0.05; done\nexec {shutil.which("git")} "$@"\n')
    held_git.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    async with running() as editor:
        try:
            buffer = await editor.open(folder / "page.md", ONE_VOICE)
            await asyncio.sleep(0.1)
            await buffer.type(SEAM)
            await buffer.save()
            assert buffer.found()
            await echoes(buffer, "new: []")
        finally:
            gate.touch()
        await until(lambda: any(each.message.startswith("new: [0") for each in buffer.found("echo")))
