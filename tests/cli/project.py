"""Sample documents, and a folder in which a test works as a user would."""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner

from styleseam.cli import main

CHECKOUT = Path(__file__).parents[2]
COMMAND = str(Path(sys.executable).with_name("styleseam"))

CLEAN = (CHECKOUT / "examples/one-voice.md").read_text()
SEAM = (CHECKOUT / "examples/chatty-passage.md").read_text().replace("coffee!\n\n", "coffee!\n")
"""One paragraph, on lines 15 to 20, is in another voice."""
CHATTER = (
    "Oh, and don't sweat it if you mess up, okay? We've all been there! Honestly, you can't really break anything, so "
    "just hit that button again and you're golden. Super easy, right? Yep, that's it, you're totally done!"
)
GROWN = SEAM.replace("\n\nWhen the replay", f"\n\n{CHATTER}\n\nWhen the replay")
"""The passage of `SEAM` has gained a paragraph."""
FORMAL = CLEAN.split("\n\n", 1)[1].replace("`", "")
CHATTY = f"""So I finally caved and tried it, and wow, what a mess! I'd been putting it off for ages, you know?
Honestly, I just kinda hoped it'd go away. It didn't, of course. It never does, does it?

{CHATTER}

Anyway, here's the fun bit! You just grab the thing, chuck it in, and boom, you're done. Pretty neat, huh? I couldn't
believe it either. Go get yourself a coffee, you've totally earned it!
"""
OTHER_SEAM = (CHECKOUT / "examples/formal-ending.md").read_text()
MIXED = "The colour of the harbour is my favourite.\n\nThe color of the sea is a shade darker.\n"
"""Too short for the model, so it is quick to check. It has one hint, on `color`."""
MIXED_FIXED = MIXED.replace("color", "colour")


class Run(NamedTuple):
    status: int
    out: str
    err: str


class Project:
    """A folder to work in. The settings above it keep borderline findings, which vary with the model, away."""

    def __init__(self, parent):
        (parent / "styleseam.toml").write_text('sensitivity = "low"')
        self.root = parent / "project"
        self.root.mkdir()

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def edit(self, name, old, new):
        text = (self.root / name).read_bytes().decode()
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def run(self, *arguments, stdin=None, env=None):
        """Runs the command in this process, where the model is loaded already."""
        result = CliRunner().invoke(main, arguments, stdin, env, catch_exceptions=False, prog_name="styleseam")
        return Run(result.exit_code, result.stdout_bytes.decode(), result.stderr)

    def spawn(self, *arguments):
        """Runs the installed command, which takes about a second."""
        done = subprocess.run([COMMAND, *arguments], capture_output=True, encoding="utf-8", timeout=300)
        return Run(done.returncode, done.stdout, done.stderr)

    def files(self, *arguments, **options):
        """What `check` says of each file, by path."""
        run = self.run("check", "--format", "json", *arguments, **options)
        return {file["path"]: file for file in json.loads(run.out)["files"]}

    def found(self, *arguments):
        """The path and line of each finding."""
        return [(path, each["line"]) for path, file in self.files(*arguments).items() for each in file["findings"]]

    def git(self, *arguments):
        return subprocess.run(["git", *arguments], check=True, capture_output=True, text=True).stdout

    def commit(self):
        if not (self.root / ".git").exists():
            self.git("init", "--initial-branch=main")
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message=Change")
