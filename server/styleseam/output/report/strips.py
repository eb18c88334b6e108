"""A scale as a strip, on which the pages' dots are stacked so that none covers another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from styleseam.output.report.document import Summary
from styleseam.rules.survey import Spread
from styleseam.voice.scales import HIGHEST

WIDTH = 720
"""In the units of the drawing, as are all sizes here."""
_USUAL_HEIGHT = 84
_DOT_SIZES = 8, 4, 2
_USUAL_SPREADS = 2
_FAR_SPREADS = 3
_LEAST_FAR = 1.5
"""In points of a scale."""
_MOST_NAMED = 3
_SAYS_NOTHING = frozenset({"index", "_index", "readme", "main"})


class Dot(NamedTuple):
    page: Summary
    value: float
    x: float
    y: float
    """The strip's baseline is 0, and up is negative."""
    odd: bool
    """The page departs from its house, and this scale is one in which it differs."""


class Label(NamedTuple):
    dot: Dot
    name: str
    share: float
    """How far along the strip it is, as a percentage."""
    leftward: bool


class Strip:
    def __init__(self, scale: str, house: Spread, pages: Sequence[Summary]) -> None:
        self.scale, self.middle = scale, house.middle
        reach = _USUAL_SPREADS * house.spread
        self.usual = max(house.middle - reach, 0), min(house.middle + reach, HIGHEST)
        # The odd pages go to the bottom of their stacks, next to their names.
        odd_first = sorted(pages, key=lambda page: not self._is_odd(page))
        self._values = [(page, page.position.scales[scale]) for page in odd_first if page.position]
        for size in _DOT_SIZES:
            self.size, self.dots = size, list(self._stacked(size))
            tallest = size / 2 - min((dot.y for dot in self.dots), default=0)
            if tallest <= _USUAL_HEIGHT:
                break
        self.height = max(tallest, 3 * _DOT_SIZES[0]) + 4
        self.named = self._named(house.spread)

    @staticmethod
    def x(value: float) -> float:
        return round(WIDTH * value / HIGHEST, 1)

    def _named(self, spread: float) -> list[Label]:
        """The pages that depart and those far out, each for a row of its own. The names all run one way, and in an
        order in which none lies across the line that leads to a later one."""
        far = max(_FAR_SPREADS * spread, _LEAST_FAR)
        notable = [dot for dot in self.dots if dot.odd or abs(dot.value - self.middle) >= far]
        named = sorted(notable, key=lambda dot: (dot.odd, abs(dot.value - self.middle)), reverse=True)[:_MOST_NAMED]
        leftward = min((dot.x for dot in named), default=0) > WIDTH - max((dot.x for dot in named), default=0)
        named.sort(key=lambda dot: dot.x, reverse=not leftward)
        return [Label(dot, _short_name(dot.page), round(100 * dot.x / WIDTH, 2), leftward) for dot in named]

    def _stacked(self, size: int) -> Iterator[Dot]:
        """Values are rounded to a tenth. Where that is as wide as several dots, each goes to the lowest stack."""
        abreast = max(WIDTH // (10 * HIGHEST * size), 1)
        stacks: Counter[int] = Counter()
        for page, value in self._values:
            first = round(self.x(value) / size) - abreast // 2
            column = min(range(first, first + abreast), key=stacks.__getitem__)
            yield Dot(page, value, column * size, -(stacks[column] + 0.5) * size, self._is_odd(page))
            stacks[column] += 1

    def _is_odd(self, page: Summary) -> bool:
        departs = any(finding.scope == "page" for finding in page.findings)
        return bool(departs and page.position and self.scale in (each.scale for each in page.position.differences))


def _short_name(page: Summary) -> str:
    path = PurePosixPath(page.outcome.name)
    return "/".join(path.parts[-2:]) if path.stem.lower() in _SAYS_NOTHING else path.name
