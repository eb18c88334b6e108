"""The text that a LaTeX file switches off with a condition that never holds."""

import re
from itertools import islice

from styleseam.formats.search import Search

NEVER = r"if(?:false\b|[ ]?0(?=\s))"
"""The pattern of such a condition, after its backslash."""
_EDGE = re.compile(r"\\(?:(?P<inner>if(?!f\b)[a-zA-Z]*+(?!\{))|(?P<fi>fi\b)|else\b)")
"""The symbol `\\iff` is no condition, and one such as `\\ifthenelse{…}` has no `\\fi`."""
_CLOSER = re.compile(r"\\(?:fi|else)\b")
_MOST_EDGES = 50


def skipped_end(search: Search, start: int) -> int | None:
    """The end of the `\\fi` or `\\else` that pairs with a condition. If none does, the first one counts."""
    first = search.find(_CLOSER, start)
    if first is None:
        return None
    depth = 0
    for edge in islice(_EDGE.finditer(search.text, start), _MOST_EDGES):
        if edge["inner"]:
            depth += 1
        elif not depth:
            return edge.end()
        elif edge["fi"]:
            depth -= 1
    return first.end()
