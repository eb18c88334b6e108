"""The spans, lists, tables and LaTeX that Pandoc adds to Markdown, and the attributes that it shares with kramdown."""

import re

from styleseam.formats.latex import commands
from styleseam.formats.markdown.sheet import Sheet
from styleseam.formats.overlay import CLOSE, OPEN, blank, hidden, opening
from styleseam.prose.paragraph import MARKUP
from styleseam.prose.text import Span

_LONGEST_SPAN = 1000
_SPAN_BACKWARDS = re.compile(r"\](?:[^\[\]]++|\][^\[\]]*+\[)*+\[(?![\]!\\])")
_UNSEEN_SPAN = re.compile(r"\{[ ]?\.(?:deletion|comment-start|hidden|aside|column-margin)\b")
_LONGEST_HEADER = 1000
_LAST_RULE = re.compile(r"\n[ ]*+-{3,}+[ -]*+(?=\n[ \t]*+(?:\n|\Z))")
_TOP_RULE = re.compile(r"[ ]*+-{3}")
_LAST_ROW = re.compile(r"(?:[-=]\+|\|)\s{1,9}+\Z")
_TABLE_BELOW = re.compile(r"\s++(?:\||\+[-=:]|(?:.++\n)?[ ]*+-{3,}+[ ]++-{3}|-{9})")


class Pandoc:
    """Each method is given the span of a mark, and gives the overlay from there, or "" to leave it be."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._text, self._search, self._layout = sheet.text, sheet.search, sheet.layout
        self._list_end = 0
        self._table_end: int | None = None

    def attributes(self, start: int, end: int) -> str:
        if self._text[start - 1] == "]":
            self._span(start)
        elif self._text.startswith("{:toc}", start) and self._layout.opens_line(start):
            replaced = self._layout.line_above(start)
            if replaced.startswith(("* ", "- ", "1. ")):
                self._sheet.retouch(self._text.rindex(replaced, 0, start), blank(replaced))
        return self._layout.aside(start, end)

    def latex(self, name: str, start: int, argument: Span, end: int) -> str:
        """A command with an argument. It is one neutral word, unless it is known to be emphasis or an aside."""
        if name in commands.EMPHASES:
            self._sheet.retouch(argument.end, CLOSE)
            return opening(self._text[start : argument.start])
        return self._layout.aside(start, end) if name in commands.HIDDEN else self._layout.word(start, end)

    def item(self, start: int, end: int) -> str:
        """A marker such as `(a)`, `ii.` or `(@label)` becomes a bullet, unless it only opens a wrapped line."""
        after_sentence = self._layout.line_above(start).rstrip().endswith((".", ":"))
        if not (start < self._list_end or after_sentence or self._layout.opens_block(start)):
            return ""
        self._list_end = self._search.block_end(start)
        width = end - start
        return "-".ljust(width) if width <= len("(a)") else "- ".ljust(width, MARKUP)

    def table(self, start: int, end: int) -> str:
        """From the dashes under the columns' names. A table with a rule on top may hold blank lines."""
        header = self._text[max(start - _LONGEST_HEADER, 0) : start].rpartition("\n\n")[2]
        close = self._search.block_end(end)
        if close == end and not header.strip():
            return ""
        ruled = _TOP_RULE.match(header) or not header.strip()
        if ruled and (last := self._search.find(_LAST_RULE, end)):
            close = last.end()
        if header:
            self._sheet.retouch(start - len(header), blank(header))
        self._table_end = close
        return self._layout.left_out(start, close)

    def caption(self, start: int) -> str:
        return self._layout.left_out(start, self._search.block_end(start)) if self._layout.opens_block(start) else ""

    def short_caption(self, start: int) -> str:
        """A colon opens a caption beside a table, and a term's definition anywhere else."""
        end = self._search.block_end(start)
        after_table = self._table_end is not None and start <= self._table_end + len("\n\n")
        after_row = _LAST_ROW.search(self._text, max(start - 12, 0), start)
        before_table = self._layout.opens_block(start) and _TABLE_BELOW.match(self._text, end)
        return self._layout.left_out(start, end) if after_table or after_row or before_table else ""

    def _span(self, end: int) -> None:
        """The brackets of `[words]{.class}` are markup."""
        before = self._text[max(end - _LONGEST_SPAN, 0) : end].rpartition("\n\n")[2]
        if found := _SPAN_BACKWARDS.match(before[::-1]):
            start = end - found.end()
            if _UNSEEN_SPAN.match(self._text, end):
                self._sheet.retouch(start, hidden(found[0]))
            else:
                self._sheet.retouch(start, OPEN)
                self._sheet.retouch(end - 1, CLOSE)
