"""Made-up pages for the judge, from authors whom the networks under it never saw, with the layout of their files."""

import random
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from styleseam.voice.encoded import Encoded, Layout
from styleseam.voice.encoder import Encoder
from training.corpus import english_prose, single_author_records
from training.seams.cases import Case, CaseMaker, ending, opening, spliced
from training.seams.material import Material
from training.seams.rewrites import SAME, Rewrite

FOLDS = 4
"""Each figure is measured by a judge that was trained without that quarter of the repositories."""
ONE_AUTHOR_KINDS = ("clean", "brief-clean")
_FULL_LENGTH = 1500
_MOST_BATCHES = 70
_MOST_PARAGRAPHS = 150
_FROM_BATCHES = ("join", "insert", "join-control", "insert-control", "pasted", "pasted-reverse", "pasted-twice")
BARE_SHARE = 0.3
"""This share of the pages lose their layout, since much prose has no headings or lists."""
_EDGES_AT_HEADINGS = 0.4
_LOUD_VOICES = ("chatty", "marketing", "legalistic")
"""A few sentences in these are plain to any reader."""
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


def fold_of(source: str) -> int:
    return zlib.crc32(source.encode()) % FOLDS


@dataclass(frozen=True)
class MadePage:
    case: Case
    source: str
    layouts: list[Layout]

    def encode(self, encoder: Encoder) -> Encoded:
        return encoder.encode_texts(self.case.paragraphs, self.layouts)


def made_pages(data: Path, held: Material) -> list[MadePage]:
    chance = random.Random(0)
    sources, layouts = _origins(data, held)
    pages = []
    for case in _cases(held):
        case = case if case.seams else replace(case, paragraphs=case.paragraphs[:_MOST_PARAGRAPHS])
        source = next((sources[text] for text in case.paragraphs if text in sources), case.paragraphs[0])
        placed = [layouts.get(text, Layout()) for text in case.paragraphs]
        if chance.random() < BARE_SHARE:
            placed = [Layout()] * len(placed)
        elif any(layout.after_heading for layout in placed):
            for edge in (edge for seam in case.seams for edge in seam if edge):
                placed[edge] = placed[edge]._replace(after_heading=chance.random() < _EDGES_AT_HEADINGS)
        pages.append(MadePage(case, source, placed))
    return pages


def _origins(data: Path, held: Material) -> tuple[dict[str, str], dict[str, Layout]]:
    """For the text of each held-aside paragraph: its repository, and its layout.

    In a corpus with too few repositories to leave some out, each author stands for one.
    """
    group = "source" if len({document.source for document in held.files}) >= 2 * FOLDS else "author"
    wanted = {document.id for document in held.files}
    sources, layouts = {}, {}
    for record in single_author_records(data, "train"):
        if record["id"] in wanted:
            for paragraph in english_prose(record["text"], record["format"]):
                sources[paragraph.text] = record[group]
                layouts[paragraph.text] = Layout(paragraph.in_list, paragraph.after_heading, paragraph.after_gap)
    return sources, layouts


def _cases(held: Material) -> list[Case]:
    maker = CaseMaker(held, seed=2)
    cases = [Case("clean", document.paragraphs) for document in held.files]
    cases += [Case("novel-clean", stretch.paragraphs) for stretch in held.novels]
    cases += [case for rewrite in held.passages for case in maker.in_place(rewrite, 2 * _FULL_LENGTH)]
    cases += [case for rewrite in held.passages for case in _few_sentences(rewrite, maker.random)]
    cases += [case for rewrite in held.whole_rewrites for case in maker.both_ways(rewrite, _FULL_LENGTH)]
    for _ in range(min(_MOST_BATCHES, 1 + len(held.documents) // 20)):
        cases += [case for case in maker.batch(_FULL_LENGTH, 0).cases if case.kind in (*_FROM_BATCHES, "brief-clean")]
    return [case for case in cases if len(case.paragraphs) > 1 and case.kind != "original"]


def _few_sentences(rewrite: Rewrite, chance: random.Random) -> Iterator[Case]:
    """One paragraph of about 40 words in a loud voice, or in the host's own."""
    if rewrite.voice in (*_LOUD_VOICES, SAME):
        sentences = _SENTENCE_END.split(" ".join(rewrite.rewritten))
        for start in range(0, len(sentences) - 1, 4):
            totals = accumulate(sentence.count(" ") + 1 for sentence in sentences[start:])
            count = next((count for count, total in enumerate(totals, 1) if total >= 35), 0)
            if count:
                guest, length = [" ".join(sentences[start : start + count])], chance.uniform(100, 800)
                changes = rewrite.voice != SAME
                kind = "voice-sentences" if changes else "paraphrase"
                yield spliced(
                    kind, ending(rewrite.before, length), guest, opening(rewrite.after, length), changes=changes
                )
