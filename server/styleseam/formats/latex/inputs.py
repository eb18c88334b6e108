"""Where a LaTeX file reads other files."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from styleseam.formats.latex.conditions import NEVER, skipped_end
from styleseam.formats.search import Search
from styleseam.prose.text import Span

_TOKEN = re.compile(
    r"""
      \\ (?: input | include | subfile | subfileinclude | (?P<optional> InputIfFileExists ) )
      \s*+ \{ (?P<name> [^{}]++ ) \}
    | \\ input [ ]++ (?P<bare> [^\s{}%\\]++ )
    | \\ (?: sub )? (?: import | inputfrom | includefrom ) \*?
      \s*+ \{ (?P<folder> [^{}]*+ ) \} \s*+ \{ (?P<file> [^{}]++ ) \}
    | \\ (?P<edge> begin\{document\} | end\{document\} | (?<![^\r\n]\\) endinput \b )  # at the start of a line
    | \\ IfFileExists \s*+ \{ (?P<tested> [^{}]++ ) \}
    | \\ (?P<preamble> documentclass | usepackage | RequirePackage ) \b

    # Whatever TeX does not run.
    | \\ begin \{ (?P<environment> [vV]erbatim\*? | lstlisting | minted | comment ) \} (?s: .*? )
      (?: \\ end \{ (?P=environment) \} | \Z )
    | \\ verb \*? (?P<mark> [^\w\s] ) .{0,200}? (?P=mark)
    | % [^\r\n]*
    | \\ [\\%]
    | \\ let [ ]*+ \\ [a-zA-Z@]++ [ =]*+ \\ iffalse  # names a condition, and opens none
    """
    + rf"| \\ {NEVER} (?P<never>)",
    re.VERBOSE,
)
_OF_TEX = re.compile(
    r"""(?: glyphtounicode (?:-cmr)? | xy (?:pic)? | epsf | psfig | amssym | mssymb | pdfcolor | supp-pdf | pictex
          | (?:pre|post)pictex | pstricks | pst-[\w-]+ | tikz | miniltx | eplain | ulem | insbox | binhex | random
          | lipsum | [\w.-]+\.code ) (?:\.tex)?""",
    re.VERBOSE,
)


class Input(NamedTuple):
    span: Span
    name: str
    optional: bool
    """The file first asks whether it exists."""


class FileParts(NamedTuple):
    inputs: list[Input]
    body_start: int | None
    """After `\\begin{document}`, if the file has it."""
    end: int
    """Where TeX stops reading the file."""
    has_preamble: bool
    """It has a command that TeX takes only before the document begins."""


def parts_of(text: str) -> FileParts:
    inputs: list[Input] = []
    tested: set[str] = set()
    body_start, has_preamble = None, False
    for token in _tokens(text):
        if token["edge"] == "begin{document}":
            body_start = body_start or token.end()
        elif token["edge"]:
            return FileParts(inputs, body_start, token.start(), has_preamble)
        elif token["preamble"]:
            has_preamble = True
        elif token["tested"]:
            tested.add(token["tested"].strip().removesuffix(".tex"))
        elif name := _name(token):
            optional = bool(token["optional"]) or name.removesuffix(".tex") in tested
            inputs.append(Input(Span(*token.span()), name, optional))
    return FileParts(inputs, body_start, len(text), has_preamble)


def comes_with_tex(name: str) -> bool:
    """Whether an input is among the best known of the files that TeX finds in its own folders."""
    return bool(_OF_TEX.fullmatch(name))


def _tokens(text: str) -> Iterator[re.Match[str]]:
    """Those outside the text that a condition switches off."""
    search, offset = Search(text), 0
    while token := _TOKEN.search(text, offset):
        offset = token.end()
        if token.lastgroup == "never":
            offset = skipped_end(search, offset) or offset
        else:
            yield token


def _name(token: re.Match[str]) -> str | None:
    if token["file"]:
        return f"{token['folder'].rstrip('/') or '.'}/{token['file'].strip()}"
    name = token["name"] or token["bare"]
    # `#1` stands in a macro's definition, where nothing is read yet.
    return name.strip().strip('"') if name and "#" not in name else None
