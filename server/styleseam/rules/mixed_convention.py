"""The `mixed-convention` rule. The conventions themselves are in `conventions/`."""

from collections.abc import Iterable

from styleseam.rules import conventions
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.rule import Identity, Rule


class MixedConvention(Rule):
    name = "mixed-convention"
    summary = "The document uses two forms of one convention"
    description = (
        "The document mixes two spellings, dash styles, quote styles or comma styles. `styleseam check --fix` changes "
        "the minority form where that is safe."
    )

    def check(self, page: Page, context: Context) -> Iterable[Finding]:
        return conventions.find(page.source.text, page.prose)

    def identities(self, finding: Finding, page: Page) -> Iterable[Identity]:
        return [Identity(name=finding.convention or "", size=1 + len(finding.related))]


RULE = MixedConvention()
