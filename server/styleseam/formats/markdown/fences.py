"""Fences of backticks, tildes, colons and slashes: some hold code, and some an admonition or a division."""

import re
from functools import cache

from styleseam.formats import sphinx
from styleseam.formats.markdown.sheet import Sheet
from styleseam.formats.overlay import blank, hidden
from styleseam.prose.text import Span

_DIRECTIVE = re.compile(r"[ \t]*+\{([a-z][\w:-]*+)\}")
_OPTIONS = re.compile(
    r"""(?:\n[ \t]*+:[\w-]++:.*+)++ | \n[ \t]*+---\n(?:[ \t]*+[\w-]++:.*+\n)++[ \t]*+---  # MyST
      | (?:\n[ ]{4}(?:type|open|attrs|new|select):.*+)++  # MkDocs
      | (?:\n(?:title|collapse|icon|color):.*+)++  # Obsidian""",
    re.VERBOSE,
)
_QUOTED_DIV = re.compile(r"[ \t]*+\{?\.?(?:blockquote|epigraph|quote|code|math|caption|\#fig-|\#tbl-|hidden)")
_OBSIDIAN_ADMONITION = re.compile(r"ad-(?!quote|cite)")
_DOCFX_FIGURE = re.compile(r"""[ ]?(?:image|code|video)[ ](?:[^"\n:]++|\n(?!\n)|"[^"]{0,2000}+")*+:::""")
_DOCFX_ENDS = {"image": re.compile(":::image-end:::"), "row": re.compile(":::row-end:::")}
_LEAF_DIRECTIVE = re.compile(r"[\w-]++\[|include\{")
_API_REFERENCE = re.compile(r"[ ]\w++(?:\.\w++)++(?=\n)(?:\n[ \t]++\S.*+)*+")
"""What mkdocstrings replaces with the description of an object: its name, and options in YAML."""
_ADMONITION_WITH_TEXT = re.compile(r"[ ]?[a-z]++(?:\[.*?\])?(?:\{[^{}\n]*+\})?[ ]++(?=[^\s:])(?![\w-]++=)")
_LONGEST_TITLE = 60


@cache
def _closing_fence(fence: str) -> re.Pattern[str]:
    """Prettier pulls closing colons onto the line of text above them."""
    before = r"\s" if fence[0] == ":" else r"\n[ \t]*+"
    return re.compile(rf"{before}{re.escape(fence)}{re.escape(fence[0])}*+[ \t]*+(?=\n)")


class Fences:
    """The fences round prose are painted out. Code is left to the parser."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._text, self._search, self._layout = sheet.text, sheet.search, sheet.layout
        self._open: list[str] = []
        """The fences of backticks or tildes that hold prose."""

    def paint(self, start: int, end: int, opens_item: bool) -> int:
        """Takes the span of a fence's marks, and gives the offset from which the scan goes on."""
        text, paint = self._text, self._paint_in_item if opens_item else self._sheet.canvas.paint
        fence, line_end = text[start:end][:12], self._search.line_end(end)
        if self._open and fence.startswith(self._open[-1]) and not text[end:line_end].strip():
            self._open.pop()
            return paint(start, blank(text[start:line_end]))
        if fence[0] == ":" and (overlay := self._without_body(start, end, line_end)):
            return paint(start, overlay)
        is_code, directive = fence[0] in "`~", _DIRECTIVE.match(text, end)
        if self._holds_prose(is_code, directive, end):
            if is_code:
                self._open.append(fence)
            return paint(start, self._opening(start, end, line_end, directive))
        found = self._search.find(_closing_fence(fence), line_end)
        close = found.end() if found else self._search.block_end(start)
        if not is_code:
            return paint(start, self._layout.left_out(start, close))
        self._sheet.fenced_code.append(Span(start, close))
        return close

    def _paint_in_item(self, start: int, overlay: str) -> int:
        """An empty heading keeps a list item open, and keeps its bare marker from underlining the line above."""
        return self._sheet.canvas.paint(start, "#" + overlay[1:] if overlay.isspace() else overlay)

    def _holds_prose(self, is_code: bool, directive: re.Match[str] | None, end: int) -> bool:
        if directive:
            return sphinx.holds_prose(directive[1])
        return bool(_OBSIDIAN_ADMONITION.match(self._text, end)) if is_code else not _QUOTED_DIV.match(self._text, end)

    def _without_body(self, start: int, end: int, line_end: int) -> str:
        """The overlay for what only inserts something, such as a figure of DocFX or `::video[A title]`, or ""."""
        if figure := _DOCFX_FIGURE.match(self._text, end):
            described = 'type="complex"' in figure[0] and self._search.find(_DOCFX_ENDS["image"], end)
            close = described.end() if described else figure.end()
            if self._layout.stands_alone(start, close):
                return self._layout.left_out(start, close)
            return hidden(self._text[start:close])
        if end - start == len("::") and _LEAF_DIRECTIVE.match(self._text, end):
            return self._layout.left_out(start, line_end)
        if reference := _API_REFERENCE.match(self._text, end):
            return self._layout.left_out(start, reference.end())
        return ""

    def _opening(self, start: int, end: int, line_end: int, directive: re.Match[str] | None) -> str:
        text = self._text
        if directive and directive[1] in sphinx.CALLOUTS and text[directive.end() : line_end].strip():
            return hidden(text[start : directive.end()])
        if text.startswith(":::row:::", start) and (close := self._search.find(_DOCFX_ENDS["row"], end)):
            self._sheet.indented_prose.append(Span(start, close.end()))
        elif text[start] == ":" and (name := _ADMONITION_WITH_TEXT.match(text, end)) and self._is_body(name.end()):
            return hidden(text[start : name.end()])
        options = _OPTIONS.match(text, line_end)
        return blank(text[start : options.end() if options else line_end])

    def _is_body(self, start: int) -> bool:
        """Whether the words after an admonition's name are no title, but a body that Prettier has pulled up."""
        line_end, block_end = self._search.line_end(start), self._search.block_end(start)
        is_long, goes_on = line_end - start > _LONGEST_TITLE, self._search.sentence_goes_on(line_end)
        if self._text.endswith(" :::", start, block_end):
            return line_end == block_end or is_long or goes_on
        return self._text.endswith(" :::", start, line_end) or (is_long and goes_on)
