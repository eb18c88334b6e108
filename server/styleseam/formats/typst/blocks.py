"""Typst. Its markup is read from left to right, and its code only for the markup that functions are given."""

import re
from collections.abc import Callable
from functools import partial

from styleseam.formats.comments import CommentStyle
from styleseam.formats.lists import DEFINITION
from styleseam.formats.overlay import CLOSE, OPEN, blank, closing, hidden, neutral, opening, shown_as
from styleseam.formats.scanner import Scanner
from styleseam.formats.typst import functions
from styleseam.formats.typst.syntax import ADDRESS, Expression, Syntax
from styleseam.prose.paragraph import MARKUP
from styleseam.prose.text import Span

_MARKER = r"(?P<heading>=++)[ \t]|(?P<item>[-+]|\d{1,9}+\.)(?=\s)|/[ \t](?:[^:\n\\]|\\.)*+(?P<term>:)"
_INLINE = rf"""
      //.*+(?P<comment>) | /\*(?P<long_comment>) | `++(?P<raw>) | \$(?P<maths>) | \#(?P<code>)
    | e(?<=[\]}}][ ]e)lse(?=[ ]*+(?:[\[{{]|if[ ]))(?P<otherwise>)
    | \*(?:(?<![^\W_]\*)|(?![^\W_]))(?P<strong>) | _(?:(?<![^\W_]_)|(?![^\W_]))(?P<emphasis>)
    | \\(?:u\{{(?P<code_point>[0-9a-fA-F]{{1,5}})\}}|(?P<escaped>\S)|(?P<line_break>))
    | {ADDRESS}(?P<address>) | @[\w-]++(?:[.:][\w-]++)*+(?:\[[^\[\]\n]*+\])?(?P<reference>)
    | <[\w:.-]++>(?P<label>) | -\?(?P<soft_hyphen>) | ---?(?P<dash>) | ~(?P<tie>)
"""
_MARK = re.compile(rf"\n(?=[ \t]*+(?:\n|[-+=]|/[ \t]|\d++\.))(?P<line>)|{_INLINE}", re.VERBOSE)
_MARK_IN_LIST = re.compile(rf"\n(?P<line>)|{_INLINE}", re.VERBOSE)
"""In a list every line counts, because its indent may end the item."""
_LINE_START = re.compile(rf"(?P<blank>(?:[ \t]*+\n)*+)(?P<indent>[ \t]*+)(?:{_MARKER})?")
_LINE_REST = re.compile(r"[ \t]*+(?:<[\w:.-]++>[ \t]*+)?(?=\n|//|\]|else\b|\#)")
_LABEL = re.compile(r"(?:[ \t]*+<[\w:.-]++>)?")
_LEVEL = re.compile(r"\((?:[^()\[]*?\b(?:level|depth):\s*+(\d))")
_BLOCK_QUOTE = re.compile(r"#quote\([^\[]{0,200}?block:\s*+true")
_STYLED = re.compile(r"\b(?:style|weight):")
_SENTENCE_LIKE = re.compile(r"\s*+(?:\S++\s++){2}[a-z]")
_NESTED = 1000
"""The depth of a list is its indent, and this much more for each pair of brackets that it is in."""

Step = Callable[[], object]


