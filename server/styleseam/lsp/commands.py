"""The commands that code actions and the clients run."""

from collections.abc import Sequence

from lsprotocol import types

from styleseam.formats import format_for
from styleseam.lsp import actions
from styleseam.lsp.diagnostics import examples
from styleseam.lsp.document import OpenDocument, Shown
from styleseam.lsp.drift import Drift
from styleseam.lsp.marks import topics
from styleseam.lsp.positions import Positions
from styleseam.lsp.session import Session
from styleseam.prose.text import Edit, Span
from styleseam.rules.findings import Typical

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
        chosen = _chosen(document, number, key) if document else None
        if document is None or chosen is None:
            reporter.tell(_OUT_OF_DATE, types.MessageType.Warning)
        elif chosen.topic.elsewhere:
            _go_to(session, document, chosen.topic.elsewhere)
        else:
            _mark(session, document, chosen)

    @server.command(actions.HIDE_EXAMPLES)
    def hide_examples(uri: str) -> None:
        if document := session.document(uri):
            document.shown = None
            reporter.publish(document)


def _chosen(document: OpenDocument, number: int, key: str) -> Shown | None:
    findings, text = document.analysis.result.findings[number : number + 1], document.analysis.text
    return next((Shown(each, topic) for each in findings for topic in topics(each, text) if topic.key == key), None)


def _mark(session: Session, document: OpenDocument, chosen: Shown) -> None:
    reporter = session.reporter
    document.shown = chosen if chosen.topic.marks else None
    reporter.publish(document)
    first = next(examples(document), None)
    if chosen.topic.note or first is None:
        reporter.tell(chosen.topic.note or f"{chosen.topic.title}, with no example to show")
    if first and reporter.client.shows_documents:
        reporter.show(types.Location(first.uri, first.diagnostic.range))


def _go_to(session: Session, document: OpenDocument, typical: Typical) -> None:
    """Opens another page at a paragraph, or says where that is if the editor cannot."""
    house = document.analysis.context.house
    assert house and typical.name
    path, place = house.root / typical.name, typical.place
    form = format_for(path)
    if not (session.reporter.client.shows_documents and form and form.is_text):
        session.reporter.tell(f"a typical paragraph is in {typical.name}, at {place.label}")
        return
    lines = types.Range(types.Position(place.line - 1, 0), types.Position(place.end_line, 0))
    other = session.document_at(path)
    if other is None:
        session.reporter.show(types.Location(path.as_uri(), lines))
        return
    # The lines are those of the file, which the open document may have moved.
    saved, drift = Positions(other.saved_text, "utf-32"), Drift(other.saved_text)
    drift.follow(other.text)
    session.reporter.show(other.layout.location(drift.around(Span(saved.offset(lines.start), saved.offset(lines.end)))))


def _received(edits: _SentEdits) -> list[Edit]:
    return [Edit(Span(start, end), text) for start, end, text in edits]
