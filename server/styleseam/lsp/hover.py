"""The table of a finding's habits."""

import re
from collections.abc import Sequence

from lsprotocol import types

from styleseam.lsp.client import Client
from styleseam.lsp.document import OpenDocument
from styleseam.lsp.marks import describe
from styleseam.prose.text import Span
from styleseam.rules.findings import Habit

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$]")


def hover(document: OpenDocument, offset: int, client: Client) -> types.Hover | None:
    for _, finding in document.findings_at(Span(offset, offset)):
        if finding.habits:
            if client.markdown_hover:
                content = types.MarkupContent(types.MarkupKind.Markdown, _table(finding.habits))
            else:
                content = types.MarkupContent(types.MarkupKind.PlainText, "\n".join(map(describe, finding.habits)))
            return types.Hover(content)
    return None


def _table(habits: Sequence[Habit]) -> str:
    rows = [("This passage has", "Counts"), *((_escape(habit.phrase), _escape(habit.detail)) for habit in habits)]
    # Terminal editors show the table's source, so its columns are lined up.
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, (":".ljust(widths[0], "-"), ":".ljust(widths[1], "-")))
    return "\n".join(f"| {phrase.ljust(widths[0])} | {detail.ljust(widths[1])} |" for phrase, detail in rows)


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
