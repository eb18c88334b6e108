"""Quotation marks: curly or straight, and double or single."""

import re
from collections.abc import Iterator

from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.text import Edit, Span
from styleseam.rules.conventions.mix import Mix, Use, contrast, finding, mixed
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import fix_of

# `Prose.voice` has straight marks only, and a neutral word and spaces for what they enclose.
_QUOTATION = re.compile(rf"""(["']){NEUTRAL_WORD} *\1""")
_APOSTROPHE = re.compile(r"'(?<=[A-Za-z]')(?=[a-z])")
_SHAPES = {'""': "straight", "''": "straight", "'": "straight", "“”": "curly", "‘’": "curly", "’": "curly"}
_OTHER_SHAPE = {'""': "“”", "''": "‘’", "'": "’", "“”": '""', "‘’": "''", "’": "'"}


def find(prose: Prose) -> Iterator[Finding]:
    quotations = [Span(*found.span()) for found in _QUOTATION.finditer(prose.voice) if _is_speech(prose, found)]
    if any(mark in prose.text for mark in "’“") and (mix := mixed(prose, _shapes(prose, quotations))):
        start, end = mix.odd[0].span
        here = f"A {mix.odd[0].form} apostrophe" if end - start == 1 else f"{mix.odd[0].form.title()} quotation marks"
        message = contrast(here, f"{mix.form} quotes and apostrophes", mix)
        yield finding(prose, "quote-shape", mix, message, fix_of(f"Use {mix.form} quotes", _reshape(prose, mix)))
    # Many writers keep single marks for a word or a character, so only phrases count. Code can tell ' from ": no fix.
    phrases = (span for span in quotations if " " in prose.text[slice(*span)].strip("'\" "))
    if mix := mixed(prose, (Use(span, "double" if prose.voice[span.start] == '"' else "single") for span in phrases)):
        message = contrast(f"{mix.odd[0].form.title()} quotation marks", f"{mix.form} ones", mix)
        yield finding(prose, "quote-marks", mix, message)


def _is_speech(prose: Prose, quotation: re.Match[str]) -> bool:
    """Marks after anything but a space or a bracket belong to code, as in `name="value"`."""
    start = quotation.start()
    return prose.voice[start - 1 : start] in " \n—" or prose.voice[start - 2 : start] == " ("


def _marks(span: Span) -> list[int]:
    return sorted({span.start, span.end - 1})


def _written(prose: Prose, span: Span) -> str:
    """The marks as the source has them, so that LaTeX's `` and an entity are neither shape."""
    return "".join(prose.source[slice(*prose.locate(at, at + 1))] for at in _marks(span))


def _shapes(prose: Prose, quotations: list[Span]) -> Iterator[Use]:
    spans = quotations + [Span(*found.span()) for found in _APOSTROPHE.finditer(prose.voice)]
    # Most documents have one shape, which shows without a look at the source.
    if len({prose.text[span.start].isascii() for span in spans}) == 2:
        yield from (Use(span, _SHAPES[marks]) for span in spans if (marks := _written(prose, span)) in _SHAPES)


def _reshape(prose: Prose, mix: Mix) -> Iterator[Edit | None]:
    # Straight marks cannot open a quotation in LaTeX, so they are used only where the document has them already.
    may_quote = mix.form == "curly" or any(span.end - span.start > 1 for span, _ in mix.usual)
    for span, _ in mix.odd:
        marks = zip(_marks(span), _OTHER_SHAPE[_written(prose, span)], strict=True)
        edits = [prose.edit(at, at + 1, mark) for at, mark in marks]
        if all(edit and _stands_clear(prose.source, edit.span) for edit in edits) and (may_quote or len(edits) == 1):
            yield from edits


def _stands_clear(source: str, mark: Span) -> bool:
    """A straight mark beside a backtick or after a backslash is markup in AsciiDoc or LaTeX."""
    return not {"`", "\\"} & set(source[max(mark.start - 1, 0) : mark.end + 1])
