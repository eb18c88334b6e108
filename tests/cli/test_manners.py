"""How the command behaves as a process: options, terminals, signals and workers."""

import os
import pty
import re
import signal
import subprocess
import sys
import termios
from contextlib import suppress
from importlib.metadata import version

import pytest

from styleseam.cli import workers
from tests.cli.project import CLEAN, COMMAND, MIXED, SEAM


def test_version(project):
    assert project.run("--version") == (0, f"styleseam {version('styleseam')}\n", "")


def test_help_loads_only_the_options():
    command = [sys.executable, "-X", "importtime", "-m", "styleseam", "check", "--help"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.stdout.startswith("Usage: styleseam check [OPTIONS] [PATH]...")
    loaded = set(re.findall(r"styleseam\.([\w.]+)", run.stderr))
    assert loaded == {"cli", "cli.commands", "project", "project.errors", "voice", "voice.errors"}


def test_shell_completion(project):
    env = {"_STYLESEAM_COMPLETE": "bash_complete", "COMP_WORDS": "styleseam check --format git", "COMP_CWORD": "3"}
    assert project.run(env=env).out == "plain,github\nplain,gitlab\n"


@pytest.mark.parametrize(
    "arguments",
    [
        "--write-baseline b --since main",
        "--diff --format json",
        "--unsafe-fixes",
        "--since main -",
        "--stdin-filename a.md b.md",
        "-j 0",
    ],
)
def test_options_that_conflict_are_a_usage_error(project, arguments):
    status, out, err = project.run("check", *arguments.split())
    assert (status, out) == (2, "")
    assert err.startswith("Usage:")


def on_a_terminal(command, env=None, until=None, on_ctrl_c=signal.SIG_DFL):
    """What the command prints on a terminal, and its exit status. Ctrl-C follows the text `until`."""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    env = os.environ | (env or {})
    process = subprocess.Popen(
        command,
        stdout=terminal,
        stderr=terminal,
        env=env,
        start_new_session=True,
        # The tests may themselves be a background job, which hands down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, on_ctrl_c),
    )
    os.close(terminal)
    shown = b""
    with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as stream:
        while chunk := stream.read(4096):
            shown += chunk
            if until and until in shown:
                os.killpg(process.pid, signal.SIGINT)
                until = None
    return shown.decode(), process.wait()


def test_colour_appears_only_where_it_is_wanted(project):
    project.write("a.md", MIXED)
    assert "\x1b" not in project.run("check").out
    assert "\x1b" in project.run("check", env={"FORCE_COLOR": "1"}).out
    assert "\x1b" in on_a_terminal([COMMAND, "check"])[0]
    assert "\x1b" not in on_a_terminal([COMMAND, "check"], {"NO_COLOR": "1"})[0]


def interrupt_a_long_run(project, on_ctrl_c):
    first = project.write("0.md", f"{CLEAN}\n" * 20)
    for number in range(1, 5000):
        os.link(first, f"{number}.md")
    return on_a_terminal([COMMAND, "check", "--no-cache", "--jobs", "2"], until=b" files/s", on_ctrl_c=on_ctrl_c)


def test_a_background_job_keeps_its_workers_after_ctrl_c(project):
    shown, status = interrupt_a_long_run(project, signal.SIG_IGN)
    assert status == 0
    assert re.search("Checked 5,?000 files", shown)


def test_a_long_run_shows_progress_and_ctrl_c_ends_it_and_its_workers_quietly(project):
    shown, status = interrupt_a_long_run(project, signal.SIG_DFL)
    assert status == 130
    assert [line for line in re.split("[\r\n]", shown) if line.strip() and "/5000 [" not in line] == []


@pytest.mark.parametrize("command", [["check"], ["segment", "."], ["report", "-o", "-"]])
def test_a_closed_pipe_ends_it_quietly(project, command):
    project.write("a.md", MIXED)
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([COMMAND, *command], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


def test_workers_give_the_same_output_in_the_same_order(project):
    padding = "\n```\n" + "code\n" * 50_000 + "```\n"
    for number, text in enumerate([SEAM + padding, MIXED, b"\xff", CLEAN + padding, SEAM]):
        project.write(f"{number}.md", text)
    assert project.spawn("check", "--jobs", "2") == project.run("check", "--jobs", "1", "--no-cache")


def test_workers_that_are_spawned_as_on_macos_and_windows_give_the_same_output(project):
    padding = "\n```\n" + "code\n" * 50_000 + "```\n"
    project.write("old.md", MIXED)
    project.commit()
    project.run("check", "--write-baseline", "baseline.json")
    for name in ("a.md", "b.md"):
        project.write(name, SEAM + padding)
    arguments = ["check", "--since", "HEAD", "--baseline", "baseline.json"]
    start = "import multiprocessing as m; m.get_context = lambda _, get=m.get_context: get('spawn')"
    command = [sys.executable, "-c", f"{start}; from styleseam.cli import main; main()", *arguments, "--jobs", "2"]
    spawned = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (spawned.returncode, spawned.stdout, spawned.stderr) == project.run(*arguments, "--jobs", "1", "--no-cache")


def test_a_readers_fault_on_one_page_spares_the_rest_of_its_house(project, monkeypatch):
    monkeypatch.setattr("styleseam.formats.plain.PlainText.scan", lambda self: self.text.strip() and 1 / 0)
    for name in ("a.txt", "b.md", "c.md", "d.md"):
        project.write(name, MIXED)
    files = project.files()
    assert files.pop("a.txt")["reason"].startswith("internal error: ZeroDivisionError")
    assert [len(file["findings"]) for file in files.values()] == [1, 1, 1]


def test_a_fault_in_one_file_spares_the_others(project, monkeypatch):
    read = workers.read
    monkeypatch.setattr(workers, "read", lambda space, target: 1 / 0 if target.name == "a.md" else read(space, target))
    project.write("a.md", MIXED)
    project.write("b.md", MIXED)
    status, out, err = project.run("check")
    assert (status, out[:9]) == (2, "b.md:3:5:")
    assert err.startswith("error: a.md: internal error: ZeroDivisionError")
