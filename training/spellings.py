"""Builds the word lists of the conventions from SCOWL: British and American pairs, everyday words and compounds.

python -m training.spellings /usr/share/dict/scowl    (Debian's package scowl)
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click

from styleseam.prose import lexicon
from styleseam.prose.function_words import FUNCTION_WORDS

_LARGEST_SIZE = 60
"""SCOWL grades its lists by rarity. Spelling checkers stop here."""
_EVERYDAY_SIZE = 50
_SETTLED_SIZE = 10
_FAMILIAR_SIZE = 20
_PART_SIZE = 35
"""The halves of a compound must be this common, or nearly every long word would have two."""
_PREFIXES = {"co", "de", "e", "in", "multi", "non", "on", "pre", "re", "semi", "un", "up"}
_PARTICLES = {"in", "on", "up"}
_SUFFIXES = {
    "able",
    "age",
    "ages",
    "ally",
    "ant",
    "ants",
    "ate",
    "ion",
    "ions",
    "less",
    "ins",
    "red",
    "ring",
    "sing",
    "ting",
}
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
_ALSO_AMERICAN = {"marshalled", "marshalling"}
"""SCOWL has these as British only, but programmers write them everywhere."""


def _words(folder: Path, size: int, *lists: str) -> set[str]:
    files = (file for name in lists for file in folder.glob(f"{name}-words.*") if int(file.suffix[1:]) <= size)
    return {word for file in files for word in file.read_text("latin-1").split()}


def everyday(folder: Path, size: int = _EVERYDAY_SIZE) -> set[str]:
    """The words that are no names, in either country's spelling."""
    words = _words(folder, size, "english", "british", "american", "variant_1")
    return {word for word in words if word.isascii() and word.isalpha() and word.islower()}


def compounds(folder: Path) -> set[str]:
    """The everyday words that someone might write with a hyphen, since they have two parts."""
    parts = {word for word in everyday(folder, _PART_SIZE) if len(word) > 2}

    def has_two_parts(word: str) -> bool:
        halves = ((word[:at], word[at:]) for at in range(1, len(word)))
        return any(
            (first in parts and second in _PARTICLES)
            or ((first in parts or first in _PREFIXES) and second in parts and second not in _SUFFIXES)
            for first, second in halves
        )

    # Nobody writes "in-clude" or "net-work": the commonest words are settled, and so are most with a Latin prefix.
    settled = everyday(folder, _SETTLED_SIZE) | FUNCTION_WORDS
    settled |= {word for word in everyday(folder, _FAMILIAR_SIZE) if word.startswith(("de", "e", "in", "un"))}
    return set(filter(has_two_parts, everyday(folder) - settled))


def pairs(folder: Path) -> Iterator[tuple[str, str, str]]:
    """The British spelling, the American one, and their kind.

    A spelling that is right in both countries, as a word with two meanings is (check, license, program), is on
    SCOWL's common list and on neither of these, so it is in no pair.
    """
    words = partial(_words, folder, _LARGEST_SIZE)
    british, american, common = words("british"), words("american"), words("english")
    also_american, also_british = (
        words("variant_1") | _ALSO_AMERICAN,
        words("british_variant_1") | {"artifact", "artifacts"},
    )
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
    """Write the shipped word lists from the SCOWL lists in FOLDER."""
    in_two_parts = compounds(folder)
    lists = {
        lexicon.SPELLINGS: ["\t".join(row) for row in [("british", "american", "kind"), *pairs(folder)]],
        lexicon.COMPOUNDS: sorted(in_two_parts),
        lexicon.SIMPLE_WORDS: sorted(everyday(folder) - in_two_parts),
    }
    for path, lines in lists.items():
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        click.echo(f"{path.name}: {len(lines):,} lines")


if __name__ == "__main__":
    main()
