"""Quotation marks: curly or straight, and double or single."""

import re
from collections.abc import Iterator

from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.text import Edit, Span
from styleseam.prose.verbatim import Surroundings
from styleseam.rules.conventions.convention import Convention, Departures, Majority, Use
from styleseam.rules.conventions.phrases import is_phrase_or_speech
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import safe_fix, suggestion

# `Prose.voice` has straight marks only, and a neutral word and spaces for what they enclose.
_QUOTATION = re.compile(rf"""(["']){NEUTRAL_WORD} *\1""")
_APOSTROPHE = re.compile(r"'(?<=[A-Za-z]')(?=(?:[stdm]|re|ve|ll|clock)(?![\w'=/\\]|\.\w)|(?<=s') [a-z])")
_WORD_START = re.compile(r"(?<![^\s(—])[A-Za-z][\w.-]*\Z")
_WORD_END = re.compile(r"[a-z]*")
_LONGEST_WORD = 40
_ELISION = re.compile(r"(?:em|n|tis|twas|till?|cause|bout|round|\d\ds?)\b", re.IGNORECASE)
_CODE = re.compile(r"[_=<>{}\\|$@#*]|\w\((?!s\))|^[-./]|^(?=\S*+$)\S*?\w[./:]\w")
_BEFORE_A_STRING = ("=", "==", "=>", "string", "literal", "value")
_FORMATS_THAT_CURL = ("asciidoc", "latex", "typst")
_TYPESET = "quote-shape/typeset"
"""These formats print a straight apostrophe as a curly one, so only a page that has both shapes is judged."""
_SHAPES = {'""': "straight", "''": "straight", "'": "straight", "“”": "curly", "‘’": "curly", "’": "curly"}
_OTHER_SHAPE = {'""': "“”", "''": "‘’", "'": "’", "“”": '""', "‘’": "''", "’": "'"}


class QuoteShape(Convention):
    name = "quote-shape"
    styles = {"curly": "curly quotes and apostrophes", "straight": "straight quotes and apostrophes"}

    def find(self, prose: Prose) -> list[Use]:
        apostrophes = (found.span() for found in _APOSTROPHE.finditer(prose.voice))
        topic = _TYPESET if prose.format_name in _FORMATS_THAT_CURL else self.name
        uses = [
            Use(topic, "straight" if prose.text[start].isascii() else "curly", start, end)
            for start, end in (*prose.once(_quotations), *apostrophes)
        ]
        return uses if topic == self.name or len({use.form for use in uses}) > 1 else []

    def may_rule(self, majority: Majority, topic: str, style: str) -> bool:
        return majority == "page" or topic != _TYPESET

    def is_meant(self, prose: Prose, use: Use) -> bool:
        """LaTeX's ``, AsciiDoc's "` and an entity are neither shape."""
        if _written(prose, use) not in _SHAPES or not prose.is_plain(use.start, use.start + 1):
            return False
        if _is_apostrophe(use):
            return not _is_asciidoc_markup(prose, use) and _is_in_a_plain_word(prose, use)
        return _is_speech(prose, use)

    def describe_use(self, prose: Prose, use: Use) -> str:
        return f"A {use.form} apostrophe" if _is_apostrophe(use) else f"{use.form.title()} quotation marks"

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        style = departures.style
        inside_words = []
        for use in departures.odd:
            if _is_apostrophe(use) and prose.voice[use.end].isalpha():
                inside_words += _reshaped(prose, use)
            elif _is_apostrophe(use):
                yield suggestion(f"Use a {style} apostrophe", *_reshaped(prose, use))
            elif style == "curly" or prose.format_name != "latex":  # There a straight mark cannot open a quotation.
                yield suggestion(f"Use {style} quotation marks", *_reshaped(prose, use))
        yield safe_fix(f"Use {style} apostrophes", *inside_words)


class QuoteMarks(Convention):
    """It has no edit, since the text may describe code that tells ' from "."""

    name = "quote-marks"
    styles = {"double": "double quotation marks", "single": "single quotation marks"}

    def find(self, prose: Prose) -> Iterator[Use]:
        """Many writers keep single marks for a word or a character, so only phrases count."""
        for start, end in prose.once(_quotations):
            if " " in prose.text[start + 1 : end - 1].strip():
                yield Use(self.name, "double" if prose.voice[start] == '"' else "single", start, end)

    def is_meant(self, prose: Prose, use: Use) -> bool:
        return prose.is_plain(use.start, use.start + 1) and _is_speech(prose, use)

    def beyond_doubt(self, prose: Prose, departures: Departures) -> list[Use]:
        """Many writers keep one kind of mark for labels, commands and messages, and the other for speech."""
        if departures.usual and not any(is_phrase_or_speech(prose, use) for use in departures.usual):
            return []
        return [use for use in departures.odd if is_phrase_or_speech(prose, use)]


