"""A document's findings, and the examples that the user asked to see, as diagnostics."""

from collections.abc import Iterator
from textwrap import shorten

from lsprotocol import types

from styleseam.lsp.client import Client
from styleseam.lsp.document import Document
from styleseam.prose.text import Span
from styleseam.rules.findings import Finding, Habit
from styleseam.rules.registry import rule_of

SOURCE = "styleseam"
_SEVERITIES = {
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
    "hint": types.DiagnosticSeverity.Hint,
}
# VS Code lists the links above the table of habits, in a hover of fixed height.
_LINKED_HABITS = 2
_LINKED_FORMS = 20
_MOST_EXAMPLES = 200


def diagnostics(document: Document, client: Client) -> list[types.Diagnostic]:
    found = (diagnostic(document, finding, client) for finding in document.analysis.result.findings)
    return [*filter(None, found), *examples(document)]


def diagnostic(document: Document, finding: Finding, client: Client) -> types.Diagnostic | None:
    """None if the finding's text has been edited since the analysis."""
    place = document.range(finding.span)
    if place is None:
        return None
    links = None
    if client.related_information:
        links = [
            types.DiagnosticRelatedInformation(types.Location(document.uri, target), message)
            for span, message in _links(document.analysis.text, finding)
            if (target := document.range(span))
        ]
    severity = _SEVERITIES[finding.severity]
    return types.Diagnostic(
        place, finding.message, severity, code=finding.rule, source=SOURCE, related_information=links or None
    )


def examples(document: Document) -> list[types.Diagnostic]:
    """Diagnostics are the one way to mark text that every client has."""
    habit = document.shown
    if habit is None:
        return []
    spans, message = habit.examples or habit.other_examples, f"Example {_side(habit)}. {describe(habit)}"
    return [
        types.Diagnostic(place, message, types.DiagnosticSeverity.Information, code="example", source=SOURCE)
        for place in map(document.range, spans[:_MOST_EXAMPLES])
        if place
    ]


def describe(habit: Habit) -> str:
    return f"{habit.phrase[:1].upper()}{habit.phrase[1:]} ({habit.detail})"


def _links(text: str, finding: Finding) -> Iterator[tuple[Span, str]]:
    def quote(span: Span) -> str:
        return shorten(text[span.start : span.end], 40, placeholder="…")

    if rule_of(finding).scope == "passage":
        yield Span(finding.passage.end - 1, finding.passage.end), "The passage ends here"
    for habit in finding.habits[:_LINKED_HABITS]:
        for span in (habit.examples or habit.other_examples)[:1]:
            yield span, f"Example {_side(habit)}: {quote(span)}"
    for span in finding.related[:_LINKED_FORMS]:
        yield span, f"Also here: {quote(span)}"


def _side(habit: Habit) -> str:
    return "in the passage" if habit.examples else "elsewhere"
