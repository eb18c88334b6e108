"""Lays the corpus's collections out as projects, and prints samples of their hints and edits for someone to judge.

python -m training.audit hints DATA
python -m training.audit fixes DATA
"""

import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import click

from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.project.workspace import Workspace
from styleseam.prose.text import Span
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import fix_text
from styleseam.rules.registry import RULES
from training.corpus import read_records
from training.outside_parsers import PARSERS, skeleton

_PARTS = 4
_MARGIN = 70
_ONLY_CONVENTIONS = "[rules]\n" + "".join(f'{name} = "off"\n' for name in RULES if name != "mixed-convention")

_data = click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
_part = click.option("--part", type=click.IntRange(0, _PARTS - 1), multiple=True, help="A quarter of the collections.")
_pages = click.option("--pages", default=100, show_default=True, help="The most pages to take from a collection.")
_sample = click.option("--sample", default=30, show_default=True, help="How many of each kind to print.")


class _Checked(NamedTuple):
    source: Source
    check: Callable[[str], Sequence[Finding]]
    """Gives the findings for a text in the page's place."""


def _documents(data: Path, parts: Sequence[int], pages: int, settings: str) -> Iterator[_Checked]:
    engine = Engine()
    for file in sorted((data / "corpus" / "single").glob("*.jsonl.xz")):
        if parts and crc32(file.name.partition(".")[0].encode()) % _PARTS not in parts:
            continue
        records = list(read_records(file))
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "styleseam.toml").write_text(settings)
            sources = {}
            for number, record in enumerate(random.Random(1).sample(records, min(pages, len(records)))):
                form = FORMATS[record["format"]]
                path = Path(folder, f"{number}{form.extensions[0]}")
                path.write_bytes(record["text"].encode())
                sources[path] = Source(record["text"], form)
            workspace = Workspace(engine)
            for path, source in sources.items():
                yield _Checked(source, partial(_findings, engine, source, workspace.context(path)))


def _findings(engine: Engine, source: Source, context: Context, text: str) -> Sequence[Finding]:
    return engine.findings(engine.page(source.revised(text)), context)


def _in_context(text: str, span: Span, note: str = "") -> str:
    start, end = span
    shown = f"{text[max(start - _MARGIN, 0) : start]}«{text[start:end]}{note}»{text[end : end + _MARGIN]}"
    return " ".join(shown.replace("\n", "¶").split())


def _print_samples(lines: dict[str, list[str]], size: int, documents: int) -> None:
    for kind, found in sorted(lines.items()):
        click.echo(f"\n{kind}: {len(found):,}, or {100 * len(found) / documents:.1f} in 100 pages")
        for number, line in enumerate(random.Random(2).sample(found, min(size, len(found))), 1):
            click.echo(f"{number}. {line}")
    total = sum(map(len, lines.values()))
    click.echo(f"\nIn all: {total:,} in {documents:,} pages, or {100 * total / documents:.1f} in 100")


def _kind(finding: Finding) -> str:
    return (finding.convention or finding.rule).partition(":")[0]


@click.group()
def main() -> None:
    """Audit the conventions and the fixes on the corpus in DATA."""


@main.command()
@_data
@_part
@_pages
@_sample
def hints(data: Path, part: Sequence[int], pages: int, sample: int) -> None:
    """Print a random sample of each convention's hints."""
    lines, documents = defaultdict(list), 0
    for source, check in _documents(data, part, pages, _ONLY_CONVENTIONS):
        documents += 1
        for finding in check(source.text):
            lines[_kind(finding)].append(f"{_in_context(source.text, finding.span)}\n    {finding.message}")
    _print_samples(lines, sample, documents)


@main.command()
@_data
@_part
@_pages
@_sample
def fixes(data: Path, part: Sequence[int], pages: int, sample: int) -> None:
    """Make every edit, suggestions too, and ask outside parsers whether more than plain words changed."""
    lines, tally = defaultdict[str, list[str]](list), Counter[str]()
    for source, check in _documents(data, part, pages, ""):
        text, format_name = source.text, source.form.name
        for finding in check(text):
            for fix in finding.fixes:
                kind = f"{_kind(finding)}, {'safe' if fix.safe else 'suggested'}"
                lines[kind] += [_in_context(text, edit.span, f"→{edit.text}") for edit in fix.edits]
        fixed = fix_text(text, check, unsafe=True)
        tally["pages"] += 1
        tally["with edits left"] += any(finding.fixes for finding in check(fixed))
        if fixed != text and format_name in PARSERS:
            tally[f"edited {format_name}"] += 1
            before, after = skeleton(text, format_name), skeleton(fixed, format_name)
            if before != after:
                tally["harmed"] += 1
                click.echo(f"Harmed: {next(pair for pair in zip_longest(before, after) if pair[0] != pair[1])}")
    _print_samples(lines, sample, tally["pages"])
    click.echo(dict(tally))
    raise SystemExit(bool(tally["harmed"]))


if __name__ == "__main__":
    main()
