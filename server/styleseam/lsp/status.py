"""The `styleseam/status` notification: a document's state in a few words, and its voices."""

from collections import Counter
from itertools import groupby
from typing import Any

from styleseam.lsp.analysis import Analysis
from styleseam.lsp.document import OpenDocument
from styleseam.prose.text import Span
from styleseam.rules.registry import RULES, rule_of

STATUS = "styleseam/status"


def status(document: OpenDocument) -> dict[str, Any]:
    scopes = Counter(rule_of(finding).scope for finding in document.analysis.result.findings)
    changes, out_of_voice = scopes["passage"], scopes["page"] > 0
    state, text = _summary(document.analysis, changes, out_of_voice)
    return {
        "uri": document.uri,
        "state": state,
        "text": text,
        "changes": changes,
        "outOfVoice": out_of_voice,
        "edited": document.drift.edited,
        "voices": _voices(document),
    }


def _summary(analysis: Analysis, changes: int, out_of_voice: bool) -> tuple[str, str]:
    if analysis.fault:
        return "error", analysis.fault.message
    found = ["unlike its project"] if out_of_voice else []
    if changes:
        found.append(f"{changes} style change{'s' * (changes > 1)}")
    if found:
        return "checked", ", ".join(found)
    if analysis.result.skipped:
        return "skipped", analysis.result.skipped
    finders = [rule for rule in RULES.values() if rule.scope == "passage"]
    if not any(rule.enabled(analysis.context.settings) for rule in finders):
        return "skipped", f"{finders[0].name} is off"
    several = any(segment.voice not in (None, 1) for segment in analysis.result.segments)
    return "checked", "no unintended changes" if several else "one voice"


def _voices(document: OpenDocument) -> list[dict[str, Any]]:
    voices = []
    for voice, group in groupby(document.analysis.result.segments, lambda segment: segment.voice):
        run = list(group)
        if voice and (span := document.drift.remains(Span(run[0].span.start, run[-1].span.end))):
            voices += [{"voice": voice, "uri": at.uri, "range": at.range} for at in document.layout.locations(span)]
    return voices
