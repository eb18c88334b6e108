"""The commands and their options. Each imports its work when it runs, so that `--help` and completion are quick."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from styleseam.project.errors import ProjectError
from styleseam.voice.errors import BrokenModel

if TYPE_CHECKING:
    from styleseam.project.files import Target
    from styleseam.project.workspace import Workspace

_INTERRUPTED = 130
_PIPE_CLOSED = 141
_PATH = click.Path(path_type=Path, allow_dash=True, readable=False)
_FILE = click.Path(path_type=Path, dir_okay=False, readable=False)


class _QuietGroup(click.Group):
    """Ends without a word on Ctrl-C or a closed pipe, with the status that a shell gives those signals."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except (ProjectError, BrokenModel) as error:
            from styleseam.output.console import Refusal

            raise Refusal(str(error)) from error
        except KeyboardInterrupt:
            sys.exit(_INTERRUPTED)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.ENOSPC):
                raise
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits.
            if error.errno == errno.EPIPE:
                sys.exit(_PIPE_CLOSED)
            click.echo(f"Error: the output cannot be written: {error.strerror}", err=True)
            sys.exit(2)
        finally:
            gc.freeze()  # Spares the collector a last walk through all of spaCy's objects.


def _open_workspace(paths: Sequence[Path], cached: bool = False, cache_dir: Path | None = None) -> "Workspace":
    from styleseam.engine import Engine
    from styleseam.project.cache import Cache
    from styleseam.project.workspace import Workspace

    command = click.get_current_context()
    cache = command.with_resource(closing(Cache(cache_dir))) if cached else None
    if not (paths or command.params.get("stdin_filename")):
        paths = [Path()]
    folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 (never raises)
    return Workspace(Engine(cache=cache), folders=folders)


def _find_documents(
    workspace: "Workspace", paths: Sequence[Path], stdin_filename: Path | None, as_one: bool
) -> "list[Target]":
    from styleseam.project import books, discovery

    return books.bind(workspace, discovery.find_targets(workspace.config, paths, stdin_filename), as_one)


def _set_colour(ctx: click.Context, _: click.Parameter, choice: str) -> None:
    from styleseam.output.console import wanted_colour

    ctx.color = wanted_colour(choice)


_colour = click.option(
    "--color",
    type=click.Choice(["auto", "always", "never"]),
    default="auto",
    callback=_set_colour,
    expose_value=False,
    help="When to use colour. By default only a terminal gets it, unless NO_COLOR or FORCE_COLOR is set.",
)
_jobs = click.option(
    "-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="The most processes to use.  [default: one a core]"
)
_as_one = click.option("--as-one", is_flag=True, help="Read the files as one document, such as a book's chapters.")
_no_cache = click.option("--no-cache", is_flag=True, help="Neither read nor write the cache of results.")
_cache_dir = click.option(
    "--cache-dir",
    type=click.Path(path_type=Path, file_okay=False, readable=False),
    envvar="STYLESEAM_CACHE_DIR",
    show_envvar=True,
    help="Where to keep the cache, in place of your user's cache folder.",
)
_stdin_filename = click.option(
    "--stdin-filename",
    type=_FILE,
    metavar="NAME",
    help="The name of the text on standard input, which decides its format and settings.",
)


