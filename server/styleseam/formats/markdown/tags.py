"""Tags in Markdown: HTML, JSX, and the templates of Hugo, Liquid, Jinja and Nunjucks."""

import re
from collections.abc import Sequence
from functools import cached_property

from styleseam.formats.lists import DEFINITION
from styleseam.formats.markdown.layout import Layout
from styleseam.formats.outline import Outline
from styleseam.formats.overlay import blank, closing, hidden, neutral, opening
from styleseam.formats.search import Closers, Search, pair_braces

_NOT_PROSE = frozenset(
    """audio blockquote canvas caption cite codeblock comment dt epigraph figcaption figure form h1 h2 h3 h4 h5
    h6 head highlight iframe katex mermaid nav noscript object pre pullquote quote raw rawhtml script select style
    summary svg syntaxhighlight table template testimonial textarea verbatim video td th chart codetabs sourcecode
    terminal tweet""".split()  # noqa: SIM905
)
"""Elements and paired template tags whose content is passed over."""
_CODE = frozenset({"code", "kbd", "math", "samp", "tt", "var"})
_PASSED_OVER = _NOT_PROSE | _CODE
_BLOCKS = "address|article|aside|body|dd|details|div|dl|footer|header|hr|li|main|ol|p|section|tr|ul"
_HTML = frozenset(f"{_BLOCKS}|br|img|input|link|meta|source|wbr|a|b|i|em|span|strong".split("|"))
"""Elements that the parser deals with, even when they are not closed."""
_STATEMENTS = frozenset({"assign", "elif", "else", "elsif", "set", "when"})

_HTML_TAG = re.compile(rf"<(?:(/?(?:{_BLOCKS})\b)|[/!?a-z])[^<>]*+>", re.IGNORECASE)
_QUOTATION_CLASS = re.compile(r"""class=["'][^"']{0,200}quote""")
_CLOSING_ELEMENT = re.compile(r"</([A-Za-z][\w.:-]*+)\s*+>")
_CLOSING_TEMPLATE = re.compile(r"\{(?:\{[<%]\s*+/\s*+|%-?\s*+end_?)([\w/-]++)\s*+(?:[>%]\}|-?%)\}")
_TEMPLATE = re.compile(r"\{[{%][<%-]?\s*+(/|end_?)?\s*+([\w/-]*+)")
_TEMPLATE_ENDS = {"{{": re.compile(r"\}\}+"), "{%": re.compile(r"%\}"), "{#": re.compile(r"#\}")}
_ELEMENT = re.compile(r"<(/?)([A-Za-z][\w.:-]*+|(?=>))(?=[\s/>])")
_ATTRIBUTES = re.compile(r"""(?:[^<>{"'\n]++|\n(?!\n[^\s/>])|"[^"]{0,2000}+"|'[^'\n]{0,2000}+')*+""")
_BRACE = re.compile(r"[{}]")
_HEADING = re.compile("h[1-6]")
_UNSEEN = frozenset({"comment", "dt", "head", "script", "style", "summary", "template"})
"""Passing these over leaves no gap in what the page shows."""
_VOID = re.compile(r"<(?:img|input|wbr|source|meta|link)\b|<[!?]|.*/>", re.IGNORECASE | re.DOTALL)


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


