"""The fact that a house is learnt from: how often a page has each form of each convention."""

from collections.abc import Iterable

from styleseam.prose.document import Document
from styleseam.rules.conventions.convention import Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.conventions.registry import CONVENTIONS
from styleseam.rules.page import Fact, Page

Counts = dict[str, dict[str, int]]
"""By topic and form."""


def prose_of(page: Page) -> Prose:
    is_foreign = page.paragraphs and not page.prose
    return Prose(page.source, Document() if is_foreign else page.document, page.prose)


def uses_of(page: Page) -> dict[str, list[Use]]:
    """The likely uses of each topic."""
    prose = page.once(prose_of)
    uses: dict[str, list[Use]] = {}
    for convention in CONVENTIONS.values():
        for use in convention.find(prose):
            uses.setdefault(use.topic, []).append(use)
    return uses


def forms_of(uses: Iterable[Use]) -> dict[str, int]:
    forms: dict[str, int] = {}
    for use in uses:
        forms[use.form] = forms.get(use.form, 0) + 1
    return forms


def _count(page: Page) -> Counts:
    """Sorted, so that the cache does not keep the words in the order of the text."""
    return {topic: forms_of(uses) for topic, uses in sorted(page.once(uses_of).items())}


COUNTS = Fact("forms", Counts, _count)
