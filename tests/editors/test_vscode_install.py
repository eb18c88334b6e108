"""The extension on a machine that has no server yet."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.editors.workbench import ROOT

OFFER = "server is not installed"
PYTHON = Path(sys.executable).resolve()


def add_held_python(programs, gate):
    """It does nothing until the gate exists, so an install that is bound to fail stays in view until then."""
    wait = f'until [ -e "{gate}" ]; do {shutil.which("sleep")} 0.1; done'
    (programs / "python3").write_text(f'#!/bin/sh\n{wait}\nexec "{PYTHON}" "$@"\n')
    (programs / "python3").chmod(0o755)


def test_python_is_found_and_tried_on_a_stand_in_for_windows(extensions):
    subprocess.run(["npm", "--prefix", "vscode-client", "test"], cwd=ROOT, check=True)


def test_the_offer_is_made_for_prose_alone_and_once_and_a_network_failure_is_named(launch, docs, monkeypatch):
    (programs := docs.parent / "bin").mkdir()
    add_held_python(programs, gate := docs.parent / "gate")
    (docs / "requirements.txt").write_text("# These are all of the libraries that we need.\nclick>=8\n" * 3)
    # The port is ours, and nothing listens on it.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{closed.getsockname()[1]}/simple"
        pip = {"CONFIG_FILE": os.devnull, "INDEX_URL": index, "EXTRA_INDEX_URL": "", "FIND_LINKS": "", "RETRIES": "1"}
        for name, value in pip.items():
            monkeypatch.setenv(f"PIP_{name}", value)
        with launch(docs.parent, path=[programs]) as code:
            offer = code.notifications.get_by_text(OFFER)
            code.open("requirements.txt")
            code.command("styleseam: Go to Next Style Change", code.page.get_by_text("No style change to go to"))
            assert (offer.count(), code.status.count()) == (0, 0)

            code.open("seam.md")
            expect(offer).to_be_visible()
            code.answer_offer("Not Now", code.status)
            code.reload(remembering="declinedWheel")
            code.open("seam.md")
            expect(code.status).to_have_text("install styleseam")
            # An offer would have come with that status, and so before the answer to this.
            code.command("styleseam: Go to Next Style Change", code.page.get_by_text("No style change to go to"))
            assert offer.count() == 0

            code.install(notice="Installing styleseam")
            expect(code.status).to_have_text("installing styleseam")
            gate.touch()
            expect(code.notifications).to_contain_text("Check the network connection")


def test_the_first_run_asks_for_python_and_then_installs_the_wheel(launch, docs):
    (programs := docs.parent / "bin").mkdir()
    with launch(docs.parent, path=[programs]) as code:
        code.open("seam.md")
        code.install(notice="needs Python 3.11 or later")

        (programs / "python3").symlink_to(PYTHON)
        code.install(notice="Installing styleseam")
        expect(code.notifications.get_by_text("Installing styleseam")).to_have_count(0, timeout=1_200_000)
        expect(code.status).to_have_text("1 style change")
        expect(code.squiggles.first).to_be_visible()
    (origin,) = docs.parent.glob("data/User/globalStorage/*/server/lib/*/site-packages/styleseam-*/direct_url.json")
    assert "/extensions/styleseam.styleseam-" in origin.read_text()
