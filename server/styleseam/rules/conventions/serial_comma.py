"""The comma before the last item of a list: "red, green, and blue" or "red, green and blue"."""

from collections.abc import Iterator

from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.text import Edit
from styleseam.rules.conventions import series
from styleseam.rules.conventions.convention import Convention, Departures, Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import suggestion


class SerialComma(Convention):
    name = "serial-comma"
    styles = {"always": "lists with the serial comma", "never": "lists without the serial comma"}

    def find(self, prose: Prose) -> Iterator[Use]:
        for ending in prose.once(_endings).values():
            yield Use(self.name, "always" if ending.comma else "never", ending.start, ending.end)

    def is_meant(self, prose: Prose, use: Use) -> bool:
        """The items may be links or emphasised, but not the "and" between them, as it is in a title."""
        joiner = _gap(prose, use) + 1
        return prose.is_plain(joiner, use.end) and not prose.around(joiner, use.end).stay_as_written()

    def beyond_doubt(self, prose: Prose, departures: Departures) -> list[Use]:
        endings = prose.once(_endings)
        return [use for use in departures.odd if not endings[use.start].may_be_a_pair]

    def describe_use(self, prose: Prose, use: Use) -> str:
        joiner = prose.voice[_gap(prose, use) + 1 : use.end]
        return f'A list with {"a" if use.form == "always" else "no"} comma before its final "{joiner}"'

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        title = "Add the serial comma" if departures.style == "always" else "Remove the serial comma"
        endings = prose.once(_endings)
        return (suggestion(title, _edit(prose, use)) for use in departures.odd if endings[use.start].sure)


def _endings(prose: Prose) -> dict[int, series.Ending]:
    return {ending.start: ending for ending in series.endings(prose.voice)}


def _gap(prose: Prose, use: Use) -> int:
    """The space before "and" or "or"."""
    return prose.voice.rindex(" ", use.start, use.end)


def _edit(prose: Prose, use: Use) -> Edit | None:
    gap = _gap(prose, use)
    if use.form == "always":
        return prose.edit(gap - 1, gap, "")
    # After code the comma goes outside. After other markup or a quotation, it could go on either side.
    end = prose.locate(gap - 1, gap).end
    if prose.text[gap - 1] == NEUTRAL_WORD and prose.source[end - 1 : end + 1] == "` ":
        return prose.edit(gap, gap + 1, ", ")
    plain = prose.text[gap - 1].isalnum() and prose.source[end].isspace()
    return prose.edit(gap - 1, gap, prose.text[gap - 1] + ",") if plain else None
