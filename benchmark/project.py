"""What a project and the cache cost: one page of a large project, and a second check of the whole."""

import os
import shutil
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from statistics import median

from benchmark import inputs
from benchmark.process import measure, run
from training.markdown import table

_PAGE = "page.md"
_TIMES = 5
_edits = count(1)


def costs(root: Path, styleseam: str, proselint: Sequence[str]) -> Iterator[str]:
    alone, million, larger = root / "alone", root / "project", root / "project-10"
    alone.mkdir()
    shutil.copytree(root / "million", million)
    for copy in range(10):
        shutil.copytree(root / "million", larger / str(copy), copy_function=os.link)
    for folder in (alone, million, larger):
        shutil.copy(root / "small.md", folder / _PAGE)
    for folder in (million, larger):
        inputs.commit(folder)

    check = [styleseam, "check", "--jobs", "1"]
    first = measure(check, million).cpu
    # An edit costs most where the page is in the house's sample, as about one in ten is.
    pages = sorted(million.glob("0*.md"))[:20]
    second = [_after_edit(check, million, page, times=1) for page in pages]
    cold = [measure([*check, "--no-cache", _PAGE], folder, _TIMES).cpu for folder in (alone, million, larger)]
    run([*check, _PAGE], million)
    unchanged, peer = (measure([*command, _PAGE], million, _TIMES).cpu for command in (check, proselint))
    edited_alone, edited = (_after_edit([*check, _PAGE], folder, folder / _PAGE) for folder in (alone, million))
    rows = [
        ("One page, unchanged, cache warm", unchanged, "proselint on that page", peer),
        ("One page, edited, cache warm", edited, "The same outside a project", edited_alone),
        ("One page, no cache", cold[1], "The same outside a project", cold[0]),
        ("One page, no cache, project ten times as large", cold[2], "The same outside a project", cold[0]),
        ("The whole project, one page edited: median of 20 pages", median(second), "The first check", first),
        ("The same: worst of the 20", max(second), "The first check", first),
    ]
    header = ["In a project of a million words", "CPU s", "Compared with", "CPU s", "Ratio"]
    yield table(header, [(*row, row[1] / row[3]) for row in rows], digits=2)


def _after_edit(command: Sequence[str], folder: Path, page: Path, times: int = _TIMES) -> float:
    """The median processor time of a command, with a sentence added to the page before each run."""
    seconds = []
    for _ in range(times):
        with page.open("a", encoding="utf-8") as file:
            file.write(f"\nThis is sentence number {next(_edits)}, and it's the last one on the page.\n")
        seconds.append(measure(command, folder).cpu)
    return median(seconds)