class Typst(Scanner):
    """Markup inside markup is put off as a step on a stack, so that no depth of nesting runs out of Python's."""

    comment_style = CommentStyle(
        "// {}", margin=r"(?:[ \t]|(?:[-+]|\d+\.)[ \t])*", opening=r"[*_\\]*", inline_template="/* {} */"
    )

    def scan(self) -> None:
        self._syntax = Syntax(self.search)
        self._parts: list[str] = []
        """The overlay of the block that is being read, which lies from `_start` to `_done`."""
        self._start = self._done = 0
        self._emphases: set[str] = set()
        self._steps: list[Step] = [partial(self._body, Span(0, len(self.text)), 0)]
        while self._steps:
            self._steps.pop()()
        self._end_block()

    def _then(self, *steps: Step) -> None:
        self._steps += reversed(steps)

    def _paint(self, end: int, paint: Callable[[str], str] = str) -> None:
        """Adds the source up to an offset to the block."""
        if end > self._done:
            self._parts.append(paint(self.text[self._done : end]))
            self._done = end

    def _end_block(self, skip_to: int = 0, heading_level: int = 0) -> None:
        if heading_level:
            self.outline.heading(self._start, "".join(self._parts), heading_level)
        elif self._parts:
            self.outline.add(self._start, "".join(self._parts))
        self._parts, self._emphases = [], set()
        self._start = self._done = max(skip_to, self._done)

    def _leave_out(self, end: int) -> None:
        self.outline.gap(self._done)
        self._end_block(end)

    def _body(self, body: Span, depth: int) -> None:
        """Reads the whole text, or what a pair of square brackets holds."""
        self._then(partial(self._markup, body.end, depth), partial(self.outline.lists.end, body.end, depth))
        self._line(body.end, depth)

    def _markup(self, end: int, depth: int) -> None:
        """Reads on to an offset, unless a mark puts off steps of its own. Then it goes on after those."""
        waiting = len(self._steps)
        while len(self._steps) == waiting:
            mark = (_MARK_IN_LIST if self.outline.lists.depth >= depth else _MARK).search(self.text, self._done, end)
            if mark is None:
                self._paint(end)
                return
            self._paint(mark.start())
            self._mark(mark, end, depth)
        self._steps.insert(waiting, partial(self._markup, end, depth))

    def _line(self, end: int, depth: int) -> None:
        """Reads the blank lines, the indent and the marker with which a line begins."""
        line = _LINE_START.match(self.text, self._done, end)
        assert line
        lists, indent = self.outline.lists, depth + len(line["indent"])
        marker = DEFINITION if line["term"] else line["item"] and line["item"][-1]
        is_comment = self.text.startswith("//", line.end("indent"))
        if marker is not None:
            self._end_block(line.end())
            lists.item(line.end(), indent, marker)
        elif line["blank"] or line["heading"] or (lists.depth >= indent and not is_comment):
            self._end_block(line.end())
            lists.end(line.start(), depth + _NESTED if is_comment else indent)
        if line["heading"]:
            title = partial(self._markup, min(self.search.line_end(line.end()), end), depth)
            self._then(title, partial(self._end_block, heading_level=len(line["heading"])))

    def _mark(self, mark: re.Match[str], end: int, depth: int) -> None:
        kind = mark.lastgroup
        match kind:
            case "line":
                self._paint(mark.end())
                self._line(end, depth)
            case "code" | "otherwise":
                self._code(mark.start(), depth)
            case "maths":
                self._maths(mark.start())
            case "raw":
                self._raw(mark)
            case "comment" | "long_comment":
                self.outline.comment(mark.start(), close := self._syntax.aside_end(mark))
                self._paint(close, hidden)
            case "strong" | "emphasis":
                self._emphases ^= {kind}
                self._paint(mark.end(), lambda _: OPEN if kind in self._emphases else CLOSE)
            case _:
                self._paint(mark.end(), lambda _: _overlay(mark))

    def _raw(self, fence: re.Match[str]) -> None:
        end = self._syntax.aside_end(fence)
        if len(fence[0]) >= len("```") and self.search.line_end(fence.start()) <= end - 1:
            self._leave_out(end)
        else:
            self._paint(end, hidden if end == fence.end() else neutral)

    def _maths(self, start: int) -> None:
        """A formula with space at both ends is displayed."""
        end = self._syntax.end(start)
        is_displayed = end and self.text[start + 1].isspace() and self.text[end - 2].isspace()
        if end is None or (end > self.search.block_end(start) and not is_displayed):
            self._paint(start + 1, hidden)
            return
        label = _LABEL.match(self.text, end)
        assert label
        if is_displayed and not (self._has_words() and self.search.sentence_goes_on(label.end())):
            self._leave_out(label.end())
        else:
            self._paint(label.end(), neutral)

    def _code(self, start: int, depth: int) -> None:
        expression = self._syntax.expression(start)
        if expression is None:
            self._paint(start + 1, hidden)
            return
        name, end = expression.name, expression.end
        alone = self._stands_alone(start, end)
        if name.partition(".")[0] in functions.UNSEEN:
            self._paint(end, hidden)
        elif name in functions.SPACES:
            self._paint(end, blank)
        elif name in functions.BREAKS:
            self._end_block(end)
        elif name in ("include", "figure", "table") or (
            name == "quote" and (alone or _BLOCK_QUOTE.match(self.text, start))
        ):
            self._leave_out(end)
        elif bodies := self._bodies(start, expression):
            self._call(expression, bodies, alone, depth + _NESTED)
        elif expression.kind in ("statement", "condition"):
            self._paint(end, hidden)
        elif alone:
            self._leave_out(end)
        else:
            self._paint(end, neutral)

    def _bodies(self, start: int, expression: Expression) -> list[Span]:
        """The markup in an expression that may be prose. Of statements, only a template's abstract is."""
        name = expression.name
        if name in ("let", "set") or functions.WORDS.fullmatch(name) or functions.FIGURES.fullmatch(name):
            return []
        wanted = {"abstract"} if expression.kind == "statement" else {"", *functions.PROSE_ARGUMENTS}
        return [body.span for body in self._syntax.bodies(start, expression.end) if body.label in wanted]

    def _call(self, expression: Expression, bodies: list[Span], alone: bool, depth: int) -> None:
        """A writer's own function is one neutral word within a sentence, unless it is given part of the sentence."""
        name, end, last = expression.name, expression.end, bodies[-1]
        if name in functions.HEADINGS:
            level = _LEVEL.search(self.text, self._done, last.start)
            self._end_block(last.start)
            self._then(partial(self._body, last, depth), partial(self._end_block, end, int(level[1]) if level else 1))
        elif name in functions.LISTS or expression.kind == "statement" or (alone and name not in functions.EMPHASES):
            self._blocks(bodies, end, depth, is_list=name in functions.LISTS)
        elif name == "quote":
            self._inline(last, end, depth, partial(shown_as, '"'), partial(shown_as, '"'))
        elif expression.kind != "name" or (alone and self._is_plain_text(name, last)):
            self._inline(last, end, depth, hidden, hidden)
        elif name in functions.EMPHASES or name == "box" or _SENTENCE_LIKE.match(self.text, *last):
            self._inline(last, end, depth, opening, closing)
        else:
            self._paint(end, neutral)

    def _is_plain_text(self, name: str, body: Span) -> bool:
        """Whether a call is one of `text` that sets no italics or bold."""
        return name == "text" and not _STYLED.search(self.text, self._done, body.start)

    def _inline(
        self, body: Span, end: int, depth: int, before: Callable[[str], str], after: Callable[[str], str]
    ) -> None:
        if before is not hidden:
            self.outline.protect(*body)
        self._paint(body.start, before)
        self._then(partial(self._markup, body.end, depth), partial(self._paint, end, after))

    def _blocks(self, bodies: list[Span], end: int, depth: int, is_list: bool) -> None:
        steps: list[Step] = []
        for body in bodies:
            steps.append(partial(self._end_block, body.start))
            if is_list:
                steps.append(partial(self.outline.lists.item, body.start, depth - 1, "-"))
            steps.append(partial(self._body, body, depth))
        self._then(*steps, partial(self._end_block, end), partial(self.outline.lists.end, end, depth - 1))

    def _stands_alone(self, start: int, end: int) -> bool:
        """Whether an expression has its lines to itself, and not because wrapping has left it so."""
        before = self.text[max(start - 80, 0) : start].rstrip(" \t")
        if not (_LINE_REST.match(self.text, end) and (before[-1:] in ("", "\n", "[") or not self._has_words())):
            return False
        in_sentence = before[-2:-1].islower() or before[-2:-1] == ","
        goes_on = self.search.sentence_goes_on(end) and not self.text.startswith(" else", end)
        return not (goes_on or (in_sentence and self._has_words()))

    def _has_words(self) -> bool:
        """Whether the block holds any prose so far. Its last few parts tell."""
        return any(part.strip(f"{MARKUP} \t\n") for part in self._parts[-8:])


def _overlay(mark: re.Match[str]) -> str:
    source = mark[0]
    match mark.lastgroup:
        case "escaped":
            return MARKUP + source[1]
        case "code_point":
            character = chr(int(mark["code_point"], 16))
            return shown_as(character if character.isprintable() else " ", source)
        case "line_break" | "tie":
            return " "
        case "dash":
            return shown_as("—" if source == "---" else "–", source)
        case "address" | "reference":
            return neutral(source)
    return hidden(source)
