"""A small editor around pytest-lsp's client. It counts positions for itself, apart from the server's code."""

import asyncio
import json
import re
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest_lsp
from lsprotocol import types

EXAMPLES = Path(__file__).parents[2] / "examples"
SEAM = (EXAMPLES / "chatty-passage.md").read_text("utf-8")
CHATTY = SEAM[SEAM.index("Okay, so") : SEAM.index("When the replay")]
ONE_VOICE = SEAM.replace(CHATTY, "")
DIARY = "\n\n".join((EXAMPLES / "formal-ending.md").read_text("utf-8").split("\n\n")[:6]) + "\n"
MIXED = (
    "The colour is set. The colour is kept. The colour is shown.\n\n"
    "A café 😀 is shut. The color is read.\n\nIts color is lost.\n"
)
COMMAND = [sys.executable, "-m", "styleseam"]
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
PATIENCE = 120


def capabilities(client, encoding):
    found = pytest_lsp.client_capabilities(client) if client else types.ClientCapabilities()
    found.general = types.GeneralClientCapabilities(position_encodings=[encoding])
    return found


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):
            await asyncio.sleep(0.002)
    return found


def write_manual(folder):
    """Five pages in one sober voice, and `odd.md`, which is a chatty diary."""
    (folder / "styleseam.toml").write_text("")
    manual = (EXAMPLES / "one-voice.md").read_text("utf-8").strip().split("\n\n")[1:] + ONE_VOICE.strip().split("\n\n")[
        1:
    ]
    for number in range(5):
        (folder / f"page{number}.md").write_text("\n\n".join(manual[number : number + 7]) + "\n", "utf-8")
    (folder / "odd.md").write_text(DIARY, "utf-8")
    return folder / "odd.md"


def command_line_findings(path):
    done = subprocess.run([*COMMAND, "check", "--no-cache", "--format", "json", path], capture_output=True, check=False)
    return [file["findings"] for file in json.loads(done.stdout)["files"]]


def as_tuples(findings):
    """The command line's findings, in the form of `Buffer.as_command_line`."""
    keys = ("rule", "message", "line", "column", "end_line", "end_column")
    return [tuple(finding[key] for key in keys) for finding in findings]


def notebook_json(texts, code=None):
    def cell(text):
        kind = (
            {"cell_type": "code", "outputs": [], "execution_count": None} if text == code else {"cell_type": "markdown"}
        )
        return kind | {"metadata": {}, "source": text.splitlines(keepends=True)}

    return json.dumps({"cells": list(map(cell, texts)), "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


class Editor:
    def __init__(self):
        self.client = pytest_lsp.make_test_lsp_client()
        # lsprotocol takes any action that has a command for a bare command.
        converter = self.client.protocol._converter
        converter.register_structure_hook(
            types.Command | types.CodeAction,
            lambda it, _: converter.structure(it, types.CodeAction if "kind" in it else types.Command),
        )
        self.buffers, self.statuses, self.registrations = {}, {}, []
        self.client.feature("styleseam/status")(lambda params: self.statuses.update({params.uri: params}))
        self.client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda p: self.registrations.extend(p.registrations))

        @self.client.feature(types.WORKSPACE_APPLY_EDIT)
        def apply(params):
            for uri in params.edit.changes or [params.edit.document_changes[0].text_document.uri]:
                self.buffers[uri].apply(params.edit)
            return types.ApplyWorkspaceEditResult(applied=True)

    @classmethod
    @asynccontextmanager
    async def running(cls, supports, folders=(), command=None, options=None):
        editor = cls()
        await editor.client.start_io(*(command or [*COMMAND, "server", "--stdio"]))
        folders = [types.WorkspaceFolder(folder.as_uri(), folder.name) for folder in folders]
        params = types.InitializeParams(supports, workspace_folders=folders, initialization_options=options)
        answer = await editor.client.initialize_session(params)
        editor.encoding = answer.capabilities.position_encoding
        try:
            yield editor
        finally:
            await editor.client.shutdown_session()
            await editor.client.stop()

    def begin_opening(self, place, text, language="markdown"):
        uri = place if isinstance(place, str) else place.as_uri()
        self.buffers[uri] = buffer = Buffer(self, uri, text)
        self.client.diagnostics.pop(uri, None)
        item = types.TextDocumentItem(uri, language, buffer.version, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return buffer

    async def open(self, place, text, language="markdown"):
        buffer = self.begin_opening(place, text, language)
        await buffer.published()
        return buffer

    def configure(self, **options):
        self.client.workspace_did_change_configuration(types.DidChangeConfigurationParams({"styleseam": options}))

    def announce(self, path, kind=types.FileChangeType.Changed):
        event = types.FileEvent(path.as_uri(), kind)
        self.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))

    def megabytes(self, measure):
        status = Path(f"/proc/{self.client._server.pid}/status").read_text()
        return int(re.search(rf"{measure}:\s*(\d+)", status)[1]) / 1024

    def messages(self, containing):
        return [shown.message for shown in self.client.messages if containing in shown.message]


