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
from benchmark.process import Cost, measure, measure_by_turns, run
from styleseam.project.files import read_file
from styleseam.prose.tokens import count_words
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
    """In the raw files, markup and all."""
    return sum(len(read_file(path).text.split()) for path in _files(root, name))


def _prose_words(root: Path, name: str) -> int:
    documents = (read_file(path).parse() for path in _files(root, name))
    return sum(count_words(paragraph.text) for document in documents for paragraph in document.paragraphs)


def peers(root: Path) -> Iterator[str]:
    linters = {"styleseam": _CHECK, **_PEERS}
    for name, chosen, times in (
        ("million", ["styleseam", "proselint"], 5),
        ("tenth", linters, 1),
        ("small.md", linters, 7),
    ):
        # Only a named folder is a project, and without one `house-voice` would have nothing to do.
        arguments = {linter: [name] if linter == "styleseam" else _files(root, name) for linter in chosen}
        measured = measure_by_turns([[*linters[linter], *arguments[linter]] for linter in chosen], root, times)
        costs = dict(zip(chosen, measured, strict=True))
        if name == "small.md":
            costs["styleseam, cached"] = measure([_STYLESEAM, "check", name], root, times)
            costs["styleseam --help"] = measure([_STYLESEAM, "--help"], root, times)
        words, ours = _words(root, name), costs["styleseam"].cpu
        rows = [(k, c.cpu, f"{words / c.cpu:,.0f}", c.cpu / ours, round(c.megabytes)) for k, c in costs.items()]
        yield table([f"{words:,} words", "CPU s", "Words per CPU s", "Time ÷ ours", "Peak MB"], rows, digits=2)


def formats(root: Path) -> Iterator[str]:
    """By words of prose, since some of the inputs have code and tables and others have none."""
    rates = {name: _prose_words(root, name) / measure([*_CHECK, name], root).cpu for name in inputs.FORMAT_NAMES}
    rows = [(name, f"{rate:,.0f}", rates["markdown"] / rate) for name, rate in rates.items()]
    yield table(["Format", "Words of prose per CPU s", "Time ÷ Markdown's"], rows, digits=2)


def scaling(root: Path) -> Iterator[str]:
    names = ("joined-100000.md", "largest.md", "most-paragraphs.md")
    rows = [
        (n, f"{_words(root, n):,}", c.cpu, round(c.megabytes)) for n in names for c in [measure([*_CHECK, n], root)]
    ]
    yield table(["Input", "Words", "CPU s", "Peak MB"], rows, digits=2)


def commands(root: Path) -> Iterator[str]:
    jobs = {
        "check": ["check", "--no-cache"],
        "check --format sarif": ["check", "--no-cache", "--format", "sarif"],
        "check --as-one": ["check", "--no-cache", "--as-one"],
        "segment": ["segment"],
        "house": ["house"],
        "report": ["report", "-o", str(root / "report.html")],
        "check --since": ["check", "--no-cache", "--since", "HEAD"],
        "check --fix --unsafe-fixes": ["check", "--no-cache", "--fix", "--unsafe-fixes"],
    }
    small, large = root / "edited-small", root / "edited-large"
    small.mkdir()
    shutil.copy(root / "small.md", small)
    shutil.copytree(root / "million", large)
    for folder in (small, large):
        inputs.commit_and_edit(folder)
    costs = {name: [_uncached(job, folder) for folder in (small, large)] for name, job in jobs.items()}
    costs["explain"] = [measure([_STYLESEAM, "explain", name], root) for name in ("small.md", "joined-100000.md")]
    rows = [(name, one.wall, many.wall, many.cpu) for name, (one, many) in costs.items()]
    yield table(["Command", "Small, s", "Large, s", "Large, CPU s"], rows, digits=2)


def _uncached(job: list[str], folder: Path) -> Cost:
    shutil.rmtree(os.environ["STYLESEAM_CACHE_DIR"], ignore_errors=True)
    return measure([_STYLESEAM, *job, "."], folder)


def project(root: Path) -> Iterator[str]:
    return in_project.costs(root, _STYLESEAM, _PEERS["proselint"])


def server(root: Path) -> Iterator[str]:
    """Each document is a committed page of a project of a million words."""
    folder = shutil.copytree(root / "million", root / "open-project")
    names = [f"{kind}-{words}.md" for words in (10_000, 100_000) for kind in ("joined", "novel")]
    names += sorted(path.name for path in root.glob("joined-10000.*") if path.suffix != ".md")
    documents = [shutil.copy(root / name, folder) for name in names]
    inputs.commit(folder)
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
