"""Makes fixes, chooses among their edits, and applies them to a text."""

from collections.abc import Callable, Iterable

from styleseam.prose.text import Edit, Span
from styleseam.rules.findings import Finding, Fix

_MOST_ROUNDS = 10


def suggestion(title: str, *edits: Edit | None) -> Fix | None:
    """A fix of those edits that are possible, if any is."""
    return Fix(title, tuple(filter(None, edits))) if any(edits) else None


def safe_fix(title: str, *edits: Edit | None) -> Fix | None:
    """The same, for edits that no reading of the text could make wrong."""
    return Fix(title, tuple(filter(None, edits)), safe=True) if any(edits) else None


def safe_edits(findings: Iterable[Finding]) -> list[Edit]:
    """The edits that may be made unattended."""
    return _in_order(fix for finding in findings for fix in finding.fixes if fix.safe)


def all_edits(findings: Iterable[Finding]) -> list[Edit]:
    """The safe edits and the suggestions."""
    return _in_order(fix for finding in findings for fix in finding.fixes)


def _in_order(fixes: Iterable[Fix]) -> list[Edit]:
    """Of two edits that overlap, the first stays."""
    chosen: list[Edit] = []
    for edit in sorted({edit for fix in fixes for edit in fix.edits}):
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


def fix_text(
    text: str,
    check: Callable[[str], Iterable[Finding]],
    unsafe: bool = False,
    may_edit: Callable[[str, Span], bool] = lambda text, span: True,
) -> str:
    """The text with edits applied until none is left, so that fixing it again changes nothing.

    One edit can bring another finding to light. A text that does not settle is returned as it came.
    """
    fixed = text
    for _ in range(_MOST_ROUNDS):
        offered = (all_edits if unsafe else safe_edits)(check(fixed))
        edits = [edit for edit in offered if may_edit(fixed, edit.span)]
        if not edits:
            return fixed
        fixed = apply_edits(fixed, edits)
    return text
