"""What `check` does with one document or book: finds what to report, and what a fix would make of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from styleseam.cli.fixing import Repair
from styleseam.formats.book import Book
from styleseam.formats.source import Source
from styleseam.output.records import FileReport, record
from styleseam.project import baseline
from styleseam.project.files import Outcome, Target
from styleseam.project.since import Changes
from styleseam.project.workspace import Workspace
from styleseam.prose.text import Span
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import fix_text
from styleseam.rules.page import Page


@dataclass(frozen=True, slots=True)
class Checked:
    """One file."""

    report: FileReport
    repair: Repair | None = None
    after_repair: FileReport | None = None
    legacy: baseline.Legacy = field(default_factory=set)
    """The entries that its document took over from files that are gone."""


@dataclass(frozen=True, slots=True)
class _Judged:
    """One version of the text."""

    page: Page
    found: Sequence[Finding]
    not_in_baseline: Sequence[Finding]
    to_report: Sequence[Finding]
    legacy: baseline.Legacy


@dataclass(frozen=True, slots=True)
class CheckJob:
    """Perhaps runs in a worker process."""

    known: baseline.Baseline | None
    changes: Changes | None
    for_baseline: bool
    fix: bool
    unsafe_fixes: bool

    def __call__(self, workspace: Workspace, target: Target, source: Source) -> list[Checked]:
        earlier = self.changes.earlier(workspace, target) if self.changes else None
        context = workspace.context_of(target, earlier.source if earlier else None)

        @cache
        def judge(text: str) -> _Judged:
            page = workspace.engine.page(source if text == source.text else source.revised(text))
            found = workspace.engine.findings(page, context)
            unknown, legacy = self._not_in_baseline(target, page, found)
            to_report = earlier.answered_for(unknown, page, context, workspace) if earlier else unknown
            return _Judged(page, found, unknown, to_report, legacy)

        def may_edit(text: str, span: Span) -> bool:
            return judge(text).page.source.may_edit(span)

        before = after = judge(source.text)
        if self.fix:
            after = judge(fix_text(source.text, lambda text: judge(text).to_report, self.unsafe_fixes, may_edit))
        reports = list(self._reports(target, context, before))
        later_reports = reports if after is before else list(self._reports(target, context, after))
        old_files, new_files = (_files(target, judged.page.source).values() for judged in (before, after))
        return [
            Checked(report, _repair(old, new), later, before.legacy)
            for report, later, old, new in zip(reports, later_reports, old_files, new_files, strict=True)
        ]

    def _not_in_baseline(
        self, target: Target, page: Page, found: Sequence[Finding]
    ) -> tuple[Sequence[Finding], baseline.Legacy]:
        unknown, legacy = list[Finding](), baseline.Legacy()
        if self.known is None:
            return found, legacy
        for path, findings in _by_file(target, page, found).items():
            left, taken = self.known.unknown(path, findings, page)
            unknown += left
            legacy |= taken
        return unknown, legacy

    def _reports(self, target: Target, context: Context, judged: _Judged) -> Iterator[FileReport]:
        page = judged.page
        found, unknown = (_by_file(target, page, each) for each in (judged.found, judged.not_in_baseline))
        for path, findings in _by_file(target, page, judged.to_report).items():
            yield FileReport(
                Outcome.of(path, page.skipped),
                [record(finding, page, target.path, context) for finding in findings],
                in_baseline=len(found[path]) - len(unknown[path]),
                accepted=baseline.accept(findings, page) if self.for_baseline else None,
            )


def _repair(old: Source, new: Source) -> Repair | None:
    return None if old.text == new.text else Repair(old.file_text(), new.file_text())


def _files(target: Target, source: Source) -> dict[Path, Source]:
    return source.files if isinstance(source, Book) else {target.path: source}


def _by_file(target: Target, page: Page, findings: Sequence[Finding]) -> dict[Path, list[Finding]]:
    """For each of a book's files, or for the one file, the findings that begin in it."""
    if not isinstance(page.source, Book):
        return {target.path: list(findings)}
    by_file: dict[Path, list[Finding]] = {path: [] for path in page.source.files}
    for finding in findings:
        by_file[Path(page.source.place(finding.span).path or target.path)].append(finding)
    return by_file
