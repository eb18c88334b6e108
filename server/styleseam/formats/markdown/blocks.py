"""Markdown. pulldown-cmark parses it, once the dialects' syntax has been painted out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

import pyromark
from pyromark.event import BrokenLink

from styleseam.formats.comments import CommentStyle
from styleseam.formats.lists import DEFINITION
from styleseam.formats.markdown.callouts import has_callout_class
from styleseam.formats.markdown.dialects import Dialects
from styleseam.formats.markdown.pieces import pieces
from styleseam.formats.markdown.sheet import Sheet
from styleseam.formats.markdown.tags import inline_tag, without_html
from styleseam.formats.overlay import CLOSE, OPEN, PAINT, hidden, neutral, shown_as
from styleseam.formats.scanner import Scanner, front_matter_end
from styleseam.formats.search import BLANK_LINE
from styleseam.formats.spans import enclosing, merged
from styleseam.prose.paragraph import MARKUP
from styleseam.prose.text import Span

Events = Iterator[tuple[Any, dict[str, int]]]

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_GFM
    | pyromark.Options.ENABLE_DEFINITION_LIST
)
_INLINE = frozenset({"Emphasis", "Strong", "Strikethrough", "Link"})
_UNSEEN = frozenset({"FootnoteDefinition", "DefinitionListTitle"})
"""Passing these over leaves no gap in the prose."""
_LIST_PARTS = frozenset({"List", "Item", "DefinitionList", "DefinitionListDefinition"})
_ADMONITION = re.compile(r"\s*+[!?=]")
"""The source of what the parser is given as a list item, though it is none."""
_OTHER_LETTER = re.compile(r"[^\x00-\x7f\W]")
_PAINT_AS_LETTERS = bytes.maketrans(f"{PAINT}\0".encode(), b"x" * len(PAINT) + b"?")
_NO_DEFINITION = re.compile(r"(\n[ \t]*+):(?!\s|-++[\s:|])")
"""The parser would take `:)` for a definition, and the paragraph above it for a term."""
_INDENT = re.compile(r"\n([ \t]+)")
_CLOSED_FENCE = re.compile(r"\n[ \t>]*+(?:`{3,}+|~{3,}+)\s*+\Z")
_DEEPEST = 4
"""How often a block is parsed again for the prose inside it."""


class Markdown(Scanner):
    comment_style = CommentStyle("<!-- {} -->", margin=r"(?:[ \t>]|(?:[-*+:]|\d+[.)])[ \t])*", opening=r"[*_~\[\\]*")
    javascript = False

    def scan(self) -> None:
        self._code: list[Span] = []
        self._list_depth = 0
        sheet = Sheet(self.search, self.outline)
        commonmark = Dialects(sheet, self.javascript).commonmark(self.body_start())
        self._pending = [(start, piece, 0) for start, piece in pieces(commonmark, sheet.fenced_code)]
        self._indented_prose = merged(sheet.indented_prose)
        while self._pending:
            self._parse(*self._pending.pop())
        self.outline.forget_comments(self._code)

    def body_start(self) -> int:
        return front_matter_end(self.text)

    def _parse(self, base: int, text: str, depth: int) -> None:
        """Reads a text that lies over the source from `base`. A block's overlay is gathered in `parts`."""
        events = _events(text)
        parts: list[str] = []
        first = done = 0
        has_image = False
        for event, where in events:
            start, end = where["start"], where["end"]
            if type(event) is str:
                if not parts or event == "Rule":
                    continue
                overlay = "\n".rjust(end - start)
            elif (words := event.get("Text")) is not None:
                overlay = text[start:end] if len(words) == end - start else shown_as(words, text[start:end])
            else:
                ((kind, tag),) = event.items()
                if kind != "Start" and kind != "End":
                    overlay = _inline(kind, text, start, end)
                elif (name := tag if type(tag) is str else next(iter(tag))) in _INLINE:
                    overlay, start, end = (OPEN, start, start + 1) if kind == "Start" else (CLOSE, end - 1, end)
                elif name == "Image":
                    _skip(events)
                    has_image = True
                    continue
                else:
                    if parts and name == "Heading" and kind == "End":
                        self.outline.heading(base + first, "".join(parts), level=int(tag[name][1]))
                    elif not (parts and self.outline.add(base + first, "".join(parts))) and has_image:
                        self.outline.gap(base + start)
                    parts, has_image = [], False
                    if name in _LIST_PARTS:
                        self._list_part(kind, name, base + start, base + end)
                    elif kind == "Start" and name != "Paragraph":
                        inner = self._block(events, name, tag, base + start, text[start:end])
                        if inner and depth < _DEEPEST:
                            self._pending.append((base + end - len(inner), inner, depth + 1))
                    continue
            if not parts:
                parts, first, done = [overlay], start, end
            elif start >= done:
                parts += MARKUP * (start - done), overlay
                done = end

    def _list_part(self, kind: str, name: str, start: int, end: int) -> None:
        lists = self.outline.lists
        if name.endswith("List"):
            if kind == "End":
                lists.end(end, self._list_depth)
            self._list_depth += 1 if kind == "Start" else -1
        elif kind == "End":
            if name != "Item":  # the parser's range for a list of definitions may take in the next paragraph
                lists.end(end, self._list_depth)
        elif _ADMONITION.match(self.text, start):
            lists.end(start, self._list_depth)
        else:
            lists.item(start, self._list_depth, "-" if name == "Item" else DEFINITION)

    def _block(self, events: Events, name: str, tag: Any, offset: int, source: str) -> str | None:
        """Passes over a block that is not prose. Gives back any end of it that is to be parsed again."""
        if name in _UNSEEN:
            _skip(events)
        elif name == "Table" or (name == "BlockQuote" and not self._is_admonition(tag[name], offset, source)):
            _skip(events)
            self.outline.gap(offset)
        elif name == "HtmlBlock":
            _skip(events)
            return _unindented(without_html(source))
        elif name == "CodeBlock":
            _skip(events)
            inner = self._indented(offset, source) if tag[name] == "Indented" else self._after_fence(offset, source)
            if len(inner) < len(source):
                self.outline.gap(offset)
                self._code.append(Span(offset, offset + len(source) - len(inner)))
            return inner
        return None

    def _is_admonition(self, alert: str | None, offset: int, quotation: str) -> bool:
        return bool(alert) or has_callout_class(self.text, offset, offset + len(quotation))

    def _after_fence(self, offset: int, code: str) -> str:
        """A fence that is never closed ends at its first blank line. The page shows the rest as code, so it is kept."""
        if _CLOSED_FENCE.match(code, max(code.rstrip().rfind("\n"), 0)):
            return ""
        self.outline.protect(offset, offset + len(code))
        gap = BLANK_LINE.search(code)
        return code[gap.start() :] if gap else ""

    def _indented(self, offset: int, block: str) -> str:
        """What is prose of an indented block."""
        if self.javascript:
            return _unindented(block)
        container = enclosing(self._indented_prose, offset)
        return _unindented(block[: container.end - offset]).ljust(len(block)) if container else ""