@click.group(cls=_QuietGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(None, "-V", "--version", package_name="styleseam", message="styleseam %(version)s")
def main() -> None:
    """Find where a document's writing changes voice, and which habits differ."""
    # The matrices are small, so BLAS's threads would only spin, and they would make forking unsafe.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable] = "1"
    # At the default of 700, collections take a good part of the time that spaCy needs to load.
    gc.set_threshold(1_000_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe its old code page, but CI logs and the programs that read our output take UTF-8.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")


@main.command(short_help="Report the findings for files and folders.")
@click.argument("paths", nargs=-1, type=_PATH, metavar="[PATH]...")
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "concise", "json", "github", "gitlab", "sarif"]),
    default="text",
    show_default=True,
    help="How to print the findings.",
)
@click.option(
    "--fail-on",
    type=click.Choice(["warning", "info", "hint", "never"]),
    default="warning",
    show_default=True,
    help="The least severity that fails the run.",
)
@click.option(
    "--since", metavar="REF", help="Report only what the changes since this git branch or commit bring about."
)
@click.option("--baseline", type=_FILE, help="Leave out the findings that this file lists.")
@click.option("--write-baseline", type=_FILE, help="List the present findings in this file, and pass.")
@click.option("--fix", is_flag=True, help="Make the safe edits, and report what is left.")
@click.option("--diff", is_flag=True, help="Print the safe edits as a patch, and change nothing.")
@click.option("--unsafe-fixes", is_flag=True, help="Add the suggestions to --fix and --diff. Read what they change.")
@_as_one
@_stdin_filename
@click.option("--force-exclude", is_flag=True, help="Apply `include` and `exclude` to files that are named, too.")
@_jobs
@_no_cache
@_cache_dir
@click.option("-v", "--verbose", is_flag=True, help="List every skipped file.")
@_colour
def check(no_cache: bool, cache_dir: Path | None, **options: Any) -> None:
    """Report the passages and pages that change voice, and mixed conventions.

    Each PATH is a file, a folder, or - for standard input. The default is the current folder.

    The exit status is 0 for a pass, 1 for findings at the failing level, and 2 for a usage error or a file that could
    not be read.
    """
    from styleseam.cli import checking

    workspace = _open_workspace(options["paths"], not no_cache, cache_dir)
    sys.exit(checking.run(workspace, checking.Options(**options)))


@main.command(short_help="List every paragraph with its voice.")
@click.argument("paths", nargs=-1, required=True, type=_PATH, metavar="PATH...")
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text", show_default=True)
@_as_one
@_stdin_filename
@_jobs
@_colour
def segment(
    paths: tuple[Path, ...], output_format: str, as_one: bool, stdin_filename: Path | None, jobs: int | None
) -> None:
    """List every paragraph of prose, with its voice and the probability of a change before it."""
    from styleseam.cli import segmenting

    workspace = _open_workspace(paths)
    targets = _find_documents(workspace, paths, stdin_filename, as_one)
    sys.exit(segmenting.run(workspace, targets, output_format == "json", jobs))


@main.command(short_help="Show a finding's table of habits, with examples.")
@click.argument("location", type=click.Path(readable=False, allow_dash=True), metavar="FILE[:LINE]")
@click.option("--all", "show_all", is_flag=True, help="Show every example, not only the first few.")
@_stdin_filename
@_colour
def explain(location: str, stdin_filename: Path | None, show_all: bool) -> None:
    """Show how the passage at LINE differs from the rest of FILE, whether or not it has a finding.

    Without LINE, explain every finding, and how the page compares with its project.
    """
    from styleseam.cli import explaining

    sys.exit(explaining.run(_open_workspace([Path(location)]), location, stdin_filename, show_all))


@main.command(short_help="Describe a project's voice, and rank its pages.")
@click.argument("path", type=click.Path(path_type=Path, exists=True, readable=False), default=".")
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json", "toml"]),
    default="text",
    show_default=True,
    help="`toml` prints the [conventions] table that the pages already follow.",
)
@_jobs
@_no_cache
@_cache_dir
@_colour
def house(path: Path, output_format: str, jobs: int | None, no_cache: bool, cache_dir: Path | None) -> None:
    """Show the voice and the conventions of a project, and its pages from farthest to nearest.

    PATH is a folder or a page of the project, and the default is the current folder. Where the settings name several
    houses, PATH chooses one.
    """
    from styleseam.cli import surveying

    sys.exit(surveying.run(_open_workspace([path], not no_cache, cache_dir), path, output_format, jobs))


@main.command(short_help="Write a page that shows the voices.")
@click.argument("paths", nargs=-1, type=_PATH, metavar="[PATH]...")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, dir_okay=False, readable=False, allow_dash=True),
    default="report.html",
    show_default=True,
    help="The page to write, or - for standard output.",
)
@_as_one
@_stdin_filename
@_jobs
def report(paths: tuple[Path, ...], output: Path, as_one: bool, stdin_filename: Path | None, jobs: int | None) -> None:
    """Write one self-contained HTML page that shows the voices. The page holds the documents' prose."""
    from styleseam.cli import reporting

    workspace = _open_workspace(paths)
    targets = _find_documents(workspace, paths, stdin_filename, as_one)
    sys.exit(reporting.run(workspace, targets, output, jobs))


@main.command(short_help="Run the language server.")
@click.option("--stdio", is_flag=True, expose_value=False, help="Accepted because editors pass it.")
def server() -> None:
    """Run the language server on standard input and output."""
    from styleseam.lsp import serve

    sys.exit(serve())
