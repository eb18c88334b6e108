"""All that a rule may know besides the page itself."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from styleseam.prose.revision import new_paragraphs
from styleseam.rules.house import House
from styleseam.rules.page import Page
from styleseam.rules.settings import Settings


@dataclass(frozen=True)
class Context:
    """The default is a page on its own, with the default settings."""

    settings: Settings = field(default_factory=Settings)
    name: str | None = None
    """The page's path from its project's root, as the house names its members."""
    find_house: Callable[[], House | None] = lambda: None
    earlier: Page | None = None
    """The page as it was at the ref of `--since`, or in an editor at git's HEAD. None if it has no such version."""

    @cached_property
    def house(self) -> House | None:
        """None for a page outside any project. The project is not looked at until a rule asks."""
        return self.find_house()

    def new(self, page: Page) -> list[int]:
        """The indices in `page.prose` of the paragraphs that were added since the earlier version, if there is one."""
        return page.once(_added, self.earlier) if self.earlier else []


def _added(page: Page, earlier: Page) -> list[int]:
    if page.source.digest == earlier.source.digest:
        return []
    return new_paragraphs([each.text for each in earlier.paragraphs], [each.text for each in page.prose])
