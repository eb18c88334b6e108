"""Every convention. A new one needs a file, and a line here."""

from styleseam.rules.conventions.convention import Convention
from styleseam.rules.conventions.dashes import Dashes
from styleseam.rules.conventions.dates import Dates
from styleseam.rules.conventions.dialect import Dialect
from styleseam.rules.conventions.headings import HeadingCase
from styleseam.rules.conventions.latin import LatinComma
from styleseam.rules.conventions.list_items import ListPunctuation
from styleseam.rules.conventions.quotes import QuoteMarks, QuoteShape
from styleseam.rules.conventions.serial_comma import SerialComma
from styleseam.rules.conventions.terms import Terms
from styleseam.rules.conventions.units import UnitSpace
from styleseam.rules.conventions.words import Words

CONVENTIONS: dict[str, Convention] = {
    convention.name: convention
    for convention in (
        Dialect(),
        Words(),
        Terms(),
        Dashes(),
        QuoteShape(),
        QuoteMarks(),
        SerialComma(),
        LatinComma(),
        HeadingCase(),
        ListPunctuation(),
        UnitSpace(),
        Dates(),
    )
}


def name_of(topic: str) -> str:
    """What findings and settings call a topic: `heading-case` for `heading-case/title`, and `word:email` for itself."""
    return topic.partition("/")[0]


def convention_of(topic: str) -> Convention:
    return CONVENTIONS[name_of(topic).partition(":")[0]]
