"""A passage, or a whole page, set beside the text that it is judged by. The advice puts this into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Span
from styleseam.rules import voices
from styleseam.rules.page import Page
from styleseam.voice.house import HouseVoice
from styleseam.voice.verdicts import Verdict

if TYPE_CHECKING:
    from styleseam.voice.encoded import Encoded


@dataclass(frozen=True)
class Excerpt:
    """Some paragraphs of one page."""

    page: Page
    indices: Sequence[int]
    """Into `page.prose`, in order."""
    name: str | None = None
    """The page's path from the project's root, unless it is the page that is being checked."""

    @property
    def paragraphs(self) -> list[Paragraph]:
        return [self.page.prose[index] for index in self.indices]

    @property
    def span(self) -> Span:
        return Span(self.page.prose[self.indices[0]].start, self.page.prose[self.indices[-1]].span.end)

    @property
    def words(self) -> int:
        return voices.words_in(self.page, self.indices)

    @property
    def encoded(self) -> "Encoded":
        return voices.encoded(self.page)[list(self.indices)]


@dataclass(frozen=True)
class Comparison:
    passage: Excerpt
    others: Sequence[Excerpt]
    """The rest of the page in the voice that the passage departs from, or the house's most typical pages, or both."""
    verdict: Verdict
    house: HouseVoice | None = None
    """For a whole page: the voice of all the house's other pages, of which `others` are a few."""
    other_pages: int = 0
    """For a whole page: how many other pages the house has."""
