"""The comma after "e.g." and "i.e."."""

import re
from collections.abc import Iterator

from styleseam.prose.text import Span
from styleseam.rules.conventions.mix import Use, contrast, finding, mixed
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import fix_of

_ABBREVIATION = re.compile(r"\.(?:(?<=\b[Ee]\.)g|(?<=\b[Ii]\.)e)\.(,?)(?= [^\s,:;)])")
# In "see, e.g., the manual" and "used in e.g. tests" it stands inside a phrase, with two commas or none.
_INSIDE_PHRASE = re.compile(
    r"\b(?:see|in|for|by|with|of|to|from|on|as|like|via|using|use|is|are|be|that|if|when|and|or|can|could),? \Z",
    re.IGNORECASE,
)


def find(prose: Prose) -> Iterator[Finding]:
    uses = (
        Use(Span(found.start() - 1, found.end()), found[1])
        for found in _ABBREVIATION.finditer(prose.voice)
        if not _INSIDE_PHRASE.search(prose.voice, max(found.start() - 10, 0), found.start() - 1)
    )
    if mix := mixed(prose, uses):
        here, elsewhere = (prose.voice[slice(*side[0].span)].rstrip(",") for side in (mix.odd, mix.usual))
        odd, usual = ("without a comma", "with one") if mix.form else ("with a comma", "without one")
        message = contrast(f'"{here}" {odd}', usual if here == elsewhere else f'"{elsewhere}" {usual}', mix)
        edits = (prose.edit(start, end, prose.text[start : start + 4] + mix.form) for (start, end), _ in mix.odd)
        title = f'{"Add" if mix.form else "Remove"} the comma after "{here}"'
        yield finding(prose, "latin-comma", mix, message, fix_of(title, edits))
