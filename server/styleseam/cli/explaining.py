"""`styleseam explain`: all the advice on a passage or a page, whether or not it has a finding."""

import re
from collections.abc import Iterable, Iterator, Sequence
from os.path import lexists
from pathlib import Path

import click

from styleseam.cli import workers
from styleseam.formats.source import Source
from styleseam.output.console import Refusal, printable, show_error
from styleseam.output.explanation import Explainer
from styleseam.output.terminal import show_skipped
from styleseam.project.books import bind
from styleseam.project.discovery import find_targets
from styleseam.project.files import Outcome, Target
from styleseam.project.workspace import Workspace
from styleseam.prose.text import Span
from styleseam.rules import asking
from styleseam.rules.advice import Advice
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of

_LOCATION = re.compile(r"(.+?):((?:cell ?)?\d{1,9}(?::\d{1,9}){0,2}):?")
"""As `check` prints it: a column may follow the line, and in a notebook a cell comes before it."""


def run(workspace: Workspace, location: str, stdin_filename: Path | None, show_all: bool) -> int:
    match = None if lexists(location) else _LOCATION.fullmatch(location)
    path, address = (Path(match[1]), match[2]) if match else (Path(location), None)
    if path.is_dir():
        raise Refusal(f"{path} is a folder; explain takes one file, and `styleseam check {path}` lists the findings")
    (target,) = bind(workspace, find_targets(workspace.config, [path], stdin_filename))
    answer = workers.attempt(_analyse, workspace, target)
    if isinstance(answer, Outcome):
        if answer.status == "error":
            show_error(answer.name, answer.reason or "")
            return 2
        show_skipped([answer], verbose=True, err=False)
        return 0

    page, context, findings = answer
    show_skipped([Outcome.of(target.path, page.skipped)], verbose=True, err=False)
    explainer = Explainer(page, context, target.path, show_all)
    parts = _whole_page(explainer, findings) if address is None else _one_place(explainer, findings, address)
    click.echo("\n\n".join("\n".join(part) for part in parts))
    return 0


def _analyse(workspace: Workspace, target: Target, source: Source) -> tuple[Page, Context, Sequence[Finding]]:
    page, context = workspace.engine.page(source), workspace.context_of(target)
    return page, context, workspace.engine.findings(page, context)


def _whole_page(explainer: Explainer, findings: Sequence[Finding]) -> Iterator[Iterable[str]]:
    """Every finding, and then the page beside its house, unless a finding has already set it there."""
    page, context = explainer.page, explainer.context
    if not findings:
        hint = "" if page.skipped else " Add :LINE to see how any passage compares with the rest."
        yield [printable(f"{explainer.name}: no findings.{hint}")]
    yield from (explainer.of_finding(finding, _advice_on(finding, page, context)) for finding in findings)
    if all(rule_of(finding).scope != "page" for finding in findings) and (advice := asking.about_page(page, context)):
        yield explainer.without_finding(advice)


def _one_place(explainer: Explainer, findings: Sequence[Finding], address: str) -> list[Iterable[str]]:
    """The findings that cover a line, and the passage round it if it has none of its own."""
    page, context = explainer.page, explainer.context
    line = page.source.span_at([int(number) for number in re.findall(r"\d+", address)])
    if line is None:
        raise Refusal(f"{explainer.name} has no {'' if address.startswith('cell') else 'line '}{address}")
    chosen = [finding for finding in findings if _covers(finding, line)]
    parts: list[Iterable[str]] = [explainer.of_finding(each, _advice_on(each, page, context)) for each in chosen]
    has_own = any(rule_of(finding).scope == "passage" for finding in chosen)
    if not has_own and (advice := asking.about_place(page, context, line.start)):
        # A heading or a blank line stands for the paragraph after it, which may have a finding.
        own = next(
            (each for each in findings if rule_of(each).scope == "passage" and each.passage == advice.passage), None
        )
        parts.append(explainer.of_finding(own, advice) if own else explainer.without_finding(advice))
    if not parts and (advice := asking.about_page(page, context)):
        parts.append(explainer.without_finding(advice))
    return parts or [[printable(f"{explainer.name}:{address}: no finding, and too little prose to compare.")]]


def _advice_on(finding: Finding, page: Page, context: Context) -> Advice | None:
    if finding.distance is None:
        return None
    if rule_of(finding).scope == "page":
        return asking.about_page(page, context)
    return asking.about_span(page, context, finding.passage)


def _covers(finding: Finding, line: Span) -> bool:
    return any(start <= line.end and line.start <= end for start, end in (finding.passage, *finding.related))
