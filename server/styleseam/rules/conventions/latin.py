"""The comma after "e.g." and "i.e."."""

import re
from collections.abc import Iterator

from styleseam.prose.function_words import PLAIN_WORDS
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Convention, Departures, Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import suggestion

_ABBREVIATION = re.compile(r"\.(?:(?<=\b[Ee]\.)g|(?<=\b[Ii]\.)e)\.(,?)(?= [^\s,:;)])")
_INSIDE_PHRASE = re.compile(
    r"\b(?:see|in|for|by|with|of|to|from|on|as|like|via|using|use|is|are|be|that|if|when|and|or|can|could),? \Z",
    re.IGNORECASE,
)
_SPOKEN_OF = word_set("avoid write writes writing say prefer than")
_SAID_OF_IT = word_set("abbreviates introduces is means signals stands")


class LatinComma(Convention):
    name = "latin-comma"
    styles = {"always": '"e.g." and "i.e." with a comma', "never": '"e.g." and "i.e." without a comma'}

    def find(self, prose: Prose) -> Iterator[Use]:
        for found in _ABBREVIATION.finditer(prose.voice):
            start = found.start() - 1
            # In "see, e.g., the manual" it has two commas or none.
            if not _INSIDE_PHRASE.search(prose.voice, max(start - 10, 0), start):
                yield Use(self.name, "always" if found[1] else "never", start, found.end())

    def is_meant(self, prose: Prose, use: Use) -> bool:
        around = prose.around(use.start, use.end)
        # No mark sets it off in "do not confuse e.g. with i.e.", and no example follows.
        in_the_sentence = around.previous.isalpha() and around.next in PLAIN_WORDS - {"a", "an", "the"}
        mentioned = in_the_sentence or around.is_mentioned() or around.previous in _SPOKEN_OF
        return not mentioned and around.next not in _SAID_OF_IT and super().is_meant(prose, use)

    def describe_use(self, prose: Prose, use: Use) -> str:
        return f'"{_abbreviation(prose, use)}" {"with" if use.form == "always" else "without"} a comma'

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        verb, comma = ("Add", ",") if departures.style == "always" else ("Remove", "")
        for use in departures.odd:
            abbreviation = _abbreviation(prose, use)
            edit = prose.edit(use.start, use.end, abbreviation + comma)
            yield suggestion(f'{verb} the comma after "{abbreviation}"', edit)


def _abbreviation(prose: Prose, use: Use) -> str:
    return prose.voice[use.start : use.end].rstrip(",")
