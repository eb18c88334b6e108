"""The `styleseam/status` notification: a document's state in a few words, and its voices."""

from itertools import groupby
from typing import Any

from styleseam.lsp.document import Document
from styleseam.prose.text import Span
from styleseam.rules.registry import RULES, rule_of

STATUS = "styleseam/status"


def status(document: Document) -> dict[str, Any]:
    analysis = document.analysis
    changes = sum(rule_of(finding).scope == "passage" for finding in analysis.result.findings)
    finders = [rule for rule in RULES.values() if rule.scope == "passage"]
    if analysis.error:
        state, text = "error", analysis.error
    elif analysis.result.skipped:
        state, text = "skipped", analysis.result.skipped
    elif not any(rule.enabled(analysis.settings) for rule in finders):
        state, text = "skipped", f"{finders[0].name} is off"
    elif changes:
        state, text = "checked", f"{changes} style change{'s' * (changes > 1)}"
    else:
        several = any(segment.voice not in (None, 1) for segment in analysis.result.segments)
        state, text = "checked", "no unintended changes" if several else "one voice"
    return {
        "uri": document.uri,
        "state": state,
        "text": text,
        "changes": changes,
        "edited": document.drift.edited,
        "voices": _voices(document),
    }


def _voices(document: Document) -> list[dict[str, Any]]:
    voices = []
    for voice, group in groupby(document.analysis.result.segments, lambda segment: segment.voice):
        run = list(group)
        if voice and (span := document.drift.remains(Span(run[0].span.start, run[-1].span.end))):
            voices.append({"voice": voice, "range": document.positions.range(span)})
    return voices
