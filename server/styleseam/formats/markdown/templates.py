"""Template tags in Markdown: Hugo, Liquid, Jinja, Nunjucks, Handlebars, Markdoc, ERB and PHP."""

import re
from functools import cached_property

from styleseam.formats.markdown.sheet import Sheet
from styleseam.formats.markdown.tags import Wrappers, holds_no_prose
from styleseam.formats.search import Closers
from styleseam.prose.text import Span

_TAG = re.compile(r"\{[{%][<%-]?\s*+(/|end_?)?\s*+([\w/-]*+)")
_TAG_ENDS = {"{{": re.compile(r"\}\}+"), "{%": re.compile(r"%\}"), "{#": re.compile(r"#\}")}
_CLOSING_TAG = re.compile(r"\{(?:\{[<%]\s*+/\s*+|%-?\s*+(?:end_?|/))([\w/-]++)\s*+(?:[>%]\}|-?%)\}")
_MARKDOC_CLOSER = re.compile(r"\{%\s*+/")
_NO_WORD = re.compile(
    r"""\{\{!  # a comment of Handlebars
      | \{%\s*+(?:[.\#]|[\w-]++=)  # an annotation of Markdoc, or a comment of Liquid
      | \{\{[#/](?:if|unless|each|with)\b""",
    re.VERBOSE,
)
_STATEMENTS = frozenset({"assign", "elif", "else", "elsif", "set", "when"})
_EMBEDDED_ENDS = {"<%": re.compile("%>"), "<?": re.compile(r"\?>")}
_EMBEDDED = re.compile(r"<[%?]")
_OUTPUT = re.compile(r"<[%?]=|<%%|<%-?\s*+(?!(?:end|else|break|next|yield)\b)[\w.]++\s*+-?%>|<%\s*+tp\.")
_OPENS_BODY = re.compile(r"(?:\bdo|\{)\s*+(?:\|[^|]*+\|\s*+)?-?%>\Z")


class Templates:
    """Each method is given the offset of an opening mark, and gives the overlay from there, or "" to leave it be."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._text, self._search, self._layout = sheet.text, sheet.search, sheet.layout
        self._wrappers = Wrappers(sheet)

    def tag(self, start: int) -> str:
        """A tag in braces."""
        text = self._text
        end = self._end(start, _TAG_ENDS[text[start : start + 2]], _TAG)
        if end is None:
            return ""
        tag = _TAG.match(text, start, end)
        if tag is None or text.startswith("*", tag.end()) or _NO_WORD.match(text, start):
            self._sheet.outline.comment(start, end)
            return self._layout.aside(start, end)
        slash, name = tag.groups()
        closes_itself = text.endswith(("/%}", "/>}}", "/%}}"), start, end)
        close = None if slash or closes_itself else self._closers.end(name, end)
        if close and holds_no_prose(name):
            return self._passed_over(name, start, end, close)
        if close and self._search.find(_MARKDOC_CLOSER, end):
            self._sheet.indented_prose.append(Span(start, close))
        if slash or close or name in _STATEMENTS:
            return self._wrappers.overlay(start, end, close)
        return self._layout.word(start, end)

    def embedded(self, start: int) -> str:
        """Code between `<%` and `%>`, or PHP. What it prints is a word, and a statement or a comment is nothing."""
        text = self._text
        end = self._end(start, _EMBEDDED_ENDS[text[start : start + 2]], _EMBEDDED)
        if end is None:
            return ""
        if _OUTPUT.match(text, start) and not _OPENS_BODY.search(text[max(start, end - 60) : end]):
            return self._layout.word(start, end)
        self._sheet.outline.comment(start, end)
        return self._layout.wrapper(start, end)

    def _end(self, start: int, closer: re.Pattern[str], opener: re.Pattern[str]) -> int | None:
        """A tag may hold blank lines if it opens its line, and no other tag opens inside it."""
        found = self._search.find(closer, start + 2)
        if found is None:
            return None
        if found.start() <= self._search.block_end(start):
            return found.end()
        other = self._search.find(opener, start + 2)
        is_whole = self._layout.opens_line(start) and not (other and other.start() < found.end())
        return found.end() if is_whole else None

    def _passed_over(self, name: str, start: int, end: int, close: int) -> str:
        if name == "comment":
            self._sheet.outline.comment(end, close)
            return self._layout.wrapper(start, close)
        if name == "raw" and self._layout.opens_line(start):
            return self._layout.aside(start, end)
        return self._layout.word(start, close)

    @cached_property
    def _closers(self) -> Closers:
        return Closers(_CLOSING_TAG, self._text)
