"""HTML and JSX in Markdown."""

import re
from collections.abc import Sequence
from functools import cached_property

from styleseam.formats.lists import DEFINITION
from styleseam.formats.markdown.sheet import Sheet
from styleseam.formats.overlay import blank, closing, hidden, neutral, opening
from styleseam.formats.search import Closers, pair_braces
from styleseam.prose.text import Span
from styleseam.prose.word_sets import word_set

_NOT_PROSE = word_set(
    """audio blockquote canvas caption cite codeblock comment dt epigraph figcaption figure form h1 h2 h3 h4 h5
    h6 head highlight iframe katex mermaid nav noscript object pre pullquote quote raw rawhtml script select style
    summary svg syntaxhighlight table template testimonial textarea verbatim video td th chart codetabs sourcecode
    terminal tweet embed plantuml graphviz schema"""
)
"""Elements and paired template tags whose content is passed over."""
_CODE = frozenset({"code", "kbd", "math", "samp", "tt", "var"})
_PASSED_OVER = _NOT_PROSE | _CODE
_EMPHASES = {name: re.compile(rf"<{name}[\s>]") for name in word_set("a b del em i q s strong u")}
"""Each with the pattern of its opening tag."""
_RAW = frozenset({"pre", "script", "style", "textarea"})
"""If one of these is never closed, the rest of the page is its content."""
_BLOCKS = "address|article|aside|body|dd|details|div|dl|footer|header|hr|li|main|ol|p|section|tr|ul"
_HTML = frozenset(f"{_BLOCKS}|br|img|input|link|meta|source|wbr|a|b|i|em|span|strong".split("|"))
"""Elements that the parser deals with, even when they are not closed."""

_HTML_TAG = re.compile(rf"<(?:(/?(?:{_BLOCKS})\b)|[/!?a-z])[^<>]*+>", re.IGNORECASE)
_NO_PROSE_CLASS = re.compile(r"""class=["'][^"']{0,200}(?:quote|mermaid)""")
_CLOSING_ELEMENT = re.compile(r"</([A-Za-z][\w.:-]*+)\s*+>")
_ELEMENT = re.compile(r"<(/?)([A-Za-z][\w.:-]*+|(?=>))(?=[\s/>])")
_ATTRIBUTES = re.compile(r"""(?:[^<>{"'\n]++|\n(?!\n[^\s/>])|"[^"]{0,2000}+"|'[^'\n]{0,2000}+')*+""")
_BRACE = re.compile(r"[{}]")
_HEADING = re.compile("h[1-6]")
_UNSEEN = frozenset({"comment", "dt", "head", "script", "style", "summary", "template"})
"""Passing these over leaves no gap in what the page shows."""
_VOID = re.compile(r"<(?:img|input|wbr|source|meta|link)\b|<[!?]|.*/>", re.IGNORECASE | re.DOTALL)


def holds_no_prose(name: str) -> bool:
    """Whether a pair of tags is named for something else, as `pre`, `CodeBlock` and `code-toggle` are."""
    name = name.lower().replace("_", "-")
    return name.replace("-", "") in _PASSED_OVER or name.startswith("code-") or name.endswith(("-code", "-quote"))


def without_html(block: str) -> str:
    """A block of HTML as Markdown: each tag of a block is a paragraph break, and the others are hidden."""
    return _HTML_TAG.sub(lambda tag: "\n\n".rjust(len(tag[0])) if tag[1] else inline_tag(tag[0]), block)


def inline_tag(tag: str) -> str:
    """What an element holds within a sentence is emphasis, a link or a label."""
    if tag[:3].lower() == "<br":
        return blank(tag)
    if _VOID.match(tag):
        return hidden(tag)
    return closing(tag) if tag.startswith("</") else opening(tag)


class Wrappers:
    """Pairs of tags round prose. A pair within a sentence holds a link or a label, which is protected."""

    def __init__(self, sheet: Sheet) -> None:
        self._search, self._layout = sheet.search, sheet.layout
        self._inline_closers: set[int] = set()

    def overlay(self, start: int, end: int, close: int | None) -> str:
        """For either tag. `close` is where the pair ends, if this tag opens one."""
        overlay = self._layout.wrapper(start, end)
        if overlay.isspace():
            return overlay
        if close and close <= self._search.block_end(start) and not self._layout.stands_alone(start, close):
            self._inline_closers.add(close)
            return opening(overlay)
        return closing(overlay) if end in self._inline_closers else overlay


