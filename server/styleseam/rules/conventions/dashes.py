"""The dash that breaks a sentence: its length, and whether spaces surround it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.text import Edit
from styleseam.prose.verbatim import Surroundings
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Convention, Departures, Forms, Use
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
_TRUE_DASHES = ("em", "spaced-em", "spaced-en")
_FORMS = {mark: form for form, mark in _MARKS.items()}
_DASH = re.compile(r"[-–—](?:(?<= .)-{0,2} |(?<=\w—)|(?<=\w-)--?)(?=[A-Za-z])")
_WORD_BEFORE = re.compile(r"[A-Za-z\d]{2,}\Z")
_LONGEST_WORD = 12
_WORD_AFTER = re.compile(r"[a-z]{2}|[aI] |I'")
_BARE_DASH = re.compile(r"[A-Za-z\d](?:[-–— ]|&#?\w+;)+[A-Za-z]")
_LABEL_WORDS = 5

_BEFORE_A_SIGN = word_set(
    """a an the or and with by of as from for is leading trailing add append argument character dash enter
    give hyphen insert minus pass passing prefix put separator sign single specify suffix symbol type use using write"""
)
"""After these, "-" or "--" is itself the thing that is meant."""
_BEFORE_A_SHOWN_DASH = word_set(
    "a an the as by or with character dash displays enter insert prints shows sign symbol type"
)
"""The same for an em dash, which is never an argument, but may be what a cell of a table shows."""
_AFTER_A_SIGN = word_set("character denotes indicates means sign stands symbol")
_WORD = re.compile(r"\w*")
_ARITHMETIC = re.compile(
    r"[=+*<>×÷]| / |\b(?:equals?|subtract\w*|minus|difference|formula|(?:calculat|comput)(?:es?|ed))\b"
)
_BEFORE_A_QUANTITY = word_set("is be as to by than becomes returns gives compute calculate take")
_OPENS_AN_ASIDE = word_set(
    """a an the this that these those some any each every both it its they their we our you your i my there
    and but or so yet because although though while unless if when where which who whose what how whether
    as for with without from at such not never always often sometimes even just also then very perhaps maybe
    usually especially typically mostly is are was were has have can will would should must may might"""
)
_LINKED_TO_SUCH_A_WORD = _OPENS_AN_ASIDE | word_set("either he she me us them to now")
"""As in "an either—or choice" and "an if—then rule"."""
_NEXT_WORD = re.compile(r"([A-Za-z]+)[ ,']")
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
        for dash in _DASH.finditer(prose.voice, 0, prose.body_end):
            start, end = dash.start() - dash[0].endswith(" "), dash.end()
            mark = prose.voice[start:end]
            if mark in _FORMS and _is_between_words(prose.voice, start, end) and not _ends_a_label(prose, start, mark):
                yield Use(self.name, _FORMS[mark], start, end)

    def is_meant(self, prose: Prose, use: Use) -> bool:
        around = prose.around(use.start, use.end)
        if _is_a_sign(around) or _is_minus(around) or _is_in_a_name(prose, use):
            return False
        return prose.is_plain(use.start, use.end) and not around.stay_as_written()

    def beyond_doubt(self, prose: Prose, departures: Departures) -> Sequence[Use]:
        """No editor would take its true dashes from a page only because other pages make do with hyphens."""
        if departures.style == "spaced-hyphen" and not departures.usual:
            return [use for use in departures.odd if use.form not in _TRUE_DASHES]
        return departures.odd

    def break_tie(self, first_form: str, forms: Forms) -> str:
        most = forms[first_form]
        return next((form for form in (first_form, *forms) if form in _TRUE_DASHES and forms[form] == most), first_form)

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
            if all(edits) and len(edits) == prose.voice.count(_MARKS[form], *paragraph):
                if only_spaces and all(_surely_breaks_a_sentence(prose, use) for use in uses):
                    safe += edits
                else:
                    yield suggestion(title, *edits)
        yield safe_fix(title, *safe)


def _is_between_words(voice: str, start: int, end: int) -> bool:
    """Ranges, sums and titles have digits, single letters or capitals beside the dash. An em dash may have one."""
    before = _WORD_BEFORE.search(voice, max(start - _LONGEST_WORD, 0), start)
    if not before:
        return False
    if "—" in voice[start:end] and before[0].islower():
        return True
    return bool(_WORD_AFTER.match(voice, end)) and (before[0][-2:].isalpha() or "—" in voice[start:end])


def _ends_a_label(prose: Prose, start: int, mark: str) -> bool:
    """A dash near the start of an item, or after words that are no clause, parts a term from its description."""
    opening = prose.voice[max(start - 80, 0) : start].rpartition("\n")[2].lower().split(" ")
    if " " not in mark or len(opening) > _LABEL_WORDS:
        return False
    return prose.in_list(start) or FUNCTION_WORDS.isdisjoint(opening)


def _is_a_sign(around: Surroundings) -> bool:
    following = around.tail.partition(" ")[0]
    if "—" not in around.words:
        return around.previous in _BEFORE_A_SIGN or following in _AFTER_A_SIGN or following == "is"
    # The second dash of a pair may stand before any verb.
    stands_alone = " " in around.words and "—" not in around.head + around.tail
    return stands_alone and (around.previous in _BEFORE_A_SHOWN_DASH or following in _AFTER_A_SIGN)


def _is_in_a_name(prose: Prose, use: Use) -> bool:
    """As in "the button--primary class"."""
    rest = use.form == "two-hyphens" and _WORD.match(prose.voice, use.end)
    return bool(rest and prose.around(use.start, rest.end()).is_identifier())


def _is_minus(around: Surroundings) -> bool:
    """As in "the length is width - gap": a name on each side, and a sign of arithmetic or too little for a clause."""
    if "—" in around.words or "--" in around.words:
        return False
    right, *rest = _CLAUSE_END.split(around.tail.rstrip("."))[0].split() or [""]
    if around.previous in FUNCTION_WORDS or right in FUNCTION_WORDS or "'" in right:
        return False
    if _ARITHMETIC.search(around.head + around.tail):
        return True
    if right.endswith(("ly", "ing", "ed")) or rest[:1] == ["than"]:
        return False
    after_a_verb_of_amount = not _BEFORE_A_QUANTITY.isdisjoint(around.before[-4:-1])
    return len(rest) < 2 or (after_a_verb_of_amount and rest[0] in FUNCTION_WORDS)


def _surely_breaks_a_sentence(prose: Prose, use: Use) -> bool:
    """A dash without spaces may link two words, as in "north—south" or "read—only", and spaces would part them."""
    if use.form != "em":
        return True
    following = _NEXT_WORD.match(prose.voice, use.end)
    if not following or following[1].lower() not in _OPENS_AN_ASIDE:
        return False
    return prose.around(use.start, use.end).previous not in _LINKED_TO_SUCH_A_WORD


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
    with_its_neighbours = use.start - 1, use.end + 1
    is_bare = prose.is_plain(*with_its_neighbours) and _BARE_DASH.fullmatch(prose.as_written(*with_its_neighbours))
    return Edit(prose.locate(use.start, use.end), dash) if is_bare else None
