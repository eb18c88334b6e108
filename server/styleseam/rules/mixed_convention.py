"""The `mixed-convention` rule. The conventions themselves are in `conventions/`."""

from collections.abc import Iterable, Iterator, Sequence

from styleseam.rules.context import Context
from styleseam.rules.conventions.counts import COUNTS, prose_of
from styleseam.rules.conventions.house_style import HouseStyle, Vote
from styleseam.rules.conventions.judge import Extent, Judge, deciding_votes
from styleseam.rules.conventions.template import MIXED_HEADINGS, template_headings, uses_outside
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.rule import Identity, Rule
from styleseam.rules.settings import Settings


class MixedConvention(Rule):
    name = "mixed-convention"
    summary = "A spelling or a mark departs from the usual one"
    description = (
        "A spelling, a capital, a dash, a quotation mark or a comma departs from the form that the settings declare, "
        "or else from the one that most of the project or the page has. `styleseam check --fix` makes the edits that "
        "are safe, and `--diff --unsafe-fixes` shows the suggestions too."
    )
    house_facts = (COUNTS, MIXED_HEADINGS)

    def check(self, page: Page, context: Context) -> Iterator[Finding]:
        declared = dict(context.settings.conventions)
        votes, extent, template = _from_house(page, context)
        uses = uses_outside(() if "heading-case" in declared else template, page)
        for hint in Judge(page.once(prose_of), declared, votes, extent).hints(uses, page.fact(COUNTS)):
            first, *others = hint.places
            yield Finding(
                self.name,
                "hint",
                first,
                hint.message,
                first,
                convention=hint.name,
                related=tuple(others),
                own_fixes=hint.fixes,
            )

    def read_ahead(self, pages: Sequence[Page], settings: Settings) -> None:
        for page in pages:
            page.once(prose_of)
        for page in pages:
            page.fact(COUNTS)

    def depends_on(self, page: Page, context: Context) -> object:
        return _from_house(page, context)

    def identities(self, finding: Finding, page: Page) -> Iterable[Identity]:
        return [Identity(name=finding.convention or "", size=1 + len(finding.related))]


def _from_house(page: Page, context: Context) -> tuple[dict[str, Vote], Extent, list[int]]:
    """No more than the page's hints need, so that they stay in the cache when another page changes."""
    if not (house := context.house):
        return {}, Extent(), []
    votes = deciding_votes(page.fact(COUNTS), HouseStyle.of(house))
    return votes, Extent(house.size, len(house.sample)) if votes else Extent(), house.once(template_headings)


RULE = MixedConvention()
