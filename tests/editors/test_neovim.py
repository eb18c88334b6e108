import os
import subprocess
from pathlib import Path

from tests.editors.workbench import EDITORS, ROOT, SERVER_BIN
from tests.lsp.editor import write_manual


def test_a_writer_follows_the_advice_on_a_seam_and_on_a_page_out_of_voice(docs):
    (manual := docs.parent / "manual").mkdir()
    script = Path(__file__).with_name("neovim.lua")
    command = [
        EDITORS / "nvim",
        "--headless",
        "--clean",
        "-n",
        "-l",
        script,
        ROOT / "nvim-client",
        "plain.md",
        "seam.md",
        write_manual(manual),
    ]
    environment = os.environ | {"PATH": f"{SERVER_BIN}{os.pathsep}{os.environ['PATH']}", "XDG_STATE_HOME": str(docs)}
    done = subprocess.run(command, cwd=docs, env=environment, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "done"), done.stderr
