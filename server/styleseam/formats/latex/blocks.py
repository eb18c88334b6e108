"""LaTeX. The whole text is painted over, with a blank line wherever a command ends a paragraph, and then cut up."""

import re
import unicodedata
from functools import cached_property

from styleseam.formats.comments import CommentStyle
from styleseam.formats.latex import commands
from styleseam.formats.latex.arguments import VERB, Arguments
from styleseam.formats.latex.conditions import NEVER, skipped_end
from styleseam.formats.lists import DEFINITION
from styleseam.formats.overlay import CLOSE, OPEN, Canvas, closing, hidden, neutral, opening, shown_as
from styleseam.formats.scanner import Scanner
from styleseam.formats.search import BLANK_LINE, Closers
from styleseam.prose.paragraph import MARKUP

_MARK = re.compile(
    rf"""
      {VERB}(?P<verbatim>)
    | \\(?:(?P<accent>[`'^~=."]|[uvrHck](?=[ {{]))[ ]?(?:\{{\\?(?P<braced>[a-zA-Z])\}}|\\?(?P<letter>[a-zA-Z]))
        | (?P<edge>begin|end)[ ]*+\{{(?P<environment>[^{{}}\s]++)\}}
        | {NEVER}(?P<never>)
        | (?P<command>[a-zA-Z]++|[\s\S])\*?)
    | %.*+(?:\n[ \t]*+(?!\n))?(?P<comment>)
    | \|[^|\s$][^|$\n]{{0,80}}+\|(?P<short_verbatim>)
    | \$\$?(?P<maths>)
    | \{{(?:\\tt(?:family)?\b(?P<code>)|(?P<open>))
    | \}}(?P<close>)
    | ---?|``?|''|~
    """,
    re.VERBOSE,
)
_DEFINED = re.compile(r"(?:[ ]*+=?[ ]*+\\[a-zA-Z@]++){0,2}+(?:#\d)*+")
_SENTENCE_LIKE = re.compile(r"(?:[^\s{}]++\s++){2}[a-z]")
_ENDS = {
    "$": re.compile(r"\$(?<![^\\]\\\$)"),
    "$$": re.compile(r"\$\$"),
    "(": re.compile(r"\\\)"),
    **{opener: re.compile(re.escape(f"\\{closing}")) for opener, closing in commands.DISPLAYS.items()},
}
_END = re.compile(r"\\end[ ]*+\{([^{}\s]++)\}")
_FIRST_SIGN = re.compile(r"^[^%\n]*?\\(?:(documentclass)|begin\{(?!filecontents)|chapter|section|verb)", re.MULTILINE)
_BODY = re.compile(r"^[^%\n]*?\\begin[ ]*+\{document\}", re.MULTILINE)
_COMMENT = re.compile(r"%.*")


