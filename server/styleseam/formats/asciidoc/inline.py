"""The inline markup of AsciiDoc."""

import re
from html import unescape
from html.entities import html5

from styleseam.formats.overlay import blank, hidden, marked, neutral, shown_as
from styleseam.prose.paragraph import MARKUP

_BRACKETS = r"(?:[^\[\]]++|\[[^\[\]]*+\])*+"
_TARGET = r"[^\s\[\]]{0,500}+"
_WORDS = re.compile(
    rf"""
      `(?:`{{1,2}}+(?:[^`]++|`(?!`))++`{{2,3}}+|(?<![\w"'`]`)(?!["'](?!\w))[^`\s][^`]*+`(?!\w))(?P<word>)
    | \+(?<![\w+]\+)(?:\+\+(?:[^+]++|\+(?!\+\+))++\+\+\+|\+[^+\s][^+]*+\+\+|[^+\s][^+]*+(?<!\s)\+(?![\w+]))(?P<passed>)
    | \{{[\w][\w:-]*+\}}(?:(?![a-z]++:){_TARGET}\[(?P<attribute_link>{_BRACKETS})\]|(?P<attribute>))
    | <<[^<>,]++(?:,\s*+(?P<cross_reference>[^<>]++)>>|>>(?P<reference>))
    | \[(?:\[\[?[\w:.-]++(?:,[^\[\]]*+)?\]?\]\]|[.\#]?[\w.\# -]{{1,60}}+\](?=[\#*_`]\S))(?P<anchor>)
    | \(\(\([^()]*+\)\)\)(?P<index>)
    | \(\((?P<term>[^()]++)\)\)
    | &(?:\#\d{{1,7}}|\#[xX][0-9a-fA-F]{{1,6}}|\w{{1,31}});(?P<entity>)
    | \\(?=[*_`+\#{{<\[^~])(?P<escaped>.)
    | \n(?://|(?:ifn?def|ifeval|endif|include)::).*+(?P<comment>)
    | \+(?<=[ ]\+)(?=[ \t]*(?:\n|\Z))(?P<line_break>)
    """,
    re.VERBOSE,
)
_MACRO = re.compile(
    rf"""(?:footnote(?:ref)?|\b[a-z][a-z0-9]{{1,15}}+):(?![\s:]){_TARGET}\[(?P<words>{_BRACKETS})\]""", re.VERBOSE
)
_NO_WORD = ("footnote", "image:", "icon:", "anchor:", "indexterm:")
_LINKS = ("http", "link:", "xref:", "mailto:", "ftp:", "irc:")
_LINK_WORDS = re.compile(
    r'"(?P<quoted>[^"]*+)"\s*+,.*|(?![\w-]++=)(?P<bare>.*?)(?:\^|,\s{0,9}[\w-]{1,20}=.*)?', re.DOTALL
)
_FORMATTING = re.compile(
    r"""
      \*(?:\*(?P<a>[^*]++)\*\*|(?<![\w*]\*)(?!\s)(?P<b>[^*]++)(?<!\s)\*(?!\w))
    | _(?:_(?P<c>[^_]++)__|(?<!\w_)(?!\s)(?P<d>(?:[^_]++|(?<=\w)_(?=\w))++)(?<!\s)_(?!\w))
    | \#(?:\#(?P<e>[^\#]++)\#\#|(?<![\w\#&/]\#)(?!\s)(?P<f>[^\#]++)(?<!\s)\#(?!\w))
    | \^(?P<g>[^\s^]++)\^
    | ~(?P<h>[^\s~]++)~
    """,
    re.VERBOSE,
)
_CURLY_QUOTE = re.compile(r"""`(?:(?<=["']`)|(?=["']))""")
_ATTRIBUTES = {
    "nbsp": " ",
    "sp": " ",
    "empty": "",
    "zwsp": "",
    "wj": "",
    "apos": "'",
    "quot": '"',
    "plus": "+",
    "amp": "&",
}
_KEPT = "\udfff"
"""Stands for an escaped mark while formatting is looked for."""


def inline(source: str) -> str:
    overlay = _WORDS.sub(_word, source)
    if "[" in overlay:
        overlay = _MACRO.sub(_macro, overlay)
    if "`" in overlay:
        overlay = _CURLY_QUOTE.sub(MARKUP, overlay)
    overlay = _FORMATTING.sub(_formatted, _FORMATTING.sub(_formatted, overlay))
    return re.sub(_KEPT, lambda kept: source[kept.start()], overlay) if _KEPT in overlay else overlay


def _word(markup: re.Match[str]) -> str:
    source, kind = markup[0], markup.lastgroup
    match kind:
        case "anchor" | "index" | "comment":
            return hidden(source)
        case "term":
            return marked(source, len("(("), inline(markup[kind]))
        case "line_break":
            return blank(source)
        case "escaped":
            return MARKUP + _KEPT
        case "entity":
            known = source[1] == "#" or source[1:] in html5
            return shown_as(unescape(source), source) if known else source
        case "attribute" if (character := _ATTRIBUTES.get(source[1:-1])) is not None:
            return shown_as(character, source) if character else hidden(source)
        case "attribute_link" | "cross_reference":
            return _link(markup, kind)
    return neutral(source)


def _macro(macro: re.Match[str]) -> str:
    if macro[0].startswith(_NO_WORD):
        return hidden(macro[0])
    return _link(macro, "words") if macro[0].startswith(_LINKS) else neutral(macro[0])


def _link(link: re.Match[str], group: str) -> str:
    """A link's words, without its attributes. One that has none is an address."""
    parts = _LINK_WORDS.fullmatch(link[group])
    if not parts or not parts.lastgroup or not parts[parts.lastgroup].strip():
        return neutral(link[0])
    words = re.sub(r"`[^`]++`", lambda code: neutral(code[0]), parts[parts.lastgroup])
    return marked(link[0], link.start(group) - link.start() + parts.start(parts.lastgroup), words)


def _formatted(markup: re.Match[str]) -> str:
    assert markup.lastgroup
    return marked(markup[0], markup.start(markup.lastgroup) - markup.start(), markup[markup.lastgroup])
