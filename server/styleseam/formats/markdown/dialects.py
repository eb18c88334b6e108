"""Paints the syntax of Markdown's dialects out of a text, and leaves CommonMark of the same length."""

import re
from functools import cache, cached_property

from styleseam.formats import sphinx
from styleseam.formats.markdown.layout import Layout
from styleseam.formats.markdown.tags import Tags
from styleseam.formats.outline import Outline
from styleseam.formats.overlay import Canvas, blank, hidden, marked, neutral
from styleseam.formats.scanner import front_matter_end
from styleseam.formats.search import Closers, Search

# Each branch starts with a plain character, which lets the search skip ahead, and ends with the group that names it.
_MARK = re.compile(
    r"""
      \n[ \t]*+(?:
          (?:(?:[-*+]|\d{1,9}[.)])[ \t]++)?(?P<fence>`{3,}+(?=[^`\n]*+\n)|~{3,}+)
        | (?P<colons>:{3,}+|///+(?=[ \n]))
        | (?P<admonition>(?:!!!|\?\?\?\+?)[ ]?[\w"].++|===[+!]?[ ]".*+)
        | (?P<line_comment>%[ ].*+|\[[^\]\n]{1,20}\]:[ ](?:\#|<>)[ ].*+)
        | (?P<line>\([\w:. -]++\)=(?=[ \t]*\n)|\*\[[^\]\n]++\]:.*+|--8<--.*+|\+\+\+.*+)
        | >[ ]?(?P<alert>\[![\w-]++\].*+)
        | (?P<module>import[ ](?:type[ ])?(?:[{*"']|\w++(?:,|[ ]from[ ]["']))
            | export[ ](?:class|const|default|function|let|var|async|[{*]))
        | (?P<display>\\\[(?=\s)|\\begin\{[a-zA-Z]++\*?\})
      )
    | `(?:`(?:[^`\n]++|`(?!`))*+``|(?:[^`\n]++|\n(?![ \t]*+(?:\n|~~~|```)))++`|`*+)(?P<code>)
    | <(?:!--(?P<html_comment>)|(?:https?|mailto|ftp):[^\s<>]*+>(?P<word>)|(?=[/A-Za-z>])(?P<element>))
    | \$\$(?P<dollars>)
    | \{(?:
          /\*(?P<script_comment>)
        | (?=[{%]|\#\s)(?P<template>)
        | (?P<role_name>[\w:+-]++)\}`(?P<role_content>[^`]{1,300}+)`(?P<role>)
        | (?::|[ ]?[.\#][A-Za-z]|[\w-]++=)[^{}\n]*+\}(?P<attributes>)
        | (?P<brace>)
      )
    | \[(?:
          \^[^\s\[\]]++\](?!:)(?P<footnote>)
        | (?:(?:[\w ,.]{0,30}[ ])?-?@\w[^\[\]]*+\](?![(\[])|\[[^\[\]\n]++\]\](?!\())(?P<citation>)
      )
    | :(?<![\w:/]:)[a-z+][a-z0-9_+-]++:(?![\w:`])(?P<emoji>)
    | \^\[[^\[\]]*+\](?P<inline_note>)
    | \\(?:\\?\((?:\w|[^()\n\\^_={]*+(?!\\\\?\))[\\^_={][^\n]{0,200}?)\\?\\\)(?P<maths>)|[`<{$\[\\](?P<escape>))
    """,
    re.VERBOSE,
)
_DIRECTIVE = re.compile(r"[ \t]*+\{([a-z][\w:-]*+)\}")
_OPTIONS = re.compile(
    r"""(?:\n[ \t]*+:[\w-]++:.*+)++ | \n[ \t]*+---\n(?:[ \t]*+[\w-]++:.*+\n)++[ \t]*+---  # MyST
      | (?:\n[ ]{4}(?:type|open|attrs|new|select):.*+)++  # MkDocs""",
    re.VERBOSE,
)
_QUOTED_DIV = re.compile(r"[ \t]*+\{?\.?(?:blockquote|epigraph|quote|code|math|caption|\#fig-|\#tbl-|hidden)")
_QUOTATION = re.compile(r"\W*+(?:quote|cite)\b", re.IGNORECASE)
_ENDS = {
    "html_comment": re.compile("-->"),
    "script_comment": re.compile(r"\*/\s*+\}"),
    "dollars": re.compile(r"\$\$"),
    "display": re.compile(r"\\\]"),
}
_END_OF_ENVIRONMENT = re.compile(r"\\end(\{[a-zA-Z]++\*?\})")
_LABEL = re.compile(r"[ \t]*+(?:\{#[^{}\n]*+\}|\([\w:-]++\))(?=[ \t]*+\n)|")
_PROSE_AFTER_GAP = re.compile(r"\n[ \t]*+\n(?:#{1,6} |[A-Z][a-z]*+(?:,? [a-z']++){3})")
_MODULE_END = re.compile(r"\n[ \t]*+\n(?![\s}\])])")


@cache
def _closing_fence(fence: str) -> re.Pattern[str]:
    return re.compile(rf"\n[ \t]*+{re.escape(fence)}{re.escape(fence[0])}*+[ \t]*+(?=\n)")