def _quotations(prose: Prose) -> list[tuple[int, int]]:
    """Marks after anything but a space or a bracket belong to code, as in `name="value"`."""
    voice = prose.voice
    return [
        (start, end)
        for start, end in map(re.Match.span, _QUOTATION.finditer(voice))
        if voice[start - 1 : start] in " \n—" or voice[start - 2 : start] == " ("
    ]


def _is_apostrophe(use: Use) -> bool:
    return use.end - use.start == 1


def _is_in_a_plain_word(prose: Prose, apostrophe: Use) -> bool:
    first = _WORD_START.search(prose.voice, max(apostrophe.start - _LONGEST_WORD, 0), apostrophe.start)
    last = _WORD_END.match(prose.voice, apostrophe.end)
    if not first or not last:
        return False
    around = prose.around(first.start(), last.end())
    if not last[0] and " '" in " " + around.head:
        return False  # It may close a quotation.
    # The "'s" of "Ann's kiln" is no part of her name, but that of "Moore's Law" is.
    in_name = around.is_name() and (last[0] not in ("s", "") or around.next.istitle())
    return not (in_name or around.is_mentioned() or around.stay_as_written())


def _is_speech(prose: Prose, quotation: Use) -> bool:
    """Not so are 'em and the makers', 6" of oak, and the strings of code or of a command."""
    start, end = quotation.start, quotation.end
    inside = prose.text[start + 1 : end - 1]
    if _CODE.search(inside) or not prose.is_plain(end - 1, end):
        return False
    if _is_asciidoc_markup(prose, quotation):
        return False
    around = prose.around(start, end)
    if prose.voice[start] == "'" and (_ELISION.match(inside) or _ends_in_a_possessive(prose, quotation, around)):
        return False
    closed_by_inches = inside[-1].isdigit() and around.tail.replace(f'"{NEUTRAL_WORD}', "").count('"') % 2 == 1
    is_key = around.tail.startswith(":") and around.opens_paragraph
    is_string = around.previous in _BEFORE_A_STRING and prose.text[start].isascii()
    return not (closed_by_inches or is_key or is_string or around.in_command() or around.about_writing())


def _ends_in_a_possessive(prose: Prose, quotation: Use, around: Surroundings) -> bool:
    """In "get 'er to the makers' fair", the second mark stands between an owner and a noun, and closes nothing."""
    inside = prose.text[quotation.start + 1 : quotation.end - 1]
    before_a_noun = around.next.isalpha() and around.next not in FUNCTION_WORDS
    return prose.text[quotation.start] != "‘" and " " in inside and inside.endswith("s") and before_a_noun


def _is_asciidoc_markup(prose: Prose, use: Use) -> bool:
    """There a straight mark beside a backtick prints as a curly one."""
    if prose.format_name != "asciidoc":
        return False
    at = prose.locate(use.start, use.start + 1).start
    return prose.source.startswith(('"`', "'`"), at) or prose.source.endswith("`'", 0, at + 1)


def _marks(use: Use) -> list[int]:
    return sorted({use.start, use.end - 1})


def _written(prose: Prose, use: Use) -> str:
    return "".join(prose.as_written(at, at + 1) for at in _marks(use))


def _reshaped(prose: Prose, use: Use) -> list[Edit | None]:
    """Edits for both marks of a quotation, or for neither."""
    marks = zip(_marks(use), _OTHER_SHAPE[_written(prose, use)], strict=True)
    edits = [prose.edit(at, at + 1, mark) for at, mark in marks]
    return edits if all(edit and _stands_clear(prose.source, edit.span) for edit in edits) else []


def _stands_clear(source: str, mark: Span) -> bool:
    """A straight mark beside a backtick or after a backslash is markup in AsciiDoc or LaTeX."""
    return not {"`", "\\"} & set(source[max(mark.start - 1, 0) : mark.end + 1])
