"""The space between a number and its unit: "10 MB" or "10MB"."""

import re
from collections.abc import Iterator

from styleseam.rules.conventions.convention import Convention, Departures, Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import suggestion

# Single letters, "%" and the units of CSS are left out: "5m", "4K" and "12px" follow customs of their own.
_QUANTITY = re.compile(
    r"""[0-9](?<![^\s(~–].) [0-9]*+ (?:[.,][0-9]++)*+ (?P<space>\ ?)
        (?: [kKMGTP]i?B | [kKMG]b(?:ps|it)? | [kMG]?Hz | [mµμn]s | [kcmµμn]m | [km]g | m[lL] | [kMG]Wh? | mAh? | dB
          | dpi | fps | rpm | mph | psi | lbs? | oz | ft )
        (?![\w-]|\.\w)""",
    re.VERBOSE,
)


class UnitSpace(Convention):
    name = "unit-space"
    styles = {"always": "units after a space", "never": "units straight after their numbers"}

    def find(self, prose: Prose) -> Iterator[Use]:
        for found in _QUANTITY.finditer(prose.voice):
            yield Use(self.name, "always" if found["space"] else "never", *found.span())

    def is_meant(self, prose: Prose, use: Use) -> bool:
        around = prose.around(use.start, use.end)
        in_a_product_name = around.next.istitle() and not around.opens_sentence and not around.before[-1].islower()
        return not around.is_value() and not in_a_product_name and super().is_meant(prose, use)

    def describe_use(self, prose: Prose, use: Use) -> str:
        return f'"{prose.voice[use.start : use.end]}" {"with" if use.form == "always" else "without"} a space'

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        for use in departures.odd:
            number, unit = re.split(r"(?<=[0-9]) ?(?=[^\W\d])", prose.voice[use.start : use.end], maxsplit=1)
            quantity = number + " " * (departures.style == "always") + unit
            yield suggestion(f'Write "{quantity}"', prose.edit(use.start, use.end, quantity))
