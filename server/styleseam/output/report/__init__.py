"""The HTML report: one page with no scripts and no outside resources.

It is a head, a part for each document, and the overview. The style sheet shows the part that the address names, or
else the overview.
"""

from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from styleseam.output.console import per_thousand, plural, printable
from styleseam.output.report.view import PageView, Summary
from styleseam.output.terminal import count_files
from styleseam.project.files import Outcome
from styleseam.rules.findings import Finding, Result, Segment
from styleseam.rules.page import Page


def head(names: Sequence[str]) -> bytes:
    alone = len(names) == 1
    return _render("head.html", title=names[0] if alone else plural(len(names), "file"), alone=alone)


def document(
    outcome: Outcome, page: Page, segments: tuple[Segment, ...], findings: tuple[Finding, ...]
) -> tuple[Summary, bytes]:
    view = PageView(outcome, page, Result(segments, findings, page.skipped))
    summary = view.summary()
    return summary, _render("document.html", page=view, summary=summary) if summary.anchor else b""


def overview(summaries: Sequence[Summary]) -> bytes:
    counts = count_files(summary.outcome for summary in summaries)
    strongest_first = sorted(summaries, key=lambda summary: summary.weight, reverse=True)
    return _render("overview.html", summaries=strongest_first, counts=counts)


def _render(template: str, **values: object) -> bytes:
    return _templates().get_template(template).render(values).encode(errors="replace")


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
    templates.filters.update(plural=plural, per_thousand=per_thousand, printable=printable)
    return templates
