"""reStructuredText with Sphinx. Blocks are told apart as docutils does it, with a stack of margins for recursion."""

import re

from styleseam.formats import sphinx
from styleseam.formats.comments import CommentStyle
from styleseam.formats.lists import DEFINITION
from styleseam.formats.rst.inline import inline
from styleseam.formats.scanner import Scanner, front_matter_end
from styleseam.prose.paragraph import MARKUP

_LINE = re.compile(r"^([^\S\n]*+)(\S.*)", re.MULTILINE)
_PUNCTUATION = r"[!-/:-@\[-`{-~]"
_COUNTER = r"(?:\d++|[a-zA-Z#]|[ivxlcdm]++|[IVXLCDM]++)"
_ENUMERATOR = rf"(?:{_COUNTER}[.)]|\({_COUNTER}\))"
_OPTION = r"(?:--?|/)\w[\w-]*+(?:[ =](?:\w[\w-]*+|<[^<>\n]++>))?"
_BLOCK = re.compile(
    rf"""
      (?P<bullet>[-*+•‣⁃])(?:[ \t]++|$)
    | (?P<enumerator>{_ENUMERATOR})(?:[ \t]++|$)
    | \.\.[ \t]++(?P<directive>\w[\w.+-]*+(?::[\w.+-]++)*+)[ ]?::(?:[ \t]++|$)
    | (?P<comment>\.\.)(?:[ \t]++|$)
    | (?P<entry>__[ ]|:(?![: ])(?:[^:\n]|:(?![ `\n]))++(?<![ ]):(?:[ \t]|$)|{_OPTION}(?:,[ ]{_OPTION})*+(?:[ ][ ]|$))
    | (?P<lines>>>>(?:[ ]|$)|\|(?:[ ]|$)|\+-[-+]++[ \t]*$)
    | (?P<table>=++(?:[ ]++=++)++[ \t]*$)
    | (?P<adornment>(?P<mark>{_PUNCTUATION})(?P=mark){{3,}}+[ \t]*$)
    """,
    re.VERBOSE | re.MULTILINE,
)
_UNDERLINE = re.compile(rf"({_PUNCTUATION})\1*+(?=[ \t]*\n)")
_LAST_BORDER = re.compile(r"\n[ \t]*+=++(?:[ ]++=++)++[ \t]*+(?=\n[ \t]*+(?:\n|\Z))")
_NEXT_ITEM = re.compile(rf"{_ENUMERATOR}\s")
_QUOTED_LITERAL = re.compile(rf"(?!\.\.\s|({_PUNCTUATION})\1{{3}}){_PUNCTUATION}")
"""A directive or a title after `::` is what its writer meant it to be, though docutils takes it for a literal block."""


