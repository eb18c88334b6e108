"""`styleseam house`: a house's voice and conventions, and its pages from farthest to nearest."""

from collections import Counter
from pathlib import Path

import click

from styleseam.cli import workers
from styleseam.formats.source import Source
from styleseam.output import house as output
from styleseam.output.console import Refusal, show_error
from styleseam.output.house import HouseReport, Placed
from styleseam.project.config import absolute, spelled_like
from styleseam.project.discovery import discover, nothing_found
from styleseam.project.files import Outcome, Target
from styleseam.project.workspace import Workspace
from styleseam.rules.conventions.house_style import HouseStyle
from styleseam.rules.house import House
from styleseam.rules.survey import position, survey


def run(workspace: Workspace, path: Path, output_format: str, jobs: int | None) -> int:
    house = _house_at(workspace, path)
    if output_format == "toml":
        click.echo(HouseStyle.of(house).as_toml(), nl=False)
        return 0

    def spelled(name: str) -> Path:
        return spelled_like(house.root / name, path)

    houses = workspace.houses(house.root)
    targets = [Target(spelled(name), named=False) for name in sorted(houses[house.name])]
    answers = workers.run(_place, workspace, targets, jobs)
    pages = [Placed(answer) if isinstance(answer, Outcome) else answer for answer in answers]
    pages.sort(key=lambda page: -page.position.distance if page.position else 1)
    report = HouseReport(
        house,
        survey(house, workspace.engine.model.house),
        workspace.config.declared_for_all(target.path for target in targets),
        pages,
        {name: spelled(min(names)) for name, names in houses.items() if name != house.name},
    )
    click.echo(output.as_json(report) if output_format == "json" else output.as_text(report))
    failed = [page.outcome for page in pages if page.outcome.status == "error"]
    for outcome in failed:
        show_error(outcome.name, outcome.reason or "")
    return 2 if failed else 0


def _house_at(workspace: Workspace, path: Path) -> House:
    """A page's house, or the one that has most of a folder's pages. For the project's root, it is the main house."""
    place = absolute(path)
    root = workspace.root_of_folder(place) if place.is_dir() else workspace.root(place)
    if root is None:
        raise Refusal(f"{path} is in no project; name its folder, or put a styleseam.toml there")
    houses = workspace.houses(root)
    if not place.is_dir():
        name = workspace.config.settings(place).house
    elif place == root and None in houses:
        name = None
    else:
        inside = Counter({name: sum((root / page).is_relative_to(place) for page in houses[name]) for name in houses})
        name = next((name for name, _ in (+inside).most_common(1)), None)
    if name not in houses:
        found = discover(workspace.config, [root])
        if found.targets:
            raise Refusal(f"the house of {path} has no pages; name a page, or a folder with its own settings")
        raise nothing_found(workspace.config, [root], found)
    return workspace.house(root, name)


def _place(workspace: Workspace, target: Target, source: Source) -> Placed:
    found = position(workspace.engine.page(source), workspace.context_of(target))
    return Placed(Outcome.of(target.path, None if found else "not compared"), found)
