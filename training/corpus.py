"""One-author documents from a data folder, as the product's readers give them."""

import json
import lzma
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any

from tqdm import tqdm

from styleseam.formats import FORMATS
from styleseam.prose.language import english
from styleseam.prose.paragraph import Paragraph

Record = dict[str, Any]


@dataclass(frozen=True)
class Document:
    id: str
    source: str
    author: str
    paragraphs: list[str]


def read_records(path: Path) -> Iterator[Record]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def single_author_records(data: Path, split: str) -> list[Record]:
    files = sorted((data / "corpus" / "single").glob("*.jsonl.xz"))
    return [record for file in files for record in read_records(file) if record["split"] == split]


def prose(text: str, format_name: str = "markdown") -> list[str]:
    return [paragraph.text for paragraph in FORMATS[format_name].read(text)]


def english_prose(text: str, format_name: str) -> list[Paragraph]:
    """The paragraphs that the product would judge."""
    paragraphs = FORMATS[format_name].read(text)
    return list(compress(paragraphs, english([paragraph.text for paragraph in paragraphs])))


def whole_files(records: list[Record]) -> list[Document]:
    """Each record's prose, template text and all."""
    return [
        Document(record["id"], record["source"], record["author"], prose(record["text"], record["format"]))
        for record in tqdm(records, desc="Reading", unit="file", disable=None)
        if record["format"] in FORMATS
    ]


def without_templates(documents: list[Document]) -> list[Document]:
    """The documents without the paragraphs that recur across them: licence footers, bylines, prompts."""
    holders: dict[str, set[str]] = defaultdict(set)
    for document in documents:
        for paragraph in document.paragraphs:
            holders[_opening(paragraph)].add(document.id)
    return [
        Document(d.id, d.source, d.author, [p for p in d.paragraphs if len(holders[_opening(p)]) == 1])
        for d in documents
    ]


def _opening(paragraph: str) -> str:
    return " ".join(paragraph.lower().split()[:12])