class ReStructuredText(Scanner):
    """Lines are numbered without the blank ones. Each method for a block gives the number of the line after it."""

    comment_style = CommentStyle(".. {}", margin=rf"(?:[ \t]|(?:[-*+•‣⁃]|{_ENUMERATOR})[ \t])*", line_ends=2)

    def scan(self) -> None:
        self._starts: list[int] = []
        self._ends: list[int] = []
        self._indents: list[int] = []
        self._after_blank: list[bool] = []
        end = -2
        for found in _LINE.finditer(self.text, front_matter_end(self.text)):
            self._after_blank.append(found.start() > end + 1)
            start, end = found.span(2)
            self._starts.append(start)
            self._ends.append(end)
            self._indents.append(len(found[1].lstrip("\f").expandtabs()))
        self._indents.append(-1)
        self._after_blank.append(True)
        self._margins = [0]
        self._title_styles: list[str] = []
        self._glossary_end = 0
        line = 0
        while line < len(self._starts):
            while self._indents[line] < self._margins[-1]:
                self._margins.pop()
            if self._indents[line] > self._margins[-1]:  # a quotation or a literal block
                self.outline.lists.end(self._starts[line], self._margins[-1])
                line = self._left_out(line, self._indented_end(line))
            else:
                line = self._block(line)

    def _block(self, line: int) -> int:
        start = self._starts[line]
        while found := _BLOCK.match(self.text, start):
            kind = found.lastgroup
            if kind == "enumerator" and not self._is_item(line):
                break
            if kind != "bullet" and kind != "enumerator":
                self.outline.lists.end(start, self._margins[-1])
                return self._other(line, found)
            self.outline.lists.item(start, self._margins[-1], found[kind][-1])
            if found.end() == self._ends[line]:
                return self._open_body(line)
            margin = self._margins[-1]
            self._margins.append(margin + len((" " * (margin % 8) + found[0]).expandtabs()) - margin % 8)
            start = found.end()
        self.outline.lists.end(start, self._margins[-1])
        return self._text(line, start)

    def _left_out(self, line: int, end: int) -> int:
        self.outline.gap(self._starts[line])
        return end

    def _is_item(self, line: int) -> bool:
        """A wrapped sentence may begin with "A." too."""
        if self._after_blank[line + 1] or self._indents[line + 1] != self._margins[-1]:
            return True
        return bool(_NEXT_ITEM.match(self.text, self._starts[line + 1]))

    def _other(self, line: int, found: re.Match[str]) -> int:
        match found.lastgroup:
            case "directive":
                return self._directive(line, found["directive"].lower(), found.end())
            case "comment":
                if found.end() == self._ends[line] and self._after_blank[line + 1]:
                    return line + 1
                end = self._indented_end(line)
                if not self.text.startswith(("_", "[", "|"), found.end()):
                    self.outline.comment(found.start(), self._ends[end - 1])
                return end
            case "entry":
                return self._left_out(line, self._indented_end(line))
            case "table":
                return self._left_out(line, self._table_end(line))
            case "adornment":
                overline = not (self._after_blank[line + 1] or self._after_blank[line + 2])
                if overline and _UNDERLINE.match(self.text, self._starts[line + 2]):
                    return self._title(line + 1, self._starts[line + 1], style=found["mark"] * 2)
                return line + 1
        return self._left_out(line, self._next_block(line))

    def _title(self, line: int, start: int, style: str) -> int:
        """The styles of adornment rank in the order in which they first appear."""
        if style not in self._title_styles:
            self._title_styles.append(style)
        self.outline.heading(start, inline(self.text[start : self._ends[line]]), self._title_styles.index(style) + 1)
        return line + 2

    def _directive(self, line: int, name: str, start: int) -> int:
        end = self._indented_end(line)
        if not sphinx.holds_prose(name):
            return end if name in sphinx.UNSEEN else self._left_out(line, end)
        self._open_body(line)
        if name == "glossary":
            self._glossary_end = end
        if name in sphinx.VERSION_NOTES:
            after_versions = self.text[start : self._ends[line]].split(maxsplit=sphinx.VERSION_NOTES[name])
            start = self._ends[line] - len("".join(after_versions[sphinx.VERSION_NOTES[name] :]))
        elif name not in sphinx.CALLOUTS:
            return next((body for body in range(line + 1, end) if self._after_blank[body]), end)
        if start == self._ends[line]:
            return line + 1
        last = line
        while last + 1 < end and not self._after_blank[last + 1] and not self._is_option(last + 1):
            last += 1
        self._paragraph(start, last)
        return last + 1

    def _is_option(self, line: int) -> bool:
        found = _BLOCK.match(self.text, self._starts[line])
        return bool(found and found.lastgroup == "entry")

    def _text(self, line: int, start: int) -> int:
        margin, last = self._margins[-1], line
        if not self._after_blank[line + 1]:
            if self._indents[line + 1] > margin and not self.text.endswith("::", start, self._ends[line]):
                self.outline.lists.item(start, margin, DEFINITION)
                return self._open_body(line)
            underline = _UNDERLINE.match(self.text, self._starts[line + 1])
            if underline and len(underline[0]) >= min(4, self._ends[line] - start):
                return self._title(line, start, style=underline[1])
            while not self._after_blank[last + 1] and self._indents[last + 1] == margin:
                last += 1
            is_defined = not self._after_blank[last + 1] and self._indents[last + 1] > margin
            if is_defined and line < last < self._glossary_end:
                return last  # Several terms share the definition under the last of them.
        literal = self._paragraph(start, last)
        below = last + 1
        if literal and self._indents[below] == margin and _QUOTED_LITERAL.match(self.text, self._starts[below]):
            return self._left_out(below, self._next_block(below))
        return below

    def _paragraph(self, start: int, last: int) -> bool:
        """Adds a paragraph, and says whether it announces a literal block."""
        source = self.text[start : self._ends[last]].rstrip()
        literal = source.endswith("::")
        if literal:
            source = source[:-2] if source[-3:-2].isspace() else source[:-1] + MARKUP
        self.outline.add(start, inline(source))
        return literal

    def _open_body(self, line: int) -> int:
        if indents := self._indents[line + 1 : self._indented_end(line)]:
            self._margins.append(min(indents))
        return line + 1

    def _indented_end(self, line: int) -> int:
        margin = self._margins[-1]
        line += 1
        while self._indents[line] > margin:
            line += 1
        return line

    def _next_block(self, line: int) -> int:
        return self._after_blank.index(True, line + 1)

    def _table_end(self, line: int) -> int:
        """A simple table may hold blank lines. It ends with a border that has one after it."""
        border = self.search.find(_LAST_BORDER, self._ends[line])
        end = self._next_block(line)
        while border and end < len(self._starts) and self._starts[end] < border.end():
            end += 1
        return end
