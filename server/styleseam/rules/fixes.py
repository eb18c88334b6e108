"""Chooses the findings' safe edits, and applies them to a text."""

from collections.abc import Callable, Iterable

from styleseam.prose.text import Edit
from styleseam.rules.findings import Finding, Fix

_MOST_ROUNDS = 10


def fix_of(title: str, edits: Iterable[Edit | None]) -> Fix | None:
    """A fix of those edits that are possible, if any is."""
    possible = tuple(edit for edit in edits if edit)
    return Fix(title, possible) if possible else None


def safe_edits(findings: Iterable[Finding]) -> list[Edit]:
    """The edits of the findings and their habits, in the order of the text. Of two that overlap, the first stays."""
    chosen: list[Edit] = []
    for edit in sorted({edit for finding in findings for fix in finding.fixes for edit in fix.edits}):
        if not chosen or chosen[-1].span.end <= edit.span.start:
            chosen.append(edit)
    return chosen


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """The text after edits that are in order and do not overlap."""
    parts: list[str] = []
    done = 0
    for (start, end), replacement in edits:
        parts += text[done:start], replacement
        done = end
    return "".join(parts) + text[done:]


def fix_text(text: str, check: Callable[[str], Iterable[Finding]]) -> str:
    """The text with safe edits applied until none is left, so that fixing it again changes nothing.

    One edit can bring another finding to light. A text that does not settle is returned as it came.
    """
    fixed = text
    for _ in range(_MOST_ROUNDS):
        edits = safe_edits(check(fixed))
        if not edits:
            return fixed
        fixed = apply_edits(fixed, edits)
    return text