class Dialects:
    def __init__(self, search: Search, outline: Outline, javascript: bool) -> None:
        self.text = search.text
        self.search = search
        self.outline = outline
        self.layout = Layout(search)
        self._tags = Tags(search, outline)
        self._javascript = javascript
        self._canvas = Canvas(self.text)
        self._open_fences: list[str] = []

    def commonmark(self) -> str:
        offset = self._canvas.paint(0, " " * front_matter_end(self.text))
        # The patterns for the start of a line begin at the line end before it, which the first line lacks.
        padded = "\n" + self.text
        offset += bool(offset)
        while mark := _MARK.search(padded, offset):
            kind = mark.lastgroup
            assert kind
            offset = mark.end()
            if kind != "code" and kind != "escape":
                start = mark.start(kind) if mark[0][0] == "\n" else mark.start()
                offset = self._construct(kind, mark, start - 1, offset - 1) + 1
        self.outline.lists.end(len(self.text))
        return self._canvas.result()

    def _construct(self, kind: str, mark: re.Match[str], start: int, end: int) -> int:
        """Paints over one construct, and gives the offset from which the scan goes on."""
        if kind == "fence" or kind == "colons":
            return self._fence(start, end)
        overlay = self._overlay(kind, mark, start, end)
        return self._canvas.paint(start, overlay) if overlay else end

    def _overlay(self, kind: str, mark: re.Match[str], start: int, end: int) -> str:
        source = self.text[start:end]
        match kind:
            case "element":
                return self._tags.element(start)
            case "template":
                return self._tags.template(start)
            case "brace":
                return self._tags.expression(start) if self._javascript else ""
            case "html_comment" | "script_comment":
                return self._comment(kind, start, end)
            case "dollars" | "display":
                return self._display(kind, start, end)
            case "word" | "citation" | "maths":
                return neutral(source)
            case "footnote" | "inline_note" | "attributes" | "emoji":
                return self.layout.aside(start, end)
            case "role":
                words = sphinx.role_words(mark["role_name"], mark["role_content"])
                return neutral(source) if words is None else marked(source, source.index("`") + 1, words)
            case "admonition":
                return self._admonition(start, source)
            case "alert":
                return "" if len(source) < len("[!TIP]") or _QUOTATION.match(source) else "[!TIP]".ljust(len(source))
            case "module":
                found = self.search.find(_MODULE_END, end)
                return (
                    blank(self.text[start : found.start() if found else -1]) if self.layout.opens_block(start) else ""
                )
            case "line_comment":
                self.outline.comment(start + max(source.find("]:"), 0) + 3 * source.count("]: <>"), end)
                return blank(source) if self.layout.opens_block(start) or "styleseam" in source else ""
        return blank(source)

    def _admonition(self, start: int, line: str) -> str:
        """A list item holds an indented body as prose, and a footnote holds one that is passed over."""
        if _QUOTATION.match(line):
            self.outline.gap(start)
            return "[^q]:".ljust(len(line))
        return "-   #".ljust(len(line))

    def _comment(self, kind: str, start: int, end: int) -> str:
        found = self.search.find(_ENDS[kind], end - 2)
        end = found.end() if found else self.search.block_end(start)
        if self.outline.comment(start, end) and self.text.endswith(("    ", "\t"), 0, start):
            return hidden(self.text[start:end])  # not blank, so that the parser can say whether it is indented code
        return self.layout.aside(start, end)

    def _display(self, kind: str, start: int, end: int) -> str:
        """Displayed maths may hold blank lines, but a formula that is never closed must not take in the prose."""
        if self.text.startswith("\\begin", start):
            close = self._environments.end(self.text[start + len("\\begin") : end], end)
        else:
            found = self.search.find(_ENDS[kind], end)
            close = found.end() if found else None
        if close and close > self.search.block_end(start):
            prose = self.search.find(_PROSE_AFTER_GAP, start)
            if not self.layout.opens_line(start) or (prose and prose.start() < close):
                close = None
        if close is None:
            return self._left_out(start, self.search.block_end(start)) if self.layout.stands_alone(start, end) else ""
        label = _LABEL.match(self.text, close)
        assert label
        in_sentence = self.search.sentence_goes_on(label.end()) and not self.layout.opens_block(start)
        if in_sentence or not self.layout.stands_alone(start, label.end()):
            return neutral(self.text[start : label.end()])
        return self._left_out(start, label.end())

    def _left_out(self, start: int, end: int) -> str:
        self.outline.gap(start)
        return blank(self.text[start:end])

    def _fence(self, start: int, end: int) -> int:
        """The fences round an admonition or a division are blanked. Code is left to the parser."""
        fence, line_end = self.text[start:end][:12], self.search.line_end(end)
        directive = _DIRECTIVE.match(self.text, end)
        if self._open_fences and fence.startswith(self._open_fences[-1]) and not self.text[end:line_end].strip():
            self._open_fences.pop()
            return self._canvas.paint(start, blank(self.text[start:line_end]))
        is_code = fence[0] in "`~"
        if sphinx.holds_prose(directive[1]) if directive else not (is_code or _QUOTED_DIV.match(self.text, end)):
            if is_code:
                self._open_fences.append(fence)
            return self._canvas.paint(start, self._opening(start, line_end, directive))
        found = self.search.find(_closing_fence(fence), line_end)
        close = found.end() if found else self.search.block_end(start)
        return close if is_code else self._canvas.paint(start, self._left_out(start, close))

    def _opening(self, start: int, line_end: int, directive: re.Match[str] | None) -> str:
        if directive and directive[1] in sphinx.CALLOUTS and self.text[directive.end() : line_end].strip():
            return hidden(self.text[start : directive.end()])
        options = _OPTIONS.match(self.text, line_end)
        return blank(self.text[start : options.end() if options else line_end])

    @cached_property
    def _environments(self) -> Closers:
        return Closers(_END_OF_ENVIRONMENT, self.text)
