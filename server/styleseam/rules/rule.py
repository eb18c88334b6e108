"""What every rule is. The rest of the product asks a rule's object, and never tests its name."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from styleseam.formats.source import Source
from styleseam.prose.text import Edit, Span
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding
from styleseam.rules.page import Fact, Page
from styleseam.rules.settings import Level, Settings

Scope = Literal["words", "passage", "page"]


class Identity(NamedTuple):
    """How a finding is known again after its page was edited, in a baseline and by `--since`."""

    name: str = ""
    """Must be the same."""
    opening: str = ""
    """Must be alike: the first words of the text that the finding is on."""
    size: int = 0
    """Must not have grown: the number of its places, or of its paragraphs."""
    words: int = 0
    """Where given, a greater `size` counts only with more words, since splitting a paragraph adds nothing."""
    beside: tuple[str, ...] = ()
    """Hashes of the paragraphs next to it."""
    taken_in: tuple[str, ...] = ()
    """Must have been `beside` it: the paragraphs that it has gained, supposing that this was once its identity."""


class Rule(ABC):
    name: str
    summary: str
    """A few words, as a title."""
    description: str
    """What a finding means, and what to do about it."""
    scope: Scope = "words"
    """What a finding is about: the words in its span, a passage that begins with them, or the whole page."""
    house_facts: tuple[Fact[Any], ...] = ()
    """The facts that the rule reads from the other pages of the house. They are gathered once, before the work."""
    level_from: str | None = None
    """The rule whose level this one takes, where the settings give it none."""

    @abstractmethod
    def check(self, page: Page, context: Context) -> Iterable[Finding]:
        """The findings, each with the severity that its evidence earns."""

    def read_ahead(self, pages: Sequence[Page], settings: Settings) -> None:
        """Does some of the work of `check` for several new pages together, where that is quicker than one by one."""
        for fact in self.house_facts:
            for page in pages:
                page.fact(fact)

    def intended(self, page: Page, context: Context) -> Iterable[Span]:
        """The passages that would have a finding, if a comment did not mark them as intended."""
        return ()

    def depends_on(self, page: Page, context: Context) -> object:
        """Whatever decides the findings besides the page and the settings. Its `repr` is part of their cache key.

        A rule that reads new paragraphs must add `context.new(page)`. One that takes little from the house can give
        just that, so that its findings outlast an edit to another page.
        """
        if self.house_facts and context.house:
            return context.name, context.house.digest
        return None

    def level(self, settings: Settings) -> Level:
        levels = dict(settings.rules)
        return levels.get(self.name, levels.get(self.level_from or self.name, "on"))

    def enabled(self, settings: Settings) -> bool:
        return self.level(settings) != "off"

    def identities(self, finding: Finding, page: Page) -> Iterable[Identity]:
        """The finding's identity, and then any that it may have had before a small edit."""
        return [Identity() if self.scope == "page" else Identity(opening=page.source.opening(finding.span))]

    def own_text(self, finding: Finding, page: Page) -> Sequence[Span]:
        """The text that, if it is edited, makes `--since` report the finding though it was there before."""
        return () if self.scope == "page" else (finding.passage, *finding.related)

    def ignore_edit(self, source: Source, span: Span) -> Edit | None:
        """Inserts the comment that marks the finding at a span as intended, if the rule has such a comment."""
        return None
