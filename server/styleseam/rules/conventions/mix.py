"""From the uses of a convention's forms to one finding."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from styleseam.prose.text import Edit, Span
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Finding, Fix


class Use(NamedTuple):
    """One place where a convention applies. The span is into the document's `Prose`."""

    span: Span
    form: str


class Mix(NamedTuple):
    """A convention's uses, parted into those of its commonest form and the rest."""

    usual: list[Use]
    odd: list[Use]

    @property
    def form(self) -> str:
        return self.usual[0].form


def mixed(prose: Prose, uses: Iterable[Use], preferred: str | None = None) -> Mix | None:
    """The uses outside links, if they have several forms. In a tie the preferred form wins, or else the first."""
    uses = sorted(uses)
    if len({use.form for use in uses}) < 2:
        return None
    forms: dict[str, list[Use]] = {}
    for use in uses:
        if not prose.in_link(use.span.start):
            forms.setdefault(use.form, []).append(use)
    if len(forms) < 2:
        return None
    usual = max(forms.values(), key=lambda found: (len(found), found[0].form == preferred))
    return Mix(usual, sorted(use for found in forms.values() if found is not usual for use in found))


def contrast(here: str, elsewhere: str, mix: Mix) -> str:
    """The usual wording: what stands here, how many more are like it, and what the document mostly has."""
    more = len(mix.odd) - 1
    like_it = f" (and {more:,} more like it)" if more else ""
    times = {1: "once", 2: "twice"}.get(len(mix.usual), f"{len(mix.usual):,} times")
    return f"{here} here{like_it}; elsewhere {elsewhere}, {times}"


def finding(prose: Prose, convention: str, mix: Mix, message: str, fix: Fix | None = None) -> Finding:
    first, *others = (prose.locate(*use.span) for use in mix.odd)
    return Finding("mixed-convention", "hint", first, message, first, (), convention, tuple(others), fix)


def respell(prose: Prose, uses: Sequence[Use], spelling: Callable[[str], str]) -> Iterable[Edit | None]:
    """Edits that give each word another spelling, and keep its capital."""
    for (start, end), _ in uses:
        new = spelling(prose.lower[start:end])
        yield prose.edit(start, end, new.capitalize() if prose.voice[start].isupper() else new)