class Buffer:
    def __init__(self, editor, uri, text):
        self.editor, self.client, self.uri, self.text, self.version = editor, editor.client, uri, text, 1
        self.id = types.TextDocumentIdentifier(uri)

    def found(self, code="style-change"):
        return [diagnostic for diagnostic in self.client.diagnostics.get(self.uri, []) if diagnostic.code == code]

    @property
    def status(self):
        return self.editor.statuses.get(self.uri)

    async def shows_status(self, text):
        await until(lambda: self.status and (self.status.text, self.status.edited) == (text, False))

    def covered(self, code="style-change"):
        return [self.under(diagnostic.range) for diagnostic in self.found(code)]

    def under(self, place):
        return self.text[self.offset(place.start) : self.offset(place.end)]

    def offset(self, position):
        codec, size = CODECS[self.editor.encoding]
        start = self._line_starts()[position.line]
        return start + len(self.text[start:].encode(codec)[: position.character * size].decode(codec))

    def position(self, offset):
        codec, size = CODECS[self.editor.encoding]
        starts = [start for start in self._line_starts() if start <= offset]
        return types.Position(len(starts) - 1, len(self.text[starts[-1] : offset].encode(codec)) // size)

    def as_command_line(self):
        """The diagnostics as `styleseam check` would give them."""

        def place(position):
            return position.line + 1, self.offset(position) - self._line_starts()[position.line] + 1

        return [
            (d.code, d.message, *place(d.range.start), *place(d.range.end)) for d in self.client.diagnostics[self.uri]
        ]

    def send(self, text):
        self.text, self.version = text, self.version + 1
        target = types.VersionedTextDocumentIdentifier(uri=self.uri, version=self.version)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(target, [change]))

    async def type(self, text):
        """Changes the text, and waits until the server has answered the change."""
        self.send(text)
        await self.hover(0)

    def begin_saving(self):
        self.client.text_document_did_save(types.DidSaveTextDocumentParams(self.id))

    async def save(self):
        await self.after(self.begin_saving)

    async def after(self, event):
        """Waits for the diagnostics that an event brings."""
        await self.hover(0)
        self.client.diagnostics.pop(self.uri, None)
        event()
        await self.published()

    async def published(self):
        await until(lambda: self.uri in self.client.diagnostics)

    async def close(self):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.id))
        await self.hover(0)

    async def hover(self, offset):
        return await self.client.text_document_hover_async(types.HoverParams(self.id, self.position(offset)))

    async def hover_text(self, at):
        return (await self.hover(self.text.index(at))).contents.value

    async def actions(self, at, only=None):
        position = self.position(self.text.index(at))
        context = types.CodeActionContext([], only)
        params = types.CodeActionParams(self.id, types.Range(position, position), context)
        return list(await self.client.text_document_code_action_async(params))

    async def action(self, at, title):
        return next(action for action in await self.actions(at) if re.search(title, action.title))

    async def choose(self, action):
        if isinstance(action, types.CodeAction):
            if action.edit:
                self.apply(action.edit)
                return
            action = action.command
        await self.run(action.command, *action.arguments)

    async def run(self, command, *arguments):
        await self.client.workspace_execute_command_async(types.ExecuteCommandParams(command, arguments))

    def apply(self, edit):
        if edit.document_changes:
            (change,) = edit.document_changes
            assert (change.text_document.uri, change.text_document.version) == (self.uri, self.version)
        text = self.text
        for each in reversed(change.edits if edit.document_changes else edit.changes[self.uri]):
            text = text[: self.offset(each.range.start)] + each.new_text + text[self.offset(each.range.end) :]
        self.send(text)

    def _line_starts(self):
        return [0, *(match.end() for match in re.finditer(r"\r\n?|\n", self.text))]
