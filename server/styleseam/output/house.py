"""A house as `styleseam house` prints it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from styleseam.output.console import bold, dim, plural, printable
from styleseam.output.json import JSON_VERSION
from styleseam.project.files import Outcome
from styleseam.rules.advice.diagnosis import listed
from styleseam.rules.conventions.house_style import Vote
from styleseam.rules.house import House
from styleseam.rules.survey import Position, Survey, Voice
from styleseam.voice.house import FEWEST_PAGES, FEWEST_WORDS
from styleseam.voice.scales import HIGHEST, PHRASES


class Placed(NamedTuple):
    outcome: Outcome
    position: Position | None = None


@dataclass(frozen=True, slots=True)
class HouseReport:
    house: House
    survey: Survey
    declared: Mapping[str, str]
    """The forms that the settings give, by convention."""
    pages: Sequence[Placed]
    """The farthest first, and then those that cannot be compared."""
    other_houses: Mapping[str | None, Path]
    """One page of each of the project's other houses."""


def as_json(report: HouseReport) -> str:
    house, voice = report.house, report.survey.voice
    conventions = [
        {"convention": vote.label, "form": vote.style, "declared": report.declared.get(vote.topic), "pages": vote.pages}
        for vote in report.survey.style.summary()
    ]
    content = {
        "version": JSON_VERSION,
        "root": house.root.as_posix(),
        "house": house.name,
        "size": house.size,
        "sampled": len(house.sample),
        "voice": voice.words if voice else None,
        "scales": {scale: spread._asdict() for scale, spread in voice.scales.items()} if voice else None,
        "conventions": conventions,
        "pages": [_page_as_json(page) for page in report.pages],
    }
    return json.dumps(content)


def _page_as_json(page: Placed) -> dict[str, Any]:
    if page.position is None:
        return {**page.outcome.as_json(), "distance": None}
    differences = [asdict(difference) for difference in page.position.differences]
    return {**page.outcome.as_json(), **page.position._asdict(), "differences": differences}


def as_text(report: HouseReport) -> str:
    house = report.house
    title = f'The house "{house.name}" in {house.root}' if house.name else f"The project {house.root}"
    sampled = f" Its voice and conventions come from a sample of {len(house.sample)}." * (
        len(house.sample) < house.size
    )
    sections = [
        [bold(f"{title} has {plural(house.size, 'page')}.") + sampled, *_other_houses(report)],
        _voice(report.survey.voice),
        _conventions(report),
        _pages(report.pages),
    ]
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _other_houses(report: HouseReport) -> Iterator[str]:
    for name, page in report.other_houses.items():
        other = f'the house "{name}"' if name else "the project's other pages"
        yield dim(f"For {other}, name a page such as {page.as_posix()}.")


def _voice(voice: Voice | None) -> Iterator[str]:
    if voice is None:
        yield f"Its voice cannot be told yet. That takes {FEWEST_PAGES} pages with {FEWEST_WORDS} words of prose."
        return
    yield bold(f"Its voice is {voice.words}.")
    yield dim(f"  {'scale':<13}  middle  spread  from 0 to {HIGHEST}")
    for scale, (middle, spread) in voice.scales.items():
        yield f"  {scale:<13}  {middle:>6.1f}  {spread:>6.1f}  {dim(' to '.join(PHRASES[scale]))}"


def _conventions(report: HouseReport) -> Iterator[str]:
    if votes := report.survey.style.summary():
        yield bold("Its conventions, with the number of pages that follow each form:")
    width = max((len(vote.label) for vote in votes), default=0)
    for vote in votes:
        counts = ", ".join(f"{form} {pages:,}" for form, pages in vote.pages.items())
        remark = remark_on(vote, report.declared.get(vote.topic))
        yield printable(f"  {vote.label:<{width}}  {counts}") + dim(f" ({remark})") * bool(remark)


def remark_on(vote: Vote, declared: str | None) -> str:
    """Why the commonest form does not rule, if it does not."""
    if declared:
        return f"the settings say {declared}"
    if vote.style:
        return ""
    return "no clear majority" if len(vote.pages) > 1 else "too few pages to rule"


def _pages(pages: Sequence[Placed]) -> Iterator[str]:
    compared = [(page.outcome.name, page.position) for page in pages if page.position]
    if not compared:
        return
    yield bold("Its pages, the farthest from that voice first. A finding starts at a distance of 1.")
    for name, position in compared:
        phrases = listed([difference.phrase for difference in position.differences])
        yield f"  {position.distance:>5.2f}  {printable(name)}" + dim(f"  {phrases}") * bool(phrases)
    if rest := len(pages) - len(compared):
        reasons = f"under {FEWEST_WORDS} words of English prose, a record such as a changelog, or unreadable"
        yield dim(f"  {plural(rest, 'more page')} not compared: {reasons}")
