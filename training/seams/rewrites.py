"""Model-written rewrites: text of the corpus said again in another voice, or in its own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from styleseam.formats import FORMATS
from styleseam.prose.text import LineIndex
from training.corpus import Document, Record, prose, read_records

SAME = "same"
"""The voice of a paraphrase, which is no change."""
_OWN = Path(__file__).parents[1] / "rewrites"


@dataclass(frozen=True)
class Rewrite:
    """`rewritten` can take the place of `original`. A whole document has nothing around it, and is rewritten
    paragraph for paragraph."""

    author: str
    voice: str
    before: list[str]
    original: list[str]
    rewritten: list[str]
    after: list[str]


def passages(data: Path, hosts: Mapping[str, Record]) -> Iterator[Rewrite]:
    """The data folder's rewrites and the project's own, where the corpus holds their host."""
    for file in data.glob("rewrites-train.jsonl.xz"):
        for record in read_records(file):
            parts = (prose("\n\n".join(record[part])) for part in ("before", "original", "rewritten", "after"))
            yield Rewrite(hosts[record["host"]]["author"], record["voice"], *parts)
    for record, host in _own("passages", hosts):
        first, last = record["lines"]
        lines = LineIndex(host["text"])
        sides: list[list[str]] = [[], [], []]
        for paragraph in FORMATS[host["format"]].read(host["text"]):
            line = lines.position(paragraph.span.start)[0] + 1
            sides[(line >= first) + (line > last)].append(paragraph.text)
        rewritten = prose("\n\n".join(record["rewritten"]))
        yield Rewrite(host["author"], record["voice"], sides[0], sides[1], rewritten, sides[2])


def documents(hosts: Mapping[str, Record]) -> Iterator[Rewrite]:
    for record, host in _own("documents", hosts):
        lines = host["text"].split("\n")
        pairs = [
            (prose("\n".join(lines[first - 1 : last])), prose(rewritten))
            for (first, last), rewritten in zip(record["lines"], record["rewritten"], strict=True)
        ]
        aligned = [(old[0], new[0]) for old, new in pairs if len(old) == len(new) == 1]
        yield Rewrite(host["author"], record["voice"], [], [old for old, _ in aligned], [new for _, new in aligned], [])


def strays(hosts: Mapping[str, Record]) -> Iterator[Document]:
    """The project's rewrites whose host the corpus lacks. They cannot stand in place, but they still show voices."""
    for name in ("passages", "documents"):
        for record in read_records(_OWN / f"{name}.jsonl.xz"):
            if record["host"] not in hosts and record["voice"] != SAME:
                yield Document(record["host"], "rewrites", record["host"], prose("\n\n".join(record["rewritten"])))


def _own(name: str, hosts: Mapping[str, Record]) -> Iterator[tuple[Record, Record]]:
    for record in read_records(_OWN / f"{name}.jsonl.xz"):
        if record["host"] in hosts:
            yield record, hosts[record["host"]]
