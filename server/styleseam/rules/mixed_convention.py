"""The `mixed-convention` rule. The conventions themselves are in `conventions/`."""

from collections.abc import Iterable, Iterator

from styleseam.rules.context import Context
from styleseam.rules.conventions.counts import COUNTS, prose_of, uses_of
from styleseam.rules.conventions.house_style import HouseStyle, Vote
from styleseam.rules.conventions.judge import Extent, Judge, deciding_votes
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.rule import Identity, Rule


class MixedConvention(Rule):
    name = "mixed-convention"
    summary = "A spelling or a mark departs from the usual one"
    description = (
        "A spelling, a capital, a dash, a quotation mark or a comma departs from the form that the settings declare, "
        "or else from the one that most of the project or the page has. `styleseam check --fix` makes the edits that "
        "are safe, and `--diff --unsafe-fixes` shows the suggestions too."
    )
    house_facts = (COUNTS,)

    def check(self, page: Page, context: Context) -> Iterator[Finding]:
        judge = Judge(page.once(prose_of), dict(context.settings.conventions), *_from_house(page, context))
        for name, message, (first, *others), fixes in judge.hints(page.once(uses_of), page.fact(COUNTS)):
            yield Finding(
                self.name, "hint", first, message, first, convention=name, related=tuple(others), own_fixes=fixes
            )

    def depends_on(self, page: Page, context: Context) -> object:
        return _from_house(page, context)

    def identities(self, finding: Finding, page: Page) -> Iterable[Identity]:
        return [Identity(name=finding.convention or "", size=1 + len(finding.related))]


def _from_house(page: Page, context: Context) -> tuple[dict[str, Vote], Extent]:
    """The votes that the page goes against and, if there are any, the extent of the house."""
    if context.house and (votes := deciding_votes(page.fact(COUNTS), HouseStyle.of(context.house))):
        return votes, Extent(context.house.size, len(context.house.sample))
    return {}, Extent()


RULE = MixedConvention()
