"""The dash that breaks a sentence: its length, and whether spaces surround it."""

import re
from collections import defaultdict
from collections.abc import Iterator

from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.text import Edit
from styleseam.prose.verbatim import Surroundings, word_set
from styleseam.rules.conventions.convention import Convention, Departures, Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import safe_fix, suggestion

_MARKS = {
    "em": "—",
    "spaced-em": " — ",
    "spaced-en": " – ",
    "spaced-hyphen": " - ",
    "two-hyphens": "--",
    "spaced-two-hyphens": " -- ",
    "three-hyphens": "---",
    "spaced-three-hyphens": " --- ",
}
_FORMS = {mark: form for form, mark in _MARKS.items()}
_DASH = re.compile(r"[-–—](?:(?<= .)-{0,2} |(?<=\w—)|(?<=\w-)--?)(?=[A-Za-z])")
_WORD_BEFORE = re.compile(r"[A-Za-z]{2}\Z")
_WORD_AFTER = re.compile(r"[a-z]{2}|[aI] |I'")
_BARE_DASH = re.compile(r"[A-Za-z](?:[-–— ]|&#?\w+;)+[A-Za-z]")
_LABEL_WORDS = 5
"""A dash this early in a paragraph parts a term from its description, which is another use."""

_BEFORE_A_SIGN = word_set(
    """a an the or and with by of as add append argument character dash enter give hyphen insert minus pass passing
    prefix put separator sign single specify suffix symbol type use using write"""
)
"""After these, "-" or "--" is itself the thing that is meant."""
_ARITHMETIC = re.compile(
    r"[=+*<>×÷]| / |\b(?:equals?|subtract\w*|minus|difference|formula|(?:calculat|comput)(?:es?|ed))\b"
)
_BEFORE_A_QUANTITY = word_set("is be as to by of than becomes returns gives")
_CLAUSE_END = re.compile(r"[,;:)]")


class Dashes(Convention):
    name = "dash"
    styles = {
        "em": "an em dash without spaces",
        "spaced-em": "an em dash with spaces",
        "spaced-en": "an en dash with spaces",
        "spaced-hyphen": "a hyphen with spaces",
        "two-hyphens": "two hyphens without spaces",
        "spaced-two-hyphens": "two hyphens with spaces",
        "three-hyphens": "three hyphens without spaces",
        "spaced-three-hyphens": "three hyphens with spaces",
    }

    def find(self, prose: Prose) -> Iterator[Use]:
        voice = prose.voice
        for dash in _DASH.finditer(voice, 0, prose.body_end):
            start, end = dash.start() - dash[0].endswith(" "), dash.end()
            mark, before = voice[start:end], voice[max(start - 80, 0) : start].rpartition("\n")[2]
            # Ranges, sums and titles have digits, single letters or capitals beside the dash.
            between_words = _WORD_BEFORE.search(before[-2:]) and _WORD_AFTER.match(voice, end)
            if mark in _FORMS and between_words and (before.count(" ") >= _LABEL_WORDS or " " not in mark):
                yield Use(self.name, _FORMS[mark], start, end)

    def is_meant(self, prose: Prose, use: Use) -> bool:
        around = prose.around(use.start, use.end)
        if "—" not in around.words and (around.previous in _BEFORE_A_SIGN or _is_minus(around)):
            return False
        return prose.is_plain(use.start, use.end) and not around.stay_as_written()

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        """Dashes come in pairs, so a paragraph's dashes of one form change all together or not at all."""
        title, usual = f"Use {self.describe(departures.style)}", _usual_dash(prose, departures)
        by_paragraph = defaultdict(list)
        for use in departures.odd:
            by_paragraph[prose.line_at(use.start), use.form].append(use)
        safe: list[Edit | None] = []
        for (paragraph, form), uses in by_paragraph.items():
            only_spaces = {form, departures.style} == {"em", "spaced-em"}
            edits = [_edit(prose, use, _respaced(prose, use) if only_spaces else usual) for use in uses]
            if all(edits) and len(edits) == prose.text.count(_MARKS[form], *paragraph):
                if only_spaces:
                    safe += edits
                else:
                    yield suggestion(title, *edits)
        yield safe_fix(title, *safe)


def _is_minus(around: Surroundings) -> bool:
    """As in "the length is width - gap": a name on each side, and a sign of arithmetic or too little for a clause."""
    if not around.after or around.previous in FUNCTION_WORDS or "--" in around.words:
        return False
    right = around.after[0].rstrip(",;:).")
    if right in FUNCTION_WORDS or right.endswith(("ly", "ing", "ed")) or "'" in right:
        return False
    short_end = len(_CLAUSE_END.split(around.tail)[0].split()) <= 2
    after_a_verb_of_amount = not _BEFORE_A_QUANTITY.isdisjoint(around.before[-3:-1])
    return short_end or after_a_verb_of_amount or bool(_ARITHMETIC.search(around.head + around.tail))


def _bare_dash(prose: Prose, use: Use) -> str:
    """A dash without its spaces, as the source spells it, which may be `&mdash;` or LaTeX's `---`."""
    space = prose.voice[use.start] == " "
    return prose.as_written(use.start + space, use.end - space)


def _respaced(prose: Prose, use: Use) -> str:
    return f" {_bare_dash(prose, use)} " if use.form == "em" else _bare_dash(prose, use)


def _usual_dash(prose: Prose, departures: Departures) -> str:
    mark = _MARKS[departures.style]
    return mark.replace(mark.strip(), _bare_dash(prose, departures.usual[0])) if departures.usual else mark


def _edit(prose: Prose, use: Use, dash: str) -> Edit | None:
    # Beside markup, a change of spacing can change what the markup means.
    span = prose.locate(use.start, use.end)
    return Edit(span, dash) if _BARE_DASH.fullmatch(prose.source, span.start - 1, span.end + 1) else None
