"""What Markdown's dialects keep off the page: comments, and the changes that CriticMarkup and GitLab track."""

import re

from styleseam.formats.markdown.sheet import Sheet
from styleseam.formats.overlay import blank, closing, hidden, opening

_COMMENT_ENDS = {"html_comment": re.compile("-->"), "script_comment": re.compile(r"\*/\s*+\}")}
_EXTENSION_END = re.compile(r"\{:/(?:comment|nomarkdown)?\}")
_PERCENTS = re.compile("%%")
_MAGIC = re.compile(r"(?<=\s)%%[a-z]")
"""One of Jupyter's commands, such as `%%time`, which closes no comment."""
_LINE_END = re.compile(r"[ \t]*+\n")
_CRITIC_ENDS = {mark: re.compile(re.escape(mark.replace(">", "<") + "}")) for mark in ("++", "--", "~~", "==", ">>")}
_REPLACEMENT = re.compile("~>")


class Remarks:
    """Each method is given the span of an opening mark, and gives the overlay from there, or "" to leave it be."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._text, self._search, self._layout = sheet.text, sheet.search, sheet.layout

    def comment(self, kind: str, start: int, end: int) -> str:
        found = self._search.find(_COMMENT_ENDS[kind], end - 2)
        return self._comment(start, found.end()) if found else self._unclosed(start)

    def line_comment(self, start: int, end: int) -> str:
        """MyST's `% remark`, or a link's definition that serves as a comment."""
        source = self._text[start:end]
        self._sheet.outline.comment(start + max(source.find("]:"), 0) + 3 * source.count("]: <>"), end)
        return blank(source) if self._layout.opens_block(start) or "styleseam" in source else ""

    def kramdown(self, name: str, start: int, end: int) -> str:
        found = self._search.find(_EXTENSION_END, end)
        close = found.end() if found else self._search.block_end(start)
        if name == "comment":
            self._sheet.outline.comment(end, close)
            return self._layout.aside(start, close)
        return self._layout.word(start, close)

    def obsidian(self, start: int, end: int) -> str:
        """Two percent signs are also an escape and a command, so a comment must look like one at both ends."""
        found = self._search.find(_PERCENTS, end)
        block_end = self._search.block_end(start)
        if self._text[start - 1].isdigit():
            return ""
        if found is None or _MAGIC.match(self._text, found.start()):
            return self._unclosed(start) if self._layout.stands_alone(start, end) else ""
        # Erlang and Mermaid begin their own comments so, in indented code.
        is_indented = self._text.endswith(("    ", "\t"), 0, start)
        at_edge = self._layout.stands_alone(start, end) or _LINE_END.match(self._text, found.end())
        return self._comment(start, found.end()) if found.end() <= block_end or (at_edge and not is_indented) else ""

    def critic(self, start: int, end: int) -> str:
        """The text reads as it would with each change accepted."""
        mark = self._text[start + 1 : end]
        found = self._search.find(_CRITIC_ENDS[mark], end)
        if found is None:
            return ""
        if mark in ("--", ">>"):
            return self._comment(start, found.end())
        if mark == "~~":
            arrow = self._search.find(_REPLACEMENT, end)
            if arrow is None or arrow.start() > found.start():
                return ""
            end = arrow.end()
        self._sheet.retouch(found.start(), closing(found[0]))
        return opening(self._text[start:end])

    def gitlab(self, start: int, end: int) -> str:
        """GitLab's own marks, `{+ added +}` and `[- deleted -]`, are read in the same way."""
        source = self._text[start:end]
        if source[1] == "-":
            return self._layout.aside(start, end)
        self._sheet.retouch(end - 2, closing(source[-2:]))
        return opening(source[:2])

    def _unclosed(self, start: int) -> str:
        """Such a comment ends at its first blank line, but one that opens a line hides the rest of the page."""
        if self._layout.opens_line(start):
            self._sheet.outline.protect(start, len(self._text))
        return self._comment(start, self._search.block_end(start))

    def _comment(self, start: int, end: int) -> str:
        if self._sheet.outline.comment(start, end) and self._text.endswith(("    ", "\t"), 0, start):
            return hidden(self._text[start:end])  # not blank, so that the parser can say whether it is indented code
        if self._text[start] == "<":
            return self._layout.html_block(start, end)
        return self._layout.aside(start, end)
