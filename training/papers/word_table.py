"""Writes stability.tsv, the table from which the product tells words of choice from words of topic."""

from collections import Counter, defaultdict

from styleseam.prose.tokens import count_words, own_voice, tokenize
from training import corpus
from training.papers import roundtrip
from training.papers.folders import Folders
from training.papers.stability import spread, stability
from training.papers.tagging import words

_FEWEST_USES = 5
"""A word's stability is noise when the translated sample has it less often than this."""


def run(folders: Folders) -> str:
    """Measure each word's stability, frequency and spread, and write stability.tsv."""
    records = corpus.single_author_records(folders.data, "train")
    documents = corpus.without_templates(corpus.whole_files(records))
    texts = [[_own_words(version) for version in text] for text in roundtrip.corpus_versions(folders)]
    stabilities = stability(texts)
    sampled = Counter(word for original, *_ in texts for word in original)

    repository = {record["id"]: record["repo"] for record in records}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    size = 0
    for document in documents:
        for paragraph in document.paragraphs:
            counts[repository[document.id]].update(_own_words(paragraph))
            size += count_words(own_voice(paragraph))
    totals: Counter[str] = Counter()
    for counter in counts.values():
        totals.update(counter)

    listed = sorted((word for word in totals if sampled[word] >= _FEWEST_USES), key=lambda word: (-totals[word], word))
    spreads = spread(listed, {name: counter for name, counter in counts.items() if counter})
    rows = [f"{word}\t{stabilities[word]:.3f}\t{1e6 * totals[word] / size:.1f}\t{spreads[word]:.3f}" for word in listed]
    path = folders.output / "stability.tsv"
    path.write_text("\n".join(["feature\tstability\tfrequency\tspread", *rows, ""]), encoding="utf-8", newline="\n")
    return (
        f"Wrote {len(rows):,} words to {path}. Stability is over {sampled.total():,} words; "
        f"frequency and spread are over {size:,} words of {len(counts)} repositories."
    )


def _own_words(paragraph: str) -> list[str]:
    return words(tokenize(own_voice(paragraph)))
