"""Slow and failing analyses. These servers run the real core behind a gate, so that no test depends on its speed."""

import sys

from lsprotocol import types

from tests.lsp.editor import SEAM, Editor, capabilities, until

GATED = """
import os, sys, time
from styleseam.engine import Engine
from styleseam.lsp import serve

def gated(engine, page, context, findings=Engine.findings):
    text = page.source.text
    if "FAIL" in text:
        raise MemoryError("no room")
    while "WAIT" in text and not os.path.exists(sys.argv[1]):
        time.sleep(0.01)
    return findings(engine, page, context)

Engine.findings = gated
sys.exit(serve())
"""


async def test_slow_and_failing_documents_hold_nothing_up(tmp_path):
    gate = tmp_path / "gate"
    command = [sys.executable, "-c", GATED, str(gate)]
    async with Editor.running(capabilities("neovim", "utf-8"), command=command) as editor:
        failing = await editor.open(tmp_path / "failing.md", "FAIL")
        await failing.save()
        assert editor.messages("failing.md") == [
            f"styleseam: could not check {tmp_path / 'failing.md'}: MemoryError('no room')"
        ]
        healthy = await editor.open(tmp_path / "healthy.md", SEAM)

        earlier = set(editor.client.progress_reports)
        slow = editor.begin_opening(tmp_path / "slow.md", f"WAIT\n\n{SEAM}")
        reports = editor.client.progress_reports
        (token,) = await until(lambda: [token for token in reports if token not in earlier and reports[token]])
        assert await healthy.actions("Okay")

        await slow.type(f"One.\n\nTwo.\n\n{SEAM}")
        assert slow.uri not in editor.client.diagnostics
        gate.touch()
        await slow.published()
        assert slow.covered() == healthy.covered()
        await until(lambda: isinstance(reports[token][-1], types.WorkDoneProgressEnd))

        gate.unlink()
        earlier = set(reports)
        editor.begin_opening(tmp_path / "unfinished.md", "WAIT")
        await until(lambda: set(reports) - earlier)
    assert editor.client._server.returncode == 0
