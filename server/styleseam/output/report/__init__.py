"""The HTML report: one file that loads nothing.

It holds the overview and then a part for each document. The style sheet shows the part that the address names, or
else the overview. The one script only adds comforts.
"""

import hashlib
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from styleseam.output.console import plural, printable
from styleseam.output.report import strips
from styleseam.output.report.document import DocumentView, HouseName, Summary, severities
from styleseam.output.report.overview import Overview, Surveyed
from styleseam.prose.text import capitalised
from styleseam.rules.advice import listed, remedy
from styleseam.voice.house import FEWEST_PAGES, FEWEST_WORDS
from styleseam.voice.scales import HIGHEST, PHRASES

_BEFORE_BLOCK = re.compile(r"\n+(?=</?(?:p|div|li|ol|h\d|section|aside|header|nav|svg|figure|label|dl|dd)\b)")
"""Each of these line ends would be a node for the browser to build, and a large report has tens of thousands."""
_AFTER_SEPARATOR = re.compile(r"(?<=[/_])")


def part(view: DocumentView) -> bytes:
    return _render("document.html", page=view, summary=view.summary) if view.summary.anchor else b""


def whole(
    summaries: Sequence[Summary], houses: Mapping[HouseName, Surveyed], documents: Iterable[bytes]
) -> Iterator[bytes]:
    """The report, in pieces. That of a single document opens on it, and has no overview."""
    alone = summaries[0] if is_one_document(summaries) else None
    script = (files(__name__) / "templates/script.js").read_text(encoding="utf-8")
    yield _render(
        "opening.html",
        alone=alone,
        overview=None if alone else Overview(summaries, houses),
        choices=max(summary.choices for summary in summaries),
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    yield from documents
    yield _render("closing.html", script=Markup(script))


def is_one_document(summaries: Sequence[Summary]) -> bool:
    return len(summaries) == 1 and summaries[0].anchor is not None


def _render(template: str, **values: object) -> bytes:
    html = _templates().get_template(template).render(values)
    return _BEFORE_BLOCK.sub("", html).encode(errors="replace")


def _breakable(name: str) -> Markup:
    """A path that may wrap after a slash or an underscore, as it does after a hyphen."""
    return Markup("<wbr>").join(_AFTER_SEPARATOR.split(printable(name)))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        breakable=_breakable,
        capitalised=capitalised,
        listed=listed,
        plural=plural,
        printable=printable,
        remedy=remedy,
        severities=severities,
        thousands="{:,}".format,
    )
    templates.globals.update(
        FEWEST_PAGES=FEWEST_PAGES, FEWEST_WORDS=FEWEST_WORDS, HIGHEST=HIGHEST, PHRASES=PHRASES, STRIP_WIDTH=strips.WIDTH
    )
    return templates