class Tags:
    """Each method is given the offset of an opening mark, and gives the overlay from there, or "" to leave it be."""

    def __init__(self, search: Search, outline: Outline) -> None:
        self.text = search.text
        self.search = search
        self.outline = outline
        self.layout = Layout(search)
        self._passed_braces: set[int] = set()
        """The braces that the search for a tag's end has passed. None is passed twice."""
        self._inline_closers: set[int] = set()
        self._list_depth = 0

    def element(self, start: int) -> str:
        tag = _ELEMENT.match(self.text, start)
        if tag is None or (end := self._tag_end(tag.end())) is None:
            return ""
        slash, name = tag.groups()
        close = None if slash or self.text[end - 2] == "/" else self._elements.end(name, end)
        if close and name.lower() in _CODE and close <= self.search.block_end(start):
            return neutral(self.text[start:close])
        is_quotation = name == "div" and _QUOTATION_CLASS.search(self.text, start, end)
        if close and (is_quotation or name.lower() in _PASSED_OVER) and self.layout.may_hold(start, close):
            return self._passed_over(name.lower(), start, close)
        if name.islower() and (slash or close or name in _HTML):
            self._note_structure(slash + name, start, close)
            return ""
        return self._wrapper(start, end, close) if slash or close or not name else self._word(start, end)

    def template(self, start: int) -> str:
        found = self.search.find(_TEMPLATE_ENDS[self.text[start : start + 2]], start + 2)
        block_end = self.search.block_end(start)
        if found is None or (found.start() > block_end and not self.layout.opens_line(start)):
            return ""
        end = found.end()
        if (other := self.search.find(_TEMPLATE, start + 2)) and other.start() < end and end > block_end:
            return ""
        tag = _TEMPLATE.match(self.text, start, end)
        if tag is None or self.text.startswith("*", tag.end()):
            self.outline.comment(start, end)
            return self.layout.aside(start, end)
        slash, name = tag.groups()
        close = None if slash else self._templates.end(name, end)
        if close and name.lower() in _PASSED_OVER:
            if name == "comment":
                self.outline.comment(end, close)
                return self.layout.wrapper(start, close)
            if name == "raw" and self.layout.opens_line(start):
                return self.layout.aside(start, end)
            return self._word(start, close)
        return self._wrapper(start, end, close) if slash or close or name in _STATEMENTS else self._word(start, end)

    def expression(self, start: int) -> str:
        """JavaScript in braces."""
        end = self._brace_ends[start]
        return self._word(start, end) if end and self.layout.may_hold(start, end) else ""

    def _word(self, start: int, end: int) -> str:
        """A tag that puts something on the page: a word in a sentence, or a figure on lines of its own."""
        if self.layout.is_word(start, end):
            return neutral(self.text[start:end])
        self.outline.gap(start)
        return blank(self.text[start:end])

    def _wrapper(self, start: int, end: int, close: int | None) -> str:
        """One tag of a pair. A pair within a sentence holds a link or a label."""
        overlay = self.layout.wrapper(start, end)
        if overlay.isspace():
            return overlay
        if close and close <= self.search.block_end(start) and not self.layout.stands_alone(start, close):
            self._inline_closers.add(close)
            return opening(overlay)
        return closing(overlay) if end in self._inline_closers else overlay

    def _passed_over(self, name: str, start: int, end: int) -> str:
        if _HEADING.fullmatch(name):
            inner = _HTML_TAG.sub(lambda tag: hidden(tag[0]), self.text[start:end])
            self.outline.heading(start, inner, int(name[1]))
        elif name not in _UNSEEN:
            self.outline.gap(start)
        return self.layout.aside(start, end)

    def _note_structure(self, tag: str, start: int, close: int | None) -> None:
        if tag in ("ul", "ol", "dl") and close:
            self._list_depth += 1
        elif tag in ("/ul", "/ol", "/dl") and self._list_depth:
            self.outline.lists.end(start, self._list_depth)
            self._list_depth -= 1
        elif tag in ("li", "dd") and self._list_depth:
            self.outline.lists.item(start, self._list_depth, tag if tag == "li" else DEFINITION)
        elif tag == "img" and self.layout.opens_line(start):
            self.outline.gap(start)

    def _tag_end(self, offset: int) -> int | None:
        while attributes := _ATTRIBUTES.match(self.text, offset):
            offset = attributes.end()
            if self.text.startswith(">", offset):
                return offset + 1
            if not self._brace_ends[offset] or offset in self._passed_braces:
                break
            self._passed_braces.add(offset)
            offset = self._brace_ends[offset]
        return None

    @cached_property
    def _brace_ends(self) -> Sequence[int]:
        return pair_braces(_BRACE, self.text)

    @cached_property
    def _elements(self) -> Closers:
        return Closers(_CLOSING_ELEMENT, self.text)

    @cached_property
    def _templates(self) -> Closers:
        return Closers(_CLOSING_TEMPLATE, self.text)
