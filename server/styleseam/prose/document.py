"""What a reader finds in a page: its running prose, and the structure around it."""

from dataclasses import dataclass, field

from styleseam.prose.paragraph import Paragraph


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    """1 for the outermost, which is often the page's title."""
    words: Paragraph


@dataclass(frozen=True, slots=True)
class ListItem:
    """An item of a bulleted or numbered list."""

    list_number: int
    """The items of one list share it. A list inside an item has its own."""
    words: Paragraph
    """The item's first paragraph, however short."""
    is_prose: bool
    """The words are a sentence, so they are among the document's paragraphs too."""
    goes_on: bool
    """More text, code or a list follows inside the item."""


@dataclass(frozen=True, slots=True)
class Document:
    """Each list is in the order of the source, without the regions that a comment turns off."""

    paragraphs: list[Paragraph] = field(default_factory=list)
    """The running prose."""
    headings: list[Heading] = field(default_factory=list)
    items: list[ListItem] = field(default_factory=list)
    title: str = ""
    """The one that the front matter gives, if any."""
    ignored_rules: frozenset[str] = frozenset()
    """The rules that a comment turns off for the whole page."""
    unread: str | None = None
    """Why the document is empty, if its source is past a limit."""
