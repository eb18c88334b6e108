"""A writer who edits, saves, opens and closes at random."""

import random
import re
from contextlib import suppress

from tests.lsp.editor import CHATTY, EXAMPLES, ONE_VOICE, SEAM, as_tuples, command_line_findings, until

PARAGRAPHS = [*CHATTY.strip().split("\n\n"), *ONE_VOICE.strip().split("\n\n")]
SNIPPETS = [
    "😀",
    "👩‍👩‍👧 ",
    "é",
    "\u2028",
    "\r\n",
    "\r\n\r\n",
    " color ",
    " colour ",
    " don't ",
    "`",
    "*",
    "“",
    " — ",
    "\n- ",
]


def _edit(chance, text):
    at = chance.randrange(len(text) + 1)
    breaks = [0, *(match.end() for match in re.finditer(r"\n\r?\n", text))]
    match chance.randrange(4):
        case 0 if len(text) < 8000:
            at = chance.choice(breaks)
            return f"{text[:at]}{chance.choice(PARAGRAPHS)}\r\n\r\n{text[at:]}"
        case 1:
            return text[:at] + text[at + chance.choice([1, 3, 200]) :]
        case 2:
            return f"{text[:at]} {''.join(chance.choices('abcdefghijklmnop', k=8))} {text[at:]}"
    return text[:at] + chance.choice(SNIPPETS) + text[at:]


class Soak:
    def __init__(self, editor, folder):
        self.editor, self.folder, self.chance = editor, folder, random.Random(7)
        texts = [SEAM, SEAM.replace("\n", "\r\n"), (EXAMPLES / "formal-ending.md").read_text("utf-8")]
        self.texts = {folder / f"é {number}.md": text for number, text in enumerate(texts)}
        self.open = {}
        (folder / "styleseam.toml").write_text('sensitivity = "high"\n')

    async def run(self, steps, saving_each=False):
        for _ in range(steps):
            path, roll = self.chance.choice(list(self.texts)), self.chance.random()
            buffer = self.open.get(path)
            if buffer is None:
                self.open[path] = self.editor.begin_opening(path, self.texts[path])
            elif roll < 0.65:
                self.texts[path] = _edit(self.chance, buffer.text)
                buffer.send(self.texts[path])
            elif roll < 0.75:
                buffer.begin_saving()
            elif roll < 0.93:
                await buffer.save()
            else:
                await self.open.pop(path).close()
            if saving_each and path in self.open:
                await self.open[path].save()

    async def assert_agrees_with_the_command_line(self):
        for path, text in self.texts.items():
            path.write_bytes(text.encode())
        for path, text in self.texts.items():
            self.open[path] = self.open.get(path) or self.editor.begin_opening(path, text)
            await self.open[path].save()
        printed = [as_tuples(findings) for findings in command_line_findings(self.folder)]
        assert any(printed)

        def shown():
            return [self.open[path].as_command_line() for path in self.texts]

        # The house follows the saves in the background.
        with suppress(TimeoutError):
            await until(lambda: shown() == printed)
        assert shown() == printed
        assert not self.editor.messages("could not check")
        assert not self.editor.messages("Error in server")
