"""Says how a passage or a page differs from the text that it is compared with, and what to edit first."""

from styleseam.rules.advice.diagnosis import house_differences, listed, voice_in_words
from styleseam.rules.advice.on_comparison import Advice
from styleseam.rules.advice.recall import recalled
from styleseam.rules.advice.remedies import remedy
from styleseam.rules.advice.sides import Sides
from styleseam.rules.comparison import Comparison
from styleseam.rules.findings import Finding

__all__ = ["Advice", "finding", "house_differences", "listed", "remedy", "voice_in_words"]


def finding(rule: str, comparison: Comparison) -> Finding:
    sides = Sides(comparison)
    return recalled(rule, comparison, sides, lambda: _finding(rule, Advice(comparison, sides)))


def _finding(rule: str, advice: Advice) -> Finding:
    comparison, passage = advice.comparison, advice.comparison.passage
    assert comparison.verdict.severity
    return Finding(
        rule,
        comparison.verdict.severity,
        passage.page.prose[passage.indices[0]].span,
        advice.message,
        advice.passage,
        advice.habits,
        distance=advice.distance,
        compared_with=advice.compared_with,
        differences=advice.differences,
        sentences=advice.sentences,
        slips=advice.slips,
        typical=advice.typical,
    )
