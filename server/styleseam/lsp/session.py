"""One client's open documents, and when each is analysed."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from lsprotocol import types

from styleseam.lsp.checker import Checker
from styleseam.lsp.document import OpenDocument
from styleseam.lsp.layout import Layout
from styleseam.lsp.protocol import Server
from styleseam.lsp.reporter import Reporter
from styleseam.lsp.scheduler import Scheduler
from styleseam.project.config import ConfigError, apply_options
from styleseam.rules.settings import Settings

_TYPING_PAUSE_SECONDS = 0.3


class Session:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.reporter = Reporter(server)
        self._documents: dict[str, OpenDocument] = {}
        self.checker = Checker(self.reporter, lambda: list(self._documents.values()))
        self._analyses = Scheduler(self._analyse)
        self._looks_at_disk = Scheduler(self._save_if_reloaded)
        self._asked: set[OpenDocument] = set()
        """The documents whose next analysis the writer asked for, and so is told of if it fails."""

    def document(self, uri: str) -> OpenDocument | None:
        """By its own URI, or by that of one of its cells."""
        return self._documents.get(uri) or next((each for each in self._documents.values() if uri in each.layout), None)

    def document_at(self, path: Path) -> OpenDocument | None:
        return next((each for each in self._documents.values() if each.path == path), None)

    def open(self, uri: str, language_id: str, layout: Layout) -> None:
        self._forget(uri)
        self._documents[uri] = OpenDocument(uri, language_id, layout)
        self.save(uri)

    def change(self, document: OpenDocument, layout: Layout) -> None:
        self.reporter.clear([buffer for buffer in document.layout.buffers if buffer.uri not in layout])
        if document.change(layout):
            # The writer sees what an action achieved, or what undoing it brought back, without having to save.
            self._analyses.request(document)
        elif self._is_checked_while_typing(document):
            self._analyses.request(document, _TYPING_PAUSE_SECONDS)
        else:
            self._looks_at_disk.request(document, _TYPING_PAUSE_SECONDS)
        if document.analysis.result.findings:
            self.reporter.publish(document)
        if document.analysis.page:
            self.reporter.send_status(document)

    def save(self, uri: str) -> None:
        if document := self._documents.get(uri):
            document.saved_text = document.text
            self._asked.add(document)
            self._looks_at_disk.cancel(document)
            self._analyses.request(document)
        else:
            self.checker.files_changed()

    async def check_now(self, uri: str) -> None:
        if document := self.document(uri):
            self._asked.add(document)
            await self._analyses.refresh(document)

    async def refresh(self, uri: str) -> None:
        """Returns once the analysis is of the present text."""
        if document := self.document(uri):
            await self._analyses.refresh(document)

    def close(self, uri: str) -> None:
        if document := self._forget(uri):
            self.reporter.clear(document.layout.buffers)

    def configure(self, options: Any) -> None:
        """Takes the editor's own options. Editors send null for one that is not set."""
        if isinstance(options, Mapping):
            try:
                given = {key: value for key, value in options.items() if value}
                self.checker.defaults = apply_options(Settings(), given)
            except ConfigError as error:
                self.reporter.tell(f"in the editor's settings, {error}", types.MessageType.Error)

    def settings_changed(self) -> None:
        self._review_faults()
        for document in self._documents.values():
            self._analyses.request(document)

    def _forget(self, uri: str) -> OpenDocument | None:
        if document := self._documents.pop(uri, None):
            self._analyses.cancel(document)
            self._looks_at_disk.cancel(document)
            self._asked.discard(document)
        return document

    def _is_checked_while_typing(self, document: OpenDocument) -> bool:
        """So is a buffer with no save to wait for, and one whose analysis under way is now of the wrong text."""
        on_type = document.analysis.context.settings.run == "onType"
        return on_type or document.path is None or self._analyses.owes(document)

    async def _save_if_reloaded(self, document: OpenDocument) -> None:
        if document.disk is None:
            return
        if await self.checker.threads.with_files(partial(document.disk.holds, document.text)):
            self.save(document.uri)

    async def _analyse(self, document: OpenDocument) -> None:
        analysis, previous = await self.checker.analyse(document), document.analysis
        document.accept(analysis)
        asked = document in self._asked
        self._asked.discard(document)
        self._review_faults()
        if analysis.fault:
            self.reporter.report(analysis.fault, announce=asked)
        if analysis.result.skipped and not previous.result.skipped and not self.reporter.client.status:
            name = document.path.name if document.path else document.uri
            self.reporter.tell(f"skipped {name}: {analysis.result.skipped}")
        self.reporter.publish(document)
        self.reporter.send_status(document)
        if asked or not previous.page or analysis.context.settings != previous.context.settings:
            self.checker.files_changed()

    def _review_faults(self) -> None:
        """Withdraws the faults that are over, and checks the documents that a settings file was holding up."""
        for fault in self.reporter.faults():
            held_up = [each for each in self._documents.values() if fault.is_like(each.analysis.fault)]
            if present := fault.now():
                self.reporter.report(present, announce=False)
            elif fault.file or not held_up:
                self.reporter.withdraw(fault)
                for document in held_up:
                    self._analyses.request(document)
