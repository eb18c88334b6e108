"""Everything that the seam model may learn from, split by author into a part to learn and a part held aside."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, compress
from pathlib import Path

import click

from styleseam.prose.language import english
from training.corpus import Document, prose, read_records, single_author_records, whole_files, without_templates
from training.seams import rewrites
from training.seams.rewrites import Rewrite

_HELD_ASIDE = 6
"""One author in this many is held aside."""
_NOVEL_STRETCH = 30


@dataclass(frozen=True)
class Material:
    files: list[Document]
    """Whole files, with their template text."""
    documents: list[Document]
    """The same files with their authors' own prose alone."""
    posts: list[Document]
    """Short texts from elsewhere, in other registers."""
    novels: list[Document]
    passages: list[Rewrite]
    whole_rewrites: list[Rewrite]

    def by_authors(self, keep: Callable[[str], bool]) -> "Material":
        return Material(**{name: [x for x in items if keep(x.author)] for name, items in vars(self).items()})

    def paragraphs(self) -> list[str]:
        """All the prose, real and rewritten, without template text."""
        real = [text for document in (*self.documents, *self.posts, *self.novels) for text in document.paragraphs]
        return real + [text for rewrite in (*self.passages, *self.whole_rewrites) for text in rewrite.rewritten]

    def split(self) -> tuple["Material", "Material"]:
        """The part to learn from, and the part held aside."""
        parts = self.by_authors(lambda author: not _held_aside(author)), self.by_authors(_held_aside)
        if min(len({document.author for document in part.documents}) for part in parts) < 2:
            raise click.ClickException("too few authors in DATA/corpus/single to train on some and calibrate on others")
        return parts


def load(data: Path) -> Material:
    """Only `corpus/single` must be there. Forum posts, novels and rewrites are used where they are found."""
    records = single_author_records(data, "train")
    hosts = {record["id"]: record for record in records}
    files = [_in_english(document) for document in whole_files(records)]
    return Material(
        [document for document in files if len(document.paragraphs) > 1],
        [document for document in without_templates(files) if len(document.paragraphs) > 1],
        [post for post in chain(_posts(data), rewrites.strays(hosts)) if post.paragraphs],
        list(_novels(data)),
        [r for r in rewrites.passages(data, hosts) if r.original and r.rewritten and (r.before or r.after)],
        [r for r in rewrites.documents(hosts) if len(r.original) > 3],
    )


def grouped(documents: list[Document], key: Callable[[Document], str]) -> dict[str, list[Document]]:
    groups = defaultdict(list)
    for document in documents:
        groups[key(document)].append(document)
    return dict(groups)


def stretches_of(book: Document, length: int) -> Iterator[Document]:
    for start in range(0, len(book.paragraphs) - length + 1, length):
        yield replace(book, id=f"{book.id}/{start}", paragraphs=book.paragraphs[start : start + length])


def books(file: Path) -> Iterator[Document]:
    for book in read_records(file):
        yield Document(book["id"], "books", book["author"], prose(book["text"], "text"))


def _held_aside(author: str) -> bool:
    return zlib.crc32(author.encode()) % _HELD_ASIDE == 0


def _in_english(document: Document) -> Document:
    return replace(document, paragraphs=list(compress(document.paragraphs, english(document.paragraphs))))


def _posts(data: Path) -> Iterator[Document]:
    for file in data.glob("reference/stackexchange-posts.jsonl.xz"):
        for post in read_records(file):
            yield Document(post["id"], post["group"], post["author"], prose(post["text"]))


def _novels(data: Path) -> Iterator[Document]:
    for name in ("bronte", "dickens"):
        for file in data.glob(f"reference/books-{name}.jsonl.xz"):
            for book in books(file):
                # Two or three authors cannot be split, so each book counts as one.
                yield from stretches_of(replace(book, author=book.id), _NOVEL_STRETCH)
