"""The comma before the last item of a list: "red, green, and blue" or "red, green and blue"."""

from collections.abc import Iterator

from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.text import Edit, Span
from styleseam.rules.conventions import lists
from styleseam.rules.conventions.mix import Use, contrast, finding, mixed
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import fix_of


def find(prose: Prose) -> Iterator[Finding]:
    sure = {Use(Span(start, end), comma): sure for start, end, comma, sure in lists.endings(prose.voice)}
    if mix := mixed(prose, sure):
        joiner = prose.voice[slice(*mix.odd[0].span)].rpartition(" ")[2]
        odd, usual = ("no comma", "with that comma") if mix.form else ("a comma", "without that comma")
        message = contrast(f'A list with {odd} before its final "{joiner}"', f"lists {usual}", mix)
        edits = (_edit(prose, use) for use in mix.odd if sure[use])
        title = "Add the serial comma" if mix.form else "Remove the serial comma"
        yield finding(prose, "serial-comma", mix, message, fix_of(title, edits))


def _edit(prose: Prose, use: Use) -> Edit | None:
    gap = prose.voice.rindex(" ", *use.span)
    if use.form:
        return prose.edit(gap - 1, gap, "")
    # After code the comma goes outside. After other markup or a quotation, it could go on either side.
    end = prose.locate(gap - 1, gap).end
    if prose.text[gap - 1] == NEUTRAL_WORD and prose.source[end - 1 : end + 1] == "` ":
        return prose.edit(gap, gap + 1, ", ")
    plain = prose.text[gap - 1].isalnum() and prose.source[end].isspace()
    return prose.edit(gap - 1, gap, prose.text[gap - 1] + ",") if plain else None
