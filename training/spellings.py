"""Pairs British with American spellings from SCOWL's word lists.

python -m training.spellings /usr/share/dict/scowl    (Debian's package scowl)
"""

from collections.abc import Iterator
from pathlib import Path

import click

from styleseam.rules.conventions.dialect import TABLE

_LARGEST_SIZE = 60
"""SCOWL grades its lists by rarity. Spelling checkers stop here."""
_CHANGES = (
    *(("our", "or"), ("is", "iz"), ("ys", "yz"), ("ll", "l"), ("l", "ll"), ("enc", "ens"), ("ae", "e"), ("oe", "e")),
    *(("re", "er"), ("red", "ered"), ("ring", "ering"), ("ogue", "og"), ("ogu", "og"), ("oul", "ol"), ("grey", "gray")),
    *(("scep", "skep"), ("gement", "gment"), ("geing", "ging"), ("artef", "artif"), ("inium", "inum")),
)
"""The regular differences, British first. A pair is a word on each list, at most two of these apart."""
_UNRELATED = {
    "cardiae",
    "chilli",
    "costumire",
    "fayre",
    "louvre",
    "manilla",
    "novenae",
    "patinae",
    "preformative",
    "trabeculae",
}
"""Words that those differences join to another word by chance."""


def pairs(folder: Path) -> Iterator[tuple[str, str, str]]:
    """The British spelling, the American one, and their kind.

    A spelling that is right in both countries, as a word with two meanings is (check, license, program), is on
    SCOWL's common list and on neither of these, so it is in no pair.
    """

    def words(*lists: str) -> set[str]:
        files = (file for name in lists for file in folder.glob(f"{name}-words.*"))
        return {w for f in files if int(f.suffix[1:]) <= _LARGEST_SIZE for w in f.read_text("latin-1").split()}

    british, american, common = words("british"), words("american"), words("english")
    also_american, also_british = words("variant_1"), words("british_variant_1") | {"artifact", "artifacts"}
    for word in sorted(british - american - common - _UNRELATED):
        near = _changed(word)
        matches = (near | {second for first in near for second in _changed(first)}) & american - british - common
        if word.isalpha() and word.isascii() and len(matches) == 1:
            other = matches.pop()
            if word in also_american or other in also_british:
                yield word, other, "either"
            else:
                yield word, other, "ize" if word.replace("z", "s") == other.replace("z", "s") else "dialect"


def _changed(word: str) -> set[str]:
    return {
        word[:at] + new + word[at + len(old) :]
        for old, new in _CHANGES
        for at in range(len(word))
        if word.startswith(old, at)
    }


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Write the shipped table of spellings from the SCOWL lists in FOLDER."""
    rows = [("british", "american", "kind"), *pairs(folder)]
    TABLE.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    click.echo(f"{len(rows) - 1:,} pairs")


if __name__ == "__main__":
    main()
