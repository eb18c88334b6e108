"""Builds the server, and routes the protocol's messages to the session."""

import os
import sys
from functools import partial
from importlib.metadata import version

from lsprotocol import types

from styleseam.formats import FORMATS
from styleseam.lsp import actions, commands, hover, notebooks
from styleseam.lsp.buffer import Buffer
from styleseam.lsp.client import Client
from styleseam.lsp.layout import Layout
from styleseam.lsp.protocol import Protocol, Server
from styleseam.lsp.session import Session
from styleseam.project.config import FILE_NAMES

_PROJECT_FILES = (".gitignore", *(f"*{extension}" for form in FORMATS.values() for extension in form.extensions))


def serve() -> int:
    """Runs on standard input and output. The status is 0 if the client asked for a shutdown, as the protocol says."""
    # pygls splits lines at characters that the protocol does not, so it would misplace incremental edits.
    server = Server(
        "styleseam", version("styleseam"), types.TextDocumentSyncKind.Full, notebooks.SYNC, protocol_cls=Protocol
    )
    session = Session(server)
    _register_lifecycle(session)
    _register_documents(session)
    _register_requests(session)
    notebooks.register(session)
    commands.register(session)
    # A message passes between threads several times, and waits for the analysis to yield at each.
    sys.setswitchinterval(0.0005)
    # pygls closes the stream that it is given, and Python still has to flush its own.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        server.start_io(stdout=output)
    status = 0 if server.protocol.was_shut_down else 1
    if session.checker.threads.busy:
        # Python would wait for the worker thread, and the editor for Python.
        os._exit(status)
    return status


def _register_lifecycle(session: Session) -> None:
    server = session.server

    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        session.reporter.client = Client.of(params.capabilities)
        session.configure(params.initialization_options)

    @server.feature(types.INITIALIZED)
    def initialized(_: types.InitializedParams) -> None:
        server.protocol.prepare_converter()
        session.checker.start()
        if session.reporter.client.watches_files:
            watchers = [types.FileSystemWatcher(f"**/{name}") for name in (*FILE_NAMES, *_PROJECT_FILES)]
            options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
            registration = types.Registration("project-files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            server.client_register_capability(types.RegistrationParams([registration]))

    @server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
    def configuration_changed(params: types.DidChangeConfigurationParams) -> None:
        if isinstance(params.settings, dict):
            session.configure(params.settings.get("styleseam"))
        session.settings_changed()

    @server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def files_changed(params: types.DidChangeWatchedFilesParams) -> None:
        if any(change.uri.rpartition("/")[2] in FILE_NAMES for change in params.changes):
            session.settings_changed()
        session.checker.files_changed()

    @server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def folders_changed(_: types.DidChangeWorkspaceFoldersParams) -> None:
        session.settings_changed()


def _register_documents(session: Session) -> None:
    server = session.server

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        item = params.text_document
        buffer = Buffer(item.uri, item.version, item.text, session.reporter.encoding)
        session.open(item.uri, item.language_id, Layout.of(buffer))

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeTextDocumentParams) -> None:
        uri, version = params.text_document.uri, params.text_document.version
        if (document := session.document(uri)) and document.uri == uri:
            session.change(document, Layout.of(document.layout.buffer(uri).changed(version, params.content_changes)))

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def saved(params: types.DidSaveTextDocumentParams) -> None:
        session.save(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        session.close(params.text_document.uri)


def _register_requests(session: Session) -> None:
    server = session.server

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    async def hovered(params: types.HoverParams) -> types.Hover | None:
        uri = params.text_document.uri
        document = session.document(uri)
        if document is None or uri not in document.layout:
            return None
        asked = hover.question(document, document.layout.offset(uri, params.position))
        if asked is None:
            return None
        markdown = session.reporter.client.markdown_hover
        return await session.checker.threads.with_engine(partial(hover.answer, asked, markdown))

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([actions.QUICK_FIX, actions.FIX_ALL]))
    async def actions_wanted(params: types.CodeActionParams) -> list[types.CodeAction | types.Command]:
        document = session.document(params.text_document.uri)
        if document is None:
            return []
        if params.context.only and not actions.wanted(actions.QUICK_FIX, params.context):
            if not actions.wanted(actions.FIX_ALL, params.context):
                return []
            # Editors ask for this just before a save, when the text is newer than its analysis.
            await session.refresh(document.uri)
        if params.text_document.uri not in document.layout:
            return []
        return actions.code_actions(document, params, session.reporter.client)