class Mdx(Markdown):
    """MDX has JavaScript in braces, and no indented code."""

    comment_style = replace(Markdown.comment_style, template="{{/* {} */}}")
    javascript = True


def _events(text: str) -> Events:
    """The parser counts bytes, so it gets a copy with one byte for each character."""
    if not text.isascii():
        text = _OTHER_LETTER.sub("x", text)
    copy = _NO_DEFINITION.sub(r"\1;", text).encode("ascii", "replace").translate(_PAINT_AS_LETTERS).decode()
    return cast(Events, pyromark.events_with_range(copy, options=_OPTIONS, broken_link_callback=_undefined_link))


def _undefined_link(link: BrokenLink) -> tuple[str, str] | None:
    """A site may define `[words][label]` in another file. Plain `[words]` are only words in brackets."""
    return None if link["link_type"] == "Shortcut" else ("", "")


def _skip(events: Events) -> None:
    """Takes the events up to the end of the element that has just started."""
    depth = 1
    for event, _ in events:
        if type(event) is dict:
            depth += ("Start" in event) - ("End" in event)
            if not depth:
                return


def _inline(kind: str, text: str, start: int, end: int) -> str:
    source = text[start:end]
    if kind == "InlineMath" and text[end : end + 1].isdigit():
        return source  # two prices, as in $5-$10
    if kind == "InlineHtml":
        return inline_tag(source)
    return neutral(source) if kind in ("Code", "InlineMath", "DisplayMath") else hidden(source)


def _unindented(text: str) -> str:
    """Each indent moves to the end of the line above, so that no word moves."""
    return _INDENT.sub(r"\1\n", text)
