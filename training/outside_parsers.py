"""What parsers other than the product's own see in a page, apart from its plain words. No fix may change it.

Markdown is read by markdown-it and reStructuredText by docutils. AsciiDoc needs `asciidoctor`, and LaTeX `pandoc`.
"""

import re
import subprocess
from collections.abc import Callable
from html.parser import HTMLParser

from docutils.core import publish_string
from markdown_it import MarkdownIt

_LINKS = {"a", "reference"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "title", "subtitle"}
_VERBATIM = {
    *("a", "b", "code", "em", "i", "kbd", "pre", "script", "strong", "style", "th"),
    *("comment", "doctest_block", "emphasis", "literal", "literal_block", "math", "math_block", "problematic"),
    *("raw", "reference", "target", "title_reference"),
}
"""The elements of HTML and of docutils whose text must stay to the letter."""
_FRONT_MATTER = re.compile(r"\ufeff?---\r?\n.*?\n---\r?\n", re.DOTALL)
_TEMPLATE_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|<%.*?%>|%%.*?%%")


class _Skeleton(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._open: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "document":
            attributes.pop("title", None)  # docutils repeats the first heading here.
        self.parts.append(f"<{tag} {attributes}>")
        # A table of contents or a cross-reference prints a heading's words.
        is_within_page = "refid" in attributes or str(attributes.get("href")).startswith("#")
        self._open.append("title" if tag in _LINKS and is_within_page else tag)

    def handle_endtag(self, tag: str) -> None:
        self.parts.append(f"</{tag}>")
        if tag in _LINKS and self._open[-1:] == ["title"]:
            self._open.pop()
        while tag in self._open and self._open.pop() != tag:
            pass

    def handle_comment(self, data: str) -> None:
        self.parts.append(data)

    def handle_data(self, data: str) -> None:
        if _VERBATIM.intersection(self._open):
            self.parts.append(data)
        elif _HEADINGS.intersection(self._open):
            self.parts.append(data.lower())  # Links find a heading by its words in lower case.


def _markdown(text: str) -> str:
    front_matter = found[0] if (found := _FRONT_MATTER.match(text)) else ""
    html: str = MarkdownIt("commonmark").enable("table").render(text.removeprefix(front_matter))
    return f"<!--{front_matter}-->{html}"


def _rst(text: str) -> str:
    options = {"report_level": 5, "halt_level": 5, "file_insertion_enabled": False, "output_encoding": "unicode"}
    return str(publish_string(text, writer="xml", settings_overrides=options))


def _through(*command: str) -> Callable[[str], str]:
    return lambda text: subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout


PARSERS = {
    "markdown": _markdown,
    "rst": _rst,
    "asciidoc": _through("asciidoctor", "--safe-mode", "secure", "--embedded", "--attribute", "toc!", "-o", "-", "-"),
    "latex": _through("pandoc", "--sandbox", "--from", "latex", "--to", "html", "--wrap", "none"),
}


def skeleton(text: str, format_name: str) -> list[str]:
    """The structure, the code, the links and their targets, the emphasised words and the template tags."""
    parser = _Skeleton()
    parser.feed(PARSERS[format_name](text))
    parser.close()
    return parser.parts + _TEMPLATE_TAG.findall(text)
