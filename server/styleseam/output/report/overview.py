"""The report's first view: each house's voice and conventions, the pages to edit first, and an index by folder."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from styleseam.output.house import remark_on
from styleseam.output.report.document import HouseName, Summary
from styleseam.output.report.strips import Strip
from styleseam.output.terminal import count_files
from styleseam.rules.conventions.house_style import Vote
from styleseam.rules.house import House
from styleseam.rules.survey import Survey

_MOST_TO_EDIT_FIRST = 8


class Surveyed(NamedTuple):
    house: House
    survey: Survey
    declared: Mapping[str, str]
    """The forms that the settings give, by convention."""


class ConventionRow(NamedTuple):
    vote: Vote
    remark: str


class HouseView:
    def __init__(self, surveyed: Surveyed, pages: Sequence[Summary]) -> None:
        self.house, self.voice = surveyed.house, surveyed.survey.voice
        self.compared = [page for page in pages if page.position]
        scales = self.voice.scales if self.voice and self.compared else {}
        self.strips = [Strip(scale, spread, self.compared) for scale, spread in scales.items()]
        self.conventions = [
            ConventionRow(vote, remark_on(vote, surveyed.declared.get(vote.topic)))
            for vote in surveyed.survey.style.summary()
        ]


class Overview:
    def __init__(self, summaries: Sequence[Summary], houses: Mapping[HouseName, Surveyed]) -> None:
        self.counts = count_files(summary.outcome for summary in summaries)
        self.projects = list(dict.fromkeys(root.name or root.as_posix() for root, _ in houses))
        self.summaries = summaries
        self.findings = [finding for summary in summaries for finding in summary.findings]
        views = (HouseView(houses[name], [each for each in summaries if each.house == name]) for name in houses)
        self.houses = sorted(views, key=lambda view: -view.house.size)
        self.to_edit = sorted(
            (each for each in summaries if each.of_voice), key=lambda each: each.urgency, reverse=True
        )
        self.first_to_edit = self.to_edit[:_MOST_TO_EDIT_FIRST]

    def folders(self) -> dict[str, list[Summary]]:
        folders: dict[str, list[Summary]] = {}
        for summary in sorted(self.summaries, key=_place_in_index):
            folders.setdefault(summary.outcome.path.parent.as_posix(), []).append(summary)
        return folders


def _place_in_index(summary: Summary) -> tuple[tuple[str, ...], str]:
    path = PurePosixPath(summary.outcome.name.casefold())
    return path.parent.parts, path.name
