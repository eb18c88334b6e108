"""The commands that code actions and the clients run."""

from collections.abc import Sequence

from lsprotocol import types

from styleseam.lsp import actions
from styleseam.lsp.diagnostics import examples
from styleseam.lsp.document import OpenDocument, Shown
from styleseam.lsp.marks import topics
from styleseam.lsp.session import Session
from styleseam.prose.text import Edit, Span

_OUT_OF_DATE = "the document has changed since that action was offered; choose it again"
_SentEdits = list[tuple[int, int, str]]


def register(session: Session) -> None:
    _register_edits(session)
    _register_advice(session)

    @session.server.command(actions.CHECK)
    async def check(uri: str) -> None:
        await session.check_now(uri)


def _register_edits(session: Session) -> None:
    server, reporter = session.server, session.reporter

    def unchanged(uri: str, revision: int) -> OpenDocument | None:
        document = session.document(uri)
        if document and document.revision == revision:
            return document
        reporter.tell(_OUT_OF_DATE, types.MessageType.Warning)
        return None

    async def send(document: OpenDocument, edits: Sequence[Edit]) -> None:
        if not edits:
            reporter.tell("after your edits, there is nothing left for that action to fix")
            return
        edit = actions.workspace_edit(document, edits, reporter.client)
        await server.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(edit))

    @server.command(actions.APPLY)
    async def apply(uri: str, revision: int, edits: _SentEdits) -> None:
        if document := unchanged(uri, revision):
            await send(document, _received(edits))

    @server.command(actions.APPLY_IF_STILL_RIGHT)
    async def apply_if_still_right(uri: str, revision: int, edits: _SentEdits) -> None:
        await session.refresh(uri)
        if document := unchanged(uri, revision):
            findings = document.analysis.result.findings
            right = {edit for finding in findings for fix in finding.fixes for edit in fix.edits}
            await send(document, [edit for edit in _received(edits) if edit in right])

    @server.command(actions.APPLY_ALL)
    async def apply_all(uri: str) -> None:
        await session.refresh(uri)
        if document := session.document(uri):
            await send(document, actions.all_fixes(document))


def _register_advice(session: Session) -> None:
    server, reporter = session.server, session.reporter

    @server.command(actions.SHOW_EXAMPLES)
    def show_examples(uri: str, number: int, key: str) -> None:
        document = session.document(uri)
        findings = document.analysis.result.findings[number : number + 1] if document else ()
        shown = next((Shown(each, topic) for each in findings for topic in topics(each) if topic.key == key), None)
        if document is None or shown is None:
            reporter.tell(_OUT_OF_DATE, types.MessageType.Warning)
            return
        document.shown = shown
        reporter.publish(document)
        first = next(examples(document), None)
        if first is None:
            reporter.tell(f"{shown.topic.title}, with no example to show")
        elif reporter.client.shows_documents:
            reporter.show(types.Location(first.uri, first.diagnostic.range))

    @server.command(actions.HIDE_EXAMPLES)
    def hide_examples(uri: str) -> None:
        if document := session.document(uri):
            document.shown = None
            reporter.publish(document)


def _received(edits: _SentEdits) -> list[Edit]:
    return [Edit(Span(start, end), text) for start, end, text in edits]
