"""`python -m training.git_corpus DATA CHECKOUT...`: a corpus of one-author documents, from git history."""

import hashlib
import json
import lzma
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click
from tqdm import tqdm

from styleseam.formats import format_for
from styleseam.prose.text import LineIndex
from styleseam.prose.tokens import count_words
from training.corpus import Record

_FEWEST_WORDS = 300
_OWN_SHARE = 0.97
_DEV_ONE_IN = 8


def documents(checkout: Path) -> Iterator[Record]:
    """The committed files in which one person wrote nearly all the prose."""
    if _git(checkout, "rev-parse", "--is-shallow-repository").strip() == "true":
        raise click.ClickException(f"{checkout} is a shallow clone, which hides authors: run git fetch --unshallow")
    commit = _git(checkout, "rev-parse", "HEAD").strip()
    source = checkout.resolve().name
    for path in tqdm(_git(checkout, "ls-tree", "-rz", "--name-only", commit).split("\0"), desc=source, disable=None):
        form = format_for(Path(path))
        if not (form and form.is_text):  # Git's lines say nothing of a Word file's paragraphs, or of a notebook's.
            continue
        blame = _git(checkout, "blame", "-w", "-M", "-C", "--line-porcelain", commit, "--", path).split("\n")
        writers = [line.removeprefix("author ") for line in blame if line.startswith("author ")]
        lines = [line[1:].replace("\r", "") for line in blame if line.startswith("\t")]
        index = LineIndex("\n".join(lines))
        written: Counter[str] = Counter()
        words = 0
        for paragraph in form.read(index.text):
            words += count_words(paragraph.text)
            first, last = (index.position(offset)[0] for offset in paragraph.span)
            for number in range(first, last + 1):
                written[writers[number]] += len(lines[number])
        if words >= _FEWEST_WORDS and max(written.values()) >= _OWN_SHARE * written.total():
            author = hashlib.sha1(written.most_common(1)[0][0].casefold().encode()).hexdigest()[:12]
            split = "train" if int(author, 16) % _DEV_ONE_IN else "dev"
            place = {"id": f"{source}/{path}", "source": source, "commit": commit, "path": path}
            yield {**place, "format": form.name, "author": author, "split": split, "text": index.text}


def _git(checkout: Path, *arguments: str) -> str:
    done = subprocess.run(["git", "-C", checkout, *arguments], capture_output=True)
    if done.returncode:
        raise click.ClickException(f"{checkout}: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout.decode(errors="replace")


@click.command()
@click.argument("data", type=click.Path(file_okay=False, path_type=Path))
@click.argument("checkouts", nargs=-1, required=True, type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path, checkouts: tuple[Path, ...]) -> None:
    """Write the one-author documents of each git CHECKOUT to DATA/corpus/single, in a file named after it."""
    folder = data / "corpus" / "single"
    folder.mkdir(parents=True, exist_ok=True)
    for checkout in checkouts:
        records = list(documents(checkout))
        with lzma.open(folder / f"{checkout.resolve().name}.jsonl.xz", "wt", encoding="utf-8") as file:
            file.writelines(json.dumps(record) + "\n" for record in records)
        click.echo(f"{checkout}: {len(records)} documents by {len({record['author'] for record in records})} authors")


if __name__ == "__main__":
    main()
