"""A document's findings, and the advice that the writer asked to have marked, as diagnostics."""

from collections.abc import Iterator
from typing import NamedTuple

from lsprotocol import types

from styleseam.lsp.client import Client
from styleseam.lsp.document import OpenDocument
from styleseam.lsp.marks import quote
from styleseam.prose.text import Span
from styleseam.rules.findings import Finding
from styleseam.rules.registry import rule_of

SOURCE = "styleseam"
_SEVERITIES = {
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
    "hint": types.DiagnosticSeverity.Hint,
}
_LINKED_FORMS = 20


class Placed(NamedTuple):
    uri: str
    diagnostic: types.Diagnostic


def diagnostics(document: OpenDocument, client: Client) -> dict[str, list[types.Diagnostic]]:
    """The diagnostics of each of the document's buffers."""
    by_uri: dict[str, list[types.Diagnostic]] = {buffer.uri: [] for buffer in document.layout.buffers}
    found = (diagnostic(document, finding, client) for finding in document.analysis.result.findings)
    for uri, each in [*filter(None, found), *examples(document)]:
        by_uri[uri].append(each)
    return by_uri


def diagnostic(document: OpenDocument, finding: Finding, client: Client) -> Placed | None:
    """None if the finding's text has been replaced since the analysis."""
    span = document.squiggle(finding)
    if span is None:
        return None
    place, links = document.layout.location(span), []
    if client.related_information:
        links = [
            types.DiagnosticRelatedInformation(target, message)
            for linked, message in _links(document.analysis.text, finding)
            if (target := document.location(linked)) and target != place
        ]
    severity = _SEVERITIES[finding.severity]
    made = types.Diagnostic(
        place.range, finding.message, severity, code=finding.rule, source=SOURCE, related_information=links or None
    )
    return Placed(place.uri, made)


def examples(document: OpenDocument) -> Iterator[Placed]:
    """Diagnostics are the one way to mark text that every client has."""
    for mark in document.shown.topic.marks if document.shown else ():
        follow = document.drift.reworded if mark.is_sentence else document.drift.exact
        if span := follow(mark.span):
            place, severity = document.layout.location(span), types.DiagnosticSeverity.Information
            yield Placed(place.uri, types.Diagnostic(place.range, mark.message, severity, "example", source=SOURCE))


def _links(text: str, finding: Finding) -> Iterator[tuple[Span, str]]:
    """VS Code lists these above our hover, in a box of fixed height, so a finding about a voice has just one."""
    if rule_of(finding).scope == "passage":
        yield Span(finding.passage.end - 1, finding.passage.end), "The passage ends here"
    for span in finding.related[:_LINKED_FORMS]:
        yield span, f"Also here: {quote(text, span)}"
