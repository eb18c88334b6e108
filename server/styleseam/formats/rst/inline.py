"""The inline markup of reStructuredText."""

import re

from styleseam.formats import sphinx
from styleseam.formats.overlay import NAMED, hidden, marked, neutral
from styleseam.prose.paragraph import MARKUP


def _opens(mark: str) -> str:
    """A mark opens markup only after a space or opening punctuation, and before a character that is not its match."""
    return rf"""{mark}(?<![^\s\-:/'"<(\[{{‘“«—–]{mark})(?!\s)(?!(?<=\({mark})\)|(?<="{mark})"|(?<='{mark})')"""


_CLOSES = rf"""(?![^\s{MARKUP}\-.,:;!?\\/'")\]}}>’”»—–…])"""
_STARS, _STAR, _BAR = r"\*\*", r"\*", r"\|"
_ROLE = r"[\w.+-]{1,30}+(?::[\w.+-]{1,30}+){0,2}"
_MARKUP = re.compile(
    rf"""
      ``(?:[^`]++|`(?!`))++``+(?P<word>)
    | :(?P<role>{_ROLE}):`(?P<content>[^`]++)`(?P<with_role>)
    | {_opens("`")}(?P<words>[^`]++)`(?:__?(?P<link>)|(?::{_ROLE}:)?(?P<interpreted>))
    | {_opens(_STARS)}(?P<strong>(?:[^*]++|\*(?!\*))++)(?<!\s)\*\*{_CLOSES}
    | {_opens(_STAR)}(?P<emphasis>[^*]++)(?<!\s)\*{_CLOSES}
    | {_opens(_BAR)}[^|]++(?<!\s)\|_{{0,2}}{_CLOSES}(?P<substitution>)
    | \[(?:(?:\d++|\#[\w.-]*+|\*)\]_(?P<footnote>)|[\w.-]++\]_(?P<citation>))
    | _(?:(?<!\w_)_\w++(?P<name>)|(?<!\w_)`(?P<target>[^`]++)`|(?<=[^\W_]_)_?{_CLOSES}(?P<reference>))
    | \\(?:\s(?P<joint>)|(?P<escaped>.))
    """,
    re.VERBOSE,
)
_SPACE_BEFORE_NOTE = re.compile(r"[ \n](?=\[(?:\d++|#[\w.-]*+|\*)\]_)")


def inline(source: str) -> str:
    if "]_" in source:
        source = _SPACE_BEFORE_NOTE.sub(MARKUP, source)
    return _MARKUP.sub(_overlay, source)


def _overlay(markup: re.Match[str]) -> str:
    source, kind = markup[0], markup.lastgroup
    words: str | None = None
    match kind:
        case "footnote" | "joint":
            return hidden(source)
        case "reference":
            return NAMED.ljust(len(source), MARKUP)
        case "strong" | "emphasis" | "target":
            return marked(source, markup.start(kind) - markup.start(), inline(markup[kind]))
        case "name":
            return source
        case "escaped":
            return MARKUP + markup[kind]
        case "with_role":
            words = sphinx.role_words(markup["role"], markup["content"])
        case "link":
            words = markup["words"]
            words = words.rpartition("<")[0].rstrip() if words.endswith(">") else words
    return marked(source, source.index("`") + 1, words) if words else neutral(source)
