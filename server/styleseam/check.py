"""The one door to the core: a text goes in, and its paragraphs and findings come out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from styleseam.formats import Format
from styleseam.project.settings import Settings
from styleseam.prose import language
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Span
from styleseam.prose.tokens import count_words
from styleseam.rules import advice as habits
from styleseam.rules import conventions
from styleseam.rules.findings import Finding, Result, Segment

if TYPE_CHECKING:
    from styleseam.voice.seams import Seam

MAX_BYTES = 10 * 1024 * 1024
TOO_LARGE = "too large: over 10 MB"
FEWEST_WORDS = 100


def check(text: str, form: Format, settings: Settings) -> Result:
    if len(text) > MAX_BYTES or len(text.encode("utf-8", "replace")) > MAX_BYTES:
        return Result(skipped=TOO_LARGE)
    paragraphs = form.read(text)
    segments = [Segment(paragraph.span, paragraph.text) for paragraph in paragraphs]
    judged = [index for index, english in enumerate(language.english([p.text for p in paragraphs])) if english]
    prose = [paragraphs[index] for index in judged]
    if 2 * _length(prose) < _length(paragraphs):
        return Result(tuple(segments), skipped="not English")

    findings = conventions.find(text, prose) if settings.enabled("mixed-convention") else []
    skipped = _too_short(prose)
    if not skipped:
        # The model's libraries take most of a second to load, so they wait until a text needs them.
        from styleseam.voice.seams import segment

        found = segment([paragraph.text for paragraph in prose], settings.sensitivity)
        for index, change, voice in zip(judged, found.change, found.voices, strict=True):
            segments[index] = Segment(segments[index].span, segments[index].text, round(change, 3), voice)
        if settings.enabled("style-change"):
            findings += [_finding(text, prose, seam) for seam in found.seams if not prose[seam.passage.start].intended]
    findings = [replace(finding, severity=settings.severity(finding.rule, finding.severity)) for finding in findings]
    return Result(tuple(segments), tuple(sorted(findings, key=lambda finding: finding.span)), skipped)


def _length(paragraphs: Sequence[Paragraph]) -> int:
    return sum(len(paragraph.text) for paragraph in paragraphs)


def _too_short(prose: Sequence[Paragraph]) -> str | None:
    words = 0
    for paragraph in prose:
        words += count_words(paragraph.text)
        if words >= FEWEST_WORDS:
            return "too short: a single paragraph of prose" if len(prose) == 1 else None
    return f"too short: {words} {'word' if words == 1 else 'words'} of prose"


def _finding(text: str, prose: Sequence[Paragraph], seam: "Seam") -> Finding:
    passage = prose[seam.passage.start : seam.passage.stop]
    differing = habits.compare(text, passage, [prose[index] for index in seam.others])
    extent = f", for {len(passage)} {'paragraph' if len(passage) == 1 else 'paragraphs'}" if seam.returns else ""
    reasons = f": {habits.summarise(differing)}" if differing else ""
    first = passage[0].span
    message = f"The style changes here{extent}{reasons}"
    return Finding("style-change", seam.severity, first, message, Span(first.start, passage[-1].span.end), differing)
