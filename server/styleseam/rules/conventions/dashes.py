"""The dash that breaks a sentence: its length, and whether spaces surround it."""

import re
from collections import defaultdict
from collections.abc import Iterator

from styleseam.prose.text import Edit, Span
from styleseam.rules.conventions.mix import Mix, Use, contrast, finding, mixed
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import fix_of

_NAMES = {
    "—": "an em dash without spaces",
    " — ": "an em dash with spaces",
    " – ": "an en dash with spaces",
    " - ": "a hyphen with spaces",
    "--": "two hyphens without spaces",
    " -- ": "two hyphens with spaces",
    "---": "three hyphens without spaces",
    " --- ": "three hyphens with spaces",
}
_DASH = re.compile(r"[-–—](?:(?<= .)-{0,2} |(?<=\w—)|(?<=\w-)--?)(?=[A-Za-z])")
_WORD_BEFORE = re.compile(r"[A-Za-z]{2}\Z")
_WORD_AFTER = re.compile(r"[a-z]{2}|[aI] |I'")
_BARE_DASH = re.compile(r"\w(?:[-–— ]|&#?\w+;)+\w")
_LABEL_WORDS = 5
"""A dash this early in a paragraph parts a term from its description, which is another use."""


def find(prose: Prose) -> Iterator[Finding]:
    if mix := mixed(prose, _uses(prose.voice)):
        here, usual = _NAMES[mix.odd[0].form], _NAMES[mix.form]
        message = contrast(here.capitalize(), usual, mix)
        yield finding(prose, "dash", mix, message, fix_of(f"Use {usual}", _edits(prose, mix)))


def _uses(voice: str) -> Iterator[Use]:
    for dash in _DASH.finditer(voice):
        start, end = dash.start() - dash[0].endswith(" "), dash.end()
        form, before = voice[start:end], voice[max(start - 80, 0) : start].rpartition("\n")[2]
        # Ranges, sums and titles have digits, single letters or capitals beside the dash.
        between_words = _WORD_BEFORE.search(before[-2:]) and _WORD_AFTER.match(voice, end)
        if form in _NAMES and between_words and (before.count(" ") >= _LABEL_WORDS or " " not in form):
            yield Use(Span(start, end), form)


def _as_written(prose: Prose, usual: list[Use]) -> str:
    """The usual dash as the source spells it, which may be `&mdash;` or LaTeX's `---`."""
    start, end = usual[0].span
    space = " " if prose.voice[start] == " " else ""
    start, end = prose.locate(start + len(space), end - len(space))
    return space + prose.source[start:end] + space


def _edits(prose: Prose, mix: Mix) -> Iterator[Edit | None]:
    """Dashes come in pairs, so a paragraph's dashes of one form change all together or not at all."""
    dash = _as_written(prose, mix.usual)
    groups = defaultdict(list)
    for span, form in mix.odd:
        groups[prose.paragraph_at(span.start), form].append(_edit(prose, span, dash))
    for (paragraph, form), edits in groups.items():
        if all(edits) and len(edits) == prose.voice.count(form, *paragraph):
            yield from edits


def _edit(prose: Prose, span: Span, dash: str) -> Edit | None:
    # Beside markup, a change of spacing can change what the markup means.
    start, end = prose.locate(*span)
    return Edit(Span(start, end), dash) if _BARE_DASH.fullmatch(prose.source, start - 1, end + 1) else None
