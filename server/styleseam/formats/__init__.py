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
    is_text: bool = True
    """The file is the text that is read. If not, its `Source` has unpacked that text, and knows the places in it."""
    editable: bool = True

    def parse(self, text: str) -> Document:
        return self._scanner().parse(text)

    def read(self, text: str) -> list[Paragraph]:
        """The running prose of a text, in order, without the regions that a comment turns off."""
        return self.parse(text).paragraphs

    def ignore_edit(self, text: str, paragraph_start: int, page_rule: str = "") -> Edit:
        """Inserts the comment that marks a change at this paragraph as intended, or turns a rule off for the page."""
        return self._scanner().comment_style.ignore_edit(text, paragraph_start, page_rule)

    def _scanner(self) -> type[Scanner]:
        module, name = self.scanner.rsplit(".", 1)
        scanner: type[Scanner] = getattr(import_module(f"{__name__}.{module}"), name)
        return scanner


_MARKDOWN_EXTENSIONS = (".md", ".markdown", ".qmd", ".rmd", ".md.erb")
_MARKDOWN_LANGUAGES = ("markdown", "quarto", "rmd", "prompt", "instructions", "chatagent", "skill")

FORMATS = {
    form.name: form
    for form in [
        Format("markdown", _MARKDOWN_EXTENSIONS, _MARKDOWN_LANGUAGES, "markdown.blocks.Markdown"),
        Format("mdx", (".mdx",), ("mdx", "markdown.mdx"), "markdown.blocks.Mdx"),
        Format("rst", (".rst", ".rst.inc"), ("restructuredtext", "rst"), "rst.blocks.ReStructuredText"),
        Format("asciidoc", (".adoc", ".asciidoc"), ("asciidoc",), "asciidoc.blocks.AsciiDoc"),
        Format("latex", (".tex",), ("latex", "tex", "plaintex"), "latex.blocks.Latex"),
        Format("typst", (".typ",), ("typst",), "typst.blocks.Typst"),
        Format("text", (".txt",), ("plaintext", "text"), "plain.PlainText"),
        Format("notebook", (".ipynb",), (), "notebook.cells.Cells", is_text=False),
        # A Word file's `Source` parses it by its styles. Its text without them is plain.
        Format("word", (".docx",), (), "plain.PlainText", is_text=False, editable=False),
    ]
}


def format_for(path: PurePath) -> Format | None:
    name = path.name.lower()
    return next((form for form in FORMATS.values() if name.endswith(form.extensions)), None)
