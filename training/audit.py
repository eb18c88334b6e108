"""Runs the conventions and the fixes on the dev documents, and prints samples for someone to judge.

python -m training.audit hints DATA
python -m training.audit fixes DATA
"""

import random
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click
from tqdm import tqdm

from styleseam.engine import Engine
from styleseam.formats import FORMATS, Format
from styleseam.formats.source import Source
from styleseam.prose.paragraph import MARKUP, NEUTRAL_WORD, SAME
from styleseam.prose.text import Span
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import fix_text, safe_edits
from training.corpus import read_records

_SAMPLE = 100
_CONTEXT = 70
_NOT_PROSE = re.compile(rf"{MARKUP}+|{NEUTRAL_WORD}{SAME}*|[\r\n]+")
_data = click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))


def _documents(data: Path) -> Iterator[tuple[str, Format]]:
    files = sorted((data / "corpus").glob("*/*.jsonl.xz"))
    records = [record for file in files for record in read_records(file) if record["split"] == "dev"]
    return ((record["text"], FORMATS[record["format"]]) for record in tqdm(records, unit="file", disable=None))


def not_prose(text: str, form: Format) -> list[str]:
    """What lies between the paragraphs, and the markup, code and line ends within them."""
    parts, done = [], 0
    for paragraph in form.read(text):
        source = text[slice(*paragraph.span)]
        parts.append(text[done : paragraph.start])
        parts += (source[slice(*found.span())] for found in _NOT_PROSE.finditer(paragraph.overlay))
        done = paragraph.span.end
    return [*parts, text[done:]]


def _in_context(text: str, span: Span, note: str = "") -> str:
    start, end = span
    return " ".join(
        f"{text[max(start - _CONTEXT, 0) : start]}«{text[start:end]}{note}»{text[end : end + _CONTEXT]}".split()
    )


def _findings(engine: Engine, form: Format, text: str) -> tuple[Finding, ...]:
    return engine.check(Source(text, form)).findings


def _print_sample(lines: list[str]) -> None:
    for number, line in enumerate(random.Random(2).sample(lines, min(_SAMPLE, len(lines))), 1):
        click.echo(f"{number}. {line}")


@click.group()
def main() -> None:
    """Audit the advice on the dev documents of DATA."""


@main.command()
@_data
def hints(data: Path) -> None:
    """Print a random sample of the mixed-convention hints."""
    lines, kinds = [], Counter[str]()
    engine = Engine()
    for text, form in _documents(data):
        for finding in _findings(engine, form, text):
            if finding.convention:
                kinds[finding.convention.partition(":")[0]] += 1
                lines.append(f"{_in_context(text, finding.span)}\n    {finding.message}")
    _print_sample(lines)
    click.echo(f"{len(lines):,} hints: {dict(kinds.most_common())}")


@main.command()
@_data
def fixes(data: Path) -> None:
    """Fix every document, check that only prose changed, and print a random sample of the edits."""
    lines, tally = [], Counter[str]()
    engine = Engine()
    for text, form in _documents(data):
        run = partial(_findings, engine, form)
        edits = safe_edits(run(text))
        lines += [_in_context(text, edit.span, f"→{edit.text}") for edit in edits]
        fixed = fix_text(text, run) if edits else text
        tally["documents"] += 1
        tally["changed"] += fixed != text
        tally["changed outside prose"] += fixed != text and not_prose(fixed, form) != not_prose(text, form)
        tally["with edits left"] += bool(edits and safe_edits(run(fixed)))
    _print_sample(lines)
    click.echo(f"{len(lines):,} edits; {dict(tally)}")


if __name__ == "__main__":
    main()
