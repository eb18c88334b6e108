"""`styleseam check`: picks each file's findings, fixes them if asked, and decides the exit status."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

import click

from styleseam.cli import fixing, workers
from styleseam.cli.judging import Checked, CheckJob
from styleseam.cli.patch import Patch
from styleseam.output import github, gitlab, json, sarif, terminal
from styleseam.output.console import plural, show_error
from styleseam.output.records import FileReport, merged
from styleseam.project import baseline, books
from styleseam.project.discovery import Found, discover, nothing_found
from styleseam.project.files import STDIN, Outcome, Target
from styleseam.project.since import Changes
from styleseam.project.workspace import Workspace
from styleseam.rules.findings import Severity

_WRITERS = {"json": json.write, "github": github.write, "gitlab": gitlab.write, "sarif": sarif.write}


@dataclass(frozen=True, slots=True)
class Options:
    """The command's options, as `commands.check` describes them."""

    paths: Sequence[Path]
    stdin_filename: Path | None
    as_one: bool
    force_exclude: bool
    output_format: str
    fail_on: str
    since: str | None
    baseline: Path | None
    write_baseline: Path | None
    fix: bool
    diff: bool
    unsafe_fixes: bool
    jobs: int | None
    verbose: bool

    @property
    def reads_stdin(self) -> bool:
        return STDIN in self.paths or self.stdin_filename is not None


def run(workspace: Workspace, options: Options) -> int:
    _reject_conflicts(options)
    to_write = baseline.Baseline(options.write_baseline, missing_ok=True) if options.write_baseline else None
    found = discover(workspace.config, options.paths, options.stdin_filename, options.force_exclude)
    job = _plan(workspace, options)
    targets = books.bind(workspace, found.targets, options.as_one, follow_inputs=not options.force_exclude)
    if not (targets or found.forced_out):
        raise nothing_found(workspace.config, options.paths, found)
    terminal.show_git_failure(found)
    changed = job.changes.narrow(targets) if job.changes else targets
    reports, repaired = _gather(job, workspace, changed, options)
    for report in reports:
        if report.outcome.status == "error":
            show_error(report.outcome.name, report.outcome.reason or "")

    remarks = []
    if unchanged := len(targets) - len(changed):
        remarks.append(f"{unchanged:,} unchanged since {options.since}")
    if options.fix or options.diff:
        remarks.append(f"{'would fix' if options.diff else 'fixed'} {repaired:,}")
    if to_write:
        to_write.rewrite({report.outcome.path: report.accepted for report in reports if report.accepted})
        terminal.show_passed_over(found, options.verbose, err=False)
        terminal.show_summary(reports, remarks, options.verbose, err=False, offer_fix=False)
        click.echo(f"Wrote {plural(sum(len(report.records) for report in reports), 'finding')} to {to_write.path}.")
    else:
        _show(reports, found, remarks, options)
    return _exit_status(reports, "never" if to_write else options.fail_on)


def _reject_conflicts(options: Options) -> None:
    if options.unsafe_fixes and not (options.fix or options.diff):
        raise click.UsageError("--unsafe-fixes needs --diff, to show the suggestions, or --fix, to make them")
    given = {
        "--as-one": options.as_one,
        "--since": options.since is not None,
        "--baseline": options.baseline,
        "--write-baseline": options.write_baseline,
        "--fix": options.fix,
        "--diff": options.diff,
        "standard input": options.reads_stdin,
        "a file or folder": any(path != STDIN for path in options.paths),
        f"--format {options.output_format}": options.output_format in _WRITERS,
    }
    for first, second in [
        ("--write-baseline", "--since"),
        ("--write-baseline", "--diff"),
        ("--write-baseline", f"--format {options.output_format}"),
        ("--diff", f"--format {options.output_format}"),
        ("--since", "standard input"),
        ("--as-one", "standard input"),
        ("standard input", "a file or folder"),
    ]:
        if given[first] and given[second]:
            raise click.UsageError(f"{first} cannot be used with {second}")


def _plan(workspace: Workspace, options: Options) -> CheckJob:
    known = baseline.Baseline(options.baseline) if options.baseline and not options.write_baseline else None
    changes = None
    if options.since is not None:
        changes = Changes(options.since, options.paths[0] if options.paths else Path(), workspace.config)
    for_baseline, fix = options.write_baseline is not None, options.fix or options.diff
    return CheckJob(known, changes, for_baseline, fix, options.unsafe_fixes)


def _gather(
    job: CheckJob, workspace: Workspace, targets: Sequence[Target], options: Options
) -> tuple[list[FileReport], int]:
    """Each file's report, and the number of files with fixes, which are written as they come or shown at the end."""
    reports, repaired, patch = [], set(), Patch()
    for target, files in _answers(job, workspace, targets, options):
        for checked in files:
            report, repair, path = checked.report, checked.repair, checked.report.outcome.path
            if options.diff:
                if repair:
                    patch.add(path, repair)
            elif options.fix:
                if problem := fixing.write(replace(target, path=path), repair):
                    report, repair = replace(report, outcome=Outcome(path, "error", problem)), None
                else:
                    report = checked.after_repair or report
            reports.append(report)
            repaired.update([path] if repair else [])
        reports += map(FileReport, target.problems)
    patch.show()
    return merged(reports), len(repaired)


def _answers(
    job: CheckJob, workspace: Workspace, targets: Sequence[Target], options: Options
) -> Iterator[tuple[Target, list[Checked]]]:
    """Pages are judged apart, so two may take the same entry of a deleted file. The later one is then judged again."""
    answers = workers.run(job, workspace, targets, options.jobs, read_ahead=not options.fix)
    for target, answer in zip(targets, answers, strict=True):
        while job.known and not isinstance(answer, Outcome) and not job.known.hand_on(answer[0].legacy):
            answer = workers.attempt(job, workspace, target)
        yield target, [Checked(FileReport(answer))] if isinstance(answer, Outcome) else answer


def _show(reports: Sequence[FileReport], found: Found, remarks: Sequence[str], options: Options) -> None:
    stdout_taken = options.diff or (options.fix and options.reads_stdin)
    if writer := _WRITERS.get(options.output_format):
        click.echo(writer(reports), nl=False, err=stdout_taken)
    elif not options.diff:
        terminal.show_findings(reports, concise=options.output_format == "concise", err=stdout_taken)
    if options.output_format != "json":
        err = stdout_taken or options.output_format != "text"
        terminal.show_passed_over(found, options.verbose, err)
        terminal.show_summary(reports, remarks, options.verbose, err, offer_fix=not (options.fix or options.diff))


def _exit_status(reports: Sequence[FileReport], fail_on: str) -> int:
    if any(report.outcome.status == "error" for report in reports):
        return 2
    severities = get_args(Severity)
    failing = severities[: severities.index(fail_on) + 1] if fail_on in severities else ()
    return int(any(record.severity in failing for report in reports for record in report.records))
