"""Markdown. pulldown-cmark parses it, once the dialects' syntax has been painted out."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

import pyromark
from pyromark.event import BrokenLink

from styleseam.formats.comments import CommentStyle
from styleseam.formats.markdown_dialects import Dialects
from styleseam.formats.markdown_tags import without_html
from styleseam.formats.overlay import blank, hidden, neutral, shown_as
from styleseam.formats.scanner import BLANK_LINE
from styleseam.prose.paragraph import MARKUP, SAME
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
_NOT_PROSE = frozenset({"Heading", "Table", "FootnoteDefinition", "DefinitionListTitle"})
_OTHER_LETTER = re.compile(r"[^\x00-\x7f\W]")
_PAINT_AS_LETTERS = bytes.maketrans(f"{MARKUP}{SAME}\0".encode(), b"xx?")
_NO_DEFINITION = re.compile(r"(\n[ \t]*+):(?!\s|-++[\s:|])")
"""The parser would take `:)` for a definition, and the paragraph above it for a term."""
_INDENT = re.compile(r"\n([ \t]+)")
_CLOSED_FENCE = re.compile(r"\n[ \t>]*+(?:`{3,}+|~{3,}+)\s*+\Z")
_DEEPEST = 4
"""How often a block is parsed again for the prose inside it."""


class Markdown(Dialects):
    comment_style = CommentStyle("<!-- {} -->", margin=r"(?:[ \t>]|(?:[-*+:]|\d+[.)])[ \t])*", opening=r"[*_~\[\\]*")

    def scan(self) -> None:
        self._code: list[Span] = []
        self._pending = [(0, self.commonmark(), 0)]
        while self._pending:
            self._parse(*self._pending.pop())
        if self.commands:
            code = sorted(self._code)
            self.commands = [command for command in self.commands if not _within(code, command.offset)]

    def _parse(self, base: int, text: str, depth: int) -> None:
        events = _events(text)
        parts: list[str] = []
        first = done = 0
        for event, where in events:
            start, end = where["start"], where["end"]
            if type(event) is str:
                overlay = blank(text[start:end]) if parts and event != "Rule" else None
            elif (words := event.get("Text")) is not None:
                overlay = text[start:end] if len(words) == end - start else shown_as(words, text[start:end])
            else:
                ((kind, tag),) = event.items()
                if kind == "Start" or kind == "End":
                    name = tag if type(tag) is str else next(iter(tag))
                    if name in _INLINE:
                        continue
                    if name == "Image":
                        _skip(events)
                        continue
                    overlay = None
                    if kind == "Start" and name != "Paragraph" and name != "Item":
                        inner = self._block(events, name, tag, base + start, text, start, end)
                        if inner and depth < _DEEPEST:
                            self._pending.append((base + end - len(inner), inner, depth + 1))
                else:
                    overlay = _inline(kind, text, start, end)
            if overlay is None:
                if parts:
                    self.add(base + first, "".join(parts))
                    parts = []
            elif not parts:
                parts, first, done = [overlay], start, end
            elif start >= done:
                parts += MARKUP * (start - done), overlay
                done = end

    def _block(self, events: Events, name: str, tag: Any, offset: int, text: str, start: int, end: int) -> str | None:
        """Passes over a block that is not prose. Gives back any end of it that is to be parsed again."""
        if name in _NOT_PROSE or (name == "BlockQuote" and tag[name] is None):
            _skip(events)
        elif name == "HtmlBlock":
            _skip(events)
            return _unindented(without_html(text[start:end]))
        elif name == "CodeBlock":
            _skip(events)
            inner = self._after_code(text[start:end], fenced=tag[name] != "Indented")
            self._code.append(Span(offset, offset + end - start - len(inner)))
            return inner
        return None

    def _after_code(self, code: str, fenced: bool) -> str:
        """A fence that is never closed ends at its first blank line."""
        if fenced and not _CLOSED_FENCE.match(code, max(code.rstrip().rfind("\n"), 0)):
            gap = BLANK_LINE.search(code)
            return code[gap.start() :] if gap else ""
        return ""


class Mdx(Markdown):
    """MDX has JavaScript in braces, and no indented code."""

    comment_style = replace(Markdown.comment_style, template="{{/* {} */}}")
    javascript = True

    def _after_code(self, code: str, fenced: bool) -> str:
        return super()._after_code(code, fenced) if fenced else _unindented(code)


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
    if kind == "InlineHtml" and source[:3].lower() == "<br":
        return blank(source)
    return neutral(source) if kind in ("Code", "InlineMath", "DisplayMath") else hidden(source)


def _unindented(text: str) -> str:
    """Each indent moves to the end of the line above, so that no word moves."""
    return _INDENT.sub(r"\1\n", text)


def _within(spans: list[Span], offset: int) -> bool:
    index = bisect_right(spans, offset, key=lambda span: span.start)
    return index > 0 and offset < spans[index - 1].end
