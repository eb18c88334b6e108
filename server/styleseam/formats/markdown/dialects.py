"""Paints the syntax of Markdown's dialects out of a text, and leaves CommonMark of the same length."""

import re

from styleseam.formats import sphinx
from styleseam.formats.markdown import callouts
from styleseam.formats.markdown.fences import Fences
from styleseam.formats.markdown.marks import MARK
from styleseam.formats.markdown.maths import Maths
from styleseam.formats.markdown.pandoc import Pandoc
from styleseam.formats.markdown.remarks import Remarks
from styleseam.formats.markdown.sheet import Sheet
from styleseam.formats.markdown.tags import Tags
from styleseam.formats.markdown.templates import Templates
from styleseam.formats.overlay import blank, closing, hidden, marked, neutral, opening
from styleseam.prose.text import Span

_MODULE_END = re.compile(r"\n[ \t]*+\n(?![\s}\])])")
_QUOTATION_END = re.compile(r"\n[ \t]*+>>>(?=[ ]*+\n)")
_CLOSING_MARKS = {"highlight": "==", "underline": "^^", "superscript": "^", "subscript": "~", "text_directive": "]"}


class Dialects:
    """Finds each mark, and hands it to the painter of its kind."""

    def __init__(self, sheet: Sheet, javascript: bool) -> None:
        self._sheet = sheet
        self._text, self._search, self._layout = sheet.text, sheet.search, sheet.layout
        self._javascript = javascript
        self._fences = Fences(sheet)
        self._maths = Maths(sheet)
        self._pandoc = Pandoc(sheet)
        self._remarks = Remarks(sheet)
        self._tags = Tags(sheet)
        self._templates = Templates(sheet)

    def commonmark(self, body_start: int) -> str:
        offset = self._sheet.canvas.paint(0, " " * body_start)
        # The patterns for the start of a line begin at the line end before it, which the first line lacks.
        padded = "\n" + self._text
        offset += bool(offset)
        while mark := MARK.search(padded, offset):
            kind = mark.lastgroup
            assert kind
            offset = mark.end()
            if kind != "code" and kind != "escape":
                start = mark.start(kind) if mark[0][0] == "\n" else mark.start()
                offset = self._construct(kind, mark, start - 1, offset - 1) + 1
        self._sheet.outline.lists.end(len(self._text))
        return self._sheet.result()

    def _construct(self, kind: str, mark: re.Match[str], start: int, end: int) -> int:
        """Paints over one construct, and gives the offset from which the scan goes on."""
        if kind in ("fence", "colons", "item_colons"):
            return self._fences.paint(start, end, opens_item=kind == "item_colons")
        paint = self._line if mark[0][0] == "\n" else self._inline
        overlay = paint(kind, mark, start, end)
        return self._sheet.canvas.paint(start, overlay) if overlay else end

    def _line(self, kind: str, mark: re.Match[str], start: int, end: int) -> str:
        """The overlay for a construct that opens a line, or "" to leave it be."""
        source = mark[kind]
        match kind:
            case "admonition":
                return self._admonition(start, source)
            case "alert":
                return callouts.alert(source)
            case "display":
                return self._maths.display(start, end)
            case "line_comment":
                return self._remarks.line_comment(start, end)
            case "numbered" | "lettered":
                return self._pandoc.item(start, end)
            case "dashes":
                return self._pandoc.table(start, end)
            case "caption" | "text_reference":
                return self._pandoc.caption(start)
            case "short_caption":
                return self._pandoc.short_caption(start)
            case "definition":
                return ":"
            case "tip":
                return hidden(source)
            case "include":
                return self._layout.left_out(start, end)
            case "quotation":
                found = self._search.find(_QUOTATION_END, end)
                return self._layout.left_out(start, found.end()) if found else ""
            case "module":
                found = self._search.find(_MODULE_END, end)
                module = self._text[start : found.start() if found else -1] if self._layout.opens_block(start) else ""
                return blank(module)
        return blank(source)

    def _inline(self, kind: str, mark: re.Match[str], start: int, end: int) -> str:
        """The overlay for a construct that may stand anywhere, or "" to leave it be."""
        source = mark[0]
        match kind:
            case "element":
                return self._tags.element(start)
            case "template":
                return self._templates.tag(start)
            case "embedded":
                return self._templates.embedded(start)
            case "brace":
                return self._tags.expression(start) if self._javascript else ""
            case "html_comment" | "script_comment":
                return self._remarks.comment(kind, start, end)
            case "percents":
                return self._remarks.obsidian(start, end)
            case "critic":
                return self._remarks.critic(start, end)
            case "gitlab" | "gitlab_brackets":
                return self._remarks.gitlab(start, end)
            case "latex":
                argument = Span(mark.start("argument") - 1, mark.end("argument") - 1)
                return self._pandoc.latex(mark["command"], start, argument, end)
            case "extension":
                return self._remarks.kramdown(mark["extension_name"], start, end)
            case "dollars":
                return self._maths.display(start, end)
            case "attributes":
                return self._pandoc.attributes(start, end)
            case "insertion":
                return self._layout.word(start, end)
            case "embed":
                return "[](".ljust(len(source) - 1, "x") + ")"  # an image, after its `!`
            case "footnote" | "inline_note" | "emoji" | "block_id" | "late_fence" | "task":
                return self._layout.aside(start, end)
            case "inline_block":
                return hidden(source) if source.startswith(":::image") else neutral(source)
            case "role":
                words = sphinx.role_words(mark["role_name"], mark["role_content"])
                return neutral(source) if words is None else marked(source, source.index("`") + 1, words)
            case "highlight" | "underline" | "superscript" | "subscript" | "text_directive":
                self._sheet.retouch(self._text.index(_CLOSING_MARKS[kind], end), closing(_CLOSING_MARKS[kind]))
                return opening(source)
        return neutral(source)

    def _admonition(self, start: int, line: str) -> str:
        """A list item holds an indented body as prose, and a footnote holds one that is passed over."""
        if callouts.QUOTATION.match(line):
            self._sheet.outline.gap(start)
            return "[^q]:".ljust(len(line))
        return "-   #".ljust(len(line))
