"""Plain text: wrapped, with blank lines or first-line indents between paragraphs, or one paragraph a line."""

import re
from collections import Counter

from styleseam.formats.block import STOP
from styleseam.formats.comments import CommentStyle
from styleseam.formats.overlay import blank
from styleseam.formats.plain_displays import SET_OFF, displayed_lines, ends_sentence, indent, plain_words
from styleseam.formats.scanner import Scanner, front_matter_end

_COMMENT = re.compile(r"^[^\w\n]*+styleseam[ \t]*:[ \t]*(?:ignore|off|on)\b.*", re.MULTILINE | re.IGNORECASE)
_BLOCK = re.compile(r"^(?!.{0,6}\n\n)(?:[^\S\n]*+\S.*\n)++", re.MULTILINE)
_BREAK_AFTER_SENTENCE = re.compile(rf"{STOP}[ \t]*+\n[ \t]*+[^\sa-z]")
_BREAK_IN_SENTENCE = re.compile(r"\n[ \t]*+[a-z]")
_TWO_SENTENCES = re.compile(rf"{STOP}(?<![A-Z]\.)(?<![A-Z][a-z]\.) ++[A-Z].*")
_ITEM = re.compile(r"(?:[-*+•◦‣–]|\(?\d{1,3}[.)]|\(?[a-z]\))[ \t]+")
_RULE = re.compile(r"([-=~*_#^+])(?: ?\1){2,}+$")
_NOT_PROSE = re.compile(r"[>|]|#{1,6} |\+[-=]{2}|\$ |\[[^\[\]]{1,60}\]$")
"""A quotation, a row, a heading, a command, or a short note such as "[output omitted]"."""


class PlainText(Scanner):
    comment_style = CommentStyle("[{}]")

    def scan(self) -> None:
        self._comments = 0
        if "styleseam" in self.text.lower():
            self.text, self._comments = _COMMENT.subn(self._take_comment, self.text)
        blocks = [
            (block.start(), block[0][:-1].split("\n"))
            for block in _BLOCK.finditer(self.text, front_matter_end(self.text))
        ]
        by_line = self._one_paragraph_a_line([lines for _, lines in blocks])
        margins = [min(map(indent, lines)) for _, lines in blocks]
        body = _body_margin(margins, [lines for _, lines in blocks])
        in_list = False
        for (start, lines), margin in zip(blocks, margins, strict=True):
            in_list = bool(_ITEM.match(lines[0].lstrip())) or (in_list and margin > body)
            if not in_list:
                self.outline.lists.end(start)
            if in_list or margin < body + SET_OFF:
                self._block(start, lines, by_line, displayed_lines(lines, max(margin, body)))
            else:
                self.outline.gap(start)

    def _take_comment(self, comment: re.Match[str]) -> str:
        self.outline.comment(*comment.span())
        return blank(comment[0])

    def _one_paragraph_a_line(self, blocks: list[list[str]]) -> bool:
        """Lines end with their sentences, and not because the writer gives each sentence a line of its own."""
        breaks = len(_BREAK_AFTER_SENTENCE.findall(self.text))
        if breaks <= 2 * len(_BREAK_IN_SENTENCE.findall(self.text)) or 2 * breaks < len(blocks):
            return False
        stacked = [lines for lines in blocks if len(lines) > 1]
        fuller = sum(bool(_TWO_SENTENCES.search(line)) for lines in stacked for line in lines)
        return 4 * fuller > breaks or len(stacked) <= 1 + self._comments >= len(blocks) - 2

    def _block(self, offset: int, lines: list[str], by_line: bool, displayed: set[int]) -> None:
        start: int | None = None
        in_list = quoted = False
        above = ""
        for number, line in enumerate(lines):
            words = line.strip()
            first = offset + len(line) - len(line.lstrip())
            after_sentence = start is None or by_line or ends_sentence(above)
            if number in displayed:
                self._finish(start, offset)
                self.outline.gap(first)
                start = None
            elif _RULE.match(words):
                if start is not None and start < offset - len(above) - 1:
                    self.outline.add(start, self.text[start:offset])
                elif start is not None:
                    self.outline.heading(start, self.text[start:offset], level=1 if words[0] == "=" else 2)
                start = None
            elif (after_sentence or quoted) and _NOT_PROSE.match(words):
                self._finish(start, offset)
                self._not_prose(first, words)
                start, quoted = None, True
            elif (after_sentence or in_list) and (item := _ITEM.match(words)):
                self._finish(start, offset)
                self.outline.lists.item(first, indent(line), marker=item[0].rstrip()[-1])
                start, in_list = first + item.end(), True
            elif number == 1 and _is_heading(above, words):
                if start is not None and not in_list:
                    self.outline.heading(start, self.text[start:offset], level=2)
                start = first
            elif start is None or by_line or (after_sentence and not in_list and indent(line) > indent(above)):
                self._finish(start, offset)
                if not indent(line):
                    self.outline.lists.end(first)
                start, quoted = first, False
            above = line
            offset += len(line) + 1
        self._finish(start, offset)

    def _not_prose(self, start: int, line: str) -> None:
        if level := len(line) - len(line.lstrip("#")):
            self.outline.heading(start + level, line[level:], level)
        else:
            self.outline.gap(start)

    def _finish(self, start: int | None, end: int) -> None:
        if start is not None:
            self.outline.add(start, self.text[start:end])


def _is_heading(line: str, below: str) -> bool:
    """A first line with no end mark, which stops far short of where wrapping would have stopped it."""
    width = len(line) + len(below.partition(" ")[0])
    return below[0].isupper() and line.rstrip()[-1].isalnum() and 2 * width < min(len(below), 160)


def _body_margin(margins: list[int], blocks: list[list[str]]) -> int:
    """The deepest margin that holds a third of the sentences, going by their commonest words."""
    if len(set(margins)) == 1:
        return margins[0]
    sizes: Counter[int] = Counter()
    for margin, lines in zip(margins, blocks, strict=True):
        sizes[margin] += 1 + plain_words(lines)
    total = sizes.total()
    return max((margin for margin, size in sizes.items() if 3 * size >= total), default=max(sizes, default=0))
