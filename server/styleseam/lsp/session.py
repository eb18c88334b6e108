"""One client's open documents: when each is analysed, and what the client is told."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.uris import to_fs_path

from styleseam.lsp.analysis import Analysis, Snapshot
from styleseam.lsp.client import Client
from styleseam.lsp.diagnostics import diagnostics
from styleseam.lsp.document import Document
from styleseam.lsp.protocol import Server
from styleseam.lsp.scheduler import Scheduler
from styleseam.lsp.status import STATUS, status
from styleseam.project.config import ConfigError, apply_options
from styleseam.rules.settings import Settings

_TYPING_PAUSE_SECONDS = 0.3


class Session:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.client = Client()
        self.documents: dict[str, Document] = {}
        self.scheduler = Scheduler(self._snapshot, self._finished)
        self._defaults = Settings()

    def open(self, item: types.TextDocumentItem) -> None:
        if twin := self.documents.get(item.uri):
            self.scheduler.cancel(twin)
        self.documents[item.uri] = Document(item, self.server.workspace.position_encoding or "utf-16")
        self.analyse(item.uri)

    def change(self, uri: str, version: int, text: str) -> None:
        document = self.documents.get(uri)
        if document is None:
            return
        fixed = document.came_from_action(text)
        document.change(version, text)
        if fixed:
            # The writer sees what an action achieved without having to save.
            self.scheduler.request(document)
        # An analysis under way is now of the wrong text, so it is done again.
        elif document.analysis.settings.run == "onType" or self.scheduler.owes(document):
            self.scheduler.request(document, _TYPING_PAUSE_SECONDS)
        if document.analysis.result.findings:
            self.publish(document)
        if document.analysis.form:
            self._send_status(document)

    def analyse(self, uri: str) -> None:
        if uri in self.documents:
            self.scheduler.request(self.documents[uri])

    def analyse_all(self) -> None:
        for uri in self.documents:
            self.analyse(uri)

    def close(self, uri: str) -> None:
        if document := self.documents.pop(uri, None):
            self.scheduler.cancel(document)
        self.server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def configure(self, options: Any) -> None:
        """Takes the editor's own options. Editors send null for one that is not set."""
        if isinstance(options, Mapping):
            try:
                self._defaults = apply_options(Settings(), {key: value for key, value in options.items() if value})
            except ConfigError as error:
                self.tell(f"in the editor's settings, {error}", types.MessageType.Error)

    def publish(self, document: Document) -> None:
        version = document.version if self.client.versioned_diagnostics else None
        params = types.PublishDiagnosticsParams(document.uri, diagnostics(document, self.client), version)
        self.server.text_document_publish_diagnostics(params)

    def tell(self, message: str, level: types.MessageType = types.MessageType.Info) -> None:
        # VS Code makes a link, even one that runs a command, of `[text](target)` in a message.
        self.server.window_show_message(types.ShowMessageParams(level, f"styleseam: {message}".replace("](", "] (")))

    def _snapshot(self, document: Document) -> Snapshot:
        workspace = self.server.workspace
        folder = next((folder.uri for folder in workspace.folders.values()), workspace.root_uri)
        return Snapshot(document.text, document.language_id, _path(document.uri), _path(folder), self._defaults)

    def _finished(self, document: Document, analysis: Analysis) -> None:
        # One bad settings file fails many documents at every save, and is worth one message.
        if analysis.error and all(other.analysis.error != analysis.error for other in self.documents.values()):
            self.tell(analysis.error, types.MessageType.Error)
        if analysis.result.skipped and not document.analysis.result.skipped and not self.client.status:
            path = _path(document.uri)
            self.tell(f"skipped {path.name if path else document.uri}: {analysis.result.skipped}")
        document.accept(analysis)
        self.publish(document)
        self._send_status(document)

    def _send_status(self, document: Document) -> None:
        if self.client.status:
            self.server.protocol.notify(STATUS, status(document))


def _path(uri: str | None) -> Path | None:
    path = to_fs_path(uri) if uri else None
    # Neovim calls a buffer without a name `file://`.
    return Path(path) if path and Path(path).name else None
