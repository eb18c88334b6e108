"""British and American spelling."""

from collections.abc import Iterator

from styleseam.prose.lexicon import spellings
from styleseam.rules.conventions.convention import Convention, Departures, Forms, Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.conventions.spelling import has_ordinary_capitals, is_ordinary_word, respelt
from styleseam.rules.findings import Fix

_ACCEPTS = {"american": ("american", "ize"), "british": ("british", "ise"), "oxford": ("british", "ize")}
"""Each style's forms. Oxford spelling is British, but has "organize"."""
_SUFFIXES = {"british": "ise", "american": "ize"}


class Dialect(Convention):
    name = "dialect"
    styles = {
        "american": "American spelling",
        "british": "British spelling",
        "oxford": 'British spelling with "-ize"',
    }

    def find(self, prose: Prose) -> Iterator[Use]:
        table = spellings()
        for word, starts in prose.variable_words.items():
            spelling = table.get(word.lower())
            if spelling and spelling.kind != "either" and has_ordinary_capitals(word):
                form = _SUFFIXES[spelling.country] if spelling.kind == "ize" else spelling.country
                for start in starts:
                    if word.islower() or prose.opens_sentence(start):
                        yield Use(self.name, form, start, start + len(word))

    def is_meant(self, prose: Prose, use: Use) -> bool:
        return is_ordinary_word(prose, use)

    def sides(self, forms: Forms) -> tuple[str, ...]:
        british, american, ise, ize = (forms.get(form, 0) for form in ("british", "american", "ise", "ize"))
        if not ise and british > american:
            return ("oxford",) if ize else ("british", "oxford")
        if not ise and not british and not american:
            return "american", "oxford"
        lead = british + ise - american - ize
        return () if lead == 0 else ("british",) if lead > 0 else ("american",)

    def break_tie(self, first_form: str, forms: Forms) -> str:
        return _country(first_form)

    def departs(self, form: str, style: str) -> bool:
        return form not in _ACCEPTS[style]

    def describe_use(self, prose: Prose, use: Use) -> str:
        return f'{self.describe(_country(use.form))} "{prose.voice[use.start : use.end]}"'

    def describe_pages(self, style: str) -> str:
        return super().describe_pages(style) if style == "oxford" else f"are {style.title()}"

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        for use in departures.odd:
            yield respelt(prose, use, spellings()[prose.voice[use.start : use.end].lower()].other)


def _country(form: str) -> str:
    return "american" if form in _ACCEPTS["american"] else "british"
