"""Readers that turn a source text into a document: its running prose and its structure."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath

from styleseam.formats.scanner import Scanner
from styleseam.prose.document import Document
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Edit


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    extensions: tuple[str, ...]
    language_ids: tuple[str, ...]
    """What editors call the format, in the Language Server Protocol."""
    scanner: str
    """Its `Scanner`, as `module.Class`. A run compiles the patterns of only the formats that it meets."""

    def parse(self, text: str) -> Document:
        return self._scanner().parse(text)

    def read(self, text: str) -> list[Paragraph]:
        """The running prose of a text, in order, without the regions that a comment turns off."""
        return self.parse(text).paragraphs

    def ignore_edit(self, text: str, paragraph_start: int) -> Edit:
        """Inserts the comment that marks a change at this paragraph as intended."""
        return self._scanner().comment_style.ignore_edit(text, paragraph_start)

    def _scanner(self) -> type[Scanner]:
        module, name = self.scanner.rsplit(".", 1)
        scanner: type[Scanner] = getattr(import_module(f"{__name__}.{module}"), name)
        return scanner


FORMATS = {
    form.name: form
    for form in [
        Format(
            "markdown", (".md", ".markdown", ".qmd", ".rmd"), ("markdown", "quarto", "rmd"), "markdown.blocks.Markdown"
        ),
        Format("mdx", (".mdx",), ("mdx", "markdown.mdx"), "markdown.blocks.Mdx"),
        Format("rst", (".rst",), ("restructuredtext", "rst"), "rst.blocks.ReStructuredText"),
        Format("asciidoc", (".adoc", ".asciidoc"), ("asciidoc",), "asciidoc.blocks.AsciiDoc"),
        Format("latex", (".tex",), ("latex", "tex", "plaintex"), "latex.blocks.Latex"),
        Format("text", (".txt",), ("plaintext", "text"), "plain.PlainText"),
    ]
}


def format_for(path: PurePath) -> Format | None:
    return next((form for form in FORMATS.values() if path.suffix.lower() in form.extensions), None)