class Tags:
    """Each method is given the offset of an opening mark, and gives the overlay from there, or "" to leave it be."""

    def __init__(self, sheet: Sheet) -> None:
        self._text, self._search, self._layout, self._outline = sheet.text, sheet.search, sheet.layout, sheet.outline
        self._indented_prose = sheet.indented_prose
        self._wrappers = Wrappers(sheet)
        self._passed_braces: set[int] = set()
        """The braces that the search for a tag's end has passed. None is passed twice."""
        self._list_depth = 0

    def element(self, start: int) -> str:
        tag = _ELEMENT.match(self._text, start)
        if tag is None or (end := self._tag_end(tag.end())) is None:
            return ""
        slash, name = tag.groups()
        close = None if slash or self._text[end - 2] == "/" else self._elements.end(name, end)
        if close and name.lower() in _CODE and close <= self._search.block_end(start):
            return neutral(self._text[start:close])
        if close and self._layout.may_hold(start, close):
            if passed_over := self._end_of_no_prose(name, start, end, close):
                return self._passed_over(name.lower(), start, passed_over)
            self._note_content(name, start, end, close)
        elif name in _RAW and not (close or slash) and self._text[start - 1] == "\n":
            self._outline.protect(start, len(self._text))
        if name.islower() and (slash or close or name in _HTML):
            self._note_structure(slash + name, start, close)
            return ""
        if slash or close or not name:
            return self._wrappers.overlay(start, end, close)
        return self._layout.word(start, end)

    def expression(self, start: int) -> str:
        """JavaScript in braces."""
        end = self._brace_ends[start]
        return self._layout.word(start, end) if end and self._layout.may_hold(start, end) else ""

    def _end_of_no_prose(self, name: str, start: int, end: int, close: int) -> int | None:
        """Where a pair of tags ends, if what it holds is passed over. A quotation may hold others."""
        if name == "blockquote" or (name == "div" and _NO_PROSE_CLASS.search(self._text, start, end)):
            return self._elements.outer_end(name, end, f"<{name}")
        return close if holds_no_prose(name) else None

    def _note_content(self, name: str, start: int, end: int, close: int) -> None:
        """For a pair of tags round prose."""
        if name in _EMPHASES:
            if not _EMPHASES[name].search(self._text, end, close):  # An anchor is often left open.
                self._outline.protect(start, close)
        elif name[:1].isupper() and not name.isupper():  # A page with components is MDX, whatever its name.
            self._indented_prose.append(Span(start, close))

    def _passed_over(self, name: str, start: int, end: int) -> str:
        if _HEADING.fullmatch(name):
            inner = _HTML_TAG.sub(
                lambda tag: (hidden if _HEADING.match(tag[0].lower().lstrip("</")) else inline_tag)(tag[0]),
                self._text[start:end],
            )
            self._outline.heading(start, inner, int(name[1]))
        elif name not in _UNSEEN:
            self._outline.gap(start)
        return self._layout.html_block(start, end)

    def _note_structure(self, tag: str, start: int, close: int | None) -> None:
        if tag in ("ul", "ol", "dl") and close:
            self._list_depth += 1
        elif tag in ("/ul", "/ol", "/dl") and self._list_depth:
            self._outline.lists.end(start, self._list_depth)
            self._list_depth -= 1
        elif tag in ("li", "dd") and self._list_depth:
            self._outline.lists.item(start, self._list_depth, tag if tag == "li" else DEFINITION)
        elif tag == "img" and self._layout.opens_line(start):
            self._outline.gap(start)

    def _tag_end(self, offset: int) -> int | None:
        while attributes := _ATTRIBUTES.match(self._text, offset):
            offset = attributes.end()
            if self._text.startswith(">", offset):
                return offset + 1
            if not self._brace_ends[offset] or offset in self._passed_braces:
                break
            self._passed_braces.add(offset)
            offset = self._brace_ends[offset]
        return None

    @cached_property
    def _brace_ends(self) -> Sequence[int]:
        return pair_braces(_BRACE, self._text)

    @cached_property
    def _elements(self) -> Closers:
        return Closers(_CLOSING_ELEMENT, self._text)
