"""AsciiDoc, with its blocks told apart as Asciidoctor does it."""

import re
from functools import cached_property

from styleseam.formats.asciidoc.inline import inline
from styleseam.formats.comments import CommentStyle
from styleseam.formats.lists import DEFINITION
from styleseam.formats.overlay import hidden
from styleseam.formats.scanner import Scanner, front_matter_end
from styleseam.formats.search import Closers
from styleseam.prose.paragraph import MARKUP
from styleseam.prose.word_sets import word_set

_MARKER = r"(?:\*{1,9}+|-|\.{1,9}+|•|\d{1,9}+\.|[a-zA-Z]\.|[ivxIVX]{1,9}+\)|<(?:\d++|\.)>)[ \t]++"
_DELIMITER = r"(?:-{4,}+|\.{4,}+|\+{4,}+|_{4,}+|/{4,}+|={4,}+|\*{4,}+|--|[|,:!]={3,}+|```)"
_ATTRIBUTE_LIST = r"\[(?:[\w.#%{,\"'\[].*)?\]"
_TERM = r"(?!//)\S.{0,200}?(?<![:;])(?::{2,4}+|;;)(?:[ \t]++|(?=\n))"
_BLOCK = re.compile(
    rf"""(?:[ \t]*+\n)*+{MARKUP}*+(?:
      (?P<delimiter>{_DELIMITER})(?:(?<=`).*+|[ \t]*+)\n
    | (?P<comment>//.*+)\n
    | (?P<attributes>{_ATTRIBUTE_LIST})[ \t]*+\n
    | (?P<header>=[ \t].*+\n(?:(?::(?:.*[ ]\\\n)*+.*+|(?!//[ ]*styleseam).*[^\s.:!?][ \t]*+)\n)*+)
    | (?P<line>(?:={{1,6}}+|\#{{1,6}}+)[ \t].*+|(?!ifn?def|ifeval|endif)[\w-]++::(?!\s).*\][ \t]*+
        |'{{3,}}+|<<<|(?:[-*_][ ]?){{3}})\n
    | (?P<aside>:!?\w[\w-]*+!?:(?:[ \t](?:.*[ ]\\\n)*+.*+)?|\.\.?[^\s.].*+|\w++::(?!\s).*\][ \t]*+|\+[ \t]*+)\n
    | [ \t]*+(?P<marker>{_MARKER})(?:\[[ x*]\][ ])?(?P<item>)
    | (?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ \t]++(?P<admonition>)
    | (?=.{{0,202}}(?:::|;;))[ \t]*+{_TERM}(?P<term>)
    | (?P<quoted>[ \t]|>[ \n])
    | (?P<text>)
    )""",
    re.VERBOSE,
)
_INTERRUPTION = rf"[ \t]*+(?:\n|\Z)|(?:{_DELIMITER}|\+|{_ATTRIBUTE_LIST})[ \t]*+\n|```|//[ \t]*+styleseam"
_ITEM = rf"[ \t{MARKUP}]*+{_MARKER}"
_PARAGRAPH_END = re.compile(rf"\n(?:{_INTERRUPTION}|(?<=:\n){_ITEM})")
_ITEM_END = re.compile(rf"\n(?:{_INTERRUPTION}|{_ITEM}|[ \t]*+{_TERM})")
_CLOSER = re.compile(rf"\n({_DELIMITER})[ \t]*+(?=\n)")
_UNDERLINE = re.compile(r"([-=~^+])\1++(?=[ \t]*\n)")
_TITLE = re.compile(r"(=++|#++)[ \t]++(.*)")
_UNDERLINES = "=-~^+"
_COUNTER = re.compile(r"\w+")
_CONDITIONAL_LINE = re.compile(r"^(ifn?def::[^\s\[]++\[)(?![:\[\]/]|[\w-]++::)(.+)\](?=[ \t]*+\n)", re.MULTILINE)
_STYLE = re.compile(r'\["?(\w*+)(?![=-])')
_PROSE = word_set("abstract caution example important normal note open partintro sidebar tip warning")
"""The styles that make even an indented paragraph prose."""
_NOT_PROSE = word_set(
    """asciimath bibliography blockdiag comment d2 ditaa gnuplot graphviz latexmath listing literal math mermaid music
    pass plantuml quote seqdiag source stem svgbob verse"""
)


