"""Where Typst's brackets, formulas and expressions end. Markup, code and maths may each hold the others."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from styleseam.formats.search import Search
from styleseam.prose.text import Span

NAME = r"[^\W\d](?:[\w-]*\w)?"
ADDRESS = r"h(?<![^\W_]h)ttps?://(?:[\w!#$%&*+,./:;=?@~'-]|\([^\s()]*+\))*(?<![!,.:;?'])"
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_ASIDES = r"//.*+|/\*|`++"
"""Comments and raw text. Only the opening marks of the last two are matched."""

_MARKUP = re.compile(rf"[\[\]$#]|\\.|{ADDRESS}|{_ASIDES}|e(?<=[\]}}] e)lse\b")
_CODE = re.compile(rf"[\[\](){{}}$]|{_STRING}|{_ASIDES}")
_STATEMENT = re.compile(rf"[\[\](){{}}$;\n]|{_STRING}|{_ASIDES}")
_CONDITION = re.compile(f"(?:{_STATEMENT.pattern})")
"""The head of an `if` or a loop. It ends with its body, where a statement ends with its line."""
_MATHS = re.compile(rf"\$|\\.|{_STRING}|#(?={NAME}[(\[])|//.*+")
_CHAIN = re.compile(rf"(?:\.{NAME})*+(?:(?P<call>[(\[])|;)?")
"""The fields and the arguments after a name."""
_INSIDE = {"[": _MARKUP, "(": _CODE, "{": _CODE, "$": _MATHS}
_EXPRESSION = re.compile(
    rf"""(?P<condition>else|\#(?:context[ ]++)?(?:if|for|while)(?![\w-]))
       | \#(?P<statement>let|set|show|import|include)(?![\w-])
       | \#(?:context[ ]++)?(?:(?P<name>{NAME}(?:\.{NAME})*+)|{_STRING}|\d[\d.]*+\w*+|(?P<group>(?=[(\[{{])))""",
    re.VERBOSE,
)
_COMMENT_EDGE = re.compile(r"/\*|\*/")
_LABEL_BEFORE = re.compile(r"([\w-]++):\s*+\Z")
_MOST_VAIN_WALKS = 10
_FENCES = {length: re.compile("`" * length) for length in range(1, 13)}


class Body(NamedTuple):
    """Markup in square brackets, which is an argument of a function or the body of a condition."""

    span: Span
    """Without the brackets."""
    label: str
    """The argument's name, or ""."""


class Expression(NamedTuple):
    kind: str | None
    """`name`, `statement`, `condition`, `group`, or None for a string or a number."""
    name: str
    end: int


class Syntax:
    def __init__(self, search: Search) -> None:
        self._text = search.text
        self._search = search
        self._ends: dict[int, int | None] = {}
        self._unclosed_comments: set[int] = set()
        self._patience = _MOST_VAIN_WALKS * len(self._text)
        """How many more characters may be walked in search of ends that are not there."""

    def end(self, start: int) -> int | None:
        """The end of what a bracket, a `$` or a `#` opens, or None if it is never closed."""
        if start not in self._ends and self._patience > 0:
            self._walk(start)
        return self._ends.get(start)

    def expression(self, start: int) -> Expression | None:
        """What a `#` or an `else` begins. One that is never closed ends with its name."""
        found = _EXPRESSION.match(self._text, start)
        if found is None:
            return None
        return Expression(found.lastgroup, found["name"] or found["statement"] or "", self.end(start) or found.end())

    def bodies(self, start: int, end: int) -> Iterator[Body]:
        """The markup that an expression is given, but not any that lies deeper in its code."""
        offset, in_arguments = start, False
        while token := _CODE.search(self._text, offset, end):
            mark, offset = token[0], token.end()
            if mark == ")" or (mark == "(" and not in_arguments):
                in_arguments = mark == "("
            elif mark in _INSIDE:
                offset = self.end(token.start()) or end
                if mark == "[":
                    label = _LABEL_BEFORE.search(self._text[max(token.start() - 40, start) : token.start()])
                    yield Body(Span(token.end(), offset - 1), label[1] if label else "")
            else:
                offset = self.aside_end(token)

    def aside_end(self, token: re.Match[str]) -> int:
        """The end of raw text or a comment, from its opening mark, and of any other token."""
        mark = token[0]
        if mark == "/*":
            return self._comment_end(token.start()) or self._search.block_end(token.start())
        if mark[0] != "`" or mark == "``":
            return token.end()
        found = self._search.find(_FENCES[min(len(mark), len(_FENCES))], token.end())
        block_end = self._search.block_end(token.start())
        if mark == "`":
            return found.end() if found and found.end() <= block_end else token.end()
        return found.end() if found else block_end

    def _comment_end(self, start: int) -> int | None:
        """Comments nest."""
        if start in self._unclosed_comments:
            return None
        opened = []
        for edge in _COMMENT_EDGE.finditer(self._text, start):
            if edge[0] == "/*":
                opened.append(edge.start())
                continue
            opened.pop()
            if not opened:
                return edge.end()
        self._unclosed_comments.update(opened)
        return None

    def _walk(self, start: int) -> None:
        """Notes the end of one construct and of all that it holds, so that no text is walked twice."""
        stack: list[tuple[int, re.Pattern[str]]] = []
        offset: int | None = self._open(stack, start)
        reached = start
        while stack and offset is not None:
            reached, offset = offset, self._step(stack, offset)
        if stack:
            self._patience -= reached - start
        self._ends.update((opened, None) for opened, _ in stack)
        self._ends.setdefault(start, None)

    def _open(self, stack: list[tuple[int, re.Pattern[str]]], start: int) -> int | None:
        if start in self._ends:
            return self._ends[start]
        if inside := _INSIDE.get(self._text[start]):
            stack.append((start, inside))
            return start + 1
        found = _EXPRESSION.match(self._text, start)
        if found is None:
            return start + 1
        stack.append((start, {"condition": _CONDITION, "statement": _STATEMENT}.get(found.lastgroup or "", _CHAIN)))
        return self._open(stack, found.end()) if found.lastgroup == "group" else found.end()

    def _step(self, stack: list[tuple[int, re.Pattern[str]]], offset: int) -> int | None:
        """Takes one token of the innermost construct. Gives the offset after it, or None at the end of the text."""
        opened, inside = stack[-1]
        token = inside.search(self._text, offset)
        if token is None:
            return None
        mark = token[0]
        if inside is _CHAIN:
            return self._open(stack, token.end() - 1) if token["call"] else self._close(stack, token.end())
        if inside is _CONDITION and mark in ("[", "{"):
            stack[-1] = opened, _CHAIN
        if mark in (")", "]", "}", ";", "\n") or (mark == "$" and inside is _MATHS):
            is_own = mark == ";" or not (inside is _STATEMENT or inside is _CONDITION)
            return self._close(stack, token.end() if is_own else token.start())
        return self._open(stack, token.start()) if mark in _INSIDE or mark in ("#", "else") else self.aside_end(token)

    def _close(self, stack: list[tuple[int, re.Pattern[str]]], end: int) -> int:
        self._ends[stack.pop()[0]] = end
        return end
