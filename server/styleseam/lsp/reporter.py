"""The editor, as the server meets it: what it has said of itself, and all that it is told unasked."""

from collections.abc import Collection, Sequence
from pathlib import Path

from lsprotocol import types

from styleseam.lsp.buffer import Buffer, path_of
from styleseam.lsp.client import Client
from styleseam.lsp.diagnostics import diagnostics
from styleseam.lsp.document import OpenDocument
from styleseam.lsp.faults import Fault
from styleseam.lsp.progress import ProgressBar
from styleseam.lsp.protocol import Server
from styleseam.lsp.status import STATUS, status


class Reporter:
    def __init__(self, server: Server) -> None:
        self.client = Client()
        self._server = server
        self._faults: dict[Path | str, Fault] = {}
        """The faults that stand, by their subject."""
        self._announced: set[Path | str] = set()

    @property
    def encoding(self) -> str:
        return self._server.workspace.position_encoding or "utf-16"

    @property
    def folders(self) -> list[Path]:
        workspace = self._server.workspace
        uris = [folder.uri for folder in workspace.folders.values()] or [workspace.root_uri or ""]
        return list(filter(None, map(path_of, uris)))

    def progress_bar(self, title: str) -> ProgressBar:
        return ProgressBar(self._server.work_done_progress if self.client.progress else None, title)

    def publish(self, document: OpenDocument) -> None:
        for uri, found in diagnostics(document, self.client).items():
            version = document.layout.buffer(uri).version if self.client.versioned_diagnostics else None
            self._publish(uri, found, version)

    def clear(self, buffers: Sequence[Buffer]) -> None:
        for buffer in buffers:
            self._publish(buffer.uri, [])

    def send_status(self, document: OpenDocument) -> None:
        if self.client.status:
            self._server.protocol.notify(STATUS, status(document))

    def show(self, place: types.Location) -> None:
        self._server.window_show_document(types.ShowDocumentParams(place.uri, take_focus=True, selection=place.range))

    def tell(self, message: str, level: types.MessageType = types.MessageType.Info) -> None:
        # VS Code makes a link, even one that runs a command, of `[text](target)` in a message.
        self._server.window_show_message(types.ShowMessageParams(level, f"styleseam: {message}".replace("](", "] (")))

    def report(self, fault: Fault, announce: bool) -> None:
        """Logs a fault and marks its line. A message cannot be taken back, so there is one until it is mended."""
        if self._faults.get(fault.subject) != fault:
            self._faults[fault.subject] = fault
            self._server.window_log_message(types.LogMessageParams(types.MessageType.Error, fault.message))
            if fault.file:
                self._publish(fault.file.as_uri(), [fault.diagnostic(self.encoding)])
        if announce and fault.subject not in self._announced:
            self._announced.add(fault.subject)
            self.tell(fault.message, types.MessageType.Error)

    def faults(self) -> Collection[Fault]:
        return list(self._faults.values())

    def withdraw(self, fault: Fault) -> None:
        self._announced.discard(fault.subject)
        if self._faults.pop(fault.subject, None) and fault.file:
            self._publish(fault.file.as_uri(), [])

    def _publish(self, uri: str, found: list[types.Diagnostic], version: int | None = None) -> None:
        self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found, version))