class Latex(Scanner):
    comment_style = CommentStyle(
        "% {}", margin=r"[ \t]*", opening=r"(?:\\[a-zA-Z]++|\[[^\]]*+\]|[{\s])*+", inline_template="% {}\n"
    )

    def scan(self) -> None:
        self._arguments = Arguments(self.text)
        self._brace_ends = self._arguments.brace_ends
        self._brace_paint: dict[int, str] = {}
        """The paint for each brace at an edge of a quotation or of some protected words."""
        self._list_markers: list[str] = []
        self._titles: list[tuple[int, int, int]] = []
        body = self._preamble_end()
        overlay, start = self._painted(body, len(self.text)), 0
        for gap in BLANK_LINE.finditer(overlay + "\n"):
            if gap.start() > start:
                self.outline.add(body + start, overlay[start : gap.start()])
            start = gap.end()
        for start, end, level in self._titles.copy():  # a heading inside a heading is not one
            self.outline.heading(start, self._painted(start, end), level)

    def _painted(self, start: int, end: int) -> str:
        canvas, offset = Canvas(self.text[start:end]), start
        while mark := _MARK.search(self.text, offset, end):
            offset = start + canvas.paint(mark.start() - start, self._overlay(mark))
        return canvas.result()[: end - start]

    def _preamble_end(self) -> int:
        """A chapter's file has no preamble, though it may show one as an example."""
        sign = _FIRST_SIGN.search(self.text)
        body = _BODY.search(self.text) if sign and sign[1] else None
        if not body:
            return 0
        for comment in _COMMENT.finditer(self.text, 0, body.end()):
            self.outline.comment(*comment.span())
        return body.end()

    def _overlay(self, mark: re.Match[str]) -> str:
        (start, end), source = mark.span(), mark[0]
        match mark.lastgroup:
            case "command":
                return self._command(mark["command"], start, end)
            case "never":
                return hidden(self.text[start : skipped_end(self.search, end) or end])
            case "open" | "close":
                return self._brace_paint.pop(start, MARKUP)
            case "maths":
                return self._maths(source, start, end)
            case "environment":
                return self._environment(mark["edge"], mark["environment"], start, end)
            case "comment":
                self.outline.comment(start, end)
                return hidden(source)
            case "verbatim" | "short_verbatim":
                return neutral(source)
            case "code":
                return neutral(self.text[start : self._brace_ends[start] or end])
            case "braced" | "letter" as group:
                return shown_as(unicodedata.normalize("NFC", mark[group] + commands.ACCENTS[mark["accent"]]), source)
        return shown_as(commands.LIGATURES[source], source)

    def _command(self, name: str, start: int, end: int) -> str:
        text = self.text
        if name in commands.SWITCHES:
            return self._switch(name, start, end)
        if name in commands.LITERALS:
            return (MARKUP + name).ljust(end - start, MARKUP)
        if name in commands.CHARACTERS:
            return self._character(name, start, end)
        if name == "(" or name in commands.DISPLAYS:
            return self._maths(name, start, end)
        if name in commands.BARE_BREAKS:
            if name == "item" and self._list_markers:
                self.outline.lists.item(start, len(self._list_markers), self._list_markers[-1])
            return _paragraph_break(text[start : self._arguments.options_end(end, spaced=True)])
        if name in commands.BREAKS:
            return self._break(name, start, end)
        if name in commands.HIDDEN or (name == "note" and self._has_slides):
            return hidden(text[start : self._arguments.end(end, wanted=True)])
        if name in commands.AFTER_FIRST_ARGUMENT:
            return self._protecting(start, self._arguments.options_end(self._arguments.next_end(end)))
        if name == "hyperref":
            return self._protecting(start, self._arguments.options_end(end))
        if name in commands.ALTERNATIVES:
            return self._first_alternative(start, end)
        if commands.BLOCK_QUOTES.fullmatch(name):
            return self._left_out(start, self._arguments.end(end, wanted=True))
        if quote := commands.QUOTES.fullmatch(name):
            return self._quote(start, end, arguments_before=sum(map(bool, quote.groups())))
        return self._other_command(name, start, end)

    def _character(self, name: str, start: int, end: int) -> str:
        character = commands.CHARACTERS[name]
        if name in ("\\", "linebreak"):
            end = self._arguments.options_end(end)
        elif character in "“‘":  # The space after it only ends its name.
            end = self._arguments.spaces_end(end)
        return shown_as(character, self.text[start:end])

    def _close_group(self, start: int, close: int, overlay: str = CLOSE) -> None:
        """Protects what a command holds, however many paragraphs that is, and sets the paint for its last brace."""
        self.outline.protect(start, close)
        self._brace_paint.setdefault(close - 1, overlay)

    def _switch(self, name: str, start: int, end: int) -> str:
        """It is written `\\emph{words}` or `{\\em words}`."""
        in_group = self.text[start - 1] == "{"
        end = self._arguments.options_end(end)
        source = self.text[start : self._arguments.spaces_end(end) if in_group else end]
        if name == "only" and (close := self._brace_ends[end]):  # Its overlay may also follow its argument.
            self._brace_paint[close - 1] = hidden(self.text[close - 1 : self._arguments.overlay_end(close)])
        if name not in commands.EMPHASES:
            return hidden(source)
        if close := self._brace_ends[self._arguments.spaces_end(end)] or (in_group and self._brace_ends[start - 1]):
            self._close_group(start, close)
        return opening(source)

    def _protecting(self, start: int, end: int) -> str:
        """Hides a command up to its last argument, whose words are prose, but not to be edited."""
        if not self._brace_ends[end]:
            return hidden(self.text[start:end])
        self._close_group(start, self._brace_ends[end])
        return opening(self.text[start:end])

    def _first_alternative(self, start: int, end: int) -> str:
        first = self._arguments.next_start(end)
        if close := self._brace_ends[first]:
            self._brace_paint[close - 1] = closing(self.text[close - 1 : self._arguments.end(close)])
        return opening(self.text[start:first])

    def _quote(self, start: int, end: int, arguments_before: int) -> str:
        for _ in range(arguments_before):
            end = self._arguments.next_end(end)
        speech = self._arguments.next_start(end)
        if not self._brace_ends[speech]:
            return hidden(self.text[start:speech])
        self._close_group(start, self._brace_ends[speech], '"')
        return shown_as('"', self.text[start : speech + 1])

    def _title(self, offset: int, level: int) -> None:
        start = self._arguments.next_start(offset)
        if self._brace_ends[start]:
            self._titles.append((start, self._brace_ends[start], level))

    def _break(self, name: str, start: int, end: int) -> str:
        if name in commands.FIGURES:
            self.outline.gap(start)
        elif name in commands.HEADINGS:
            self._title(end, commands.HEADINGS[name])
        return _paragraph_break(self.text[start : self._arguments.end(end, wanted=True)])

    def _other_command(self, name: str, start: int, end: int) -> str:
        """A writer's own command is one neutral word, unless its last argument reads like part of a sentence."""
        if not name.isalpha() or name.startswith("if"):
            return hidden(self.text[start:end])
        if commands.DEFINITIONS.fullmatch(name) and (defined := _DEFINED.match(self.text, end)):
            return hidden(self.text[start : self._arguments.end(defined.end(), spaced=True)])
        if commands.WORDS.fullmatch(name):
            return neutral(self.text[start : self._arguments.end(end, wanted=True)])
        while self._brace_ends[opener := self._arguments.options_end(end)]:
            end = self._brace_ends[opener]
            if not self.text.startswith("{", end) and _SENTENCE_LIKE.match(self.text, opener + 1, end):
                return self._protecting(start, opener)
        end = self._arguments.options_end(end)
        self._protect_spaced_argument(end)
        on_own_line = self.text[start - 1] == "\n" and self.text.startswith(("\n", "%"), end)
        opens_paragraph = on_own_line and self.text[start - 2] in "\n}" and not self.search.sentence_goes_on(end)
        return (hidden if opens_paragraph else neutral)(self.text[start:end])

    def _protect_spaced_argument(self, offset: int) -> None:
        """After a command that we do not know and a space, braces may hold its argument or may be a mere group."""
        start = self._arguments.next_start(offset)
        if self._brace_ends[start]:
            self._brace_paint[start] = OPEN
            self._close_group(start, self._brace_ends[start])

    def _maths(self, opener: str, start: int, end: int) -> str:
        """Maths cannot hold a blank line, so a mark that is not closed before one costs only itself."""
        found = self.search.find(_ENDS[opener], end)
        if not found or found.start() > self.search.block_end(start):
            return hidden(self.text[start:end])
        return neutral(self.text[start : found.end()]) if opener in ("$", "(") else self._display(start, found.end())

    def _display(self, start: int, end: int) -> str:
        in_sentence = self.search.sentence_goes_on(end) and self.text[max(start - 2, 0) : start] != "\n\n"
        return neutral(self.text[start:end]) if in_sentence else self._left_out(start, end)

    def _left_out(self, start: int, end: int) -> str:
        self.outline.gap(start)
        return _paragraph_break(self.text[start:end])

    def _environment(self, edge: str, name: str, start: int, end: int) -> str:
        if edge == "end":
            if self._list_markers and commands.LISTS.fullmatch(name):
                self.outline.lists.end(start, len(self._list_markers))
                self._list_markers.pop()
            return _paragraph_break(self.text[start : None if name == "document" else end])
        if commands.MATHS.fullmatch(name):
            return self._display(start, self._environment_end(name, end))
        if commands.NOT_PROSE.fullmatch(name) or name in self._own_verbatim:
            close = self._environment_end(name, end)
            return _paragraph_break(self.text[start:close]) if name == "comment" else self._left_out(start, close)
        if name in commands.EMPHASES:
            self.outline.protect(start, self._environment_end(name, end))
        if kind := commands.LISTS.fullmatch(name):
            self._list_markers.append(DEFINITION if kind[1] else name)
        end = self._arguments.options_end(end, spaced=True)
        wanted = bool(commands.WITH_ARGUMENT.fullmatch(name))
        if name == "frame":
            self._title(end, commands.HEADINGS["frametitle"])
        return _paragraph_break(self.text[start : self._arguments.end(end, wanted)])

    def _environment_end(self, name: str, offset: int) -> int:
        """A quotation may hold another. Verbatim text that shows its own opening does not."""
        if "quot" in name:
            close = self._environments.outer_end(name, offset, f"\\begin{{{name}}}")
        else:
            close = self._environments.end(name, offset)
        return close or self.search.block_end(offset)

    @cached_property
    def _own_verbatim(self) -> set[str]:
        return set(commands.NEW_VERBATIM.findall(self.text))

    @cached_property
    def _has_slides(self) -> bool:
        """In beamer, `\\note` is for the speaker alone. Elsewhere it is a command of the writer's own."""
        return "{beamer}" in self.text or "\\begin{frame}" in self.text

    @cached_property
    def _environments(self) -> Closers:
        return Closers(_END, self.text)


def _paragraph_break(source: str) -> str:
    return "\n\n".ljust(len(source))
