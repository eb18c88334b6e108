"""Tells the block quotations that serve as admonitions from those that quote someone."""

import re

QUOTATION = re.compile(r"\W*+(?:quote|cite)\b", re.IGNORECASE)
"""Matches the opening line of an admonition that holds a quotation."""
_BUTTONS = re.compile(r"\[!div.*(?:nextstepaction|selector|button|step-by-step)")
_CLASS = r"""[ \t>]*+\{(?::|(?=\.))[^{}\n]{0,200}?(?:\.|class=["'])(?:[\w-]{0,20}[-_])?(?:
    admonition|alert|aside|attention|callout|caution|challenge|checklist|danger|discussion|error|example|highlight|hint
    |important|info|keypoints|new|note|notice|objectives|prereq|solution|success|tip|warn|warning)(?![a-z])"""
_CLASS_LINE = re.compile(_CLASS, re.VERBOSE)
_LONGEST_LINE = 300


def alert(line: str) -> str:
    """Paints the `[!note] A title` of GitHub, Obsidian or DocFX as one that the parser knows, if prose follows it."""
    if len(line) < len("[!TIP]") or QUOTATION.match(line) or _BUTTONS.match(line):
        return ""
    return "[!TIP]".ljust(len(line))


def has_callout_class(text: str, start: int, end: int) -> bool:
    """Whether an attribute list such as kramdown's `{: .note }` stands at either edge of a block quotation."""
    last_line = max(text.rfind("\n", start, end - 1) + 1, start)
    if _CLASS_LINE.match(text, end) or _CLASS_LINE.match(text, last_line):
        return True
    above = text[max(start - _LONGEST_LINE, 0) : start].split("\n")[-3:-1]
    belongs_to_another = len(above) == 2 and above[0].strip() and not above[0].startswith("#")
    return bool(above and not belongs_to_another and _CLASS_LINE.match(above[-1]))
