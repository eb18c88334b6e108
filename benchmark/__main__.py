"""`python -m benchmark DATA [PART...]`: prints the tables of docs/performance.md. Linux only."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from benchmark import inputs
from benchmark import project as in_project
from benchmark.process import measure, run
from styleseam.project.files import decode
from training.markdown import table

_CHECKOUT = Path(__file__).parents[1]
_STYLESEAM = str(Path(sys.executable).with_name("styleseam"))
_CHECK = [_STYLESEAM, "check", "--no-cache", "--jobs", "1"]
_PEERS = {
    "proselint": [str(_CHECKOUT / "build/peers/bin/proselint"), "check"],
    "Vale": [str(_CHECKOUT / "build/vale/bin/vale")],
    "Harper": [str(_CHECKOUT / "build/peers/bin/harper"), "lint"],
}


def _files(root: Path, name: str) -> list[Path]:
    return sorted((root / name).iterdir()) if (root / name).is_dir() else [root / name]


def _words(root: Path, name: str) -> int:
    return sum(len(decode(path, path.read_bytes()).text.split()) for path in _files(root, name))


def peers(root: Path) -> Iterator[str]:
    linters = {"styleseam": _CHECK, **_PEERS}
    for name, chosen, times in (
        ("million", ["styleseam", "proselint"], 1),
        ("tenth", linters, 1),
        ("small.md", linters, 7),
    ):
        words = _words(root, name)
        costs = {linter: measure([*linters[linter], *_files(root, name)], root, times) for linter in chosen}
        if name == "small.md":
            costs["styleseam, cached"] = measure([_STYLESEAM, "check", name], root, times)
            costs["styleseam --help"] = measure([_STYLESEAM, "--help"], root, times)
        ours = costs["styleseam"].cpu
        rows = [(k, c.cpu, f"{words / c.cpu:,.0f}", c.cpu / ours, round(c.megabytes)) for k, c in costs.items()]
        yield table([f"{words:,} words", "CPU s", "Words per CPU s", "Time ÷ ours", "Peak MB"], rows, digits=2)


def formats(root: Path) -> Iterator[str]:
    rates = {name: _words(root, name) / measure([*_CHECK, name], root).cpu for name in inputs.FORMAT_NAMES}
    rows = [(name, f"{rate:,.0f}", rates["markdown"] / rate) for name, rate in rates.items()]
    yield table(["Format", "Words per CPU s", "Time ÷ Markdown's"], rows, digits=2)


def scaling(root: Path) -> Iterator[str]:
    names = ("tenth", "million", "joined-100000.md", "joined-1000000.md", "largest.md")
    rows = [
        (n, f"{_words(root, n):,}", c.cpu, round(c.megabytes)) for n in names for c in [measure([*_CHECK, n], root)]
    ]
    yield table(["Input", "Words", "CPU s", "Peak MB"], rows, digits=2)


def commands(root: Path) -> Iterator[str]:
    jobs = {
        "check": ["check", "--no-cache"],
        "segment": ["segment"],
        "report": ["report", "-o", str(root / "report.html")],
        "check --since": ["check", "--no-cache", "--since", "HEAD"],
        "check --fix": ["check", "--no-cache", "--fix"],
    }
    small, large = root / "edited-small", root / "edited-large"
    small.mkdir()
    shutil.copy(root / "small.md", small)
    shutil.copytree(root / "million", large)
    for folder in (small, large):
        inputs.commit_and_edit(folder)
    costs = {
        name: [measure([_STYLESEAM, *job, "."], folder) for folder in (small, large)] for name, job in jobs.items()
    }
    costs["explain"] = [measure([_STYLESEAM, "explain", name], root) for name in ("small.md", "joined-100000.md")]
    rows = [(name, one.wall, many.wall, many.cpu) for name, (one, many) in costs.items()]
    yield table(["Command", "Small, s", "Large, s", "Large, CPU s"], rows, digits=2)


def project(root: Path) -> Iterator[str]:
    return in_project.costs(root, _STYLESEAM, _PEERS["proselint"])


def server(root: Path) -> Iterator[str]:
    documents = [root / f"{kind}-{words}.md" for words in (10_000, 100_000) for kind in ("novel", "joined")]
    command = [sys.executable, "-m", "tests.editors.latency", *map(str, documents)]
    yield subprocess.run(command, cwd=_CHECKOUT, check=True, capture_output=True, text=True).stdout


def limits(root: Path) -> Iterator[str]:
    rows = []
    for folder in sorted((root / "hostile").iterdir()):
        costs = [run([*_CHECK, path], root, capped=True) for path in folder.iterdir()]
        answered = f"{sum(cost.status in (0, 1) for cost in costs)} of {len(costs)}"
        rows.append((folder.name, answered, max(c.cpu for c in costs), round(max(c.megabytes for c in costs))))
    yield table(["Input", "Formats answered", "Most CPU s", "Most MB"], rows, digits=2)


_PARTS: dict[str, Callable[[Path], Iterator[str]]] = {
    part.__name__: part for part in (peers, formats, scaling, commands, project, server, limits)
}


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
def main(data: Path, parts: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        os.environ["STYLESEAM_CACHE_DIR"] = str(root / "cache")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        (root / ".vale.ini").write_text("[*]\nBasedOnStyles = Vale\n", "utf-8")
        # A child's peak memory starts at its parent's, so this process must never hold the corpus.
        with ProcessPoolExecutor(1) as writer:
            writer.submit(inputs.write_real, data, root).result()
            writer.submit(inputs.write_hostile, root / "hostile").result()
        for name in parts or _PARTS:
            for result in _PARTS[name](root):
                click.echo(f"{result}\n")


if __name__ == "__main__":
    main()
