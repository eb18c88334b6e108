"""What a writer can do about a finding, offered in the richest form that the client supports."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lsprotocol import types

from styleseam.formats.source import Source
from styleseam.lsp.client import Client
from styleseam.lsp.diagnostics import describe, diagnostic
from styleseam.lsp.document import Document
from styleseam.prose.text import Edit
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import safe_edits
from styleseam.rules.registry import rule_of

QUICK_FIX = "quickfix"
FIX_ALL = "source.fixAll.styleseam"
_FIX_ALL_TITLE = "Apply every safe style fix in the document"

# The first argument of each command is the document's URI.
APPLY = "styleseam.apply"
APPLY_ALL = "styleseam.fixAll"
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
    document: Document, params: types.CodeActionParams, client: Client
) -> list[types.CodeAction | types.Command]:
    actions: list[_Action] = []
    # By line, since a cursor on a list marker or an indent is meant for the paragraph beside it.
    here = list(document.findings_at(document.positions.whole_lines(params.range)))
    if wanted(QUICK_FIX, params.context):
        for number, finding in here:
            actions += _on_finding(document, number, finding, diagnostic(document, finding, client))
        if document.shown:
            actions.append(_Action("Hide the examples", _command(HIDE_EXAMPLES, document)))
    if wanted(FIX_ALL, params.context):
        if params.context.only:
            actions.append(_Action(_FIX_ALL_TITLE, all_fixes(document), FIX_ALL))
        elif here and client.applies_edits and any(each.fixes for each in document.analysis.result.findings):
            # Editors ask at each move of the cursor, so the whole document's edits wait until they are chosen.
            actions.append(_Action(_FIX_ALL_TITLE, _command(APPLY_ALL, document), FIX_ALL))
    return [offer for action in actions if (offer := _offer(document, action, client))]


def all_fixes(document: Document) -> Sequence[Edit]:
    return document.follow(safe_edits(document.analysis.result.findings))


def workspace_edit(document: Document, edits: list[types.TextEdit], client: Client) -> types.WorkspaceEdit:
    if not client.versioned_edits:
        return types.WorkspaceEdit(changes={document.uri: edits})
    target = types.OptionalVersionedTextDocumentIdentifier(uri=document.uri, version=document.version)
    return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(target, edits)])


def _on_finding(document: Document, number: int, finding: Finding, shown: types.Diagnostic | None) -> Iterator[_Action]:
    for habit in finding.habits:
        command = _command(SHOW_EXAMPLES, document, number, habit.kind, habit.name)
        yield _Action(describe(habit), command, diagnostic=shown)
    for fix in finding.fixes:
        yield _Action(fix.title, document.follow(fix.edits), diagnostic=shown, preferred=fix is finding.fix)
    form, span = document.analysis.form, document.drift.exact(finding.span)
    if form and span and (comment := rule_of(finding).ignore_edit(Source(document.text, form), span)):
        yield _Action("Mark this change as intended", [comment], diagnostic=shown)


def _offer(document: Document, action: _Action, client: Client) -> types.CodeAction | types.Command | None:
    edit = command = None
    if isinstance(action.does, types.Command):
        command = action.does
    elif action.does:
        edits = document.offer(action.does)
        if client.action_literals and (client.versioned_edits or not client.applies_edits):
            edit = workspace_edit(document, edits, client)
        elif client.applies_edits:
            # This client cannot tie an edit to a version, so the command does.
            command = _command(APPLY, document, document.version, edits)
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


def _command(name: str, document: Document, *arguments: object) -> types.Command:
    return types.Command(title="", command=name, arguments=[document.uri, *arguments])
