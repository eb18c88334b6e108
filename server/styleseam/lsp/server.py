"""Builds the server, and routes the protocol's messages to the session."""

import os
import sys
from importlib.metadata import version

from lsprotocol import types

from styleseam.lsp import actions, commands
from styleseam.lsp.client import Client
from styleseam.lsp.hover import hover
from styleseam.lsp.protocol import Protocol, Server
from styleseam.lsp.session import Session
from styleseam.project.config import FILE_NAMES


def serve() -> int:
    """Runs on standard input and output. The status is 0 if the client asked for a shutdown, as the protocol says."""
    # pygls splits lines at characters that the protocol does not, so it would misplace incremental edits.
    server = Server("styleseam", version("styleseam"), types.TextDocumentSyncKind.Full, protocol_cls=Protocol)
    session = Session(server)
    _register_lifecycle(session)
    _register_documents(session)
    _register_requests(session)
    commands.register(session)
    # A message passes between threads several times, and waits for the analysis to yield at each.
    sys.setswitchinterval(0.0005)
    # pygls closes the stream that it is given, and Python still has to flush its own.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        server.start_io(stdout=output)
    status = 0 if server.protocol.was_shut_down else 1
    if session.scheduler.busy:
        # Python would wait for the worker thread, and the editor for Python.
        os._exit(status)
    return status


def _register_lifecycle(session: Session) -> None:
    server = session.server

    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        session.client = Client.of(params.capabilities)
        session.scheduler.progress = server.work_done_progress if session.client.progress else None
        session.configure(params.initialization_options)

    @server.feature(types.INITIALIZED)
    def initialized(_: types.InitializedParams) -> None:
        server.protocol.prepare_converter()
        session.scheduler.warm_up()
        if session.client.watches_files:
            watchers = [types.FileSystemWatcher(f"**/{name}") for name in FILE_NAMES]
            options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
            registration = types.Registration("settings-files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            server.client_register_capability(types.RegistrationParams([registration]))

    @server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
    def configuration_changed(params: types.DidChangeConfigurationParams) -> None:
        if isinstance(params.settings, dict):
            session.configure(params.settings.get("styleseam"))
        session.analyse_all()

    @server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def settings_file_changed(_: types.DidChangeWatchedFilesParams) -> None:
        session.analyse_all()

    @server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def folders_changed(_: types.DidChangeWorkspaceFoldersParams) -> None:
        session.analyse_all()


def _register_documents(session: Session) -> None:
    server = session.server

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        session.open(params.text_document)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeTextDocumentParams) -> None:
        for change in params.content_changes:
            session.change(params.text_document.uri, params.text_document.version, change.text)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def saved(params: types.DidSaveTextDocumentParams) -> None:
        session.analyse(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        session.close(params.text_document.uri)


def _register_requests(session: Session) -> None:
    server = session.server

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def hovered(params: types.HoverParams) -> types.Hover | None:
        document = session.documents.get(params.text_document.uri)
        return hover(document, params.position, session.client) if document else None

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([actions.QUICK_FIX, actions.FIX_ALL]))
    async def actions_wanted(params: types.CodeActionParams) -> list[types.CodeAction | types.Command]:
        document = session.documents.get(params.text_document.uri)
        if document is None:
            return []
        if params.context.only and not actions.wanted(actions.QUICK_FIX, params.context):
            if not actions.wanted(actions.FIX_ALL, params.context):
                return []
            # Editors ask for this just before a save, when the text is newer than its analysis.
            await session.scheduler.refresh(document)
        return actions.code_actions(document, params, session.client)
