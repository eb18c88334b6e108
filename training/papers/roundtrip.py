"""Versions of a text with the same meaning, by machine translation out of English and back."""

import shutil
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from itertools import chain, zip_longest
from pathlib import Path

from styleseam.prose.tokens import count_words
from training import corpus
from training.corpus import Document
from training.papers.cache import remembered
from training.papers.folders import Folders

PAIRS = {"eng-spa": "spa-eng", "eng-cat": "cat-eng", "en-gl": "gl-en", "en-eo": "eo-en"}
"""Apertium's mode out of English, and its mode back."""
SAMPLE_WORDS = 1_020_000
"""Leaves a million once the paragraphs with a failed trip are dropped."""


def corpus_versions(folders: Folders) -> list[tuple[str, ...]]:
    """The versions of each paragraph in the sample of the corpus."""
    paragraphs = [paragraph for document in corpus_sample(folders) for paragraph in document.paragraphs]
    return [text for text in versions(paragraphs, folders.cache) if all(text)]


def corpus_sample(folders: Folders) -> list[Document]:
    """A million words of the Markdown documents in the corpus's `train` split."""
    records = corpus.single_author_records(folders.data, "train")
    markdown = corpus.whole_files([record for record in records if record["format"] == "markdown"])
    return sample(corpus.without_templates(markdown), SAMPLE_WORDS)


def sample(documents: Sequence[Document], words: int) -> list[Document]:
    """Whole documents with at least so many words in all, taken from each source in turn."""
    by_source = defaultdict(list)
    for document in sorted(documents, key=lambda document: sha256(document.id.encode()).digest()):
        by_source[document.source].append(document)
    chosen = []
    for document in filter(None, chain.from_iterable(zip_longest(*by_source.values()))):
        if words <= 0:
            break
        chosen.append(document)
        words -= sum(map(count_words, document.paragraphs))
    return chosen


def versions(paragraphs: Sequence[str], cache: Path) -> list[tuple[str, ...]]:
    """Each paragraph, followed by its round trip through each of `PAIRS`. A trip that fails is empty."""
    trips = [remembered(cache, pair, paragraphs, partial(_round_trip, pair)) for pair in PAIRS]
    return list(zip(paragraphs, *trips, strict=True))


def _round_trip(pair: str, paragraphs: list[str]) -> list[str]:
    returned = _translate(PAIRS[pair], _translate(pair, "\n\n".join(paragraphs))).split("\n\n")
    if len(returned) == len(paragraphs):
        return [" ".join(paragraph.split()) for paragraph in returned]
    # Now and then a transfer rule crashes or swallows a break. Halving the batch finds the paragraph at fault.
    half = len(paragraphs) // 2
    return _round_trip(pair, paragraphs[:half]) + _round_trip(pair, paragraphs[half:]) if half else [""]


def _translate(mode: str, text: str) -> str:
    if not shutil.which("apertium"):
        raise SystemExit("Apertium is not installed: run .ci/install-training")
    run = subprocess.run(["apertium", "-u", mode], input=text, capture_output=True, encoding="utf-8", errors="replace")
    if "does not exist" in run.stderr:
        raise SystemExit(f"Apertium has no mode {mode}: run .ci/install-training")
    return run.stdout
