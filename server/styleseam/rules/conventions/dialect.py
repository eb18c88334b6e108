"""British and American spelling."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from styleseam.rules.conventions.mix import Mix, Use, contrast, finding, mixed, respell
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import fix_of
from styleseam_model import FOLDER

TABLE = FOLDER / "spellings.tsv"
_ALSO_NAMES = frozenset({"Gray", "Grey", "Harbor", "Harbour", "Labor", "Labour", "Honor", "Mold", "Mould", "Savior"})


class Spelling(NamedTuple):
    country: str
    other: str
    kind: str
    """`dialect`; `ize`, where Oxford and Canada share the American form; or `either`, where one country takes both."""


@cache
def spellings() -> dict[str, Spelling]:
    table = {}
    for row in TABLE.read_text(encoding="utf-8").splitlines()[1:]:
        british, american, kind = row.split("\t")
        table[british], table[american] = Spelling("British", american, kind), Spelling("American", british, kind)
    return table


def find(prose: Prose) -> Iterator[Finding]:
    table = spellings()
    words = {word for word in prose.vocabulary if word in table and table[word].kind != "either"}
    if len({table[word].country for word in words}) < 2:
        return
    uses = [
        Use(span, table[prose.lower[slice(*span)]].country)
        for span in prose.common_words(words)
        if prose.voice[slice(*span)] not in _ALSO_NAMES
    ]
    mix = mixed(prose, uses)
    if mix and (mix := _allowing_oxford(prose, mix)):
        here, elsewhere = (prose.voice[slice(*side[0].span)] for side in (mix.odd, mix.usual))
        message = contrast(f'{mix.odd[0].form} spelling "{here}"', f'{mix.form}, as in "{elsewhere}"', mix)
        edits = respell(prose, mix.odd, lambda word: table[word].other)
        yield finding(prose, "dialect", mix, message, fix_of(f"Use {mix.form} spelling", edits))


def _allowing_oxford(prose: Prose, mix: Mix) -> Mix | None:
    """ "Colour" beside "organize" is Oxford spelling, and no mix, in a document that never writes "organise"."""

    def is_ize(use: Use) -> bool:
        return spellings()[prose.lower[slice(*use.span)]].kind == "ize"

    british, american = mix if mix.form == "British" else reversed(mix)
    if any(map(is_ize, british)):
        return mix
    if all(map(is_ize, american)):
        return None
    return Mix(british, [use for use in american if not is_ize(use)]) if mix.form == "British" else mix