class AsciiDoc(Scanner):
    comment_style = CommentStyle("// {}", keeps_list_whole=_ITEM)

    def scan(self) -> None:
        if "def::" in self.text:
            self.text = _CONDITIONAL_LINE.sub(lambda line: hidden(line[1]) + line[2] + " ", self.text)
        offset = front_matter_end(self.text)
        style = ""
        self._markers: list[str] = []
        """Those of the open lists, from the outermost."""
        self._attached = False
        """The next block belongs to the list item above it."""
        while (block := _BLOCK.match(self.text, offset)) and block.end() < len(self.text):
            kind, offset = block.lastgroup, block.end()
            if kind == "attributes":
                found = _STYLE.match(block[kind])
                style = (found and found[1].lower()) or style
            elif kind == "comment":
                self.outline.comment(*block.span(kind))
                if block.start(kind) > block.start():
                    self._end_lists(block.start())
            elif kind == "aside":  # which may stand between a block and its attributes
                self._attached |= block[kind].startswith("+")
            else:
                self._follow_lists(block)
                if kind == "line" or kind == "header":
                    self._line(block.start(kind))
                else:
                    offset = self._content(block, style)
                style = ""

    def _follow_lists(self, block: re.Match[str]) -> None:
        """A marker that no open list has starts a list inside the last item."""
        kind = block.lastgroup
        if kind == "item" or kind == "term":
            marker = _COUNTER.sub("1", block["marker"].rstrip()) if kind == "item" else DEFINITION
            depth = self._markers.index(marker) if marker in self._markers else len(self._markers)
            self._markers[depth:] = [marker]
            self.outline.lists.item(block.end(), depth, marker)
        elif kind != "quoted":
            self._end_lists(block.start())
        self._attached = kind == "term" and self.text[block.end()] == "\n"

    def _end_lists(self, offset: int) -> None:
        if not self._attached:
            self.outline.lists.end(offset)
            self._markers.clear()

    def _line(self, start: int) -> None:
        """A title, a block macro such as an image, or a rule."""
        if title := _TITLE.match(self.text, start):
            self.outline.heading(title.start(2), inline(title[2].rstrip(" \t" + title[1][0])), len(title[1]))
        elif self.text[start].isalpha():
            self.outline.gap(start)

    def _content(self, block: re.Match[str], style: str) -> int:
        """Reads a delimited block or a paragraph, and gives the offset of the line after it."""
        kind, start = block.lastgroup, block.end()
        skipped = style in _NOT_PROSE
        if kind == "delimiter":
            return self._delimited(block[kind], start, skipped)
        if kind == "term" and self.text[start] == "\n":
            return self._definition(start)
        if kind == "text" and (end := self._underlined_title(start)):
            return end
        in_list = kind in ("item", "term") or self.text.endswith("\n+\n", 0, start)
        is_literal = kind == "quoted" and (style not in _PROSE or block[kind].startswith(">"))
        is_reference = kind == "item" and self.text.startswith("[[[", start)
        return self._paragraph(start, in_list, skipped or is_literal or is_reference)

    def _delimited(self, delimiter: str, start: int, skipped: bool) -> int:
        """Examples, sidebars and open blocks hold prose, so their delimiters are only passed over."""
        if not skipped and (delimiter[0] in "=*" or delimiter == "--"):
            return start
        end = self._closers.end(delimiter, start - 1)
        if end is None:
            self.outline.protect(start, len(self.text))
            end = self.search.block_end(start - 1)
        if delimiter[0] == "/":
            self.outline.comment(start, end)
        else:
            self.outline.gap(start)
        return end + 1

    def _definition(self, line_end: int) -> int:
        """The text under a term may be indented without being literal."""
        while (block := _BLOCK.match(self.text, line_end + 1)) and block.lastgroup == "comment":
            self.outline.comment(*block.span("comment"))
            line_end = block.end("comment")
        if block and block.lastgroup == "quoted":
            self._attached = False
            return self._paragraph(block.start("quoted"), in_list=True, skipped=False)
        return line_end + 1

    def _underlined_title(self, start: int) -> int | None:
        """An old-style title has an underline of about its own length. Gives the offset of the line after one."""
        line_end = self.search.line_end(start)
        underline = _UNDERLINE.match(self.text, line_end + 1)
        if underline and abs(len(underline[0]) - len(self.text[start:line_end].rstrip())) <= 1:
            self.outline.heading(start, inline(self.text[start:line_end]), _UNDERLINES.index(underline[1]) + 1)
            return self.search.line_end(underline.end()) + 1
        return None

    def _paragraph(self, start: int, in_list: bool, skipped: bool) -> int:
        found = (_ITEM_END if in_list else _PARAGRAPH_END).search(self.text, start)
        assert found, "the text ends with a line end"
        source = self.text[start : found.start()]
        if skipped or (source.startswith('"') and '"\n-- ' in source):
            self.outline.gap(start)
        else:
            self.outline.add(start, inline(source))
        return found.start() + 1

    @cached_property
    def _closers(self) -> Closers:
        return Closers(_CLOSER, self.text)
