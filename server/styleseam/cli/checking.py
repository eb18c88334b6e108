"""`styleseam check`: picks each file's findings, fixes them if asked, and decides the exit status."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

import click

from styleseam.check import check
from styleseam.cli import baseline, fixing, machine, terminal, workers
from styleseam.cli.cache import Cache, open_cache
from styleseam.cli.console import plural, show_error
from styleseam.cli.discovery import find_targets, repository_root
from styleseam.cli.files import STDIN, Document, Outcome, Target
from styleseam.cli.records import FileReport, record
from styleseam.cli.since import Change, Changes
from styleseam.cli.source import Source
from styleseam.project.config import absolute
from styleseam.rules.findings import Result, Severity
from styleseam.rules.fixes import fix_text


@dataclass(frozen=True, slots=True)
class Options:
    """The command's options, as `commands.check` describes them."""

    paths: Sequence[Path]
    stdin_filename: Path | None
    force_exclude: bool
    output_format: str
    fail_on: str
    since: str | None
    baseline: Path | None
    write_baseline: Path | None
    fix: bool
    diff: bool
    jobs: int | None
    no_cache: bool
    cache_dir: Path | None
    verbose: bool

    @property
    def reads_stdin(self) -> bool:
        return STDIN in self.paths or self.stdin_filename is not None


@dataclass(frozen=True, slots=True)
class _Checked:
    report: FileReport
    repair: fixing.Repair | None = None
    after_repair: FileReport | None = None


@dataclass(frozen=True, slots=True)
class _Job:
    """Checks one file, perhaps in a worker process."""

    cache: Cache | None
    known: Sequence[baseline.Entry]
    change: Change | None
    fix: bool

    def __call__(self, target: Target, document: Document) -> _Checked:
        judged: dict[str, tuple[Result, int]] = {}

        def judge(text: str) -> Result:
            if text not in judged:
                judged[text] = self._select((self.cache.check if self.cache else check)(text, *subject), Source(text))
            return judged[text][0]

        def report(text: str) -> FileReport:
            result, source = judge(text), Source(text)
            records = [record(finding, source) for finding in result.findings]
            return FileReport(Outcome.of(target, result.skipped), records, in_baseline=judged[text][1])

        subject = document.form, target.settings
        fixed = fix_text(document.text, judge) if self.fix else document.text
        if fixed == document.text:
            return _Checked(report(fixed))
        return _Checked(report(document.text), fixing.Repair(document.text, fixed), report(fixed))

    def _select(self, result: Result, source: Source) -> tuple[Result, int]:
        """The result with only the findings to report, and how many the baseline hid."""
        findings = baseline.unknown(result, source, self.known) if self.known else list(result.findings)
        hidden = len(result.findings) - len(findings)
        if self.change:
            findings = self.change.touched(findings, result.segments, source)
        return replace(result, findings=tuple(findings)), hidden


def run(options: Options) -> int:
    _reject_conflicts(options)
    to_write = baseline.Baseline(options.write_baseline, missing_ok=True) if options.write_baseline else None
    targets = find_targets(options.paths, options.stdin_filename, options.force_exclude)
    tasks = _plan(targets, options)
    reports, repaired = _gather(tasks, options)
    for report in reports:
        if report.outcome.status == "error":
            show_error(report.outcome.name, report.outcome.reason or "")

    remarks = [f"{len(targets) - len(tasks):,} unchanged since {options.since}"] if len(tasks) < len(targets) else []
    if options.fix or options.diff:
        remarks.append(f"{'would fix' if options.diff else 'fixed'} {repaired:,}")
    if to_write:
        to_write.rewrite(reports)
        terminal.show_summary(reports, remarks, options.verbose, err=False, offer_fix=False)
        click.echo(f"Wrote {plural(sum(len(report.records) for report in reports), 'finding')} to {to_write.path}.")
    else:
        _show(reports, remarks, options)
    return _exit_status(reports, "never" if to_write else options.fail_on)


def _reject_conflicts(options: Options) -> None:
    given = {
        "--since": options.since is not None,
        "--baseline": options.baseline,
        "--write-baseline": options.write_baseline,
        "--fix": options.fix,
        "--diff": options.diff,
        "standard input": options.reads_stdin,
        "a file or folder": any(path != STDIN for path in options.paths),
        f"--format {options.output_format}": options.output_format in machine.WRITERS,
    }
    for first, second in [
        ("--write-baseline", "--since"),
        ("--write-baseline", "--diff"),
        ("--write-baseline", f"--format {options.output_format}"),
        ("--diff", f"--format {options.output_format}"),
        ("--since", "standard input"),
        ("standard input", "a file or folder"),
    ]:
        if given[first] and given[second]:
            raise click.UsageError(f"{first} cannot be used with {second}")


def _plan(targets: Sequence[Target], options: Options) -> list[tuple[Target, _Job]]:
    known = baseline.Baseline(options.baseline) if options.baseline and not options.write_baseline else None
    changes = None
    if options.since is not None:
        first = absolute(options.paths[0]) if options.paths else Path.cwd()
        changes = Changes(options.since, repository_root(first) or Path())
    cache = None if options.no_cache else open_cache(options.cache_dir)
    return [
        (
            target,
            _Job(
                cache,
                known.entries(target.path) if known else (),
                changes.change(target.path) if changes else None,
                options.fix or options.diff,
            ),
        )
        for target in targets
        if not (changes and changes.unchanged(target.path))
    ]


def _gather(tasks: Sequence[tuple[Target, _Job]], options: Options) -> tuple[list[FileReport], int]:
    """Each file's report, and the number of files with fixes, which are shown or written as they come."""
    reports, repaired = [], 0
    answers = workers.run(tasks, options.jobs, progress=not (options.diff and sys.stdout.isatty()))
    for (target, _), answer in zip(tasks, answers, strict=True):
        checked = _Checked(FileReport(answer)) if isinstance(answer, Outcome) else answer
        report, repair = checked.report, checked.repair
        if options.diff:
            if repair:
                fixing.show_diff(target.name, repair)
        elif options.fix:
            if problem := fixing.write(target, repair):
                report, repair = replace(report, outcome=Outcome(target.path, "error", problem)), None
            else:
                report = checked.after_repair or report
        reports.append(report)
        repaired += repair is not None
    return reports, repaired


def _show(reports: Sequence[FileReport], remarks: Sequence[str], options: Options) -> None:
    stdout_taken = options.diff or (options.fix and options.reads_stdin)
    if writer := machine.WRITERS.get(options.output_format):
        click.echo(writer(reports), nl=False, err=stdout_taken)
    elif not options.diff:
        terminal.show_findings(reports, concise=options.output_format == "concise", err=stdout_taken)
    if options.output_format != "json":
        err = stdout_taken or options.output_format != "text"
        terminal.show_summary(reports, remarks, options.verbose, err, offer_fix=not (options.fix or options.diff))


def _exit_status(reports: Sequence[FileReport], fail_on: str) -> int:
    if any(report.outcome.status == "error" for report in reports):
        return 2
    severities = get_args(Severity)
    failing = severities[: severities.index(fail_on) + 1] if fail_on in severities else ()
    return int(any(record.severity in failing for report in reports for record in report.records))
