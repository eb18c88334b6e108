"""A Word file as a text with one line for each paragraph, and what its formatting says of each line."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby, islice
from typing import NamedTuple

from docx.document import Document as WordFile
from docx.oxml.ns import qn

from styleseam.formats import FORMATS
from styleseam.formats.limits import MOST_BLOCKS, Damaged, TooLarge, check_size
from styleseam.formats.outline import Outline
from styleseam.formats.overlay import neutral
from styleseam.formats.source import Place, Source
from styleseam.formats.word.body import Body, WordParagraph
from styleseam.formats.word.package import DAMAGED, open_word_file
from styleseam.formats.word.styles import Role, Styles
from styleseam.prose.document import Document
from styleseam.prose.paragraph import MARKUP
from styleseam.prose.text import Span

_QUOTED_WORDS = 6


class WordBlock(NamedTuple):
    """One paragraph, or several that a tracked change has joined."""

    start: int
    overlay: str
    emphases: list[Span]
    """Of the overlay."""
    role: Role
    comments: list[str]
    after_table: bool
    has_picture: bool


def load(data: bytes) -> "Word":
    word_file = open_word_file(data)
    body = word_file.element.find(qn("w:body"))
    if body is None:
        raise Damaged(DAMAGED)
    try:
        paragraphs = list(islice(Body(Styles(word_file.styles.element)).paragraphs(body), MOST_BLOCKS + 1))
        comments = _comments(word_file) if any(paragraph.comment_ids for paragraph in paragraphs) else {}
    except (AttributeError, ValueError) as error:  # python-docx has found something else where a part should be
        raise Damaged(DAMAGED) from error
    if len(paragraphs) > MOST_BLOCKS:
        raise TooLarge(f"{MOST_BLOCKS:,} paragraphs")
    text = "\n".join("".join(run.text for run in paragraph.runs) for paragraph in paragraphs)
    return Word(text, list(_blocks(paragraphs, comments)))


def _comments(word_file: WordFile) -> dict[str, str]:
    return {str(comment.comment_id): comment.text for comment in word_file.comments}


def _blocks(paragraphs: list[WordParagraph], comments: dict[str, str]) -> Iterator[WordBlock]:
    neutral_looks = {"field", "code"} if _is_typewritten(paragraphs) else {"field", "code", "monospace"}
    start = length = 0
    parts: list[str] = []
    emphases: list[Span] = []
    joined: list[WordParagraph] = []
    for paragraph in paragraphs:
        joined.append(paragraph)
        for look, runs in groupby(paragraph.runs, lambda run: "neutral" if run.look in neutral_looks else run.look):
            text = "".join(run.text for run in runs)
            parts.append(_one_word(text) if look == "neutral" else text)
            if look == "emphasis":
                emphases.append(Span(length, length + len(text)))
            length += len(text)
        parts.append(MARKUP)
        length += 1
        if not paragraph.joins_next or paragraph is paragraphs[-1]:
            # A comment counts once, where its range starts.
            said = [comments.pop(key) for each in joined for key in each.comment_ids if key in comments]
            after_table, has_picture = any(each.after_table for each in joined), paragraph.has_picture
            yield WordBlock(start, "".join(parts), emphases, paragraph.role, said, after_table, has_picture)
            start, length, parts, emphases, joined = start + length, 0, [], [], []


def _is_typewritten(paragraphs: list[WordParagraph]) -> bool:
    """A manuscript may be in Courier throughout, and then its font does not tell code from prose."""
    lengths: Counter[str] = Counter()
    for paragraph in paragraphs:
        for run in paragraph.runs:
            lengths[run.look] += len(run.text)
    return lengths["monospace"] > 4 * lengths["plain"]


def _one_word(text: str) -> str:
    word = text.strip()
    return text.replace(word, neutral(word), 1) if word else text


class Word(Source):
    paragraph_break = re.compile("\n")

    def __init__(self, text: str, blocks: Sequence[WordBlock]) -> None:
        super().__init__(text, FORMATS["word"])
        self._blocks = blocks

    def parse(self) -> Document:
        check_size(self.text)
        outline = Outline(self.text)
        for block in self._blocks:
            _enter(block, outline)
        return outline.document()

    def revised(self, text: str) -> Source:
        """The text can only have been cut short."""
        return Word(text, [block for block in self._blocks if block.start + len(block.overlay) <= len(text) + 1])

    @cached_property
    def digest(self) -> bytes:
        return hashlib.sha256(ascii((self.form.name, self.text, self._blocks)).encode()).digest()

    def place(self, span: Span) -> Place:
        return super().place(span)._replace(unit="paragraph")

    def place_in_file(self, span: Span) -> Place:
        """A packed file has no lines, so a host is given its start."""
        return Place(1, 1, 1, 2)

    def landmark(self, span: Span) -> str:
        words = self.lines.line(self.lines.position(span.start)[0]).split(maxsplit=_QUOTED_WORDS)
        return " ".join(word[:40] for word in words[:_QUOTED_WORDS]) + "…" * (len(words) > _QUOTED_WORDS)


def _enter(block: WordBlock, outline: Outline) -> None:
    start, role = block.start, block.role
    for comment in block.comments:
        outline.remark(start - 1, comment)
    if block.after_table:
        outline.gap(start - 1)
    if not block.overlay.replace(MARKUP, "").strip():
        if block.has_picture:
            outline.gap(start)
        return
    if role.marker is None:
        outline.lists.end(start)
    else:
        outline.lists.item(start, role.level, role.marker)
    if role.kind == "prose":
        outline.add(start, block.overlay, block.emphases)
    elif role.kind == "heading":
        outline.heading(start, block.overlay, role.level)
    elif role.kind != "unseen":
        outline.gap(start)
