"""What every convention is: a choice between forms, none of them wrong."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Literal, NamedTuple

import msgspec

from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix

Forms = Mapping[str, int]
"""How often a page has each form."""
Majority = Literal["house", "page"]


class Use(msgspec.Struct, frozen=True, order=True, gc=False):
    """One place where a page takes a side. The offsets are into its `Prose`."""

    topic: str
    """What is being chosen: a convention (`dash`), one of its words (`word:email`) or a part (`heading-case/title`)."""
    form: str
    start: int
    end: int
    group: int = 0
    """Where the page's own majority rules, each group has its own, as each list does."""


class Departures(NamedTuple):
    """The uses that depart from a style, and those that keep to it."""

    style: str
    odd: Sequence[Use]
    usual: Sequence[Use]


class Convention(ABC):
    """A page's text has *forms*, and a *style* is what can rule. Most conventions have one style for each form."""

    name: str
    styles: ClassVar[Mapping[str, str]] = {}
    """The values that the settings can declare, each in plain words."""
    unit = "page"
    """What has a majority of its own, where neither the settings nor the house rule."""

    @abstractmethod
    def find(self, prose: Prose) -> Iterable[Use]:
        """Every likely use. This runs on every page of a project, so it leaves any costly doubt to `is_meant`."""

    def find_declared(self, prose: Prose, topic: str, style: str) -> Iterable[Use]:
        """The uses that only a declared style makes worth looking for."""
        return ()

    def is_meant(self, prose: Prose, use: Use) -> bool:
        """Whether a use is the writer's own choice. Only pages that seem to depart are asked."""
        return prose.is_plain(use.start, use.end) and not prose.around(use.start, use.end).stay_as_written()

    def beyond_doubt(self, prose: Prose, departures: Departures) -> Sequence[Use]:
        """The departures that get a hint from a mere majority. A declared style is held to the doubtful ones too."""
        return departures.odd

    def may_rule(self, majority: Majority, topic: str, style: str) -> bool:
        """Whether the style that most of a house or a page follows is one to hold the rest to."""
        return True

    def sides(self, forms: Forms) -> tuple[str, ...]:
        """The styles that a page with these forms follows, the likeliest first. It has none in a tie."""
        most = max(forms.values())
        commonest = tuple(form for form, count in forms.items() if count == most)
        return commonest if len(commonest) == 1 else ()

    def break_tie(self, first_form: str, forms: Forms) -> str | None:
        """The style that the hint for a tie takes as its yardstick."""
        return first_form

    def departs(self, form: str, style: str) -> bool:
        return form != style

    def is_well_known(self, topic: str) -> bool:
        """Whether a summary of the house lists one of its words even if all pages agree on it."""
        return False

    def as_declared(self, style: str) -> str:
        """The style as the settings would have it."""
        return style

    def describe(self, style: str) -> str:
        """Completes "the page has"."""
        return self.styles[style]

    def describe_use(self, prose: Prose, use: Use) -> str:
        """Opens the message."""
        phrase = self.describe(use.form)
        return phrase[0].upper() + phrase[1:]

    def describe_pages(self, style: str) -> str:
        """Completes "most of the project's pages"."""
        return f"have {self.describe(style)}"

    def fixes(self, prose: Prose, departures: Departures) -> Iterable[Fix | None]:
        """One suggestion for each place, and one fix with all the safe edits."""
        return ()
