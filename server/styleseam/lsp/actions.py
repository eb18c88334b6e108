"""What a writer can do about a finding, offered in the richest form that the client supports."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lsprotocol import types

from styleseam.lsp.client import Client
from styleseam.lsp.diagnostics import diagnostic
from styleseam.lsp.document import OpenDocument, touch
from styleseam.lsp.marks import topics
from styleseam.prose.text import Edit, Span
from styleseam.rules.findings import Finding, Fix
from styleseam.rules.fixes import safe_edits
from styleseam.rules.registry import rule_of

QUICK_FIX = "quickfix"
FIX_ALL = "source.fixAll.styleseam"
_FIX_ALL_TITLE = "Apply every safe style fix in the document"

# The first argument of each command is the document's URI.
APPLY = "styleseam.apply"
APPLY_IF_STILL_RIGHT = "styleseam.applyIfStillRight"
APPLY_ALL = "styleseam.fixAll"
CHECK = "styleseam.check"
SHOW_EXAMPLES = "styleseam.showExamples"
HIDE_EXAMPLES = "styleseam.hideExamples"


@dataclass(frozen=True, slots=True)
class _Action:
    title: str
    does: types.Command | Sequence[Edit]
    """A command, or edits of the present text."""
    kind: str = QUICK_FIX
    diagnostic: types.Diagnostic | None = None
    preferred: bool = False


def wanted(kind: str, context: types.CodeActionContext) -> bool:
    return not context.only or any(only in (kind, "") or kind.startswith(only + ".") for only in context.only)


def code_actions(
    document: OpenDocument, params: types.CodeActionParams, client: Client
) -> list[types.CodeAction | types.Command]:
    actions: list[_Action] = []
    # By line, since a cursor on a list marker or an indent is meant for the paragraph beside it.
    lines = document.layout.whole_lines(params.text_document.uri, params.range)
    here = list(document.findings_at(lines))
    if wanted(QUICK_FIX, params.context):
        for number, finding in here:
            actions += _on_finding(document, number, finding, lines, client)
        if document.shown:
            actions.append(_Action("Hide the examples", _command(HIDE_EXAMPLES, document)))
        if here and document.drift.edited:
            actions.append(_Action("Check the document now", _command(CHECK, document)))
    if wanted(FIX_ALL, params.context):
        if params.context.only and not document.drift.edited:
            actions.append(_Action(_FIX_ALL_TITLE, all_fixes(document), FIX_ALL))
        elif here and client.applies_edits and all_fixes(document):
            # Editors ask at each move of the cursor, so the whole document's edits wait until they are chosen.
            actions.append(_Action(_FIX_ALL_TITLE, _command(APPLY_ALL, document), FIX_ALL))
    return [offer for action in actions if (offer := _offer(document, action, client))]


def all_fixes(document: OpenDocument) -> Sequence[Edit]:
    """Edits of the analysed text."""
    return safe_edits(document.analysis.result.findings)


def workspace_edit(document: OpenDocument, edits: Sequence[Edit], client: Client) -> types.WorkspaceEdit:
    document.offer(edits)
    by_uri = document.layout.text_edits(edits)
    if not client.versioned_edits:
        return types.WorkspaceEdit(changes=by_uri)
    target = types.OptionalVersionedTextDocumentIdentifier
    changes = [
        types.TextDocumentEdit(target(uri=uri, version=document.layout.buffer(uri).version), text_edits)
        for uri, text_edits in by_uri.items()
    ]
    return types.WorkspaceEdit(document_changes=changes)


def _fixes_for(document: OpenDocument, finding: Finding, lines: Span) -> Iterator[Fix]:
    """A hint has a suggestion for each of its places, and only those on these lines are offered."""
    for fix in finding.fixes:
        is_for_one_place = not fix.safe and rule_of(finding).scope == "words"
        if not is_for_one_place or any(touch(edit.span, lines) for edit in document.follow(fix.edits)):
            yield fix


def _on_finding(
    document: OpenDocument, number: int, finding: Finding, lines: Span, client: Client
) -> Iterator[_Action]:
    placed = diagnostic(document, finding, client)
    shown = placed.diagnostic if placed else None
    for topic in topics(finding, document.analysis.text):
        yield _Action(topic.title, _command(SHOW_EXAMPLES, document, number, topic.key), diagnostic=shown)
    for fix in _fixes_for(document, finding, lines):
        yield _Action(fix.title, _fixing(document, fix.edits, client), diagnostic=shown, preferred=fix.safe)
    page, span = document.analysis.page, document.squiggle(finding)
    if page and span and (comment := rule_of(finding).ignore_edit(page.source.revised(document.text), span)):
        subject = "this page's voice" if rule_of(finding).scope == "page" else "this change"
        yield _Action(f"Mark {subject} as intended", [comment], diagnostic=shown)


def _fixing(document: OpenDocument, edits: Sequence[Edit], client: Client) -> types.Command | Sequence[Edit]:
    """Any edit since the analysis may have made a fix wrong, as a fence around its paragraph would."""
    if not document.drift.edited:
        return edits
    moved = document.follow(edits)
    return _edit_command(APPLY_IF_STILL_RIGHT, document, moved) if moved and client.applies_edits else []


def _offer(document: OpenDocument, action: _Action, client: Client) -> types.CodeAction | types.Command | None:
    edit = command = None
    if isinstance(action.does, types.Command):
        command = action.does
    elif action.does:
        if client.action_literals and (client.versioned_edits or not client.applies_edits):
            edit = workspace_edit(document, action.does, client)
        elif client.applies_edits:
            # This client cannot tie an edit to a version, so the command does.
            command = _edit_command(APPLY, document, action.does)
    if command:
        command.title = action.title
    if not client.action_literals or not (edit or command):
        return command
    return types.CodeAction(
        action.title,
        kind=action.kind,
        diagnostics=[action.diagnostic] if action.diagnostic else None,
        is_preferred=action.preferred if client.preferred_actions else None,
        edit=edit,
        command=command,
    )


def _edit_command(name: str, document: OpenDocument, edits: Sequence[Edit]) -> types.Command:
    return _command(name, document, document.revision, [(*span, text) for span, text in edits])


def _command(name: str, document: OpenDocument, *arguments: object) -> types.Command:
    return types.Command(title="", command=name, arguments=[document.uri, *arguments])
