"""The headings that a house's template puts on its pages. Their capitals are no choice of the page's writer."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from zlib import crc32

from styleseam.rules.conventions.convention import Use
from styleseam.rules.conventions.counts import forms_of, prose_of, uses_of
from styleseam.rules.conventions.headings import HeadingCase
from styleseam.rules.house import House
from styleseam.rules.page import Fact, Page

_FEWEST_PAGES = 5
_SMALLEST_SHARE = 1 / 5


def template_headings(house: House) -> list[int]:
    """The checksums of the headings that many pages have word for word, though their headings are in both styles."""
    pages = Counter(checksum for checksums in house.facts(MIXED_HEADINGS).values() for checksum in checksums)
    enough = max(_FEWEST_PAGES, _SMALLEST_SHARE * len(house.sample))
    return sorted(checksum for checksum, count in pages.items() if count >= enough)


def uses_outside(template: Collection[int], page: Page) -> Mapping[str, Sequence[Use]]:
    """The page's uses, without the template's headings."""
    uses = page.once(uses_of)
    if not template or HeadingCase.name not in uses:
        return uses
    return uses | {HeadingCase.name: [use for use in uses[HeadingCase.name] if _checksum(page, use) not in template]}


def _checksum(page: Page, heading: Use) -> int:
    return crc32(page.once(prose_of).text[heading.start : heading.end].encode(errors="replace"))


def _mixed_headings(page: Page) -> list[int]:
    headings = page.once(uses_of).get(HeadingCase.name, [])
    return sorted({_checksum(page, heading) for heading in headings}) if len(forms_of(headings)) > 1 else []


MIXED_HEADINGS = Fact("mixed-headings", list[int], _mixed_headings)
